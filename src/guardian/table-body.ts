// A row keeps the values of a test, and the body of its table must keep what the test asked of them.
import { bagOf } from '../change/lists.js';
import { contentOf, literalsOf, memoised } from '../source/likeness.js';
import { isFirm, isRow, wordsOf, type Assertion, type Unit } from '../source/model.js';
import { flat } from '../source/syntax/tree.js';
import { isAsStrictInTable, startsWith } from './strength.js';

const MOST_ROWS = 2000;
const MOST_RIVALS = 20;

/** The values in a row of a table. A string such as `"1, 2"` or `"a | b"` is also split into its values. */
export const cellsOf = memoised(({ subject }: Assertion) =>
  bagOf([
    ...subject,
    ...subject.flatMap((word) =>
      word.startsWith('"')
        ? word
            .slice(1, -1)
            .split(/ *[,|] */)
            .flatMap((cell) => [cell, `"${cell.replace(/^'|'$/g, '')}"`])
        : [],
    ),
  ]),
);

const constantsOf = memoised((unit: Unit) => new Set(unit.assertions.filter((one) => !isRow(one)).flatMap(wordsOf)));
const valuesAmong = (words: readonly string[]): string[] => literalsOf(words).filter((word) => word !== 'empty');
const valuesOf = memoised((one: Assertion) => {
  // A row says what an input gives, so it need not have what that was only to differ from.
  const inputs = one.relation === 'exists' ? valuesAmong(one.subject) : [];
  return [...bagOf(inputs.length > 0 ? inputs : valuesAmong(wordsOf(one)))];
});

/** Whether the values of `plain` are in `row`, or in what `unit` asserts for every row. */
export function holds(row: Assertion, plain: Assertion, unit: Unit): boolean {
  const [cells, constants, values] = [cellsOf(row), constantsOf(unit), valuesOf(plain)];
  return values.length > 0
    ? values.every(([word, times]) => (cells.get(word) ?? (constants.has(word) ? times : 0)) >= times)
    : contentOf(wordsOf(plain)).some((word) => cells.has(word) || constants.has(word));
}

/** The functions and the fields that it looks at. */
export const namesIn = memoised(({ subject }: Assertion) =>
  contentOf(subject.filter((_, at) => subject[at - 1] === '.' || subject[at + 1] === '(')),
);

/** Whether `by` compares a whole value of which `one` looked at a part. */
const isWholeOf = (one: Assertion, by: Assertion): boolean =>
  by.relation === 'equal' &&
  [
    [one.subject, by.subject],
    [flat(one.raw.subject), flat(by.raw.subject)],
  ].some(([part = [], whole = []]) => part.length > whole.length && startsWith(part, whole));

const isNamedIn = (one: Assertion, by: Assertion): boolean =>
  namesIn(one).length > 0 && namesIn(one).every((name) => [...by.subject, ...(by.origin ?? [])].includes(name));

type RowsWith = (one: Assertion) => readonly Assertion[];

/** Whether `by` can stand for `one` as well as for `others` of the same test. In each row it asks one thing. */
function hasRoom(by: Assertion, one: Assertion, others: readonly Assertion[], rowsWith: RowsWith): boolean {
  const isAskedApart = (other: Assertion): boolean =>
    isNamedIn(one, by) && isNamedIn(other, by) && namesIn(one).join() !== namesIn(other).join();
  const rivals = others.filter((other) => other.key !== one.key && !isAskedApart(other));
  if (rivals.length === 0 || isWholeOf(one, by)) return true;
  const rows = new Set(rowsWith(one));
  if (
    rivals.some((other) => isNamedIn(other, by) !== isNamedIn(one, by) && rowsWith(other).some((row) => rows.has(row)))
  )
    return false;
  const repeats = [...rows].some(({ loops }) => by.loops.length > loops.length);
  return (
    repeats ||
    rows.size === 0 ||
    rivals.filter((other) => rowsWith(other).every((row) => rows.has(row))).length < rows.size
  );
}

/** What becomes of the assertions of one old test in a table. */
export interface Match {
  /** A row has their values, and an assertion of the body stands for each. */
  kept: Set<Assertion>;
  /** Whether a row has the values of `one`, but `by` stands for other assertions in it. */
  isTaken: (by: Assertion, one: Assertion) => boolean;
}

/** Matches old tests with the `body` and the new `rows` of the table `unit`. The closest matches are made first. */
export function matcherFor(
  unit: Unit,
  body: readonly Assertion[],
  rows: readonly Assertion[],
  helpers: readonly Unit[],
): (old: Unit) => Match {
  const words = new Set([
    ...[unit, ...helpers].flatMap((each) => [...each.words, ...constantsOf(each)]),
    ...rows.flatMap((row) => [...cellsOf(row).keys()]),
  ]);
  const rowsWith = memoised((one: Assertion) => rows.slice(0, MOST_ROWS).filter((row) => holds(row, one, unit)));
  return memoised((old: Unit) => {
    const kept = new Set<Assertion>();
    const given = new Map(body.map((by): [Assertion, Assertion[]] => [by, []]));
    const isTaken = (by: Assertion, one: Assertion): boolean =>
      isFirm(one) && !kept.has(one) && !hasRoom(by, one, given.get(by) ?? [], rowsWith);
    // In what was a table already, the names may be those of its columns.
    const isStillAsked = (one: Assertion): boolean =>
      old.hasCases || one.loops.length > 0 || namesIn(one).length === 0 || namesIn(one).some((name) => words.has(name));
    const held = old.assertions.slice(0, MOST_ROWS).filter((one) => !isRow(one) && rowsWith(one).length > 0);
    for (const fits of [isNamedIn, isWholeOf, isStillAsked])
      for (const one of held.filter((each) => !kept.has(each))) {
        const by = body.find((each) => fits(one, each) && isAsStrictInTable(one, each) && !isTaken(each, one));
        const others = by && given.get(by);
        if (others) kept.add(one);
        if (others && isFirm(one) && others.length < MOST_RIVALS) others.push(one);
      }
    return { kept, isTaken };
  });
}
