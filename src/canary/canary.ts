import { kindOf } from '../languages/kinds.js';
import { pause } from '../async/pause.js';
import type { ParsedFile } from '../source/style.js';
import type { Assertion, Unit } from '../source/model.js';
import { flat, statementsOf } from '../source/syntax/tree.js';
import { readTests } from '../languages/read.js';
import { NO_ASSERTION, surroundingsOf, whyEmpty, whyIdle, type Surroundings } from './empty.js';
import { pathOf, type NewTest } from './names.js';
import { alwaysRuns, alwaysStarts } from './reach.js';
import type { Edit } from './values.js';
import { opposite, wrongValue } from './wrong.js';

export { locate } from './locate.js';
export type { NewTest } from './names.js';

/** A changed test file, or a source file with tests inside. */
export interface TestFile {
  path: string;
  before?: string;
  after: string;
}

interface ReadFile {
  file: ParsedFile;
  units: Unit[];
  /** Each test, with a text that changes when the test, its table or something that it uses does. */
  tests: Map<Unit, string>;
}

/** A test with thousands of assertions needs only one. */
const MAX_TRIED = 40;

function read(file: ParsedFile & { units?: Unit[] }): ReadFile {
  const { tree, units = [] } = file;
  const definitions = new Map(units.filter(({ kind }) => kind === 'helper').map(({ name, words }) => [name, words]));
  for (const statement of statementsOf(tree)) {
    const name = statement.find(({ text }) => !/^(export|const|let|var|static)$/.test(text));
    if (name && statement.some(({ text }) => text === '=')) definitions.set(name.text, flat(statement));
  }
  const printOf = ({ suite, name, words, assertions, marks }: Unit): string => {
    const used = new Set(words);
    for (const next of used) for (const text of definitions.get(next) ?? []) used.add(text);
    const uses = [...used].map((text) => definitions.get(text));
    return JSON.stringify([suite, name, words, assertions.map(({ key }) => key), marks, uses.filter(Boolean)]);
  };
  return {
    file,
    units,
    tests: new Map(units.filter(({ kind }) => kind === 'test').map((unit) => [unit, printOf(unit)])),
  };
}

const placeOf = ({ raw }: Assertion): number | undefined => (raw.call ?? raw.condition)?.[0]?.start;

/** `equal(a, b)` or `match(a, b)` may as well be the code under test. */
function isFromLibrary({ raw }: Assertion, { imports, file }: Surroundings): boolean {
  const root = raw.call?.[0]?.text ?? '';
  if (file.language.name !== 'js' || raw.call?.[1]?.text !== '(' || /^(expect|assert)$/.test(root))
    return !/^(debug_|expectTypeOf)/.test(root);
  return /assert/.test(imports.get(root) ?? '') || raw.call.some(({ text }) => text === 'expect');
}

/** The edits for the best of a test's assertions, with its place. `taken` holds the edits that are made already. */
function choose(
  unit: Unit,
  old: Set<string>,
  around: Surroundings,
  taken: Map<number, Edit[]>,
): [number, Edit[]] | undefined {
  const { language, text, path } = around.file;
  const source = { language: language.name, text, isTypeScript: /\.[cm]?tsx?$/.test(path) };
  const rank = ({ incidental, written, calls }: Assertion): number =>
    8 * Number(incidental) + 4 * Number(old.has(written)) + Number(calls.length > 0);
  const found = unit.assertions
    .filter((one) => placeOf(one) !== undefined && one.file === path && !one.dead && !one.vacuous)
    .filter(({ calls }) => calls.every(({ file }) => file === path))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_TRIED)
    .filter((one) => isFromLibrary(one, around) && alwaysRuns(one, unit, language) && !whyIdle(one, unit, around))
    .flatMap((one) => {
      const place = placeOf(one) ?? 0;
      const value = wrongValue(one.raw, one.calls.at(-1)?.body ?? unit.statements ?? [], source);
      const edits = taken.get(place) ?? value ?? opposite(one.raw, source);
      return edits?.length ? [{ place, edits, rank: rank(one) + (value ? 0 : 2) }] : [];
    });
  const [best] = found.sort((one, other) => one.rank - other.rank);
  return best && [best.place, best.edits];
}

