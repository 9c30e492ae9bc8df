// `stage: verify`: the evidence for a pull request, a group of a merge queue or a push. It writes nothing to GitHub.
import * as core from '@actions/core';
import type { Part } from '../../change/parts.js';
import { acceptanceBy } from '../../change/permissions.js';
import { awaitsAcceptance, exitCodeOf } from '../../change/results.js';
import type { CheckRunner } from '../../evidence/check-runner.js';
import { termsForPull, type Pull } from '../../evidence/pull.js';
import { mayLoseQueuedTests } from '../../evidence/queue.js';
import { defaultBranchIn } from '../../github/api/payload.js';
import { configProblemsText } from '../../messages/replies.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import { inFreshFolder, type WaitFor } from '../folder.js';
import { verifyWith, withRunner, type Machine } from '../one-off.js';
import { haltOnSignals } from '../wiring.js';
import { expectedParts, joinParts, runPart, splitOf, type Split } from './parts.js';
import { prepareJob } from './prepare.js';
import { report, type Result } from './report.js';
import { connect, type Runner } from './runner.js';
import { artifactStore, uploadFor } from './store.js';
import { occasionOf, readSubject, type Occasion, type Subject } from './subject.js';

export async function verifyPull(eventName: string, payload: unknown): Promise<void> {
  const occasion = occasionOf(eventName, payload);
  const split = splitOf(core.getInput);
  const runner = connect(process.env, { defaultBranch: defaultBranchIn(payload) });
  await inFreshFolder(runner.temp, (folder, waitFor) => run(runner, occasion, split, { folder, waitFor }))
    .catch((error: unknown) => {
      core.setFailed(runner.describe(error));
    })
    .finally(() => runner.close());
}

async function run(
  runner: Runner,
  occasion: Occasion,
  { part, join }: Split,
  { folder, waitFor }: { folder: string; waitFor: WaitFor },
): Promise<void> {
  const { github, log, env } = runner;
  const prepare = async (mayHoldFork: boolean): ReturnType<typeof prepareJob> => {
    const prepared = await prepareJob(runner, folder, waitFor, mayHoldFork, { opensSetup: true });
    if (prepared.configProblems.length > 0) throw new Error(configProblemsText(prepared.configProblems));
    return prepared;
  };
  const { job, subject } = await readSubject(runner, occasion, prepare, { isSplit: Boolean(part ?? join) });
  const { branch, tip, head, holdsFork, entries } = subject;
  const terms = await termsForPull(job, job.config, { defaultBranch: await github.defaultBranch(), holdsFork });
  if (!terms.sandbox.enabled && entries.some(({ acceptances }) => acceptances.some(({ isForeign }) => isForeign)))
    await prepareHostedRunner(env, log.info);

  const storeOf = (of: Part | undefined): Machine['store'] => {
    const { workflow } = github.site;
    const upload = join || 'pull_request' in occasion ? undefined : uploadFor(runner, of?.name);
    return workflow && branch
      ? artifactStore(runner, { workflow, branch, commit: tip, part: of?.name, upload })
      : undefined;
  };
  const store = join ? undefined : storeOf(part);
  const machine = { ...job, store, code: { holdsFork }, signal: haltOnSignals(), log: log.activity };
  // What was pushed can no longer be accepted or refused, and nobody reads its proof.
  const pull =
    'after' in occasion
      ? { tip, head, terms: { ...terms, crossRuns: false }, grants: [acceptanceBy('')] }
      : { tip, head, terms, grants: [] };
  if (part) return runPart(runner, machine, pull, part);

  const verify = (checks: CheckRunner, asked: Pull): Promise<Result> =>
    verifyEntries({ ...machine, toolchains: checks.toolchains }, checks, asked, entries);
  const result = await withRunner(machine, async (checks) =>
    join ? joinParts(checks, pull, await expectedParts(runner, join, storeOf), verify) : verify(checks, pull),
  );
  await report(runner, job, { occasion, subject, parts: join?.parts }, result);
}

async function verifyEntries(
  machine: Machine,
  runner: CheckRunner,
  pull: Pull,
  entries: Subject['entries'],
): Promise<Result> {
  const whole = await verifyWith(machine, runner, pull, entries);
  if (exitCodeOf(whole.judgement) !== 0) return whole;
  for (const [at, entry] of entries.entries()) {
    const { within } = entry;
    if (at === 0 || !within || !(await mayLoseQueuedTests(runner, whole.examination, within))) continue;
    const alone = await verifyWith(machine, runner, { ...pull, tip: within.base, head: within.commit }, [entry]);
    if (awaitsAcceptance(alone.evidence)) return { ...alone, entry: at };
  }
  return whole;
}
