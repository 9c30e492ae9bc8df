// Which tests of the changed places a mixture can learn anything from.
import { groupBy } from '../../change/lists.js';
import { outcomeFor, reportIn, testsIn, type Outcome, type Outcomes } from '../../change/outcome.js';
import type { Check } from '../../change/terms.js';
import { keyOf, plainTitle } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';
import { languageOf } from '../../languages/all.js';
import { placeOfTests } from '../../languages/kinds.js';
import { editOf, type Edit } from '../../languages/outline.js';
import { readBothSides } from '../../languages/read.js';
import type { ChangedFile } from '../edited-files.js';
import type { ByName } from '../selection.js';

/** They go on a command line, in one word. */
const LONGEST_NAMES = 50_000;

type Sides = Pick<Outcomes, 'base' | 'head'>;

/** What the change does to each of these files, by path, where that can be read. */
export async function editsIn(files: readonly ChangedFile[], signal: AbortSignal): Promise<Map<string, Edit>> {
  const [olds, nows] = await readBothSides(files, signal);
  return new Map(
    files.flatMap(({ path, isNew, entry }, at) => {
      const isRead = (isNew || olds[at]) && (!entry.blob || nows[at]);
      const edit = isRead && editOf(olds[at], nows[at]);
      return edit ? [[path, edit] as const] : [];
    }),
  );
}

/** Whether a test has done just the same on both sides, in each check, and has not failed. */
export function steadyIn({ base, head }: Sides): (test: TestResult) => boolean {
  const recordOf = (side: readonly Outcome[]): Map<string, string> => {
    const records = new Map<string, string>();
    for (const outcome of side.toSorted((a, b) => a.result.name.localeCompare(b.result.name)))
      for (const test of reportIn(outcome)?.tests ?? []) {
        const key = keyOf(test);
        records.set(key, `${records.get(key) ?? ''}${outcome.result.name} ${test.flaky ? 'failed' : test.outcome}\n`);
      }
    return records;
  };
  const [olds, nows] = [recordOf(base), recordOf(head)];
  return (test) => {
    const record = olds.get(keyOf(test));
    return record !== undefined && record === nows.get(keyOf(test)) && !record.includes(' failed\n');
  };
}

/** Whether the head's own run has shown what the base's tests of a place do on the new code, given that their source is the same. */
export function ranOnHead(sides: Sides, checks: Record<keyof Sides, readonly Check[]>): (place: string) => boolean {
  const isSteady = steadyIn(sides);
  const isSame = ({ name, command }: Check): boolean =>
    checks.head.some((check) => check.name === name && check.command === command);
  const unshown = checks.base.flatMap((check) =>
    (reportIn(outcomeFor(check.name, sides.base))?.tests ?? []).filter(
      (test) => test.outcome === 'passed' && !(isSame(check) && isSteady(test)),
    ),
  );
  const places = new Set(unshown.map(({ file }) => file));
  return (place) => !places.has(place);
}

/**
 * For a runner that takes names: the tests that stand in the changed files, `paths`, and those of their places that are new,
 * gone or red. A file's tests run together, as with any other runner, since one may count on another before it. So do
 * the tests that ran before them in the same process, though their results are not read.
 */
export function byName(sides: Sides, paths: readonly string[], edits: ReadonlyMap<string, Edit>): ByName | undefined {
  const [language, ...others] = new Set(paths.map(languageOf));
  const filterFor = language?.runners.filterFor;
  if (!filterFor || others.length > 0) return undefined;
  const places = groupBy(paths, placeOfTests);
  const inPlaces = (side: readonly Outcome[]): TestResult[] =>
    testsIn(side).tests.filter(({ file = '' }) => places.has(file));
  const olds = inPlaces(sides.base);
  const all = [...olds, ...inPlaces(sides.head)];
  const isSteady = steadyIn(sides);
  if (olds.some((test) => filterFor(test) === undefined && !isSteady(test))) return undefined;

  // Where a folder is reported in place of the file, only titles tell which tests are the file's.
  const inFolders = paths.filter((path) => placeOfTests(path) !== path);
  const titles = new Set(inFolders.flatMap((path) => edits.get(path)?.titles.map(plainTitle) ?? []));
  const reported = new Set(all.flatMap(({ path }) => path));
  if (!inFolders.every((path) => edits.has(path)) || [...titles].some((title) => !reported.has(title)))
    return undefined;
  const isInFile = ({ file = '', path }: TestResult): boolean =>
    paths.includes(file) || path.some((title) => titles.has(title));
  const names = new Set(all.flatMap((test) => ((isInFile(test) || !isSteady(test)) && filterFor(test)) || []));
  const isChosen = (test: TestResult): boolean => {
    const name = filterFor(test);
    // One that has no name is new, and so neither on the old code nor given a canary.
    return name === undefined ? !isSteady(test) : names.has(name);
  };
  const runs = language.runners.runInOrder ? [...sides.base, ...sides.head] : [];
  const earlier = runs
    .flatMap((run) => [...groupBy(inPlaces([run]), ({ file = '' }) => file).values()])
    .flatMap((tests) => tests.slice(0, tests.findLastIndex(isChosen) + 1));
  const toRun = [...new Set([...names, ...earlier.flatMap((test) => filterFor(test) ?? [])])].sort();
  return names.size === 0 || toRun.join().length > LONGEST_NAMES ? undefined : { names: toRun, isChosen };
}
