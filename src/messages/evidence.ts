import { blameFor, failsVerdict } from '../change/blame.js';
import { levelOf } from '../change/proof.js';
import { isGreen, proofIn, type CheckResult, type Compared, type Evidence, type Verdict } from '../change/results.js';
import { fenced, inline } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { bullets, checkLabel, collapsed, count, duration, name, paragraphs, some, table } from './format.js';
import type { Links } from './links.js';
import { proofInShort, proofText } from './proof.js';
import { independentText } from './second-opinions.js';
import { testLines, testNames, testsThat } from './tests.js';

const MOST_CHECKS = 20;

/** Only `verified` with `proven` is called proven. */
export function gradeOf(evidence: Evidence): 'Proven' | 'Checks pass' | 'Failing' | 'Unverified' {
  if (evidence.verdict === 'verified') return levelOf(proofIn(evidence)) === 'proven' ? 'Proven' : 'Checks pass';
  return evidence.verdict === 'failing' ? 'Failing' : 'Unverified';
}

function reasonFor(evidence: Evidence): string {
  const { verdict, checks, findings, tests } = evidence;
  const list = (which: readonly Compared[]): string => which.map(({ head }) => head.name).join(', ');
  if (verdict === 'verified') {
    const weakened = findings.some(({ severity }) => severity === 'weakened') || Boolean(tests?.removed.count);
    return `${proofInShort(proofIn(evidence))}${weakened ? '; tests were weakened only with permission' : ''}`;
  }
  if (verdict === 'failing') {
    if (!checks.some(failsVerdict)) {
      const isWeakened = findings.some(({ permitted }) => !permitted);
      return `a test was ${isWeakened ? 'weakened' : 'changed to match the new code'} without permission`;
    }
    const failed = checks.filter(failsVerdict);
    if (failed.every((check) => blameFor(check) === 'cannot-run'))
      return `${list(failed)} could not run, here or on the base`;
    const [line] = tests ? testLines(tests, (test) => `"${test}"`, 1) : [];
    return line ?? `${list(failed)} failed`;
  }
  if (checks.length === 0) return 'there was no check to run';
  return `${list(checks.filter(({ head }) => !isGreen(head)))} failed here, and on the base too`;
}

/** Plain text, because it is also the commit status. */
export const headline = (evidence: Evidence): string => `${gradeOf(evidence)}: ${reasonFor(evidence)}`;

const MARK: Record<Verdict, string> = { verified: '✅', failing: '❌', unverified: '⚠️' };

export const heading = (evidence: Evidence): string =>
  `### ${MARK[evidence.verdict]} ${inline(headline(evidence), 300)}`;

/** All that was measured, for the first screen. */
export const evidenceText = (evidence: Evidence, links: Links): string =>
  paragraphs(
    checkTable(evidence, links),
    testsText(evidence),
    independentText(evidence, links),
    proofText(evidence, links),
    findingsText(evidence, links),
  );

const cell = ({ outcome, ms, tests }: CheckResult): string => {
  const counts =
    tests &&
    (tests.failed > 0
      ? `${tests.failed} of ${count(tests.passed + tests.failed, 'test')} failed`
      : count(tests.passed, 'test'));
  return `${outcome === 'passed' ? '✅' : outcome === 'flaky' ? '⚠️' : '❌'} ${OUTCOME[outcome]} (${counts ? `${counts}, ` : ''}${duration(ms)})`;
};

function checkTable({ checks, base, head, verdict }: Evidence, links: Links): string | undefined {
  const checked = checks[0]?.head.commit;
  if (!checked) return undefined;
  const rows = checks
    .slice(0, MOST_CHECKS)
    .map((check) => [
      `${checkLabel(check.head)}${check.mustFix ? ', to be fixed' : ''}`,
      cell(check.base),
      cell(check.head),
    ]);
  return paragraphs(
    table(['Check', `Base ${links.commit(base)}`, `Head ${links.commit(head)}`], rows),
    `<sub>Verdict: ${verdict}. Each check ran on a clean checkout${checked === head ? '' : `. The head's ran on ${links.commit(checked)}, which lacks only the journals`}.</sub>`,
  );
}

/** The tests that the change has broken or lost. */
const testsText = ({ tests }: Evidence): string | undefined =>
  tests &&
  bullets([
    ...testLines(tests).map((line) => `❌ ${line}`),
    tests.removed.count > 0 &&
      `⚠️ ${testsThat(tests.removed, 'no longer runs', 'no longer run')}, with permission: ${testNames(tests.removed)}`,
  ]);

const findingsText = ({ findings, head, base }: Evidence, links: Links): string | false =>
  findings.length > 0 &&
  paragraphs(
    '**Test guardian**',
    bullets(
      some(findings, 15, ({ severity, file, line, reason, permitted }) => {
        const mark = severity === 'changed' ? 'changed' : permitted ? '⚠️ weakened, with permission' : '❌ weakened';
        return `${mark}: ${links.file(line ? head : base, file, line)} ${inline(reason, 240)}`;
      }),
    ),
  );

/** Only what is worth reading: failures and flakes. */
export function outputs({ checks, crossRuns }: Evidence): string | false {
  // Those on the head come first. The table shows every result, also where its output has no room here.
  const results: [string, CheckResult][] = [
    ...checks.map(({ head }): [string, CheckResult] => ['on the head', head]),
    ...checks.map(({ base }): [string, CheckResult] => ['on the base', base]),
  ];
  if (crossRuns.kind === 'ran') {
    results.push(['with the new tests on the old code', crossRuns.newTestsOnOldCode]);
    const { oldTestsOnNewCode: old } = crossRuns;
    if (!checks.some(({ head }) => head.tree === old.tree))
      results.push(["with the base's tests on the new code", old]);
  }
  const shown = results.filter(([, { outcome, output }]) => outcome !== 'passed' && output).slice(0, 5);
  const parts = shown.map(([where, result]) => `${name(result.name)} ${where}:\n\n${fenced(result.output, 4_200)}`);
  return (
    parts.length > 0 && collapsed(`Output of ${count(parts.length, 'run')} that did not pass`, paragraphs(...parts))
  );
}
