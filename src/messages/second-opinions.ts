// What the tester and the rivals have shown.
import type { Evidence } from '../change/results.js';
import { roundRuns } from '../state/task.js';
import { spendOf } from '../task/budget.js';
import type { Progress } from '../task/progress.js';
import { choose, mayBeTaken, type Merit, type Standing } from '../task/rivals.js';
import { progressIn, type Work } from '../task/work.js';
import { fenced, inline } from '../text/escape.js';
import { cost, count, name, paragraphs, some, table } from './format.js';
import type { Links, View } from './links.js';
import { testNames, testsThat } from './tests.js';

export function independentText({ independent }: Evidence, links: Links): string | undefined {
  if (!independent) return undefined;
  const { result, agent, patch, counted, failed, example, note } = independent;
  const tests = patch ? links.recordFile(patch, 'Its tests') : '';
  const title = `**Independent tester** (${name(agent)}): ${result}.`;
  const more = note ? ` ${inline(note, 400)}` : '';
  if (!counted) return `${title}${more} ${tests && `${tests} are in the record.`}`.trim();
  if (!failed || !example)
    return `✅ ${title} ${tests} were written without seeing the change. ${testsThat(counted, 'fails on the old code and passes', 'fail on the old code and pass')} now.${more}`;
  const revise = (how: string): string => links.command('revise', `tests=${how}`);
  return paragraphs(
    `⚠️ ${title} ${tests} were written without seeing the change, and ${failed.count} of ${counted.count} still ${failed.count === 1 ? 'fails' : 'fail'}: ${testNames(failed, name, 5)}.${more}`,
    example.source && fenced(example.source, 1_500),
    fenced(
      example.message
        .split('\n')
        .filter((line) => line.trim())
        .slice(0, 10)
        .join('\n'),
      1_000,
    ),
    `Either the code or the test is wrong, and that is yours to judge.${links.github ? ` ${revise('show')} hands the tests to an executor, and ${revise('add')} also commits them.` : ''}`,
  );
}

const DECIDED_BY: Record<Merit, string> = {
  checks: 'no other passed',
  tester: "it passes more of the tester's tests",
  rivals: "it passes more of the rivals' tests",
  proof: 'its proof is stronger',
  gaps: 'it leaves fewer gaps',
  permissions: 'it needs fewer permissions',
  size: 'its diff is smaller',
  order: 'nothing tells them apart, and it was named first',
};
const OUTCOME: Record<Standing['outcome'], string> = {
  passed: '✅',
  doubtful: '✋ needs permission',
  failed: '❌',
  unfinished: '⏹️ unfinished',
};

export const rivalsText = (view: View, work: Work): string =>
  paragraphs(
    ...some(
      progressIn(work).filter(({ contest }) => contest?.winner),
      6,
      (progress) => contestText(view, progress),
    ),
  );

function contestText({ state, links }: View, { subtask: { id }, rivals, contest }: Progress): string {
  const { standings = [], winner = 0, taken } = contest ?? {};
  const share = (tests?: { passed: number; of: number }): string => (tests?.of ? `${tests.passed} of ${tests.of}` : '');
  const hasTester = standings.some(({ testerTests }) => testerTests);
  const hasGaps = standings.some(({ gaps }) => gaps);
  const rows = standings.map((standing) => {
    const { rival, agent, outcome, testerTests, rivalTests, proof = '', gaps, permissions, lines } = standing;
    const diff = rivals?.[rival - 1]?.attempts.at(-1)?.run.work.diff;
    const runs = roundRuns(state).filter(({ work }) => work?.subtask === id && work.rival === rival);
    return [
      `${rival}. ${name(agent)}${rival === (taken ?? winner) ? ' 🏆' : ''}`,
      OUTCOME[outcome],
      ...(hasTester ? [share(testerTests)] : []),
      share(rivalTests),
      proof,
      ...(hasGaps ? [String(gaps ?? '')] : []),
      String(permissions ?? ''),
      diff ? links.recordFile(diff, lines === undefined ? 'diff' : count(lines, 'line')) : '',
      cost(spendOf(runs)),
    ];
  });
  const other = standings.find((each) => each.rival !== (taken ?? winner) && mayBeTaken(each));
  const why = taken
    ? `${taken} was taken on request`
    : `${winner} was chosen, because ${DECIDED_BY[choose(standings)?.by ?? 'order']}`;
  return paragraphs(
    `**Rivals for ${name(id)}:** ${why}.${other ? ` ${links.command('retry', `from ${id} take ${other.rival}`)} takes another, with no agent run.` : ''}`,
    table(
      [
        'Rival',
        'Checks',
        ...(hasTester ? ["Tester's tests"] : []),
        "Rivals' tests",
        'Proof',
        ...(hasGaps ? ['Gaps'] : []),
        'Permissions',
        'Diff',
        'Cost',
      ],
      rows,
    ),
  );
}
