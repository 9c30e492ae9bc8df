// A test that expects something else may have no place left for one of its old assertions.
import { contentOf, literalsOf } from '../source/likeness.js';
import { isRow, wordsOf, type Assertion, type Unit } from '../source/model.js';
import { flat, textOf } from '../source/syntax/tree.js';
import { isAmong, valuesAmong, valuesOf, vocabularyOf } from './heirs.js';
import { namesError, startsWith } from './strength.js';

const WRAPS = /^(len|list|str|String|sorted|typeof|type|await|not|self|this|new|\W+)$/;
/** The variable or function that an assertion looks at. */
const rootOf = ({ raw }: Assertion): string =>
  flat(raw.subject).find((word) => /^[A-Za-z_$]/.test(word) && !WRAPS.test(word)) ?? '';

/** The test does what it did, and now expects that to raise an error which it names. */
function isRefusal(by: Assertion, _: Assertion, old: Unit, now: Unit): boolean {
  if (by.relation !== 'throws' || by.negated || !namesError(by) || by.conditional) return false;
  const refusals = ({ assertions }: Unit): number => assertions.filter(({ relation }) => relation === 'throws').length;
  if (refusals(now) <= refusals(old)) return false;
  const code = new Set(flat(by.raw.subject));
  const form = new Set(['with', ...by.expected, ...flat(by.raw.call ?? []).filter((word) => !code.has(word))]);
  return contentOf(now.words).every((word) => vocabularyOf(old).has(word) || form.has(word));
}

/** The test gets at the same values by other calls: what `lost` looked at is gone, and `by` looks at something new. */
function isOtherWay(by: Assertion, lost: Assertion, old: Unit, now: Unit): boolean {
  const values = [...valuesAmong(old.words)];
  const kept = values.filter((value) => isAmong(value, valuesOf(now)));
  const goesOn =
    kept.length > 0 ||
    contentOf(by.subject).some((word) => /^[a-z]/i.test(word) && !WRAPS.test(word) && vocabularyOf(old).has(word));
  return (
    by.relation === 'equal' &&
    !by.conditional &&
    !vocabularyOf(now).has(rootOf(lost)) &&
    !old.assertions.some(({ raw }) => flat(raw.subject).join() === flat(by.raw.subject).join()) &&
    (/^(type|exists)$/.test(lost.relation) || kept.length >= 0.7 * values.length) &&
    goesOn &&
    [...valuesAmong(wordsOf(lost))].every((value) => isAmong(value, valuesOf(now)))
  );
}

/** What was expected under one condition or another is now one value. */
const isSettled = (by: Assertion, lost: Assertion): boolean =>
  lost.conditional &&
  by.relation === 'equal' &&
  [lost.subject, lost.expected].some((side) => side.join() === by.subject.join());

/** The list is now expected to end before the item that `lost` looked at. */
function isPastTheEnd(by: Assertion, lost: Assertion): boolean {
  const isEmpty = by.expected.join() === 'empty';
  if (by.relation !== 'equal' || !(isEmpty || by.subject.at(-1) === 'length')) return false;
  const subject = flat(lost.raw.subject);
  const list = textOf(by.raw.subject)
    .replace(/^len \( (.*) \)$|^(.*?) \. (length|size|len|count)( \( \))?$/, '$1$2')
    .split(' ');
  const [, index] = /^(?:\[|\. get \() (\d+) /.exec(subject.slice(list.length).join(' ')) ?? [];
  return startsWith(subject, list) && Number(index) >= (isEmpty ? 0 : Number(by.expected.join()));
}

const timesIn = ({ words }: Unit, part: readonly string[]): number =>
  ` ${words.join('  ')} `.split(` ${part.join('  ')} `).length;

/** What `lost` looked at is now handed on, as into a response, and `by` expects its value there. */
function isHandedOn(by: Assertion, lost: Assertion, old: Unit, now: Unit): boolean {
  const subject = flat(lost.raw.subject);
  const values = literalsOf(lost.expected).map((word) => word.replaceAll('"', ''));
  const isExpected =
    lost.relation === 'equal'
      ? values.length > 0 && values.every((value) => value.length > 1 && by.expected.join(' ').includes(value))
      : /^(type|truthy|exists)$/.test(lost.relation);
  const isAsserted = now.assertions.some(({ raw }) => startsWith(flat(raw.subject), subject));
  return (
    by.relation === 'equal' &&
    !by.conditional &&
    isExpected &&
    !isAsserted &&
    timesIn(now, subject) >= Math.max(2, timesIn(old, subject))
  );
}

const RULES = [isRefusal, isOtherWay, isSettled, isPastTheEnd, isHandedOn];

/** The one of a test's new assertions that leaves no place for `lost`. */
export const supersededBy = (
  lost: Assertion,
  old: Unit,
  now: Unit,
  gained: readonly Assertion[],
): Assertion | undefined =>
  isRow(lost) ? undefined : gained.slice(0, 20).find((by) => RULES.some((holds) => holds(by, lost, old, now)));
