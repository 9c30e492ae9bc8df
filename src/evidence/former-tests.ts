// What a change does to the source of the base's tests: the lines that it rewrites, and the code that it takes from under them.
import type { Change } from '../change/change.js';
import type { Hunk, Lines } from '../change/lines.js';
import type { FormerTest, Reading, Rewrite } from '../change/reading.js';
import { changesBetween, hunksOf, type FileChange } from '../git/diffs.js';
import { kindOf, placeOfTests } from '../languages/kinds.js';
import { readTests, type ReadFile } from '../languages/read.js';
import { wordsOf, type Unit } from '../source/model.js';
import { clean, type Token } from '../source/syntax/tokens.js';
import type { Reader } from './check-runner.js';
import { textsOf } from './edited-files.js';
import { isCode, type Halves } from './halves.js';
import { fatesIn, type Fates } from './removed-code.js';

const MOST_FILES = 50;
const MOST_REWRITES = 200;
const LONGEST_SIDE = 600;

/** With the lines of the old file that were replaced. */
type Placed = Rewrite & { lines: Lines };

/** As many lines for as many are most likely one for one, and may be those of several tests. */
function lineByLine(hunk: Hunk): Hunk[] {
  const [[from, to], [start, end]] = [hunk.old, hunk.now];
  if (to - from !== end - start) return [hunk];
  const length = Math.min(to - from + 1, MOST_REWRITES);
  return Array.from({ length }, (_, at) => ({ old: [from + at, from + at], now: [start + at, start + at] }));
}

async function rewritesIn({ repository, redactor }: Reader, file: FileChange): Promise<Placed[]> {
  const [old = [], now = []] = (await textsOf(repository, [file.before, file.after])).map((text) =>
    clean(text ?? '').split('\n'),
  );
  const quote = (lines: readonly string[], [from, to]: Lines): Promise<string> => {
    const filled = lines.slice(from - 1, to).flatMap((line) => line.trim() || []);
    return redactor.shorten(filled.join('\n'), LONGEST_SIDE);
  };
  const rewrites: Placed[] = [];
  const hunks = (await hunksOf(repository, file, 0)).flatMap(lineByLine);
  for (const { old: lines, now: newLines } of hunks.slice(0, MOST_REWRITES)) {
    const [before, after] = [await quote(old, lines), await quote(now, newLines)];
    if (before && after && before !== after) rewrites.push({ file: file.path, before, after, lines });
  }
  return rewrites;
}

function lastLineOf(tokens: readonly Token[]): number {
  const last = tokens.at(-1);
  return last ? Math.max(last.line, lastLineOf(last.items)) : 0;
}

/** Those that hold an assertion come first. It may stand outside the test, in a table or a helper. */
function rewritesOf({ line, statements = [], assertions, file }: Unit, all: readonly Placed[]): Placed[] {
  const asserted = assertions.flatMap((one) => (one.file === file ? one.line : []));
  const end = lastLineOf(statements);
  const asserts = ({ lines: [from, to] }: Placed): boolean => asserted.some((at) => from <= at && at <= to);
  return [...all.filter(asserts), ...all.filter((one) => !asserts(one) && one.lines[0] <= end && one.lines[1] >= line)];
}

const BINDS = /^\s*import (?:\* as )?([\w$]+)(.*)|([\w$]+) *:?= (.*)/;

/** The removed names, and those that a file's imports, hooks and helpers give to what is made from them. */
function aliasesIn({ text, units = [] }: ReadFile, removed: ReadonlySet<string>): Set<string> {
  const lines = text.split('\n');
  for (const { kind, line, statements = [] } of units)
    if (kind === 'test') lines.fill('', line - 1, lastLineOf(statements));
  const names = new Set(removed);
  const usesOne = (words: readonly string[] | null): boolean => words?.some((word) => names.has(word)) ?? false;
  for (const line of lines) {
    const [name, value = ''] = BINDS.exec(line.slice(0, 300))?.slice(1).filter(Boolean) ?? [];
    if (name && usesOne(value.match(/[\w$-]+/g))) names.add(name);
  }
  for (const { kind, name, words } of units) if (kind === 'helper' && usesOne(words)) names.add(name);
  return names;
}

/** A test that also asserts on code which the change edits may have been removed for what it finds there. */
function testsRemovedCode({ words, assertions }: Unit, names: ReadonlySet<string>, { edited }: Fates): boolean {
  const asserted = assertions.flatMap(wordsOf);
  const own = new Set(words.filter((_, at) => /^:?=$/.test(words[at + 1] ?? '')));
  const modules = words.flatMap((word) => /^"\.\.?\/(?:.*\/)?([\w-]+)[.\w]*"$/.exec(word)?.[1] ?? []);
  return (
    [...words, ...asserted, ...modules].some((word) => names.has(word) && !own.has(word)) &&
    !asserted.some((word) => edited.has(word))
  );
}

export async function formerTestsIn(
  reader: Reader,
  { base, head }: Pick<Change, 'base' | 'head'>,
  halves: Halves,
): Promise<Pick<Reading, 'former' | 'rewrites'>> {
  const older = halves.tests.filter(({ before, isConfig }) => before !== undefined && !isConfig);
  const paths = new Set(older.map(({ path }) => path));
  const edited = (await changesBetween(reader.repository, base, head)).filter(({ before }) => paths.has(before.path));
  const rewrites = new Map<string, Placed[]>();
  for (const file of edited.slice(0, MOST_FILES)) rewrites.set(file.before.path, await rewritesIn(reader, file));

  const tested = new Set(halves.tests.flatMap(({ after }) => after?.match(/[\w$]+/g) ?? []));
  const fates = fatesIn(older.length > 0 ? halves.code.filter(({ path }) => isCode(path)) : [], tested);
  const concerned = older.filter(({ path }) => fates.removed.size > 0 || rewrites.get(path)?.length);
  const read = await readTests(
    concerned.map(({ path, before }) => ({ path, text: before, isTestCode: kindOf(path) === 'test' })),
    reader.signal,
  );
  const former = read.flatMap((file) => {
    const names = file && fates.removed.size > 0 ? aliasesIn(file, fates.removed) : fates.removed;
    return (file?.units ?? [])
      .filter(({ kind }) => kind === 'test')
      .map((unit): FormerTest => ({
        file: unit.file,
        place: placeOfTests(unit.file),
        title: unit.name,
        usesRemovedCode: testsRemovedCode(unit, names, fates),
        rewrites: rewritesOf(unit, rewrites.get(unit.file) ?? []),
      }));
  });
  return { former, rewrites: [...rewrites.values()].flat() };
}
