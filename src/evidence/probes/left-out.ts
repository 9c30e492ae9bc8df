// CTest, TAP and some JUnit XML do not say which file a test is from, and GoogleTest runs many files in one process.
// There a mixture leaves out only the tests that are seen to stand in another file, and that nothing concerned comes after.
import { posix } from 'node:path';
import type { Change } from '../../change/change.js';
import { groupBy } from '../../change/lists.js';
import { outcomeFor, placesIn, reportIn, testsIn, type Outcome, type Outcomes } from '../../change/outcome.js';
import { isGreen } from '../../change/results.js';
import type { Check } from '../../change/terms.js';
import { byKey, keyOf, titleOf } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';
import type { Repository } from '../../git/repository.js';
import { RUNNERS } from '../../languages/all.js';
import { isListedInBuild, kindOf, placeOfTests } from '../../languages/kinds.js';
import { callsOf, namedByCommands } from '../commands-run.js';
import { textsAt } from '../edited-files.js';
import { withoutOthers, type LeftOut } from '../selection.js';
import { filesAt } from '../terms.js';

type Texts = ReadonlyMap<string, string>;

/** Each of these runs in a process of its own. Other files may share one. */
const RUNS_ALONE = /\.bats$/;
const DEFINITION = /^\s*(?:(\w+)\s*\(\)\s*[{(]|(?:function|def|sub|class|fun|func)\s+(\w+))|^(\w+)=/gm;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
const stemOf = (path: string): string => posix.parse(path).name;

/** Gives the one file that a test is from. That has its title or, in C and C++, is named after it. */
function homesIn(texts: Texts): (test: TestResult) => string | undefined {
  const files = [...texts].map(([path, text]) => ({ path, text, words: spaced(text) }));
  const byWord = groupBy(
    files.flatMap((file) => [...new Set(wordsOf(`${file.words}${stemOf(file.path)}`))].map((word) => ({ word, file }))),
    ({ word }) => word,
  );
  return (test) => {
    if (test.file !== undefined) return test.file;
    const [title, phrase] = [titleOf(test), spaced(titleOf(test))];
    const [fewest = []] = wordsOf(title)
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    const homes = fewest.filter(({ file: { path, text, words } }) =>
      isListedInBuild(path) ? stemOf(path) === title || text.includes(`"${title}"`) : words.includes(phrase),
    );
    return homes.length === 1 ? homes[0]?.file.path : undefined;
  };
}

/** The tests of one run that are concerned, and all that ran before them in the same process. */
function withEarlier(
  tests: readonly TestResult[],
  homeOf: (test: TestResult) => string | undefined,
  isConcerned: (test: TestResult) => boolean,
): TestResult[] {
  const processOf = (test: TestResult): string =>
    test.program ?? [homeOf(test) ?? ''].find((home) => RUNS_ALONE.test(home)) ?? '';
  return [...groupBy(tests, processOf).values()].flatMap((some) => some.slice(0, some.findLastIndex(isConcerned) + 1));
}

/** Those of the `spare` files that no text which stays names, or takes a function or a variable from. */
function unmentioned(spare: Texts, staying: readonly string[]): string[] {
  const definedIn = (text: string): string[] =>
    Array.from(text.matchAll(DEFINITION), (match) => match.slice(1).join(''));
  const used = new Set(
    staying.flatMap((text) => {
      const own = new Set(definedIn(text));
      return wordsOf(text).filter((word) => !own.has(word));
    }),
  );
  const all = spaced(staying.join('\n'));
  const isNeeded = ([path, text]: [string, string]): boolean =>
    all.includes(spaced(stemOf(path))) || definedIn(text).some((name) => used.has(name));
  const needed = new Map([...spare].filter(isNeeded));
  if (needed.size === 0) return [...spare.keys()];
  return unmentioned(new Map([...spare].filter(([path]) => !needed.has(path))), [...needed.values()]);
}

/** Whether a run may have gone otherwise with all of its tests. `gone` are those whose files were removed. */
function isShort(outcome: Outcome, before: readonly TestResult[], spare: Set<string>, gone: Set<string>): boolean {
  if (outcome.is === 'not-run') return gone.size > 0 && outcome.result.outcome !== 'timeout';
  const report = reportIn(outcome);
  const [known, ran] = [byKey(before), byKey(report?.tests ?? [])];
  const isMissing = [...known.keys()].some((key) => !spare.has(key) && !ran.has(key));
  const isUnexplained =
    !isGreen(outcome.result) && !report?.tests.some((test) => test.outcome === 'failed' && !spare.has(keyOf(test)));
  // A filter fails no build. It may leave a runner with no test, which can end the command.
  if (gone.size === 0) return report !== undefined && isMissing && isUnexplained;
  return isMissing || isUnexplained || [...ran.keys()].some((key) => gone.has(key) || !known.has(key));
}

/**
 * For a mixture that has the tests of `side`, of which the files `paths` are changed. Undefined if their runner says where
 * its tests are, so that a `Selection` will do.
 */
export async function leavingOut(
  repository: Repository,
  { change, outcomes }: { change: Change; outcomes: Outcomes },
  side: 'base' | 'head',
  paths: readonly string[],
  suites: readonly Check[],
): Promise<{ checks: readonly Check[]; leftOut?: LeftOut } | undefined> {
  const known = placesIn(testsIn([...outcomes.base, ...outcomes.head]));
  if (paths.length === 0 || paths.some((path) => known.has(placeOfTests(path)) && !isListedInBuild(path)))
    return undefined;
  const testsOf = (name: string): TestResult[] => reportIn(outcomeFor(name, outcomes[side]))?.tests ?? [];
  const all = suites.flatMap(({ name }) => testsOf(name));
  if (!all.some(({ file, program }) => file === undefined || program !== undefined)) return { checks: suites };

  const commit = change[side];
  const kinds = new Set(paths.map((path) => posix.extname(path)));
  const { files } = await filesAt(repository, commit);
  const alike = files.filter((path) => kinds.has(posix.extname(path)) && kindOf(path) === 'test');
  const texts = await textsAt(repository, commit, alike);
  const homeOf = homesIn(texts);
  const homes = groupBy(all, homeOf);
  // A helper or a fixture may be used by any test.
  if (!paths.every((path) => homes.has(path))) return { checks: suites };
  // A suite's cases may be given in another file than its tests.
  const words = new Set(paths.flatMap((path) => wordsOf(texts.get(path) ?? '')));
  const concerned = new Set([undefined, ...paths].flatMap((home) => homes.get(home) ?? []));
  const isConcerned = (test: TestResult): boolean =>
    concerned.has(test) || (test.file !== undefined && words.has(test.path[0] ?? ''));
  const kept = byKey(suites.flatMap(({ name }) => withEarlier(testsOf(name), homeOf, isConcerned)));
  const isSpare = (test: TestResult): boolean => !kept.has(keyOf(test));
  const checks = suites.filter(({ name }) => testsOf(name).length === 0 || !testsOf(name).every(isSpare));

  // Only the exit code tells of a check that names no tests, and a missing file may change that.
  const mayRemove = checks.every(({ name }) => testsOf(name).length > 0);
  const mayGo = (path: string): boolean =>
    mayRemove && (homes.get(path)?.every((test) => isSpare(test) && test.program === undefined) ?? false);
  const commands = checks.map(({ command }) => command);
  const scripts = await textsAt(repository, commit, [...(await namedByCommands(repository, change)).paths]);
  const going = unmentioned(new Map([...texts].filter(([path]) => mayGo(path))), [
    ...[...texts].flatMap(([path, text]) => (mayGo(path) ? [] : text)),
    ...scripts.values(),
    ...(await callsOf(repository, commit, commands)).map(({ line }) => line),
  ]);
  const wanted = new Set(alike.filter((path) => homes.has(path) && !going.includes(path)));
  const removals = await withoutOthers(repository, commit, { wanted, known: new Set(going) }, checks);

  const [left, staying] = [all.filter(isSpare), all.filter((test) => !isSpare(test))];
  const filters = RUNNERS.flatMap(({ filtersWithout }) => Object.entries(filtersWithout?.(left, staying) ?? {}));
  const spare = new Set(left.map(keyOf));
  const unconcerned = byKey(all.filter((test) => !isConcerned(test)));
  const gone = new Set(removals.flatMap(({ path }) => homes.get(path) ?? []).map(keyOf));
  const leftOut: LeftOut = {
    removals,
    filters: Object.fromEntries(filters),
    isChosen: (test) => !unconcerned.has(keyOf(test)),
    isShort: (outcome) => isShort(outcome, testsOf(outcome.result.name), spare, gone),
  };
  return removals.length + filters.length > 0 ? { checks, leftOut } : { checks };
}
