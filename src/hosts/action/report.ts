// What `stage: verify` leaves behind: outputs, annotations, a summary, and the job's colour.
import * as core from '@actions/core';
import type { Part } from '../../change/parts.js';
import { levelOf } from '../../change/proof.js';
import { exitCodeOf } from '../../change/results.js';
import { failsPush } from '../../evidence/push.js';
import { firstShortForms } from '../../github/conversation/hearing.js';
import { githubLinks } from '../../github/conversation/links.js';
import { annotationsFor } from '../../messages/annotations.js';
import { headline } from '../../messages/evidence.js';
import { paragraphs } from '../../messages/format.js';
import { inspectionText } from '../../messages/inspection.js';
import { joinedText } from '../../messages/parts.js';
import { pushText } from '../../messages/push.js';
import { logLine } from '../../text/escape.js';
import type { Machine, Verified } from '../one-off.js';
import type { Runner } from './runner.js';
import type { Occasion, Subject } from './subject.js';

/** With `entry`, the result is about that entry of a queue, which loses a test that an earlier one adds. */
export type Result = Verified & { entry?: number };

export async function report(
  { github, log, env }: Runner,
  { repository, config }: Pick<Machine, 'repository' | 'config'>,
  { occasion, subject, parts }: { occasion: Occasion; subject: Subject; parts: readonly Part[] | undefined },
  { evidence, judgement, examination, accepted, entry }: Result,
): Promise<void> {
  const { head, holdsFork, entries } = subject;
  const { sandbox, toolchains } = examination.change.terms;
  const isPush = 'after' in occasion;
  core.setOutput('verdict', evidence.verdict);
  core.setOutput('proof', levelOf(judgement.proof));
  for (const { level, text, ...place } of await annotationsFor(judgement, (path) => repository.file(head, path)))
    if (!isPush || level === 'error') core[level](logLine(text), place);

  const pulls = entries.map(({ pull }) => pull);
  const links = githubLinks({ url: github.url, issue: pulls.at(-1) ?? 0, short: firstShortForms(config) });
  const queue = 'merge_group' in occasion ? { pulls, part: entry } : undefined;
  const acceptance = queue ? undefined : entries[0]?.latest;
  const facts = { evidence, holdsFork, acceptance, accepted, queue, isSandboxed: sandbox.enabled };
  const summary = paragraphs(
    isPush ? pushText(links, evidence) : inspectionText(links, facts, ' in a comment, and then run this job again'),
    parts && joinedText(parts, toolchains),
  );
  if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
  if (isPush ? failsPush(evidence) : exitCodeOf(evidence) !== 0) core.setFailed(logLine(headline(evidence)));
  else log.info(headline(evidence));
}
