import type { Verdict } from '../../change/results.js';
import type { Delivery, Published, PullFacts } from '../../conversation/server.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { adviceOn, expecting } from '../api/errors.js';
import { PullRequest } from '../api/shapes.js';

/** A status has no neutral state. 'pending' keeps an unverified commit from passing a rule that requires ours. */
const STATE = { verified: 'success', failing: 'failure', unverified: 'pending', withdrawn: 'pending' } as const;

export const factsOf = (github: GitHub, pull: PullRequest): PullFacts => ({
  number: pull.number,
  isOpen: pull.state === 'open',
  head: pull.head.sha ?? '',
  branch: pull.head.ref,
  base: pull.base.ref,
  fork: github.isFork(pull),
  pushedAt: pull.head.repo?.pushed_at ?? undefined,
});

/** GitHub would also take the name for a branch's, so its answer is checked. */
export async function commitStarting({ client, where }: GitHub, start: string): Promise<string | undefined> {
  const reply = await client.rest.repos.getCommit({ ...where, ref: start, per_page: 1 }).catch(expecting(404, 422));
  return reply?.data.sha.startsWith(start) ? reply.data.sha : undefined;
}

export const setStatus = (
  { client, where }: GitHub,
  sha: string,
  verdict: Verdict | 'withdrawn',
  headline: string,
): Promise<unknown> =>
  client.rest.repos.createCommitStatus({
    ...where,
    sha,
    state: STATE[verdict],
    context: 'ai-al-gaib',
    // GitHub refuses characters of four bytes here, such as an emoji in a test's name.
    description: headline.replace(/[\p{Cc}\p{Cs}\u{10000}-\u{10FFFF}]+/gu, ' ').slice(0, 140),
  });

/** For calls whose failure does not keep the work from being delivered. */
export async function tryTo(what: string, call: Promise<unknown>, warn: (line: string) => void): Promise<void> {
  await call.catch((error: unknown) => {
    warn(`Could not ${what}: ${messageOf(error)} ${adviceOn(error) ?? ''}`);
  });
}

/** Opens the pull request or brings it up to date. Every step can be repeated. */
export async function publish(
  github: GitHub,
  known: number | undefined,
  delivery: Delivery,
  warn: (line: string) => void,
): Promise<Published> {
  const { rest } = github.client;
  const { where } = github;
  const { isDraft: draft, title } = delivery;
  const update = async (number: number): Promise<PullRequest> => {
    const body = delivery.body((await github.pull(number)).body);
    return PullRequest.parse((await rest.pulls.update({ ...where, pull_number: number, body })).data);
  };
  const create = async (asDraft: boolean): Promise<PullRequest> => {
    try {
      const request = {
        ...where,
        title,
        body: delivery.body(),
        head: delivery.branch,
        base: delivery.base,
        draft: asDraft,
      };
      return PullRequest.parse((await rest.pulls.create(request)).data);
    } catch (error) {
      if (![403, 422].includes(statusOfError(error) ?? 0)) throw error;
      // An earlier run, a reply that was lost, or a person with the compare link has opened it.
      known = (await github.pullFrom(delivery.branch, 'open'))?.number;
      if (known) return update(known);
      if (asDraft && statusOfError(error) === 422) return create(false);
      throw error;
    }
  };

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
    await tryTo('change the draft state', github.graphql(query, { id: pull.node_id }), warn);
  }
  return { ok: true, pull: { number: pull.number, url: pull.html_url } };
}
