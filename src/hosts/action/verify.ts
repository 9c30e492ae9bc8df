// `stage: verify`: the evidence for a pull request, or for a group of a merge queue. It writes nothing to GitHub.
import * as core from '@actions/core';
import { levelOf } from '../../change/proof.js';
import { awaitsAcceptance, exitCodeOf } from '../../change/results.js';
import type { Terms } from '../../change/terms.js';
import { termsForPull } from '../../evidence/pull.js';
import { mayLoseQueuedTests } from '../../evidence/queue.js';
import { defaultBranchIn } from '../../github/api/payload.js';
import { firstShortForms } from '../../github/conversation/hearing.js';
import { githubLinks } from '../../github/conversation/links.js';
import { annotationsFor } from '../../messages/annotations.js';
import { headline } from '../../messages/evidence.js';
import { inspectionText } from '../../messages/inspection.js';
import { configProblemsText } from '../../messages/replies.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import { logLine } from '../../text/escape.js';
import { inFreshFolder } from '../folder.js';
import { verifyWith, withRunner, type Machine, type Verified } from '../one-off.js';
import { haltOnSignals } from '../wiring.js';
import { prepareJob } from './prepare.js';
import { connect, type Runner } from './runner.js';
import { occasionOf, readSubject, type Occasion, type Subject } from './subject.js';

export async function verifyPull(eventName: string, payload: unknown): Promise<void> {
  const occasion = occasionOf(eventName, payload);
  const runner = connect(process.env, defaultBranchIn(payload));
  await report(runner, occasion)
    .catch((error: unknown) => {
      core.setFailed(runner.describe(error));
    })
    .finally(() => runner.close());
}

function report(runner: Runner, occasion: Occasion): Promise<void> {
  const { github, log, env } = runner;
  return inFreshFolder(runner.temp, async (folder, waitFor) => {
    const { job, subject } = await readSubject(runner, occasion, async (mayHoldFork) => {
      const prepared = await prepareJob(runner, folder, waitFor, mayHoldFork, { opensSetup: true });
      if (prepared.configProblems.length > 0) throw new Error(configProblemsText(prepared.configProblems));
      return prepared;
    });
    const { head, holdsFork, entries } = subject;
    const terms = await termsForPull(job, job.config, { defaultBranch: await github.defaultBranch(), holdsFork });
    if (!terms.sandbox.enabled && entries.some(({ acceptances }) => acceptances.some(({ isForeign }) => isForeign)))
      await prepareHostedRunner(env, log.info);
    const machine = { ...job, code: { holdsFork }, signal: haltOnSignals(), log: log.activity };
    const { evidence, judgement, accepted, part } = await verifySubject(machine, subject, terms);

    core.setOutput('verdict', evidence.verdict);
    core.setOutput('proof', levelOf(judgement.proof));
    for (const { level, text, ...place } of await annotationsFor(judgement, (path) => job.repository.file(head, path)))
      core[level](logLine(text), place);
    const pulls = entries.map(({ pull }) => pull);
    const links = githubLinks({ url: github.url, issue: pulls.at(-1) ?? 0, short: firstShortForms(job.config) });
    const queue = 'merge_group' in occasion ? { pulls, part } : undefined;
    const acceptance = queue ? undefined : entries[0]?.latest;
    const facts = { evidence, holdsFork, acceptance, accepted, queue, isSandboxed: terms.sandbox.enabled };
    const summary = inspectionText(links, facts, ' in a comment, and then run this job again');
    if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
    if (exitCodeOf(judgement) !== 0) core.setFailed(logLine(headline(evidence)));
    else log.info(headline(evidence));
  });
}

/** With `part`, the result is about that entry of a queue, which loses a test that an earlier one adds. */
function verifySubject(
  machine: Machine,
  { tip, head, entries }: Subject,
  terms: Terms,
): Promise<Verified & { part?: number }> {
  return withRunner(machine, async (runner) => {
    const whole = await verifyWith(machine, runner, { tip, head, terms, grants: [] }, entries);
    if (exitCodeOf(whole.judgement) !== 0) return whole;
    for (const [part, entry] of entries.entries()) {
      const { within } = entry;
      if (part === 0 || !within || !(await mayLoseQueuedTests(runner, whole.examination, within))) continue;
      const pull = { tip: within.base, head: within.commit, terms, grants: [] };
      const alone = await verifyWith(machine, runner, pull, [entry]);
      if (awaitsAcceptance(alone.evidence)) return { ...alone, part };
    }
    return whole;
  });
}
