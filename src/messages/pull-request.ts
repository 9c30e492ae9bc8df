import type { Evidence, Verdict } from '../change/results.js';
import { isSpent, roundRuns, spendByAgent, spendOf } from '../task/budget.js';
import { JOURNALS } from '../task/files.js';
import { progressIn, type Work } from '../task/work.js';
import { defuseMerge } from '../text/escape-triggers.js';
import { inline, prose } from '../text/escape.js';
import { subjectOf } from './commits.js';
import { checkTable, findingsText, headline, outputs, testsText } from './evidence.js';
import { droppedNote, leftOutNote, overspend, refusalsNote } from './failures.js';
import { bullets, collapsed, cost, duration, name, names, paragraphs, some, spendLine, table } from './format.js';
import type { View } from './links.js';
import { opinionText } from './opinion.js';
import { proofText } from './proof.js';

const MARK: Record<Verdict, string> = { verified: '✅', failing: '❌', unverified: '⚠️' };

export function pullTitle({ proposal: { plan } }: Work): string {
  const [first] = plan.subtasks;
  return plan.subtasks.length === 1 && first
    ? subjectOf(first.title, first.kind)
    : subjectOf(plan.summary.split(/\n|\. /, 1).join(''), first?.kind);
}

/** The evidence comes first. What agents say of their own work is collapsed, and marked as theirs. */
export function pullBody(view: View, work: Work, evidence: Evidence, template?: string): string {
  const { links } = view;
  const outside = evidence.files.filter(({ planned }) => !planned).map(({ path }) => path);
  const largest = evidence.files.toSorted((a, b) => b.added + b.removed - a.added - a.removed);
  return paragraphs(
    `### ${MARK[evidence.verdict]} ${inline(headline(evidence), 300)}`,
    prose(work.proposal.plan.summary, 1_500),
    links.github && `Closes #${links.github.issue}`,
    checkTable(evidence, links),
    testsText(evidence),
    proofText(evidence, links),
    findingsText(evidence, links),
    `**Where to look:** ${some(largest, 8, ({ path, added, removed }) => `${name(path)} +${added} −${removed}`).join(', ')}`,
    outside.length > 0 && `**Changed outside the plan:** ${names(outside, 20)}`,
    work.review && opinionText(`Review of ${links.commit(work.review.commit)}`, work.review.opinion, 8),
    ...notes(view, work).map((note) => note && `> ${note}`),
    outputs(evidence),
    reports(view, work),
    usage(view, work),
    template && `---\n\n${defuseMerge(template)}`,
  );
}

function notes({ state, links }: View, work: Work): (string | false | undefined)[] {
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
      [...state.unusable],
      3,
      (agent) =>
        `⚠️ ${name(agent)} had its key or its model refused, or has no credit left, so other agents took over.`,
    ),
    refusalsNote(state),
    isSpent(spendOf(roundRuns(state)), work.terms.limits) && overspend(state, work.terms.limits),
    work.journals === 'left-out' &&
      'A check could fail on Markdown files of ours, so the journals stay in the record, linked below.',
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

function usage({ state, links }: View, { approver, proposal }: Work): string {
  const runs = roundRuns(state);

  const rows = spendByAgent(runs).map(([agent, spend]) => [
    name(agent),
    String(spend.runs),
    spend.tokens.toLocaleString('en-US'),
    duration(spend.ms),
    cost(spend),
  ]);
  const journals = `${links.recordFile(JOURNALS.plan, 'plan journal')}, ${links.recordFile(JOURNALS.implementation, 'implementation journal')}`;
  return collapsed(
    `Journals and usage: ${spendLine(spendOf(runs))}`,
    paragraphs(
      table(['Agent', 'Runs', 'Tokens', 'Time', 'Cost'], rows),
      `Revision ${proposal.planRevision} of the ${links.recordFile('plan.md', 'plan')} (hash \`${proposal.hash.slice(0, 8)}\`), approved by ${name(approver)}. The whole history: ${journals}.`,
    ),
  );
}
