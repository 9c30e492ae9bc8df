import type { Verdict } from '../change/results.js';
import { isSpent, roundRuns, spendByAgent, spendOf } from '../task/budget.js';
import { JOURNALS } from '../task/files.js';
import { present, workOf } from '../task/state.js';
import { defuseMerge } from '../text/escape-triggers.js';
import { inline, prose } from '../text/escape.js';
import { subjectOf } from './commits.js';
import { checkTable, findingsText, headline, outputs, proofText } from './evidence.js';
import { overspend, refusedHostsNote } from './failures.js';
import { bullets, collapsed, cost, duration, name, names, paragraphs, some, spendLine, table } from './format.js';
import type { View } from './links.js';
import { opinionText } from './opinion.js';

const BADGE: Record<Verdict, string> = { verified: '✅ Verified', failing: '❌ Failing', unverified: '⚠️ Unverified' };

export function pullTitle({ state }: View): string {
  const { plan } = workOf(state).proposal;
  const [first] = plan.subtasks;
  return plan.subtasks.length === 1 && first
    ? subjectOf(first.title, first.kind)
    : subjectOf(plan.summary.split(/\n|\. /, 1).join(''), first?.kind);
}

/** The evidence comes first. What agents say of their own work is folded, and marked as theirs. */
export function pullBody(view: View, template?: string): string {
  const { state, links } = view;
  const work = workOf(state);
  const { evidence } = present(work.verified, 'evidence');
  const outside = evidence.files.filter(({ planned }) => !planned).map(({ path }) => path);
  const largest = evidence.files.toSorted((a, b) => b.added + b.removed - a.added - a.removed);
  return paragraphs(
    `### ${BADGE[evidence.verdict]}: ${inline(headline(evidence), 300)}`,
    prose(work.proposal.plan.summary, 1_500),
    links.github && `Closes #${links.github.issue}`,
    checkTable(evidence, links),
    proofText(evidence.crossRuns, evidence, links),
    findingsText(evidence, links),
    `**Where to look:** ${some(largest, 8, ({ path, added, removed }) => `${name(path)} +${added} −${removed}`).join(', ')}`,
    outside.length > 0 && `**Changed outside the plan:** ${names(outside, 20)}`,
    work.review && opinionText(`Review of ${links.commit(work.review.commit)}`, work.review.opinion, 8),
    ...notes(view).map((note) => note && `> ${note}`),
    outputs(evidence),
    reports(view),
    usage(view),
    template && `---\n\n${defuseMerge(template)}`,
  );
}

function notes({ state, links }: View): (string | false | undefined)[] {
  const work = workOf(state);
  const flaky = [
    ...new Set([...state.checked.values()].filter(({ outcome }) => outcome === 'flaky').map((check) => check.name)),
  ];
  const withheld = [...work.subtasks.values()].flatMap(({ attempts }) => attempts.at(-1)?.withheld ?? []);
  return [
    work.unsandboxed &&
      '⚠️ **The sandbox was off.** Agents and checks could read and change all that the machine let them.',
    ...some(
      withheld,
      5,
      ({ paths, patch }) =>
        `The token may not push workflow files, so ${names(paths)} is not here. Apply ${links.recordFile(patch, 'the patch')} yourself.`,
    ),
    flaky.length > 0 && `⚠️ **Flaky:** ${names(flaky)} failed, and then passed on the same tree, during this task.`,
    ...some(
      [...state.unusable],
      3,
      (agent) => `⚠️ ${name(agent)} had its key refused or has no credit left, so other agents took over.`,
    ),
    refusedHostsNote(state),
    isSpent(spendOf(roundRuns(state)), work.terms.limits) && overspend(state, work.terms.limits),
    work.journals === 'left-out' &&
      'The checks fail with the journals in the tree, so those stay in the record, linked below.',
    links.github?.defaultToken &&
      "Opened with the workflow's own token, so your CI waits until someone clicks **Approve workflows to run**.",
  ];
}

function reports({ state, links }: View): string {
  const rows = some([...workOf(state).subtasks.values()], 25, ({ subtask, attempts, done }) => {
    const result = attempts.at(-1)?.run.result;
    const said = result ? `: ${inline(result.summary, 300)} (${links.recordFile(result.path, 'report')})` : '';
    return `${done?.commit ? `${links.commit(done.commit)} ` : ''}${name(subtask.id)}${said}`;
  });
  return collapsed("What changed, in the agents' words", bullets(rows));
}

function usage({ state, links }: View): string {
  const runs = roundRuns(state);
  const { approver, proposal } = workOf(state);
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
