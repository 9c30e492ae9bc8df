// What the scripts in hooks/ read. A filter names the tests to leave out, so that any which we do not know of still runs.
import type { TestResult } from '../../change/test-report.js';

/** CMake refuses a much longer expression. The tests that do not fit are run. */
const LONGEST_FILTER = 20_000;

function fitting(patterns: readonly string[]): string[] {
  let size = 0;
  return [...new Set(patterns)].filter(({ length }) => (size += length + 1) < LONGEST_FILTER);
}

const suiteOf = (name: string): string => /^[\w/]+\./.exec(name)?.[0] ?? '';
const escaped = (name: string): string => name.replace(/[\\^$.|?*+()[\]]/g, '\\$&');

/** For CTest's -E. It has a test for each of GoogleTest's if the project discovers those. */
function programsFilter(spare: readonly TestResult[], kept: readonly TestResult[]): string {
  const staying = new Set(kept.flatMap(({ program }) => program ?? []));
  const suites = new Set(['', ...[...staying].map(suiteOf)]);
  const patterns = fitting(
    spare.flatMap(({ program }) => {
      if (program === undefined || staying.has(program)) return [];
      return suites.has(suiteOf(program)) ? `${escaped(program)}$` : escaped(suiteOf(program));
    }),
  );
  return patterns.length > 0 ? `^(${patterns.join('|')})` : '';
}

/** For GTEST_FILTER. A test that CTest starts by name does not heed it, but would no longer be discovered. */
function suitesFilter(spare: readonly TestResult[], kept: readonly TestResult[]): string {
  const staying = new Set(['', ...kept.map(({ name }) => suiteOf(name))]);
  const inPrograms = spare.filter(({ name, program }) => program?.includes(suiteOf(name)) === false);
  const patterns = fitting(inPrograms.flatMap(({ name }) => (staying.has(suiteOf(name)) ? [] : `${suiteOf(name)}*`)));
  return patterns.length > 0 ? `-${patterns.join(':')}` : '';
}

export function filtersWithout(spare: readonly TestResult[], kept: readonly TestResult[]): Record<string, string> {
  const [programs, suites] = [programsFilter(spare, kept), suitesFilter(spare, kept)];
  return programs || suites ? { 'cpp/programs.txt': programs, 'cpp/suites.txt': suites } : {};
}
