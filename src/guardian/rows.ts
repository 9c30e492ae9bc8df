// Tests that become the rows of a table each need a row. All rows run the same assertions, so those cannot tell whether
// one test was left out. Its values and its title can.
import { bagOf, groupBy, type Bag } from '../change/lists.js';
import { contentOf, coverage, fingerprintOf, likeness, literalsOf, memoised } from '../source/likeness.js';
import { canFail, isFirm, isRow, wordsOf, type Assertion, type Unit } from '../source/model.js';
import { flat, split, textOf } from '../source/syntax/tree.js';
import { titleWords } from './pair-units.js';
import { cellsOf, matcherFor, namesIn, type Match } from './table-body.js';

export interface AddedAssertion {
  assertion: Assertion;
  unit: Unit;
}

const MOST_COMPARISONS = 2_000_000;

const valuesAmong = (words: readonly string[]): string[] =>
  literalsOf(words).length > 0 ? literalsOf(words) : contentOf(words);

/** As they are written, and in their standard form. */
const allCellsOf = memoised((row: Assertion): Bag => new Map([...bagOf(flat(row.raw.subject)), ...cellsOf(row)]));
const valuesIn = memoised((row: Assertion) => bagOf(valuesAmong(row.subject)));
const titlesIn = memoised((row: Assertion) =>
  literalsOf(flat(row.raw.subject))
    .slice(0, 3)
    .map((cell) => fingerprintOf(titleWords(cell))),
);
const titleOf = memoised(({ name }: Unit) => fingerprintOf(titleWords(name)));
const wordsIn = memoised(({ words, assertions }: Unit) => bagOf([...words, ...assertions.flatMap(wordsOf)]));

const codeOf = memoised(({ words }: Unit) => ` ${words.join(' ')} `);

/** Each cell as a whole, which tells `[]` from `{}` and `null` from `undefined`. */
const textsIn = memoised(({ raw: { subject } }: Assertion) =>
  split(subject.at(-1)?.items ?? [])
    .slice(0, 10)
    .map((cell) => ` ${textOf(cell).replace(/^\w+ [:=] /, '')} `),
);

const firmIn = memoised(({ assertions }: Unit) => assertions.filter(isFirm).slice(0, 50));
const questionOf = memoised((one: Assertion) => namesIn(one).join());

/** A test that asks the same thing three times needs three rows. */
const rowsDue = memoised((old: Unit) => Math.max(1, ...bagOf(firmIn(old).map(questionOf)).values()));

/** Whether two tests ask the same of other inputs, so that one row cannot do for both. */
const areRivals = (one: Unit, other: Unit): boolean =>
  codeOf(one) !== codeOf(other) &&
  firmIn(one).every((a) =>
    firmIn(other).some(
      (b) => questionOf(a) === questionOf(b) && (a.key === b.key || a.subject.join() !== b.subject.join()),
    ),
  );

const isMessage = (call = ''): boolean => /^((Error|Fatal|Log)f?|fail)$/.test(call);

/** The new rows of one test. */
export class Table {
  private readonly owned = new Map<Unit, number>();
  /** The rows that come from no old test. Each may stand for one whose values have changed. */
  private free = 0;
  /** The values of an old test that only a row can hold, since the table's code does not. */
  private readonly valuesOf: (old: Unit) => Bag;
  /** What it asserts of its rows. */
  readonly body: Assertion[];
  readonly matchOf: (old: Unit) => Match;

  constructor(
    unit: Unit,
    private readonly rows: readonly Assertion[],
    olds: readonly Unit[],
    helpers: readonly Unit[],
  ) {
    const { words, assertions } = unit;
    const cells = new Set(assertions.filter(isRow).flatMap((row) => flat(row.raw.subject)));
    const asserted = assertions.filter((one) => !isRow(one)).flatMap(wordsOf);
    const code = new Set([...words.filter((word) => !cells.has(word)), ...asserted]);
    this.valuesOf = memoised((old: Unit) =>
      bagOf(valuesAmong(old.words.filter((word, at) => !code.has(word) && !isMessage(old.words[at - 2])))),
    );
    for (const row of rows) {
      const cellsFrom = memoised((old: Unit) => textsIn(row).filter((text) => codeOf(old).includes(text)).length);
      const [first] = olds
        .map((old) => ({ old, fit: this.fit(row, old), has: this.owned.get(old) ?? 0 }))
        .filter(({ fit }) => fit >= 0.5)
        .sort((a, b) => b.fit - a.fit || cellsFrom(b.old) - cellsFrom(a.old) || a.has - b.has);
      if (first) this.owned.set(first.old, first.has + 1);
      else this.free++;
    }
    const live = assertions.filter((one) => !isRow(one) && canFail(one)).slice(0, 100);
    this.body = this.areAllAlike(unit) ? live.filter(({ conditional }) => !conditional) : live;
    this.matchOf = matcherFor(unit, this.body, rows, helpers);
  }

  /** Whether each row comes from a test that always asserted as much as the table. A condition can then only skip some. */
  private areAllAlike(table: Unit): boolean {
    const assertedAll = (old: Unit): boolean =>
      firmIn(old).length >= firmIn(table).length && old.assertions.every((one) => !one.conditional && !isRow(one));
    return this.owned.size === table.assertions.filter(isRow).length && [...this.owned.keys()].every(assertedAll);
  }

  /** How likely it is that a row comes from this test. */
  private fit(row: Assertion, old: Unit): number {
    const title = Math.max(0, ...titlesIn(row).map((cell) => likeness(cell, titleOf(old))));
    const values = Math.max(coverage(valuesIn(row), wordsIn(old)), coverage(this.valuesOf(old), allCellsOf(row)));
    return values + (title > 0.5 ? title : 0);
  }

  /** Whether a test with no row of its own may share one: a row has its values, and its rivals do not need them all. */
  private readonly mayShare = memoised((old: Unit): boolean => {
    const values = this.valuesOf(old);
    if (values.size > 0 && !this.rows.some((row) => coverage(values, allCellsOf(row)) === 1)) return false;
    const rivals = [...this.owned].filter(([other]) => areRivals(old, other));
    return rivals.reduce((sum, [other, count]) => sum + Math.min(count, rowsDue(other)), 0) < this.rows.length;
  });

  private ownedBy(old: Unit): number {
    return this.owned.get(old) ?? Number(this.mayShare(old));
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
  after: readonly Unit[],
): (unit: Unit) => Table | undefined {
  const all = additions.filter(({ assertion }) => isRow(assertion));
  const byUnit = groupBy(all, ({ unit }) => unit);
  const most = Math.max(50, Math.floor(MOST_COMPARISONS / Math.max(1, all.length)));
  const tableOf = memoised((unit: Unit) => {
    const was = partners.get(unit);
    const olds = [...(was && !was.hasCases ? [was] : []), ...gone.slice(0, most)];
    const helpers = after.filter(({ kind, name }) => kind === 'helper' && wordsIn(unit).has(name));
    return new Table(unit, byUnit.get(unit)?.map(({ assertion }) => assertion) ?? [], olds, helpers);
  });
  return (unit) => (byUnit.has(unit) ? tableOf(unit) : undefined);
}
