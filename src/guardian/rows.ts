// Tests that become the rows of a table each need a row. All rows run the same assertions, so those cannot tell whether
// one test was left out. Its values and its title can.
import { bagOf, groupBy, type Bag } from '../change/lists.js';
import { contentOf, coverage, fingerprintOf, likeness, literalsOf, memoised } from '../source/likeness.js';
import { isRow, wordsOf, type Assertion, type Unit } from '../source/model.js';
import { flat } from '../source/syntax/tree.js';
import { cellsOf, type AddedAssertion } from './excuses.js';
import { titleWords } from './pair-units.js';

const MOST_COMPARISONS = 2_000_000;

const valuesAmong = (words: readonly string[]): string[] =>
  literalsOf(words).length > 0 ? literalsOf(words) : contentOf(words);

/** As they are written, and in their standard form. */
const allCellsOf = memoised((row: Assertion): Bag => new Map([...bagOf(flat(row.raw.subject)), ...cellsOf(row)]));
const valuesIn = memoised((row: Assertion) => bagOf(valuesAmong(row.subject)));
const titlesIn = memoised((row: Assertion) =>
  literalsOf(row.subject)
    .slice(0, 3)
    .map((cell) => fingerprintOf(titleWords(cell))),
);
const titleOf = memoised(({ name }: Unit) => fingerprintOf(titleWords(name)));
const wordsIn = memoised(({ words, assertions }: Unit) => bagOf([...words, ...assertions.flatMap(wordsOf)]));

const isMessage = (call = ''): boolean => /^((Error|Fatal|Log)f?|fail)$/.test(call);

/** The new rows of one test. */
export class Table {
  private readonly owned = new Map<Unit, number>();
  /** The rows that come from no old test. Each may stand for one whose values have changed. */
  private free = 0;
  /** The values of an old test that only a row can hold, since the table's code does not. */
  private readonly valuesOf: (old: Unit) => Bag;

  constructor(
    { words, assertions }: Unit,
    private readonly rows: readonly Assertion[],
    olds: readonly Unit[],
  ) {
    const cells = new Set(assertions.filter(isRow).flatMap((row) => flat(row.raw.subject)));
    const asserted = assertions.filter((one) => !isRow(one)).flatMap(wordsOf);
    const code = new Set([...words.filter((word) => !cells.has(word)), ...asserted]);
    this.valuesOf = memoised((old: Unit) =>
      bagOf(valuesAmong(old.words.filter((word, at) => !code.has(word) && !isMessage(old.words[at - 2])))),
    );
    for (const row of rows) {
      const [first] = olds
        .map((old) => ({ old, fit: this.fit(row, old), has: this.owned.get(old) ?? 0 }))
        .filter(({ fit }) => fit >= 0.5)
        .sort((a, b) => b.fit - a.fit || a.has - b.has);
      if (first) this.owned.set(first.old, first.has + 1);
      else this.free++;
    }
  }

  /** How likely it is that a row comes from this test. */
  private fit(row: Assertion, old: Unit): number {
    const title = Math.max(0, ...titlesIn(row).map((cell) => likeness(cell, titleOf(old))));
    const values = Math.max(coverage(valuesIn(row), wordsIn(old)), coverage(this.valuesOf(old), allCellsOf(row)));
    return values + (title > 0.5 ? title : 0);
  }

  /** How many rows come from this test. Two that try the same values may have one between them. */
  private ownedBy(old: Unit): number {
    const values = this.valuesOf(old);
    const isHeld = (row: Assertion): boolean => values.size === 0 || coverage(values, allCellsOf(row)) === 1;
    return this.owned.get(old) ?? Number(this.rows.some(isHeld));
  }

  hasRowFrom(old: Unit): boolean {
    return this.owned.has(old);
  }

  leftFor(old: Unit): number {
    return this.ownedBy(old) + this.free;
  }

  /** Gives this test some rows, if there are enough. */
  take(old: Unit, count = 1): boolean {
    const more = Math.max(0, count - this.ownedBy(old));
    if (more > this.free) return false;
    this.free -= more;
    if (more > 0) this.owned.set(old, count);
    return true;
  }
}

/** Gives the new rows of a test, if it has any. `gone` are the old tests that have no partner. */
export function tablesIn(
  additions: readonly AddedAssertion[],
  gone: readonly Unit[],
  partners: ReadonlyMap<Unit, Unit>,
): (unit: Unit) => Table | undefined {
  const all = additions.filter(({ assertion }) => isRow(assertion));
  const byUnit = groupBy(all, ({ unit }) => unit);
  const most = Math.max(50, Math.floor(MOST_COMPARISONS / Math.max(1, all.length)));
  const tableOf = memoised((unit: Unit) => {
    const was = partners.get(unit);
    const olds = [...(was && !was.hasCases ? [was] : []), ...gone.slice(0, most)];
    return new Table(unit, byUnit.get(unit)?.map(({ assertion }) => assertion) ?? [], olds);
  });
  return (unit) => (byUnit.has(unit) ? tableOf(unit) : undefined);
}
