import type { Delivery, Published } from '../../conversation/server.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { clip } from '../../text/escape.js';
import type { GitHub } from '../api/api.js';
import { createOnce, marked, markerOf, MAX_BODY } from '../api/comments.js';
import { adviceOn } from '../api/errors.js';
import { Comment, PullRequest } from '../api/shapes.js';

/** A status has no neutral state. 'pending' keeps an unverified commit from passing a rule that requires ours. */
const STATE = { verified: 'success', failing: 'failure', unverified: 'pending' } as const;

/** Opens the pull request or brings it up to date. Every step can be repeated. */
export async function publish(
  github: GitHub,
  known: number | undefined,
  delivery: Delivery,
  warn: (line: string) => void,
): Promise<Published> {
  const { rest } = github.client;
  const { where } = github;
  const text = { title: delivery.title, body: clip(delivery.body, MAX_BODY) };
  const draft = delivery.verdict === 'failing';
  /** For calls whose failure does not keep the pull request from being opened. */
  const tryTo = async (what: string, call: () => Promise<unknown>): Promise<void> => {
    await call().catch((error: unknown) => {
      warn(`Could not ${what}: ${messageOf(error)} ${adviceOn(error) ?? ''}`);
    });
  };
  const update = async (number: number): Promise<PullRequest> =>
    PullRequest.parse((await rest.pulls.update({ ...where, pull_number: number, body: text.body })).data);
  const create = async (asDraft: boolean): Promise<PullRequest> => {
    try {
      const request = { ...where, ...text, head: delivery.branch.name, base: delivery.base, draft: asDraft };
      return PullRequest.parse((await rest.pulls.create(request)).data);
    } catch (error) {
      if (![403, 422].includes(statusOfError(error) ?? 0)) throw error;
      // An earlier run, a reply that was lost, or a person with the compare link has opened it.
      known = (await github.pullFrom(delivery.branch.name, 'open'))?.number;
      if (known) return update(known);
      if (asDraft && statusOfError(error) === 422) return create(false);
      throw error;
    }
  };

  await tryTo('set the commit status', () =>
    rest.repos.createCommitStatus({
      ...where,
      sha: delivery.commit,
      state: STATE[delivery.verdict],
      context: 'ai-al-gaib',
      // GitHub refuses characters of four bytes here, such as an emoji in a test's name.
      description: delivery.headline.replace(/[\p{Cc}\p{Cs}\u{10000}-\u{10FFFF}]+/gu, ' ').slice(0, 140),
    }),
  );
  let pull: PullRequest;
  try {
    pull = await (known ? update(known) : create(draft));
  } catch (error) {
    if (![403, 404, 422].includes(statusOfError(error) ?? 0)) throw error;
    const detail = `${messageOf(error)} ${adviceOn(error) ?? ''}`.trim();
    return { ok: false, stop: { kind: detail.includes('not permitted to create') ? 'pull-setting' : 'pull', detail } };
  }

  if (known && Boolean(pull.draft) !== draft) {
    const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
    const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    await tryTo('change the draft state', () => github.graphql(query, { id: pull.node_id }));
  }
  if (delivery.comments.length > 0) {
    await tryTo('comment on lines', () => commentOnLines(github, pull.number, delivery, known !== undefined));
  }
  return { ok: true, pull: { number: pull.number, url: pull.html_url } };
}

/** Always a plain comment: the bot never approves, and never blocks a merge. */
async function commentOnLines(
  github: GitHub,
  number: number,
  { commit, comments }: Delivery,
  mayExist: boolean,
): Promise<void> {
  const id = `review-${commit}`;
  const find = async (): Promise<unknown> =>
    (await github.listStart(`/pulls/${number}/reviews`, Comment.pick({ body: true }))).find(
      ({ body }) => markerOf(body) === id,
    );
  if (mayExist && (await find())) return;
  const review = {
    ...github.where,
    pull_number: number,
    commit_id: commit,
    event: 'COMMENT' as const,
    body: marked(id, 'Findings of the reviewing agent. They are its opinion, not a check.'),
    comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
  };
  await createOnce<unknown>((request) => github.client.rest.pulls.createReview({ ...review, request }), find);
}
