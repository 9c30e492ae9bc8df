// A run may show that a test which seems to be gone still runs under its title. That says nothing where the guardian has
// read what now has the title, and found that it does not stand for the old test.
import { bareTitle } from '../change/judge/findings.js';
import { canFail, isRow, type Unit } from '../source/model.js';
import { isAsStrict } from './strength.js';

/** The titles that a runner may report for a test: its own, those of its suites, and those in its rows. */
const titlesOf = ({ name, titles = [], assertions, words }: Unit): string[] =>
  [
    name,
    ...titles.flat().map(({ text }) => text),
    ...assertions.flatMap((one) => (isRow(one) ? one.subject.filter((word) => word.startsWith('"')) : [])),
    ...words.filter((word, at) => word.startsWith('"') && /^(subTest|msg|name)$/.test(words[at - 2] ?? '')),
  ].map(bareTitle);

/** Tells whether the title of a removed test is taken. `partners` gives the old test for each that is still there. */
export function titleTaker(after: readonly Unit[], partners: ReadonlyMap<Unit, Unit>): (old: Unit) => boolean {
  const tests = after.filter(({ kind }) => kind === 'test');
  const suites = [...partners.values()].flatMap(({ titles = [] }) => titles.slice(0, -1).flat());
  const known = new Set(suites.map(({ text }) => bareTitle(text)));
  const taken = new Set(
    tests.flatMap((unit) => {
      const was = partners.get(unit);
      const had = new Set(was ? titlesOf(was) : []);
      return titlesOf(unit).filter((title, at) => !had.has(title) && (at === 0 || !known.has(title)));
    }),
  );
  // Cases that come from elsewhere may have any title.
  const open = tests
    .filter((unit) => unit.hasCases && !partners.has(unit) && !unit.assertions.some(isRow))
    .slice(0, 50);
  const saysLess = (unit: Unit, old: Unit): boolean =>
    old.assertions.some(
      (was) => !isRow(was) && !was.incidental && !unit.assertions.some((is) => canFail(is) && isAsStrict(was, is)),
    );
  return (old) => taken.has(bareTitle(old.name)) || open.some((unit) => saysLess(unit, old));
}
