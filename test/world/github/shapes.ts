import { FORK_OWNER, FULL_NAME, NAME, OWNER, isBot, isPull } from './state.js';
import type { Comment, Issue, IssueEvent, LineComment, Post, Pull, Reaction, Review, Site, Status } from './state.js';

type Json = Record<string, unknown>;

export const nodeId = (kind: string, id: number): string => `${kind}_${String(id)}`;
export const apiUrl = (site: Site, ...path: (string | number)[]): string =>
  [`${site.url}/api/v3/repos/${FULL_NAME}`, ...path.map(encodeURIComponent)].join('/');
const pageUrl = (site: Site, issue: Issue): string =>
  `${site.url}/${FULL_NAME}/${isPull(issue) ? 'pull' : 'issues'}/${String(issue.number)}`;

// The schema requires dozens of links that no client of ours follows.
const links = (base: string, names: string): Json =>
  Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
const hrefs = (href: string, names: string): Json =>
  Object.fromEntries(names.split(' ').map((name) => [name, { href }]));
export const all = (value: unknown, names: string): Json =>
  Object.fromEntries(names.split(' ').map((name) => [name, value]));

export function userJson(site: Site, login: string | null): Json | null {
  if (login === null) return null;
  const url = `${site.url}/api/v3/users/${encodeURIComponent(login)}`;
  return {
    ...links(url, 'avatar events followers following gists organizations received_events repos starred subscriptions'),
    login,
    id: site.idOf(login),
    node_id: nodeId('U', site.idOf(login)),
    type: isBot(login) ? 'Bot' : 'User',
    url,
    html_url: `${site.url}/${encodeURIComponent(login)}`,
    gravatar_id: '',
    site_admin: false,
  };
}

export function repositoryJson(site: Site): Json {
  const page = `${site.url}/${FULL_NAME}`;
  return {
    ...links(
      apiUrl(site),
      `archive assignees blobs branches collaborators comments commits compare contents contributors deployments
      downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
      languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription svn
      tags teams trees`,
    ),
    ...all(0, 'forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count'),
    ...all(0, 'network_count subscribers_count'),
    ...all(false, 'private fork archived disabled has_downloads has_projects has_wiki has_pages has_discussions'),
    ...all(null, 'description homepage language mirror_url license'),
    ...all(site.createdAt, 'created_at updated_at pushed_at'),
    id: 1,
    node_id: 'R_1',
    name: NAME,
    full_name: FULL_NAME,
    owner: { ...userJson(site, OWNER), type: 'Organization' },
    url: apiUrl(site),
    html_url: page,
    clone_url: `${page}.git`,
    default_branch: site.repository.defaultBranch,
    has_issues: true,
  };
}

function reactionCounts(site: Site, { reactions }: Post): Json {
  const kinds = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'eyes', 'rocket'];
  const counts = kinds.map((kind) => [kind, reactions.filter(({ content }) => content === kind).length] as const);
  return { url: apiUrl(site, 'reactions'), total_count: reactions.length, ...Object.fromEntries(counts) };
}

function postJson(site: Site, kind: string, post: Post): Json {
  return {
    id: post.id,
    node_id: nodeId(kind, post.id),
    user: userJson(site, post.by),
    body: post.body,
    created_at: post.createdAt,
    updated_at: post.updatedAt,
    reactions: reactionCounts(site, post),
    // What a private member of the organisation looks like, so that nothing can be authorised by it.
    author_association: post.by === null || post.by === 'stranger' ? 'NONE' : 'CONTRIBUTOR',
  };
}

export function labelJson(site: Site, name: string): Json {
  const id = site.idOf(`label ${name}`);
  const url = apiUrl(site, 'labels', name);
  const rest = { color: 'ededed', description: '', default: false, archived_at: null, archived_by: null };
  return { id, node_id: nodeId('LA', id), url, name, ...rest };
}

export function issueJson(site: Site, issue: Issue): Json {
  const url = apiUrl(site, 'issues', issue.number);
  const page = pageUrl(site, issue);
  const pull = { url: apiUrl(site, 'pulls', issue.number), html_url: page, ...links(page, 'diff patch') };
  return {
    ...postJson(site, isPull(issue) ? 'PR' : 'I', issue),
    ...links(url, 'comments events labels'),
    ...(isPull(issue) && { pull_request: { ...pull, merged_at: issue.merged ? issue.closedAt : null } }),
    url,
    html_url: page,
    repository_url: apiUrl(site),
    number: issue.number,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    closed_at: issue.closedAt,
    labels: issue.labels.map((name) => labelJson(site, name)),
    comments: issue.comments.length,
    locked: issue.locked ?? false,
    assignee: null,
    milestone: null,
  };
}

export function commentJson(site: Site, issue: Issue, comment: Comment): Json {
  return {
    ...postJson(site, 'IC', comment),
    url: apiUrl(site, 'issues', 'comments', comment.id),
    html_url: `${pageUrl(site, issue)}#issuecomment-${String(comment.id)}`,
    issue_url: apiUrl(site, 'issues', issue.number),
  };
}

