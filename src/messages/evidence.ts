import { blameFor, failsVerdict } from '../change/blame.js';
import { levelOf, type ProofLevel } from '../change/proof.js';
import {
  hasRun,
  isCutShort,
  type CheckResult,
  type Compared,
  type Evidence,
  type Finding,
  type Verdict,
} from '../change/results.js';
import { fenced, inline } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { bullets, checkLabel, collapsed, count, duration, name, names, paragraphs, some, table } from './format.js';
import { gapCount, MOST_UNSEEN } from './gaps.js';
import type { Links } from './links.js';
import { notRunText } from './not-run.js';
import { expectationsText, proofInShort, proofText } from './proof.js';
import { independentText } from './second-opinions.js';
import { testLines, testNames, testsThat } from './tests.js';

const MOST_CHECKS = 20;
const MOST_NOT_RUN = 3;

const GRADES: Partial<Record<ProofLevel, string>> = {
  proven: 'Proven',
  partial: 'Partly proven',
  kept: 'Behaviour kept',
  altered: 'Behaviour changed',
};

/** The checks that a fix has turned green. There are none unless all is well now, and they ran for this evidence too. */
const turnedGreen = ({ verdict, checks, repaired }: Evidence): Compared[] =>
  verdict === 'verified' && repaired
    ? checks.filter(({ head }) => head.outcome === 'passed' && repaired.checks.includes(head.name))
    : [];

/** Only `verified` with `proven` is called proven. */
function gradeOf(evidence: Evidence): string {
  if (evidence.verdict === 'verified' && evidence.goal?.isMet) return evidence.goal.heading;
  if (turnedGreen(evidence).length > 0) return 'From red to green';
  if (evidence.verdict === 'verified') return GRADES[levelOf(evidence.proof)] ?? 'Checks pass';
  return evidence.verdict === 'failing' ? 'Failing' : 'Unverified';
}

const namesOf = (checks: readonly Compared[]): string => checks.map(({ head }) => head.name).join(', ');

function whyFailing({ checks, findings, tests }: Evidence): string {
  const failed = checks.filter(failsVerdict);
  const [line] = tests ? testLines(tests, (test) => `"${test}"`, 1) : [];
  if (failed.some(({ head }) => head.outcome === 'no-setup')) return 'set-up failed';
  if (failed.length > 0) return line ?? `${namesOf(failed)} failed`;
  const objections = findings.filter(({ permitted }) => !permitted);
  if (objections.some(({ check }) => check)) return 'a check that ran tests no longer does';
  if (objections.length > 0) return 'a test was weakened without permission';
  return `${namesOf(checks.filter((check) => blameFor(check) === 'unknown'))} could not run`;
}

function whyUnverified({ checks, untold }: Evidence): string {
  if (untold === 'conflict') return 'it conflicts with its base, so nothing was run. Merge the base into it first';
  if (checks.length === 0) return 'there was no check to run';
  const cause = checks.find(({ head }) => head.why)?.head.why;
  if (untold === 'no-setup') return `set-up failed${cause ? `: ${cause}` : ', here and on the base'}`;
  const red = checks.filter((check) => blameFor(check) === 'base');
  const unknown = checks.filter(({ head }) => !hasRun(head));
  const alone = checks.filter(({ base, head }) => hasRun(head) && isCutShort(base));
  const hindrance = unknown.every(({ head }) => head.outcome === 'timeout')
    ? 'timed out'
    : `could not run${cause ? `, because ${cause}` : ''}`;
  const reasons = [
    untold === 'no-test-passed' &&
      (checks.every(({ head }) => !head.tests) ? 'no test is known to have passed' : 'no test passed'),
    unknown.length > 0 && `${namesOf(unknown)} ${hindrance}`,
    alone.length > 0 && `${namesOf(alone)} has no result on the base to compare with`,
    red.length > 0 && `${namesOf(red)} failed here, and on the base too`,
  ].filter(Boolean);
  const hasGap = reasons.length === 0 || (untold === 'unfinished' && unknown.length + alone.length === 0);
  return [...reasons, ...(hasGap ? ['the results of some tests are not known'] : [])].join('; ');
}

