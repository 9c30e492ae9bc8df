// The REST API, by the operation ids of GitHub's OpenAPI description, which also supplies the routes.
import { createHash } from 'node:crypto';
import { actionsOperations } from './actions.js';
import { appOperations } from './app.js';
import { gitDataOperations, type GitDataBody } from './git-data.js';
import { issueListOperations } from './issue-lists.js';
import { addComment, addLabel, checkLength, deleteComment, editComment, editIssue } from './issues.js';
import { react, removeLabel, sameLabel, setState } from './issues.js';
import { pullOperations } from './pull-operations.js';
import type { PullRequest, ReviewRequest } from './pulls.js';
import { ruleJson, rulesFor } from './push-rules.js';
import { created, ok, pages, pagesOf, type Result } from './results.js';
import * as shape from './shapes.js';
import { Refusal, demand, found, scopeOf } from './state.js';
import type { Actor, Comment, Issue, Post, Site, Token } from './state.js';

/** The fields of every request body, each already checked against its operation's schema. */
interface Body extends PullRequest, GitDataBody, Pick<ReviewRequest, 'comments'> {
  body: string;
  content: string;
  labels?: (string | { name: string })[];
  state?: string;
  event?: 'APPROVE' | 'REQUEST_CHANGES' | 'COMMENT';
  commit_id?: string;
  reviewers?: string[];
  context?: string;
  description?: string | null;
  target_url?: string | null;
  repositories?: string[];
  ref?: string;
  inputs?: Record<string, unknown>;
  return_run_details?: boolean;
}

export interface Request {
  site: Site;
  actor: Actor & { token: Token };
  /** From the path and the query. */
  params: Record<string, string | undefined>;
  body: Body;
}

export type Operations = Record<string, (request: Request) => Result>;

function issueFor({ site, actor, params }: Request, level: 'read' | 'write'): Issue {
  const issue = site.issue(params.issue_number);
  demand(actor.token, scopeOf(issue), level);
  return issue;
}

function commentFor({ site, actor, params }: Request, level: 'read' | 'write'): { issue: Issue; comment: Comment } {
  const target = site.comment(params.comment_id);
  demand(actor.token, scopeOf(target.issue), level);
  return target;
}

function reactTo({ site, actor, body }: Request, post: Post): Result {
  const { reaction, isNew } = react(site, actor, post, body.content);
  return (isNew ? created : ok)(shape.reactionJson(site, reaction));
}

function relabel(request: Request, replace: boolean): Result {
  const { site, actor, body } = request;
  const issue = issueFor(request, 'write');
  const given = Array.isArray(body) ? (body as Body['labels']) : body.labels;
  const names = (given ?? []).map((label) => (typeof label === 'string' ? label : label.name));
  for (const old of replace ? issue.labels : [])
    if (!names.some((name) => sameLabel(name, old))) removeLabel(site, actor, issue, old);
  for (const name of names) addLabel(site, actor, issue, name);
  return ok(issue.labels.map((name) => shape.labelJson(site, name)));
}

const LEVELS = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read', none: 'none' };

