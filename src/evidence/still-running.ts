// The test guardian reads only the changed files, and assumes each runner's default settings. A run knows better.
import type { Finding } from '../change/results.js';
import { titleOf } from '../change/test-edits.js';
import type { TestReport } from '../change/test-report.js';
import type { CheckRunner } from './check-runner.js';
import type { HeadChecks } from './head-checks.js';
import { reportsOf } from './reports.js';

/** Go reports the spaces in a subtest's title as underscores. */
const plain = (title: string): string => title.replaceAll('_', ' ');

function timesRun(reports: readonly TestReport[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const { name, outcome } of reports.flatMap(({ tests }) => tests)) {
    const title = plain(titleOf(name));
    if (outcome !== 'skipped') times.set(title, (times.get(title) ?? 0) + 1);
  }
  return times;
}

/** The findings, where a test that seemed to be gone has only `changed` if as many of its title run as on the base. */
export async function afterRuns<T extends Finding>(
  { shelf }: CheckRunner,
  findings: readonly T[],
  { checks }: HeadChecks,
): Promise<T[]> {
  if (findings.every(({ test }) => test === undefined)) return [...findings];
  const runsOn = async (side: 'base' | 'head'): Promise<Map<string, number>> =>
    timesRun(
      await reportsOf(
        shelf,
        checks.map((check) => check[side]),
      ),
    );
  const [before, now] = [await runsOn('base'), await runsOn('head')];
  return findings.map((finding) => {
    const title = plain(finding.test ?? '');
    if (!finding.test || (now.get(title) ?? 0) < (before.get(title) ?? Infinity)) return finding;
    const reason = `Test "${finding.test}" still runs, but from a place that was not compared with its old one.`;
    return { ...finding, severity: 'changed', reason, permitted: true };
  });
}
