// The REST API for pull requests and their reviews.
import { editIssue, setState } from './issues.js';
import type { Operations, Request } from './operations.js';
import { addReply, addReview, openPull } from './pulls.js';
import { created, ok, pages } from './results.js';
import * as shape from './shapes.js';
import { Refusal, demand, invalid, isBot, type Issue, type Pull } from './state.js';

function pullFor({ site, actor, params }: Request, level: 'read' | 'write'): Pull {
  demand(actor.token, 'pull-requests', level);
  return site.pull(params.pull_number);
}

const VERDICTS = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' } as const;

export const pullOperations: Operations = {
  'pulls/list': ({ site, actor, params: { state = 'open', head, base, direction } }) => {
    demand(actor.token, 'pull-requests', 'read');
    const pulls = site.pulls
      .filter((pull) => state === 'all' || pull.state === state)
      // A head without its owner filters nothing.
      .filter((pull) => !head?.includes(':') || head === shape.headLabel(pull))
      .filter((pull) => !base || pull.base === base);
    return pages((direction === 'asc' ? pulls : pulls.reverse()).map((pull) => shape.pullJson(site, pull)));
  },
  'pulls/list-files': (request) => {
    const { base, headSha } = pullFor(request, 'read');
    const paths = request.site.repository.lines('diff', '--name-only', `refs/heads/${base}...${headSha}`);
    const same = { sha: headSha, status: 'modified', additions: 1, deletions: 1, changes: 2 };
    const urls = shape.all(request.site.url, 'blob_url raw_url contents_url');
    return pages(paths.map((filename) => ({ filename, ...same, ...urls })));
  },
  'pulls/get': (request) => ok(shape.fullPullJson(request.site, pullFor(request, 'read'))),
  'pulls/create': ({ site, actor, body }) => {
    demand(actor.token, 'pull-requests', 'write');
    return created(shape.fullPullJson(site, openPull(site, actor, body)));
  },
  'pulls/update': (request) => {
    const { site, actor, body } = request;
    const pull = pullFor(request, 'write');
    if (body.base && !site.repository.tip(body.base))
      throw invalid('PullRequest', 'Proposed base branch was not found');
    editIssue(site, actor, pull, body);
    if (body.base) pull.base = body.base;
    if (body.state) setState(site, actor, pull, body.state as Issue['state']);
    return ok(shape.fullPullJson(site, pull));
  },
  'pulls/list-reviews': (request) => {
    const pull = pullFor(request, 'read');
    return pages(pull.reviews.map((review) => shape.reviewJson(request.site, pull, review)));
  },
  'pulls/create-review': (request) => {
    const { site, actor, body } = request;
    const pull = pullFor(request, 'write');
    const state = body.event ? VERDICTS[body.event] : 'PENDING';
    return ok(shape.reviewJson(site, pull, addReview(site, actor, pull, { ...body, state, commit: body.commit_id })));
  },
  'pulls/list-review-comments': (request) => {
    const pull = pullFor(request, 'read');
    return pages(pull.lineComments.map((comment) => shape.lineCommentJson(request.site, pull, comment)));
  },
  'pulls/create-reply-for-review-comment': (request) => {
    const { site, actor, params, body } = request;
    const pull = pullFor(request, 'write');
    return created(
      shape.lineCommentJson(site, pull, addReply(site, actor, pull, Number(params.comment_id), body.body)),
    );
  },
  'pulls/request-reviewers': (request) => {
    const { site, body } = request;
    const pull = pullFor(request, 'write');
    const { reviewers = [] } = body;
    if (reviewers.includes(pull.by ?? ''))
      throw new Refusal(422, 'Review cannot be requested from pull request author.');
    if (reviewers.some((login) => login === 'stranger' || isBot(login) || !site.roles.has(login)))
      throw new Refusal(422, 'Reviews may only be requested from collaborators.');
    pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...reviewers])];
    return created(shape.pullJson(site, pull));
  },
};
