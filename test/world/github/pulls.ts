// What can happen to a pull request, whether a person or a token does it.
import { announce, checkLength, newIssue, setState } from './issues.js';
import { pullJson, reviewJson } from './shapes.js';
import { OWNER, Refusal, invalid, isPull } from './state.js';
import type { Actor, LineComment, Pull, Review, Site } from './state.js';

export interface PullRequest {
  title?: string;
  body?: string;
  head: string;
  base: string;
  draft?: boolean;
  /** The branch moves to the stranger's fork. It also stays here if it is the default branch or another pull request's. */
  fork?: boolean;
}

export interface ReviewRequest {
  state: Review['state'];
  body?: string;
  commit?: string;
  comments?: { path: string; line?: number; start_line?: number; side?: string; body: string }[];
}

const unprocessable = (reason: string): Refusal => new Refusal(422, 'Unprocessable Entity', [reason]);
const badField = (field: string, code = 'invalid'): Refusal =>
  new Refusal(422, 'Validation Failed', [{ resource: 'PullRequest', field, code }]);

/** Open pull requests follow their branch; closed ones keep the head they had. */
export function followBranches(site: Site): void {
  for (const pull of site.pulls.filter(({ state }) => state === 'open')) {
    if (!pull.fork) pull.headSha = site.repository.tip(pull.head) ?? pull.headSha;
    site.repository.git('update-ref', `refs/pull/${String(pull.number)}/head`, pull.headSha);
  }
}

export function openPull(site: Site, actor: Actor, request: PullRequest): Pull {
  const { repository, settings } = site;
  const { title, body = '', base, draft = false, fork = false } = request;
  const head = request.head.replace(`${OWNER}:`, '');
  if (actor.token?.kind === 'actions' && !settings.actionsMayCreatePulls)
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  const headSha = repository.tip(head);
  const baseSha = repository.tip(base);
  if (!title?.trim()) throw badField('title', 'missing_field');
  if (!headSha) throw badField('head');
  if (!baseSha) throw badField('base');
  const sameHead = site.pulls.filter((pull) => !pull.fork && pull.head === head);
  if (!fork && sameHead.some((pull) => pull.state === 'open' && pull.base === base))
    throw invalid('PullRequest', `A pull request already exists for ${OWNER}:${head}.`);
  const common = repository.ask('merge-base', baseSha, headSha)?.toString().trim();
  if (!common) throw invalid('PullRequest', `The ${head} branch has no history in common with ${base}`);
  if (common === headSha) throw invalid('PullRequest', `No commits between ${base} and ${head}`);
  if (draft && !settings.drafts)
    throw invalid('PullRequest', 'Draft pull requests are not supported in this repository.');
  const fresh = { merged: false, reviews: [], lineComments: [], requestedReviewers: [] };
  const pull = { ...newIssue(site, actor, title, body), head, base, headSha, draft, fork, ...fresh };
  site.issues.push(pull);
  followBranches(site);
  if (fork && sameHead.length === 0 && head !== repository.defaultBranch) repository.git('branch', '-D', head);
  return pull;
}

export function addReview(site: Site, actor: Actor, pull: Pull, request: ReviewRequest): Review {
  const { state, body = '', commit = pull.headSha, comments = [] } = request;
  checkLength('PullRequestReview', 'Body', body);
  if (actor.login === pull.by && state === 'APPROVED') throw unprocessable('Can not approve your own pull request');
  if (actor.login === pull.by && state === 'CHANGES_REQUESTED')
    throw unprocessable('Can not request changes on your own pull request');
  const review = { ...site.post(actor, body), state, commit };
  const lines = comments.map(({ path, line = 0, start_line: startLine, side = 'RIGHT', body: text }): LineComment => {
    checkLength('PullRequestReviewComment', 'Body', text);
    const hunkAt = (at: number) => site.repository.hunkAt(`refs/heads/${pull.base}...${commit}`, path, at, side);
    const hunk = hunkAt(line);
    const isOneHunk = !startLine || (startLine < line && hunkAt(startLine)?.split('\n')[0] === hunk?.split('\n')[0]);
    if (hunk === undefined || !isOneHunk) throw unprocessable('Line could not be resolved');
    return { ...site.post(actor, text), review: review.id, path, line, startLine, side, hunk, commit, resolved: false };
  });
  pull.reviews.push(review);
  pull.lineComments.push(...lines);
  if (state === 'PENDING') return review;
  pull.updatedAt = site.now();
  pull.requestedReviewers = pull.requestedReviewers.filter((login) => login !== actor.login);
  announce(site, actor, 'pull_request_review', {
    action: 'submitted',
    review: { ...reviewJson(site, pull, review), state: state.toLowerCase(), body: body || null },
    pull_request: pullJson(site, pull),
  });
  return review;
}

/** GitHub wraps every reply in an empty review of its own. */
export function addReply(site: Site, actor: Actor, pull: Pull, id: number, body: string): LineComment {
  const parent = pull.lineComments.find((comment) => comment.id === id && comment.replyTo === undefined);
  if (!parent) throw new Refusal(404, 'Parent comment not found');
  checkLength('PullRequestReviewComment', 'Body', body);
  const review = addReview(site, actor, pull, { state: 'COMMENTED' });
  const reply = { ...parent, ...site.post(actor, body), review: review.id, replyTo: id };
  pull.lineComments.push(reply);
  return reply;
}

export function mergePull(site: Site, actor: Actor, pull: Pull): void {
  const { repository } = site;
  const base = `refs/heads/${pull.base}`;
  const tree = repository.mergedTree(base, pull.headSha);
  if (!tree || pull.draft || pull.state === 'closed') throw new Refusal(405, 'Pull Request is not mergeable');
  const said = `${pull.body}\n${repository.git('log', '--format=%B', `${base}..${pull.headSha}`)}`;
  const message = `Merge pull request #${String(pull.number)} from ${OWNER}/${pull.head}`;
  repository.git(
    'update-ref',
    base,
    repository.git('commit-tree', tree, '-p', base, '-p', pull.headSha, '-m', message),
  );
  pull.merged = true;
  setState(site, actor, pull, 'closed');
  if (pull.base !== repository.defaultBranch) return;
  for (const [, number] of said.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)) {
    const issue = site.issues.find((other) => other.number === Number(number));
    if (issue && !isPull(issue)) setState(site, actor, issue, 'closed');
  }
}