function reasonFor(evidence: Evidence): string {
  const { verdict, findings, tests, goal } = evidence;
  if (verdict !== 'verified') return verdict === 'failing' ? whyFailing(evidence) : whyUnverified(evidence);
  const weakened = findings.some(({ severity }) => severity === 'weakened') || Boolean(tests?.removed.count);
  const green = turnedGreen(evidence);
  const turned =
    green.length > 0 && `${namesOf(green)} failed before the fix and ${green.length > 1 ? 'pass' : 'passes'} now`;
  const achieved = goal?.isMet ? goal.text : turned;
  return [
    achieved,
    // A test that was changed to match may be the very reason that it is green.
    (!achieved || levelOf(evidence.proof) === 'altered') && proofInShort(evidence.proof),
    weakened && 'tests were weakened only with permission',
  ]
    .filter(Boolean)
    .join('; ');
}

/** Plain text, because it is also the commit status. */
export function headline(evidence: Evidence): string {
  const missed = evidence.notRun?.length ? ` (${evidence.notRun.length} not run)` : '';
  const gaps = evidence.verdict === 'verified' ? gapCount(evidence) : 0;
  return `${gradeOf(evidence)}${missed}: ${reasonFor(evidence)}${gaps > 0 ? `; ${count(gaps, 'gap')}` : ''}`;
}

const MARK: Record<Verdict, string> = { verified: '✅', failing: '❌', unverified: '⚠️' };

/** `advice` ends the first line. */
export function heading(evidence: Evidence, advice?: string): string {
  const { verdict, notRun = [], goal } = evidence;
  return paragraphs(
    `### ${MARK[verdict]} ${inline(`${gradeOf(evidence)}: ${reasonFor(evidence)}`, 300)}${advice ? `. ${advice}` : ''}`,
    goal?.isMet && verdict !== 'verified' && `**${goal.heading}:** ${inline(goal.text, 500)}.`,
    goal && !goal.isMet && `⚠️ **What this task is for is not shown:** ${inline(goal.text, 500)}.`,
    notRun.length > 0 && `**Not run:** ${some(notRun, MOST_NOT_RUN, notRunText(70)).join(', ')}.`,
  );
}

/** What a reader must see, whatever the verdict. */
export const noticesText = (evidence: Evidence, links: Links): string =>
  paragraphs(
    testsText(evidence),
    findingsText('Test guardian', evidence, links, ({ severity }) => severity === 'weakened'),
    expectationsText(evidence),
    findingsText(
      'It changes the checks',
      evidence,
      links,
      ({ severity, check }) => severity === 'changed' && check !== undefined,
    ),
    independentText(evidence, links),
  );

/** How the proof came about, and the edits to tests that are no objection. */
export const groundsText = (evidence: Evidence, links: Links): string =>
  paragraphs(
    evidence.repaired &&
      `Before the fix, ${names(evidence.repaired.checks)} failed on ${links.commit(evidence.repaired.from)}.`,
    proofText(evidence, links),
    findingsText('Edited tests', evidence, links, ({ severity, check }) => severity === 'changed' && !check),
  );

/** All that was measured. */
export const evidenceText = (evidence: Evidence, links: Links): string =>
  paragraphs(checkTable(evidence, links), noticesText(evidence, links), groundsText(evidence, links));

const cell = (result: CheckResult): string => {
  const { outcome, ms, tests, storedAt } = result;
  if (outcome === 'absent') return 'no such check';
  if (outcome === 'spared') return 'not needed';
  const counts =
    tests &&
    (tests.failed > 0
      ? `${tests.failed} of ${count(tests.passed + tests.failed, 'test')} failed`
      : count(tests.passed, 'test'));
  return `${outcome === 'passed' ? '✅' : outcome === 'flaky' || !hasRun(result) ? '⚠️' : '❌'} ${OUTCOME[outcome]} (${counts ? `${counts}, ` : ''}${storedAt ? `stored on ${storedAt.slice(0, 10)}` : duration(ms)})`;
};

