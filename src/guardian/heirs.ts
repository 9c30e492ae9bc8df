// A test that is rewritten, split or merged keeps little of its text. What it keeps is the values that it tries and
// expects, and the code that it calls. One that is dropped or gutted leaves neither in a test that is as strict.
import { groupBy } from '../change/lists.js';
import { contentOf, memoised } from '../source/likeness.js';
import { isFirm, isRow, wordsOf, type Assertion, type Unit } from '../source/model.js';
import { titleWords } from './pair-units.js';
import type { Table } from './rows.js';
import { isAsStrict, isAsStrictInTable } from './strength.js';
import { namesIn } from './table-body.js';

/** Words such as `0`, `""` and `true` stand in any test. */
export const valuesAmong = (words: readonly string[]): Set<string> =>
  new Set(words.filter((word) => /^(["/].{2,}["/]\w*$|-?\d.)/s.test(word)).map((word) => word.replace(/^"|"$/g, '')));

const allWords = memoised(({ words, assertions }: Unit) => [...words, ...assertions.flatMap(wordsOf)]);
export const valuesOf = memoised((unit: Unit) => valuesAmong(allWords(unit)));
export const vocabularyOf = memoised((unit: Unit) => new Set(allWords(unit)));
const callsOf = memoised((unit: Unit) => {
  const words = allWords(unit);
  return new Set(contentOf(words.filter((word, at) => /^[\w$]/.test(word) && /^[(:]/.test(words[at + 1] ?? ''))));
});

/** A longer text may have become a part of another. */
export const isAmong = (value: string, values: ReadonlySet<string>): boolean =>
  values.has(value) || (value.length > 5 && values.size < 300 && [...values].some((other) => other.includes(value)));

/** A test that runs, with the assertions that it did not have before. */
interface Gain {
  unit: Unit;
  was?: Unit;
  assertions: Assertion[];
  table?: Table;
}

/** The new tests and cases of its file that look at what `lost` did, if between them they make most of the calls of `old`. */
function askingTheSame(old: Unit, lost: readonly Assertion[], gains: readonly Gain[]): Gain[] {
  const asked = lost.filter(isFirm).flatMap(namesIn);
  const uses = ({ unit }: Gain, word: string): boolean => vocabularyOf(unit).has(word);
  const found = gains.filter(
    (gain) =>
      (!gain.was || gain.assertions.some(isRow)) &&
      gain.unit.file === old.file &&
      (asked.length === 0 || asked.some((word) => uses(gain, word))),
  );
  const isUsed = (word: string): boolean => found.some((gain) => uses(gain, word));
  return asked.every(isUsed) && [...callsOf(old)].filter(isUsed).length >= 0.6 * callsOf(old).size ? found : [];
}

const MOST = 300;

/** Finds the tests that carry on removed ones. A new assertion stands for one old one, or for one in each new row. */
export class Heirs {
  private readonly common: Set<string>;
  private readonly byFile: Map<string, Gain[]>;
  private readonly used = new Set<Assertion>();

  /** `kept` are the old tests that are still there, and `gone` the others. */
  constructor(
    kept: readonly Unit[],
    gone: readonly Unit[],
    private readonly gains: readonly Gain[],
  ) {
    this.common = new Set(gone.length > 0 ? kept.flatMap((unit) => [...valuesOf(unit)]) : []);
    this.byFile = groupBy(gains, ({ unit }) => unit.file);
  }

  /** `lost` are those of its assertions that were found nowhere else. */
  of(old: Unit, lost: readonly Assertion[], isIn: (one: Assertion, table: Unit) => boolean): Unit | undefined {
    const calls = [...callsOf(old)];
    const share = ({ unit }: Gain): number => calls.filter((name) => callsOf(unit).has(name)).length / calls.length;
    const near = (this.gains.length > MOST ? (this.byFile.get(old.file) ?? []) : this.gains)
      .slice(0, MOST)
      .filter((gain) => share(gain) > 0);
    const byValues = this.withValuesOf(old, near);
    // What it asserted could not be read, so all its calls must go along.
    if (!old.assertions.some(isFirm)) return byValues.find((gain) => share(gain) === 1)?.unit;
    const title = titleWords(old.name);
    const hasTitle = ({ unit, was }: Gain): boolean =>
      was?.name !== unit.name &&
      title.length > (unit.file === old.file ? 0 : 2) &&
      title.every((word) => titleWords(unit.name).includes(word));
    const withItsRow = near.filter(({ table }) => table?.hasRowFrom(old));
    const heirs = [
      ...new Set([...byValues, ...withItsRow, ...near.filter(hasTitle), ...askingTheSame(old, lost, near)]),
    ];
    const due = old.assertions.filter((one) => lost.includes(one) || heirs.some(({ unit }) => isIn(one, unit)));
    return this.takeOn(old, due, heirs, byValues) ? heirs[0]?.unit : undefined;
  }

  /** Those that have gained values which only `old` had, if they have half of those between them. */
  private withValuesOf(old: Unit, gains: readonly Gain[]): Gain[] {
    const own = [...valuesOf(old)].filter((value) => !this.common.has(value)).slice(0, 50);
    const isNewIn = (value: string, { unit, was }: Gain): boolean =>
      isAmong(value, valuesOf(unit)) && !(was && isAmong(value, valuesOf(was)));
    const found = gains.filter((gain) => own.some((value) => isNewIn(value, gain)));
    return 2 * own.filter((value) => found.some((gain) => isNewIn(value, gain))).length >= own.length ? found : [];
  }

  /** Gives each of `lost` an assertion of `heirs` that is as strict, if there are enough. */
  private takeOn(old: Unit, lost: readonly Assertion[], heirs: readonly Gain[], byValues: readonly Gain[]): boolean {
    const offers = heirs.flatMap((gain) => {
      const { table, assertions } = gain;
      const rows = table?.leftFor(old) ?? 1;
      const own = table?.body ?? assertions.filter(({ conditional }) => !conditional);
      return (rows > 0 ? own : []).filter(isFirm).map((by) => ({ by, gain, rows, used: Number(this.used.has(by)) }));
    });
    // Only for the same input does a value take the place of an error, or an error that of a value.
    const fits = (one: Assertion, { by, gain }: (typeof offers)[number]): boolean =>
      !gain.table?.matchOf(old).isTaken(by, one) &&
      (gain.table ? isAsStrictInTable : isAsStrict)(one, by) &&
      ((one.relation === 'throws') === (by.relation === 'throws') || byValues.includes(gain));
    const isRepeated = ({ key }: Assertion): boolean =>
      heirs.some(({ unit, was }) => was && unit.assertions.some((one) => one.key === key && isFirm(one)));
    const isEnough = lost
      .filter((one) => (isFirm(one) && !isRepeated(one)) || isRow(one))
      .every((one) => offers.some((offer) => offer.used < offer.rows && fits(one, offer) && ++offer.used));
    for (const { by, gain, used } of isEnough ? offers : [])
      if (gain.table) gain.table.take(old, used);
      else if (used > 0) this.used.add(by);
    return isEnough && offers.length > 0;
  }
}
