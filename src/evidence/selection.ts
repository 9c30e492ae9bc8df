// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Mixed, Outcome } from '../change/outcome.js';
import type { Check } from '../change/terms.js';
import type { TestResult } from '../change/test-report.js';
import type { Repository } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import { LANGUAGES } from '../languages/all.js';
import { isListedInBuild, kindOf, placeOfTests } from '../languages/kinds.js';
import type { Language } from '../languages/language.js';
import { callsOf } from './commands-run.js';
import { textsAt } from './edited-files.js';
import { filesAt } from './terms.js';

/** Some of the tests of a place, for a runner that takes names. */
export interface ByName {
  names: string[];
  isChosen: (test: TestResult) => boolean;
}

/** The places whose tests are `wanted`, among all that are `known` to have tests. */
export interface Selection {
  wanted: ReadonlySet<string>;
  known: ReadonlySet<string>;
  byName?: ByName | undefined;
}

/** In place of a selection, where it is only known of some tests that they are not concerned. */
export interface LeftOut {
  removals: Entry[];
  /** For the runners' hooks. */
  filters: Record<string, string>;
  isChosen: (test: TestResult) => boolean;
  /** Whether the check may have gone otherwise with all of its tests. */
  isShort: (outcome: Outcome) => boolean;
}

export const askedOf = (only: Selection | undefined, leftOut?: LeftOut): Omit<Mixed, 'outcomes'> => ({
  only: only?.wanted,
  isChosen: (only?.byName ?? leftOut)?.isChosen,
});

const stemOf = (path: string): string => posix.parse(path).name;

const wordsIn = (_: string, text: string): string[] =>
  [...new Set(text.match(/[\w.-]+/g))].flatMap((name) => [name, stemOf(name), ...name.split(/\W/)]);

/** For each folder, file or glob that the checks name: the smallest of `others` in it, if all its tests are among those. */
async function lastOfTheirKind(
  repository: Repository,
  tree: string,
  checks: readonly Check[],
  { others, staying }: Record<'others' | 'staying', readonly string[]>,
): Promise<string[]> {
  const commands = checks.map(({ command }) => command);
  const scopes = (await callsOf(repository, tree, commands)).flatMap(({ line, folder }) =>
    ['.', ...line.split(/[ =]|::/).slice(1)].map((word) => posix.join(folder, word).replace(/\/$/, '')),
  );
  const last: string[] = [];
  for (const scope of new Set(scopes.filter((each) => each && each !== '.'))) {
    const isIn = scope.includes('*') ? picomatch(scope) : (path: string) => `${path}/`.startsWith(`${scope}/`);
    const inside = [...staying, ...last].some((path) => isIn(path)) ? [] : others.filter((path) => isIn(path));
    const sizes = await repository.sizes(inside.map((path) => `${tree}:${path}`));
    const [smallest] = [...inside.keys()].sort((a, b) => (sizes[a] ?? 0) - (sizes[b] ?? 0));
    last.push(...inside.filter((_, at) => at === smallest));
  }
  return last;
}

/** Those of a language's `others` that no file which stays may use. */
async function unused(
  repository: Repository,
  tree: string,
  { layout: { needs = wordsIn } }: Language,
  files: Record<'others' | 'staying', readonly string[]>,
): Promise<readonly string[]> {
  let { others, staying } = files;
  while (staying.length > 0 && others.length > 0) {
    const texts = await textsAt(repository, tree, staying);
    const needed = new Set([...texts].flatMap(([path, text]) => needs(path, text)));
    const isNeeded = (path: string): boolean =>
      needed.has(stemOf(path)) || needed.has(`/${posix.join(posix.dirname(path), stemOf(path))}`);
    [staying, others] = [others.filter(isNeeded), others.filter((path) => !isNeeded(path))];
  }
  return others;
}

/**
 * The entries that remove from `tree` the tests that are not wanted. Those stay that a file which stays may use, and
 * those without which one of the `checks` would find no test, and fail.
 */
export async function withoutOthers(
  repository: Repository,
  tree: string,
  { wanted, known }: Selection,
  checks: readonly Check[],
): Promise<Entry[]> {
  const { files } = await filesAt(repository, tree);
  const paths = files.filter((path) => kindOf(path) === 'test' && !isListedInBuild(path));
  const isOther = (path: string): boolean => known.has(placeOfTests(path)) && !wanted.has(placeOfTests(path));
  const withTests = paths.filter((path) => known.has(path) || wanted.has(path));
  const last = await lastOfTheirKind(repository, tree, checks, {
    others: withTests.filter(isOther),
    staying: withTests.filter((path) => !isOther(path)),
  });
  const gone = new Set(paths.filter((path) => isOther(path) && !last.includes(path)));
  for (const language of LANGUAGES) {
    const { standsAlone = () => true, manifestNamesTests } = language.layout;
    const own = paths.filter((path) => language.files.test(path));
    const isSpare = (path: string): boolean => gone.has(path) && standsAlone(path);
    const manifests = manifestNamesTests
      ? files.filter((path) => language.modules.manifest.test(posix.basename(path)))
      : [];
    const staying = [...own.filter((path) => !isSpare(path)), ...manifests];
    const spare = new Set(await unused(repository, tree, language, { others: own.filter(isSpare), staying }));
    for (const path of own) if (!spare.has(path)) gone.delete(path);
  }
  // A file that stays keeps its snapshots.
  const staying = new Set(paths.filter((path) => !gone.has(path)));
  return [...gone].filter((path) => !staying.has(placeOfTests(path))).map((path) => ({ path }));
}
