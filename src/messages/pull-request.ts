import type { Evidence } from '../change/results.js';
import { runsOf } from '../state/effort.js';
import { MEND_CI } from '../state/replay-trouble.js';
import { roundRuns } from '../state/task.js';
import { isSpent, spendByAgent, spendOf } from '../task/budget.js';
import { JOURNALS } from '../task/files.js';
import { subjectFor } from '../task/subject.js';
import { planOf, progressIn, type Work } from '../task/work.js';
import { inline, prose } from '../text/escape.js';
import { subjectOf, subjectOfWhole, type SubjectStyle } from './commits.js';
import { evidenceText, heading, outputs } from './evidence.js';
import { droppedNote, leftOutNote, overspend, refusalsNote } from './failures.js';
import { bullets, collapsed, cost, duration, name, names, paragraphs, some, spendLine, table } from './format.js';
import { whereToLook } from './gaps.js';
import type { View } from './links.js';
import { opinionText } from './opinion.js';
import { picturesUnseen } from './pictures.js';
import { filesByRisk } from './risk.js';
import { rivalsText } from './second-opinions.js';

export function pullTitle(work: Work, style: SubjectStyle): string {
  const { subtasks = [], summary = work.request.title } = planOf(work) ?? {};
  const [first] = subtasks;
  const fix = progressIn(work).find(({ done, merge }) => done?.commit && !merge);
  if (!first && fix?.done)
    return subjectOf(subjectFor({ progress: fix, attempt: fix.done.attempt }, fix.done.files), 'fix', style);
  return first && subtasks.length === 1
    ? subjectOf(first.title, first.kind, style)
    : subjectOfWhole(summary, subtasks, style);
}

/** The plan describes the change until a person has had it changed. From then on, its executors do. */
export function summaryText(work: Work): string {
  const all = progressIn(work).filter(
    ({ merge, done, subtask }) => !merge && !done?.explained && subtask.description !== MEND_CI,
  );
  if (all.every(({ changeRequest, done }) => !changeRequest && !done?.dropped))
    return prose(planOf(work)?.summary ?? work.request.title, 1_500);
  const whole = all.at(-1)?.done?.attempt.run.work.wholeChange;
  if (whole) return prose(whole, 1_500);
  const steps = all.flatMap(({ done }) => (done?.commit ? (done.attempt.run.result?.summary ?? []) : []));
  return steps.length === 1 ? prose(steps.join(), 1_500) : bullets(some(steps, 12, (step) => inline(step, 400)));
}

export function warningsText(work: Work): string | false {
  const warnings = progressIn(work).flatMap(({ done }) =>
    done && !done.dropped
      ? (done.attempt.run.work.warnings ?? []).map((text) => ({ text, agent: done.attempt.run.agent }))
      : [],
  );
  return (
    warnings.length > 0 &&
    paragraphs(
      '**⚠️ The agents warn**',
      bullets(some(warnings, 10, ({ agent, text }) => `${name(agent)}: ${inline(text, 500)}`)),
    )
  );
}

/** The evidence comes first. What agents say of their own work is collapsed, and marked as theirs. */
export function pullBody(view: View, work: Work, evidence: Evidence): string {
  const { links } = view;
  const { origin, onto } = work;
  const outside = evidence.files.filter(({ planned }) => !planned && origin.is === 'plan').map(({ path }) => path);
  return paragraphs(
    heading(evidence),
    summaryText(work),
    onto.is === 'copy-of-fork'
      ? `This holds the commits of #${onto.pull} up to ${links.commit(onto.head)}, which come from a fork, and a fix on top. Read them before you let CI run.`
      : links.github && `Closes #${links.github.issue}`,
    evidenceText(evidence, links),
    warningsText(work),
    rivalsText(view, work),
    whereToLook(evidence, links, filesByRisk(evidence, origin.is === 'plan')),
    outside.length > 0 && `**Changed outside the plan:** ${names(outside, 20)}`,
    work.review && opinionText(`Review of ${links.commit(work.review.commit)}`, work.review.opinion, 8),
    ...workNotes(view, work).map((note) => note && `> ${note}`),
    outputs(evidence),
    reports(view, work),
    usage(view, work),
  );
}

export function workNotes({ state, links }: View, work: Work): (string | false | undefined)[] {
  const flaky = [
    ...new Set([...state.checked.values()].filter(({ outcome }) => outcome === 'flaky').map((check) => check.name)),
  ];
  const withheld = progressIn(work).flatMap(({ done }) => done?.attempt.withheld ?? []);
  return [
    droppedNote(links, work),
    work.unsandboxed &&
      '⚠️ **The sandbox was off.** Agents and checks could read and change all that the machine let them.',
    ...some(
      withheld,
      5,
      ({ paths, patch }) =>
        `The token may not push workflow files, so ${names(paths)} is not here. Apply ${links.recordFile(patch, 'the patch')} yourself.`,
    ),
    leftOutNote(progressIn(work).flatMap(({ done }) => done?.attempt ?? [])),
    flaky.length > 0 && `⚠️ **Flaky:** ${names(flaky)} failed, and then passed on the same tree, during this task.`,
    ...some(
      [...state.round.unusable],
      3,
      (agent) =>
        `⚠️ ${name(agent)} had its key or its model refused, or has no credit left, so other agents took over.`,
    ),
    picturesUnseen(state),
    work.unsigned && `⚠️ **Not all commits are signed:** ${inline(work.unsigned, 400)}`,
    refusalsNote(state),
    isSpent(spendOf(runsOf(state.round)), work.terms.limits) && overspend(state.round, work.terms.limits),
    work.journals === 'left-out' &&
      'A check or your CI could fail on Markdown files of ours, so the journals stay in the record, linked below.',
    links.github?.defaultToken &&
      "Opened with the workflow's own token, so your CI waits until someone clicks **Approve workflows to run**.",
  ];
}

function reports({ links }: View, work: Work): string {
  const rows = some(
    progressIn(work).filter(({ done }) => !done?.dropped),
    25,
    ({ subtask, done }) => {
      const result = done?.attempt.run.result;
      const said = result ? `: ${inline(result.summary, 300)} (${links.recordFile(result.path, 'report')})` : '';
      return `${done?.commit ? `${links.commit(done.commit)} ` : ''}${name(subtask.id)}${said}`;
    },
  );
  return collapsed("What changed, in the agents' words", bullets(rows));
}

function usage({ state, links }: View, { approver, origin }: Work): string {
  const runs = roundRuns(state);

  const rows = spendByAgent(runs).map(([agent, spend]) => [
    name(agent),
    String(spend.runs),
    spend.tokens.toLocaleString('en-US'),
    duration(spend.ms),
    cost(spend),
  ]);
  const authority =
    origin.is === 'fix'
      ? 'A fix with no plan, asked for'
      : `Revision ${origin.proposal.planRevision} of the ${links.recordFile('plan.md', 'plan')} (hash \`${origin.proposal.hash.slice(0, 8)}\`), approved`;
  const journals = `${links.recordFile(JOURNALS.plan, 'plan journal')}, ${links.recordFile(JOURNALS.implementation, 'implementation journal')}`;
  return collapsed(
    `Journals and usage: ${spendLine(spendOf(runs))}`,
    paragraphs(
      table(['Agent', 'Runs', 'Tokens', 'Time', 'Cost'], rows),
      `${authority} by ${name(approver)}. The whole history: ${journals}.`,
    ),
  );
}
