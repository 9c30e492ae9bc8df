// What a change does to the source of the base's tests: the lines that it rewrites, and the code that it takes from under them.
import type { Change } from '../change/change.js';
import type { FormerTest, Reading, Rewrite } from '../change/reading.js';
import { changesBetween, hunksOf, type FileChange } from '../git/diffs.js';
import { kindOf } from '../languages/kinds.js';
import { placeOfTests } from '../languages/places.js';
import { readTests } from '../languages/read.js';
import { wordsOf, type Unit } from '../source/model.js';
import { clean, type Token } from '../source/syntax/tokens.js';
import type { CheckRunner } from './check-runner.js';
import { textsOf } from './edited-files.js';
import { isCode, type Halves } from './halves.js';
import { removedIn } from './removed-code.js';

const MOST_FILES = 50;
const MOST_REWRITES = 200;
const LONGEST_SIDE = 600;

type Reader = Pick<CheckRunner, 'repository' | 'redactor' | 'signal'>;

/** The lines of the old file that were replaced. */
type Placed = Rewrite & { lines: [from: number, to: number] };

async function rewritesIn({ repository, redactor }: Reader, file: FileChange): Promise<Placed[]> {
  const [old = [], now = []] = (await textsOf(repository, [file.before, file.after])).map((text) =>
    clean(text ?? '').split('\n'),
  );
  const quote = (lines: readonly string[], [from, to]: [number, number]): Promise<string> =>
    redactor.shorten(
      lines
        .slice(from - 1, to)
        .flatMap((line) => line.trim() || [])
        .join('\n'),
      LONGEST_SIDE,
    );
  const rewrites: Placed[] = [];
  for (const hunk of (await hunksOf(repository, file, 0)).slice(0, MOST_REWRITES)) {
    const [before, after] = [await quote(old, hunk.old), await quote(now, hunk.now)];
    if (before && after && before !== after) rewrites.push({ file: file.path, before, after, lines: hunk.old });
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

  const removed = removedIn(halves.code.filter(({ path }) => isCode(path)));
  const concerned = older.filter(({ path }) => removed.size > 0 || rewrites.get(path)?.length);
  const read = await readTests(
    concerned.map(({ path, before }) => ({ path, text: before, isTestCode: kindOf(path) === 'test' })),
    reader.signal,
  );
  const former = read
    .flatMap((file) => file?.units?.filter(({ kind }) => kind === 'test') ?? [])
    .map((unit): FormerTest => ({
      file: unit.file,
      place: placeOfTests(unit.file),
      title: unit.name,
      usesRemovedCode: [...unit.words, ...unit.assertions.flatMap(wordsOf)].some((word) => removed.has(word)),
      rewrites: rewritesOf(unit, rewrites.get(unit.file) ?? []),
    }));
  return { former, rewrites: [...rewrites.values()].flat() };
}
