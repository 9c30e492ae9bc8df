import { bagOf } from '../lists.js';
import { testsIn, testsThat, type Outcome, type Outcomes } from '../outcome.js';
import { consentIn, type Grant } from '../permissions.js';
import type { Reading } from '../reading.js';
import type { Evidence, Finding } from '../results.js';
import { titleOf } from '../test-id.js';
import type { TestResult } from '../test-report.js';

const MOST_IN_A_FILE = 20;

/** The first findings of each kind in each file, and a count of the rest. */
export function fewOf(findings: readonly Finding[]): Finding[] {
  const groupOf = ({ severity, file }: Finding): string => `${severity} ${file}`;
  const [totals, seen] = [bagOf(findings.map(groupOf)), new Map<string, number>()];
  return findings.flatMap((finding) => {
    const { severity, file } = finding;
    const at = seen.get(groupOf(finding)) ?? 0;
    seen.set(groupOf(finding), at + 1);
    if (at !== MOST_IN_A_FILE) return at < MOST_IN_A_FILE ? finding : [];
    const rest = (totals.get(groupOf(finding)) ?? 0) - MOST_IN_A_FILE;
    return { severity, file, reason: `${rest} more findings in this file are not listed.` };
  });
}

/** Equal for `test_adds_two`, `TestAddsTwo` and "adds two". */
export const bareTitle = (title: string): string =>
  title
    .replace(/^"|"$/g, '')
    .replace(/^[tT]est(?![a-z])/, '')
    .replace(/[\s_]/g, '')
    .toLowerCase();

const ranIn = (side: readonly Outcome[]): TestResult[] =>
  testsIn(side).tests.filter(({ outcome }) => outcome !== 'skipped');

/** The titles of its suites and of its case. */
const otherTitles = ({ path, case: which }: TestResult): string[] =>
  [...path.slice(0, -1), ...(which === undefined ? [] : [which])].map(bareTitle);

/** Whether the guardian has found a test that is gone to have been empty, or to live on in one that passes now. */
export function livesOn({ findings, edits }: Reading, head: readonly Outcome[]): (test: TestResult) => boolean {
  const passed = testsThat('passed', head);
  const cleared = findings.filter(({ severity, test }) => severity === 'changed' && test !== undefined);
  const titles = new Set(cleared.length > 0 ? passed.flatMap(({ path }) => path.map(bareTitle)) : []);
  const places = new Set(
    cleared
      .filter(({ heir }) => heir === undefined || titles.has(bareTitle(heir)))
      .map(({ file, test = '' }) => `${file}\0${bareTitle(test)}`),
  );
  return (test) => places.has(`${edits.removedFrom(test)?.path ?? ''}\0${bareTitle(titleOf(test))}`);
}

/**
 * The test guardian reads only the changed files, and assumes each runner's default settings. A run knows better: a test
 * that seems to be gone has only `changed` if as many of its title run as on the base. A title that has become that of a
 * new suite or a new case counts too.
 */
export function judgeFindings(
  findings: readonly Finding[],
  { base, head }: Pick<Outcomes, 'base' | 'head'>,
  grants: readonly Grant[],
): Evidence['findings'] {
  const [olds, nows] = [ranIn(base), ranIn(head)];
  const known = new Set(olds.flatMap(otherTitles));
  const before = bagOf(olds.map((test) => bareTitle(titleOf(test))));
  const now = bagOf(
    nows.flatMap((test) => [
      ...new Set([bareTitle(titleOf(test)), ...otherTitles(test).filter((one) => !known.has(one))]),
    ]),
  );
  const judged = findings.map((finding): Finding => {
    const title = bareTitle(finding.test ?? '');
    if (!title || finding.severity === 'changed' || (now.get(title) ?? 0) < (before.get(title) ?? Infinity))
      return finding;
    const reason = `Test "${finding.test ?? title}" still runs, but in a place or a form that was not compared with its old one.`;
    return { ...finding, severity: 'changed', reason };
  });
  const consent = consentIn(grants);
  return fewOf(judged).map((finding) => ({
    ...finding,
    permitted: finding.severity === 'changed' || consent.toFinding(finding),
  }));
}