/** Makes edits whose offsets ignore a byte order mark and count a line's end as one character. */
function edited(text: string, edits: readonly Edit[]): string {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const characters: string[] = text.slice(mark.length).match(/\r\n|[^]/g) ?? [];
  for (const { start, end, text: put } of edits.toSorted((one, other) => other.start - one.start))
    characters.splice(start, end - start, put);
  return mark + characters.join('');
}

function judge(now: ReadFile, before: ReadFile | undefined): { tests: NewTest[]; edits: Edit[] } {
  const { language, path } = now.file;
  const oldPrints = new Set(before?.tests.values());
  const all = [...now.tests.keys()];
  const isOld = (unit: Unit): boolean => oldPrints.has(now.tests.get(unit) ?? '');
  const neighbours = all.filter(isOld).map(pathOf);
  const around = surroundingsOf(now.file, all);
  const taken = new Map<number, Edit[]>();
  // An assertion in a helper that also runs while the file loads has to stay.
  for (const { kind, assertions } of now.units)
    if (kind === 'script') for (const one of assertions) taken.set(placeOf(one) ?? -1, []);
  const judged = new Map<Unit, NewTest>();
  const verdictOn = (unit: Unit): Pick<NewTest, 'kind' | 'why'> => {
    const children = unit.isParent ? [...judged].filter(([child]) => child.titles?.at(-2) === unit.titles?.at(-1)) : [];
    if (
      children.some(
        ([child, { kind }]) => kind === 'canary' && child.marks.length === 0 && alwaysStarts(child, unit, language),
      )
    )
      return { kind: 'canary' };
    // A doctest's offsets count from its own start.
    if (unit.suite === 'doctest' || unit.marks.some(({ always }) => always)) return { kind: 'no-canary' };
    const why = whyEmpty(unit, around);
    if (why && !unit.isParent) return { kind: 'empty', why };
    const assertsNothingItself = why !== undefined || unit.assertions.length === 0;
    if (assertsNothingItself && children.length > 0 && children.every(([, { kind }]) => kind === 'empty'))
      return { kind: 'empty', why: children[0]?.[1].why };
    const twin = before?.units.find(({ name, suite }) => name === unit.name && suite === unit.suite);
    const chosen = why
      ? undefined
      : choose(unit, new Set(twin?.assertions.map(({ written }) => written)), around, taken);
    if (chosen) taken.set(...chosen);
    return { kind: chosen ? 'canary' : 'no-canary' };
  };
  // Subtests come first, because one that fails takes its parent with it.
  for (const unit of all.filter((one) => !isOld(one)).reverse()) {
    const titles = pathOf(unit);
    const [suite, title] = [titles.slice(0, -1).join(' > '), titles.at(-1) ?? ''];
    const test: NewTest = { file: path, path: titles, suite, title, line: unit.line, neighbours, ...verdictOn(unit) };
    judged.set(unit, { ...test, ...(test.why === NO_ASSERTION && { hasNoAssertion: true }) });
  }
  return { tests: [...judged.values()].reverse(), edits: [...taken.values()].flat() };
}

/**
 * Lists the tests that are new or changed, and gives the files in which each 'canary' test has a wrong expected value.
 * Files that need no change are left out.
 */
export async function makeCanary(
  files: readonly TestFile[],
  signal?: AbortSignal,
): Promise<{ files: { path: string; text: string }[]; tests: NewTest[] }> {
  const side = (name: 'before' | 'after'): ReturnType<typeof readTests> =>
    readTests(
      files.map((file) => ({ path: file.path, text: file[name], isTestCode: kindOf(file.path) === 'test' })),
      signal,
    );
  const [olds, nows] = [await side('before'), await side('after')];
  const results = [];
  for (const [at, file] of files.entries()) {
    await pause(signal);
    const [old, now] = [olds[at], nows[at]];
    if (now) results.push({ ...file, ...judge(read(now), old && read(old)) });
  }
  return {
    files: results
      .filter(({ edits }) => edits.length > 0)
      .map(({ path, after, edits }) => ({ path, text: edited(after, edits) })),
    tests: results.flatMap(({ tests }) => tests),
  };
}
