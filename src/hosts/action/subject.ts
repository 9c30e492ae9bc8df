// What `stage: verify` is about: which commits, whose code, and what people have allowed it.
import * as z from 'zod';
import type { Acceptance } from '../../change/acceptance.js';
import type { PullFacts } from '../../conversation/server.js';
import { acceptanceOf, type Consent } from '../../evidence/accepted.js';
import { fetchPull, fetchTip, tipAtStart } from '../../evidence/pull.js';
import { fetchPush } from '../../evidence/push.js';
import { fetchGroup } from '../../evidence/queue.js';
import type { Git } from '../../git/remote.js';
import { expecting } from '../../github/api/errors.js';
import { PullRequest } from '../../github/api/shapes.js';
import { approvalsOn, type Approval } from '../../github/conversation/approvals.js';
import { commitStarting, factsOf } from '../../github/pulls/pulls.js';
import { loadTask } from '../../record/load.js';
import { acceptancesOn } from '../../state/inspections.js';
import { grantsFor } from '../../state/task.js';
import { taskOfPull } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import type { Runner } from './runner.js';

const Commit = z.string().regex(/^[\da-f]{40,64}$/);
const EVENTS = {
  pull_request: z.object({ pull_request: PullRequest }),
  merge_group: z.object({
    merge_group: z.object({ head_sha: Commit, head_ref: z.string(), base_sha: Commit, base_ref: z.string() }),
  }),
  push: z.object({ ref: z.string(), before: Commit, after: Commit }),
};
export type Occasion = z.infer<(typeof EVENTS)[keyof typeof EVENTS]>;

export function occasionOf(name: string, payload: unknown): Occasion {
  if (name !== 'pull_request' && name !== 'merge_group' && name !== 'push')
    throw new Error(
      `\`stage: verify\` runs on the events \`pull_request\`, \`merge_group\` and \`push\`, and this is \`${name}\`.`,
    );
  const { data, error } = EVENTS[name].safeParse(payload);
  if (!data) throw new Error(`The event \`${name}\` could not be read. ${z.prettifyError(error)}`);
  return data;
}

/** One pull request. A queue may hold commits whose pull request cannot be told. */
interface Entry extends Consent {
  pull?: number;
  /** The last `/approve` by a writer, with its commit if it may count. */
  latest?: { by: string; commit?: string };
}

export interface Subject {
  /** The branch that the change is aimed at, or was pushed to. A tag's push has none. */
  branch: string | undefined;
  tip: string;
  head: string;
  holdsFork: boolean;
  /** Oldest first. */
  entries: Entry[];
}

const branchIn = (ref: string): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];

export async function readSubject<Job extends Git>(
  runner: Runner,
  occasion: Occasion,
  prepare: (mayHoldFork: boolean) => Promise<Job>,
  { isSplit }: { isSplit: boolean },
): Promise<{ job: Job; subject: Subject }> {
  const { github } = runner;
  if ('pull_request' in occasion) {
    const given = occasion.pull_request;
    // A job that is run again gets its old event, and the pull request may have another base by now.
    const { base } = (await github.pull(given.number).catch(expecting(403, 404))) ?? given;
    const pull = factsOf(github, { ...given, base });
    const { holdsFork } = taskOfPull(pull);
    const job = await prepare(holdsFork);
    const now = await fetchPull(job, pull);
    const event = { merge: Commit.safeParse(runner.env.GITHUB_SHA).data, named: Commit.safeParse(given.base.sha).data };
    const isPinned = isSplit && base.ref === given.base.ref;
    const tip = isPinned ? await tipAtStart(job, { ...now, head: pull.head }, event) : now.tip;
    const entries = [await entryFor(runner, job, pull, tip)];
    return { job, subject: { branch: pull.base, tip, head: pull.head, holdsFork, entries } };
  }

  if ('after' in occasion) {
    const job = await prepare(false);
    const pushed = await fetchPush(job, occasion, await github.defaultBranch());
    return { job, subject: { ...pushed, branch: branchIn(occasion.ref), holdsFork: false, entries: [] } };
  }

  const job = await prepare(true);
  const { head_sha: head, head_ref: ref, base_sha: below, base_ref: onto } = occasion.merge_group;
  const find = async (number: number): Promise<PullFacts | undefined> => {
    const pull = await github.pull(number).catch(expecting(403, 404));
    return pull && factsOf(github, pull);
  };
  const branch = branchIn(onto) ?? onto;
  const { tip, parts } = await fetchGroup(job, { head, ref, below, onto: branch }, find);
  const entries: Entry[] = [];
  for (const { pull, ...within } of parts)
    entries.push({ ...(pull ? await entryFor(runner, job, pull, tip) : { acceptances: [] }), within });
  const holdsFork = parts.some(({ pull }) => !pull || taskOfPull(pull).holdsFork);
  return { job, subject: { branch, tip, head, holdsFork, entries } };
}

async function entryFor(runner: Runner, git: Git, pull: PullFacts, tip: string): Promise<Entry> {
  const { github, log } = runner;
  const [loaded, found] = await Promise.all([
    loadTask(git, taskOfPull(pull).key),
    approvalsOn(github, pull.number).catch((error: unknown) => {
      log.warn(`Could not look for an acceptance. The job needs \`pull-requests: read\`. ${messageOf(error)}`);
      return [];
    }),
  ]);
  const acceptances = loaded.ok ? [...acceptancesOn(loaded.state.inspections, pull.number)] : [];
  let latest: Entry['latest'];
  for (const approval of found) {
    const given = await acceptanceIn(runner, git, approval, { tip, head: pull.head }).catch((error: unknown) => {
      log.warn(`Could not get the commit that ${approval.by} has accepted. ${messageOf(error)}`);
      return undefined;
    });
    if (given && !acceptances.some(({ commit, base }) => commit === given.commit && base === given.base))
      acceptances.push(given);
    latest = given ?? { by: approval.by };
  }
  return { pull: pull.number, acceptances, latest, grants: loaded.ok ? grantsFor(loaded.state.round, pull.head) : [] };
}

async function acceptanceIn(
  { github }: Runner,
  git: Git,
  { by, at, start, formerBase }: Approval,
  { tip, head }: { tip: string; head: string },
): Promise<Acceptance | undefined> {
  if (!start) return undefined;
  await git.remote.ensure(head);
  const here = await git.repository.text(['rev-parse', `--disambiguate=${start}`]);
  const isKnown = here !== '' && !here.includes('\n');
  const commit = isKnown ? here : start.length === head.length ? start : await commitStarting(github, start);
  if (!commit) return undefined;
  await git.remote.ensure(commit);
  const then = formerBase ? await fetchTip(git, formerBase, commit) : { tip };
  return acceptanceOf(git, { by, commit, at }, { tip: then.tip, head });
}