/** CI's variables may take all the room that a command has. */
const withoutVariables = (command: string): string =>
  command.length > 60 ? command.replace(/^(?:\w+=(?:'[^']*'|[^\s'"])* )+/, '… ') : command;

export function checkTable({ checks, base, head, isMerge, verdict }: Evidence, links: Links): string | undefined {
  const checked = checks[0]?.head.commit;
  if (!checked) return undefined;
  const rows = checks
    .slice(0, MOST_CHECKS)
    .map((check) => [
      `${checkLabel({ ...check.head, command: withoutVariables(check.head.command) })}${check.mustFix ? ', to be fixed' : ''}`,
      cell(check.base),
      cell(check.head),
    ]);
  const notes = [
    `Verdict: ${verdict}.`,
    checks.every((check) => hasRun(check.head)) && 'Each check ran on a clean checkout.',
    !isMerge && checked !== head && `The head's ran on ${links.commit(checked)}, which lacks only the journals.`,
  ];
  return paragraphs(
    table(['Check', `Base ${links.commit(base)}`, `Head ${links.commit(head)}${isMerge ? ', merged' : ''}`], rows),
    `<sub>${notes.filter(Boolean).join(' ')}</sub>`,
  );
}

/** The tests that the change has broken or lost. */
const testsText = ({ tests }: Evidence): string | undefined =>
  tests &&
  bullets([
    ...testLines(tests).map((line) => `❌ ${line}`),
    tests.removed.count > 0 &&
      `⚠️ ${testsThat(tests.removed, 'no longer runs', 'no longer run')}, with permission: ${testNames(tests.removed)}`,
    tests.flaky?.count
      ? `⚠️ ${testsThat(tests.flaky, 'is', 'are')} flaky, having both failed and passed: ${testNames(tests.flaky)}`
      : undefined,
  ]);

function findingsText(
  title: string,
  { findings, head, base }: Evidence,
  links: Links,
  isMeant: (finding: Finding) => boolean,
): string | false {
  const items = some(findings.filter(isMeant), 15, ({ severity, file, line, reason, permitted, check }) => {
    const mark = severity === 'changed' ? 'changed' : permitted ? '⚠️ weakened, with permission' : '❌ weakened';
    if (check && severity === 'changed') return inline(reason, 300);
    return `${mark}: ${links.file(line ? head : base, file, line)} ${inline(reason, 240)}`;
  });
  return items.length > 0 && paragraphs(`**${title}**`, bullets(items));
}

/** Only what is worth reading: failures and flakes, and what the line under the heading had no room for. */
export function outputs({ checks, crossRuns, proof, notRun = [], unseen = [] }: Evidence): string {
  // Those on the head come first. The table shows every result, also where its output has no room here.
  const results: [string, CheckResult][] = [
    ...checks.map(({ head }): [string, CheckResult] => ['on the head', head]),
    ...checks.map(({ base }): [string, CheckResult] => ['on the base', base]),
  ];
  // A mixture is meant to fail, and the proof may have quoted how.
  if (crossRuns.kind === 'ran' && !proof.example?.message && !proof.removed) {
    results.push(['with the new tests on the old code', crossRuns.newTestsOnOldCode]);
    const { oldTestsOnNewCode: old } = crossRuns;
    if (!checks.some(({ head }) => head.tree === old.tree))
      results.push(["with the base's tests on the new code", old]);
  }
  const failures = results.filter(([, { outcome, output }]) => outcome !== 'passed' && output);
  // A set-up that failed is the output of every check.
  const shown = failures
    .filter(([, one], at) => failures.findIndex(([, other]) => other.output === one.output) === at)
    .slice(0, 5);
  const parts = shown.map(([where, result]) => `${name(result.name)} ${where}:\n\n${fenced(result.output, 4_200)}`);
  return paragraphs(
    notRun.length > MOST_NOT_RUN && collapsed('All that was not run', bullets(some(notRun, 50, notRunText(200)))),
    unseen.length > MOST_UNSEEN &&
      collapsed('All that was not searched for gaps', bullets(some(unseen, 20, notRunText(200)))),
    parts.length > 0 && collapsed(`Output of ${count(parts.length, 'run')} that did not pass`, paragraphs(...parts)),
  );
}