export const operations: Operations = {
  ...actionsOperations,
  ...appOperations,
  ...gitDataOperations,
  ...issueListOperations,
  ...pullOperations,
  'users/get-authenticated': ({ site, actor: { token } }) => {
    if (token.kind !== 'pat') throw new Refusal(403, 'Resource not accessible by integration');
    return ok({
      ...shape.userJson(site, token.login),
      ...shape.all(null, 'bio blog company email hireable location name'),
      ...shape.all(0, 'followers following public_gists public_repos'),
      ...shape.all(site.createdAt, 'created_at updated_at'),
    });
  },
  // No `permissions`: for an installation token that field is no guide to what it may do.
  'repos/get': ({ site }) => ok(shape.repositoryJson(site)),
  'repos/get-content': ({ site, actor, params: { path = '', ref = site.repository.defaultBranch } }) => {
    demand(actor.token, 'contents', 'read');
    const raw = found(site.repository.read(ref, path));
    const url = shape.apiUrl(site, 'contents', path);
    const inline = raw.length <= 1024 * 1024;
    const json = {
      ...shape.all(url, 'url git_url html_url download_url'),
      _links: shape.all(url, 'self git html'),
      type: 'file',
      name: path.split('/').at(-1),
      path,
      sha: createHash('sha1')
        .update(`blob ${String(raw.length)}\0`)
        .update(raw)
        .digest('hex'),
      size: raw.length,
      encoding: inline ? 'base64' : 'none',
      content: inline ? raw.toString('base64').replace(/.{1,60}/g, '$&\n') : '',
    };
    return { status: 200, json, raw };
  },
  // GitHub answers an old name with a redirect. This is where it leads.
  'repos/get-branch': ({ site, params: { branch = '' } }) => {
    const name = site.renamed.get(branch) ?? branch;
    const sha = found(site.repository.tip(name));
    const { url } = site;
    const details = { url, author: null, committer: null, message: '', comment_count: 0, tree: { sha, url } };
    const commit = {
      ...shape.all(url, 'url html_url comments_url'),
      sha,
      node_id: 'C_1',
      commit: details,
      author: null,
      committer: null,
      parents: [],
    };
    return ok({
      name,
      commit,
      _links: { html: url, self: url },
      protected: false,
      protection: {},
      protection_url: url,
    });
  },
  'git/get-ref': ({ site, actor, params }) => {
    demand(actor.token, 'contents', 'read');
    const ref = `refs/${params.ref ?? ''}`;
    const url = shape.apiUrl(site, 'git', ref);
    return ok({
      ref,
      node_id: 'REF_1',
      url,
      object: { type: 'commit', sha: found(site.repository.resolve(ref)), url },
    });
  },
  'repos/get-collaborator-permission-level': ({ site, params: { username = '' } }) => {
    const role = username.endsWith('[bot]') ? 'none' : site.roles.get(username);
    if (!role || username === 'Copilot') throw new Refusal(404, `${username} is not a user`);
    const user = { ...shape.userJson(site, username), role_name: role };
    return ok({ permission: LEVELS[role], role_name: role, user });
  },
  'repos/get-branch-rules': ({ site, params: { branch = '' } }) =>
    pages(rulesFor(site, branch).map((rule) => ruleJson(site, rule))),
  'repos/get-repo-ruleset': ({ site, actor, params }) => {
    const id = Number(params.ruleset_id);
    const { type, bypass = [] } = found(site.rules[id - 1]);
    const may = bypass.includes(actor.token.login) ? 'always' : 'never';
    return ok({
      id,
      name: type,
      source: shape.repositoryJson(site).full_name,
      enforcement: 'active',
      current_user_can_bypass: may,
    });
  },
  'repos/create-commit-status': ({ site, actor, params: { sha = '' }, body }) => {
    demand(actor.token, 'statuses', 'write');
    if (site.repository.resolve(`${sha}^{commit}`) !== sha) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    const { state = '', context = 'default', description = null, target_url: targetUrl = null } = body;
    checkLength('Status', 'description', description ?? '', 140);
    const origin = { id: site.nextId(), by: actor.login, createdAt: site.now() };
    const status = { ...origin, sha, state, context, description, targetUrl };
    site.statuses.push(status);
    return created(shape.statusJson(site, status));
  },
  'repos/list-commit-statuses-for-ref': ({ site, actor, params: { ref = '' } }) => {
    demand(actor.token, 'statuses', 'read');
    const sha = found(site.repository.resolve(ref));
    const newestFirst = site.statuses.filter((status) => status.sha === sha).reverse();
    return pages(newestFirst.map((status) => shape.statusJson(site, status)));
  },

  'issues/get': (request) => ok(shape.issueJson(request.site, issueFor(request, 'read'))),
  'issues/update': (request) => {
    const { site, actor, body } = request;
    const issue = issueFor(request, 'write');
    editIssue(site, actor, issue, body);
    if (body.labels) relabel(request, true);
    if (body.state) setState(site, actor, issue, body.state as Issue['state']);
    return ok(shape.issueJson(site, issue));
  },
  'issues/list-events': (request) =>
    pages(issueFor(request, 'read').events.map((event) => shape.eventJson(request.site, event))),
  'issues/list-comments': (request) => {
    const issue = issueFor(request, 'read');
    const since = Date.parse(request.params.since ?? '1970');
    const comments = issue.comments.filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
    return pagesOf(comments, (comment) => shape.commentJson(request.site, issue, comment));
  },
  'issues/create-comment': (request) => {
    const { site, actor, body } = request;
    const issue = issueFor(request, 'write');
    return created(shape.commentJson(site, issue, addComment(site, actor, issue, body.body)));
  },
  'issues/get-comment': (request) => {
    const { issue, comment } = commentFor(request, 'read');
    return ok(shape.commentJson(request.site, issue, comment));
  },
  'issues/update-comment': (request) => {
    const { issue, comment } = commentFor(request, 'write');
    editComment(request.site, request.actor, comment.id, request.body.body);
    return ok(shape.commentJson(request.site, issue, comment));
  },
  'issues/delete-comment': (request) => {
    deleteComment(request.site, request.actor, commentFor(request, 'write').comment.id);
    return { status: 204 };
  },
  'issues/list-labels-on-issue': (request) =>
    pages(issueFor(request, 'read').labels.map((name) => shape.labelJson(request.site, name))),
  'issues/add-labels': (request) => relabel(request, false),
  'issues/set-labels': (request) => relabel(request, true),
  'issues/remove-label': (request) => {
    const issue = issueFor(request, 'write');
    removeLabel(request.site, request.actor, issue, request.params.name ?? '');
    return ok(issue.labels.map((name) => shape.labelJson(request.site, name)));
  },
  'reactions/create-for-issue': (request) => reactTo(request, issueFor(request, 'write')),
  'reactions/create-for-issue-comment': (request) => reactTo(request, commentFor(request, 'write').comment),
  'reactions/list-for-issue-comment': (request) =>
    pages(commentFor(request, 'read').comment.reactions.map((each) => shape.reactionJson(request.site, each))),
  'reactions/create-for-pull-request-review-comment': (request) => {
    demand(request.actor.token, 'pull-requests', 'write');
    const lines = request.site.pulls.flatMap(({ lineComments }) => lineComments);
    return reactTo(request, found(lines.find(({ id }) => id === Number(request.params.comment_id))));
  },
};