export function eventJson(site: Site, { id, event, by, createdAt, label, rename }: IssueEvent): Json {
  return {
    ...all(null, 'commit_id commit_url performed_via_github_app'),
    id,
    node_id: nodeId('E', id),
    url: apiUrl(site, 'issues', 'events', id),
    actor: userJson(site, by ?? 'ghost'),
    event,
    created_at: createdAt,
    label: label && { name: label, color: 'ededed' },
    rename,
  };
}

export function reactionJson(site: Site, { id, by, content, createdAt }: Reaction): Json {
  return { id, node_id: nodeId('REA', id), user: userJson(site, by), content, created_at: createdAt };
}

export const headLabel = ({ fork, head }: Pull): string => `${fork ? FORK_OWNER : OWNER}:${head}`;

function forkJson(site: Site): Json {
  const name = `${FORK_OWNER}/${NAME}`;
  const links = { html_url: `${site.url}/${name}`, clone_url: `${site.url}/${name}.git` };
  return {
    ...repositoryJson(site),
    ...links,
    id: 2,
    node_id: 'R_2',
    full_name: name,
    fork: true,
    owner: userJson(site, FORK_OWNER),
  };
}

export function pullJson(site: Site, pull: Pull): Json {
  const url = apiUrl(site, 'pulls', pull.number);
  const end = (repo: Json, label: string, ref: string, sha?: string): Json => ({
    label,
    ref,
    sha,
    repo,
    user: repo.owner,
  });
  return {
    ...issueJson(site, pull),
    ...links(url, 'commits diff patch issue review_comment review_comments statuses'),
    ...all(null, 'merge_commit_sha auto_merge'),
    _links: hrefs(url, 'comments commits statuses html issue review_comments review_comment self'),
    pull_request: undefined,
    url,
    head: end(
      pull.fork ? { ...forkJson(site), pushed_at: pull.forkPushedAt ?? pull.createdAt } : repositoryJson(site),
      headLabel(pull),
      pull.head,
      pull.headSha,
    ),
    base: end(repositoryJson(site), `${OWNER}:${pull.base}`, pull.base, site.repository.tip(pull.base)),
    draft: pull.draft,
    merged_at: pull.merged ? pull.closedAt : null,
    requested_reviewers: pull.requestedReviewers.map((login) => userJson(site, login)),
  };
}

/** Lists and review events leave these fields out. */
export function fullPullJson(site: Site, pull: Pull): Json {
  const { repository } = site;
  const base = `refs/heads/${pull.base}`;
  // A base that was rewritten from its first commit shares no history with the head.
  const from = repository.ask('merge-base', base, pull.headSha)?.toString().trim() ?? base;
  const changes = repository.lines('diff', '--numstat', from, pull.headSha).map((line) => line.split('\t'));
  const sum = (column: number): number => changes.reduce((total, row) => total + (Number(row[column]) || 0), 0);
  const mergeable = repository.mergedTree(base, pull.headSha) !== undefined;
  return {
    ...pullJson(site, pull),
    additions: sum(0),
    deletions: sum(1),
    changed_files: changes.length,
    commits: Number(repository.git('rev-list', '--count', `${base}..${pull.headSha}`)),
    review_comments: pull.lineComments.length,
    mergeable,
    mergeable_state: mergeable ? 'clean' : 'dirty',
    merged: pull.merged,
    merged_by: null,
    maintainer_can_modify: false,
  };
}

export function reviewJson(site: Site, pull: Pull, review: Review): Json {
  const page = `${pageUrl(site, pull)}#pullrequestreview-${String(review.id)}`;
  return {
    ...postJson(site, 'PRR', review),
    ...all(undefined, 'created_at updated_at reactions'),
    _links: hrefs(page, 'html pull_request'),
    html_url: page,
    pull_request_url: apiUrl(site, 'pulls', pull.number),
    state: review.state,
    commit_id: review.commit,
    submitted_at: review.state === 'PENDING' ? undefined : review.createdAt,
  };
}

export function lineCommentJson(site: Site, pull: Pull, comment: LineComment): Json {
  const page = `${pageUrl(site, pull)}#discussion_r${String(comment.id)}`;
  return {
    ...postJson(site, 'PRRC', comment),
    ...all(comment.commit, 'commit_id original_commit_id'),
    ...all(comment.line, 'line original_line'),
    _links: hrefs(page, 'self html pull_request'),
    url: apiUrl(site, 'pulls', 'comments', comment.id),
    html_url: page,
    pull_request_url: apiUrl(site, 'pulls', pull.number),
    pull_request_review_id: comment.review,
    in_reply_to_id: comment.replyTo,
    diff_hunk: comment.hunk,
    path: comment.path,
    side: comment.side,
  };
}

export function statusJson(site: Site, status: Status): Json {
  return {
    ...all(status.createdAt, 'created_at updated_at'),
    id: status.id,
    node_id: nodeId('SC', status.id),
    url: apiUrl(site, 'statuses', status.sha),
    avatar_url: null,
    creator: userJson(site, status.by),
    state: status.state,
    context: status.context,
    description: status.description,
    target_url: status.targetUrl,
  };
}
