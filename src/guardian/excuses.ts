import { bagOf } from '../change/lists.js';
import { contentOf, coverage, literalsOf, memoised } from '../source/likeness.js';
import { canFail, isRow, type Assertion, type Unit } from '../source/model.js';
import { flat } from '../source/syntax/tree.js';
import { isVaguer, sharesSubject, startsWith } from './strength.js';

/** Further apart, or with a call in it, something may have happened in between. */
const repeats = (one: Assertion, previous?: Assertion): boolean =>
  previous?.key === one.key && previous.line === one.line - 1 && !/[(!]/.test(one.written);

const timesChecked = memoised(({ assertions }: Unit) =>
  bagOf(assertions.filter((one, at) => canFail(one) && !repeats(one, assertions[at - 1])).map(({ key }) => key)),
);

/** Whether the test would fail without it too: by the error that is not to be thrown, or at a part of what must exist. */
function isImplied(lost: Assertion, { words, assertions }: Unit): boolean {
  if (lost.relation === 'throws')
    return (
      lost.negated && lost.subject.length > 0 && coverage(bagOf(contentOf(flat(lost.raw.subject))), bagOf(words)) === 1
    );
  const whole = flat(lost.raw.subject);
  const isThere = lost.relation === 'exists' && lost.expected.join() === 'null';
  return (
    isThere &&
    assertions.some(
      (other) =>
        other.relation === 'equal' &&
        canFail(other) &&
        !other.conditional &&
        other.expected.join() !== 'null' &&
        startsWith(flat(other.raw.subject), [...whole, '.']),
    )
  );
}

/** Whether an assertion may be removed without a direct replacement. `gained` are the test's new assertions. */
export function isExcused(lost: Assertion, old: Unit, now: Unit | undefined, gained: readonly Assertion[]): boolean {
  if (isPlainlyVacuous(lost)) return true;
  if (now && (timesChecked(now).get(lost.key) ?? NaN) === timesChecked(old).get(lost.key)) return true;
  // The errors of a teardown say nothing of what the test is about.
  if (lost.incidental && lost.calls.some(({ name }) => /^(tear_?down|clean_?up)/i.test(name))) return true;
  if (lost.incidental) return !now || !/\0err\w*(\0|$)/.test(lost.written) || !ignoresError(old, now);
  if (now && isImplied(lost, now)) return true;
  // It may be covered by a new assertion on the whole value, or by a stricter one.
  const values = literalsOf(lost.expected);
  return gained.some(
    (other) =>
      !isRow(other) &&
      !isRow(lost) &&
      sharesSubject(lost, other) &&
      !isVaguer(lost, { ...other, subject: lost.subject }, []) &&
      (/^(exists|truthy|type)$/.test(lost.relation) ||
        lost.subject.at(-1) === 'length' ||
        (values.length > 0 &&
          values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))),
  );
}

export const isPlainlyVacuous = ({ vacuous, key, written }: Assertion): boolean =>
  vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));

/** How many errors a test receives, or discards with Go's `_`, and neither passes on nor asserts on. */
const uncheckedErrors = memoised(({ words, assertions }: Unit): number => {
  const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
  const taken =
    text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
  const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
  return taken.length - passedOn.length - assertions.filter(({ written }) => /\berr/i.test(written)).length;
});

const ignoresError = (old: Unit, now: Unit): boolean => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));
