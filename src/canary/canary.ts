import { pause } from '../async/pause.js';
import { groupBy } from '../change/lists.js';
import { readBothSides, type ReadFile } from '../languages/read.js';
import type { Edit } from '../source/edits.js';
import type { Assertion, Unit } from '../source/model.js';
import { surroundingsOf, UNFAILING, whyEmpty, whyIdle, type Surroundings } from './empty.js';
import { pathOf, type NewTest } from './names.js';
import { alwaysRuns, alwaysStarts } from './reach.js';
import { testsIn, unchangedTests } from './unchanged.js';
import { opposite, targetOf, wrongValue } from './wrong.js';

export { locate } from './locate.js';
export type { NewTest } from './names.js';

/** A changed test file, or a source file with tests inside. */
export interface TestFile {
  path: string;
  before?: string;
  after: string;
}

/** A test with thousands of assertions needs only one. */
const MAX_TRIED = 40;

const placeOf = ({ raw }: Assertion): number | undefined => (raw.call ?? raw.condition)?.[0]?.start;

/** The edits for the best of a test's assertions, with its place. `taken` holds the edits that are made already. */
function choose(
  unit: Unit,
  old: Set<string>,
  around: Surroundings,
  taken: Map<number, Edit[]>,
): [number, Edit[]] | undefined {
  const { language, path } = around.file;
  const { canary } = language;
  const rank = ({ incidental, written, calls }: Assertion): number =>
    8 * Number(incidental) + 4 * Number(old.has(written)) + Number(calls.length > 0);
  const found = unit.assertions
    .filter((one) => placeOf(one) !== undefined && one.file === path && !one.dead && !one.vacuous)
    .filter(({ calls }) => calls.every(({ file }) => file === path))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_TRIED)
    .filter(({ raw }) => canary.canBeTrusted?.(raw.call ?? [], around.imports) ?? true)
    .filter((one) => alwaysRuns(one, unit, language) && !whyIdle(one, unit, around))
    .flatMap((one) => {
      const place = placeOf(one) ?? 0;
      const target = targetOf(one.raw, one.calls.at(-1)?.body ?? unit.statements ?? [], around.file);
      const value = wrongValue(target, canary);
      const edits = taken.get(place) ?? value ?? opposite(target, canary);
      return edits?.length ? [{ place, edits, rank: rank(one) + (value ? 0 : 2) }] : [];
    });
  const [best] = found.sort((one, other) => one.rank - other.rank);
  return best && [best.place, best.edits];
}

/** Makes edits whose offsets ignore a byte order mark and count a line's end as one character. */
function edited(text: string, edits: readonly Edit[]): string {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const characters: string[] = text.slice(mark.length).match(/\r\n|[^]/g) ?? [];
  const pieces: string[] = [];
  let rest = characters.length;
  for (const { start, end, text: put } of edits.toSorted((one, other) => other.start - one.start)) {
    pieces.push(characters.slice(end, rest).join(''), put);
    rest = start;
  }
  return mark + characters.slice(0, rest).join('') + pieces.reverse().join('');
}

const nameOf = ({ suite, name }: Unit): string => `${suite}\0${name}`;

async function judge(
  now: ReadFile,
  before: ReadFile | undefined,
  unchanged: ReadonlySet<Unit>,
  signal?: AbortSignal,
): Promise<{ tests: NewTest[]; edits: Edit[] }> {
  const { language, path, units = [] } = now;
  const all = testsIn(now);
  const written = all.filter((unit) => !unchanged.has(unit));
  if (written.length === 0) return { tests: [], edits: [] };
  await pause(signal);
  const neighbours = all.filter((unit) => unchanged.has(unit)).map(pathOf);
  const twins = groupBy(before?.units ?? [], nameOf);
  const byParent = groupBy(written, ({ titles }) => titles?.at(-2));
  const around = surroundingsOf(now, all);
  const taken = new Map<number, Edit[]>();
  // An assertion in a helper that also runs while the file loads has to stay.
  for (const { kind, assertions } of units)
    if (kind === 'script') for (const one of assertions) taken.set(placeOf(one) ?? -1, []);
  const judged = new Map<Unit, NewTest>();
  const verdictOn = (unit: Unit): Pick<NewTest, 'kind' | 'why'> => {
    const children = (unit.isParent ? byParent.get(unit.titles?.at(-1)) : undefined) ?? [];
    const failing = children.filter((child) => judged.get(child)?.kind === 'canary' && child.marks.length === 0);
    if (failing.slice(0, MAX_TRIED).some((child) => alwaysStarts(child, unit, language))) return { kind: 'canary' };
    // A doctest's offsets count from its own start.
    if (unit.suite === 'doctest' || unit.marks.some(({ always }) => always)) return { kind: 'no-canary' };
    const why = whyEmpty(unit, around);
    if (why && !unit.isParent) return { kind: 'empty', why };
    const assertsNothingItself = why !== undefined || unit.assertions.length === 0;
    const reasons = children.map((child) => judged.get(child)?.why);
    if (assertsNothingItself && reasons.length > 0 && reasons.every(Boolean))
      return { kind: 'empty', why: reasons.at(-1) };
    const [twin] = twins.get(nameOf(unit)) ?? [];
    const chosen = why
      ? undefined
      : choose(unit, new Set(twin?.assertions.map(({ written }) => written)), around, taken);
    if (chosen) taken.set(...chosen);
    return { kind: chosen ? 'canary' : 'no-canary' };
  };
  // Subtests come first, because one that fails takes its parent with it.
  for (const unit of written.toReversed()) {
    await pause(signal);
    const titles = pathOf(unit);
    const title = titles.at(-1) ?? '';
    const test: NewTest = { file: path, path: titles, title, line: unit.line, neighbours, ...verdictOn(unit) };
    judged.set(unit, { ...test, ...(UNFAILING.includes(test.why) && { seemsUnfailing: true }) });
  }
  return { tests: [...judged.values()].reverse(), edits: [...taken.values()].flat() };
}

/**
 * Lists the tests that are new or changed, and gives the files in which each 'canary' test has a wrong expected value.
 * Files that need no change are left out. A test that only follows the names that the change has `renamed` is not new.
 */
export async function makeCanary(
  files: readonly TestFile[],
  signal?: AbortSignal,
  renamed: ReadonlySet<string> = new Set(),
): Promise<{ files: { path: string; text: string }[]; tests: NewTest[] }> {
  const [olds, nows] = await readBothSides(files, signal);
  const unchanged = unchangedTests(nows, olds, renamed);
  const results = [];
  for (const [at, file] of files.entries()) {
    await pause(signal);
    const [old, now] = [olds[at], nows[at]];
    if (now) results.push({ ...file, ...(await judge(now, old, unchanged, signal)) });
  }
  return {
    files: results
      .filter(({ edits }) => edits.length > 0)
      .map(({ path, after, edits }) => ({ path, text: edited(after, edits) })),
    tests: results.flatMap(({ tests }) => tests),
  };
}
