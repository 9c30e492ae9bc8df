import { isConstant } from './read/conditions.js';
import { bagOf, contentOf, literalsOf, remembered } from './read/likeness.js';
import { counts, isRow, type Check, type Unit } from './read/model.js';
import { isVaguer, sharesSubject } from './strength.js';

/** The cells of a row, also where the row is one string of values. */
const cellsOf = remembered(({ subject }: Check) =>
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

export interface Gain {
  check: Check;
  unit: Unit;
}

/** A row of a new table that holds the old check's values, in a test that asserts as much as it did. */
export function isTabled(old: Check, { check, unit }: Gain): boolean {
  if (isRow(old) === isRow(check) && check.relation !== 'other') return false;
  const [plain, row] = isRow(old) ? [check, old] : [old, check];
  const words = [...plain.subject, ...plain.expected];
  const values = literalsOf(words).filter((word) => word !== 'empty');
  const cells = cellsOf(row);
  const missing = [...bagOf(values)].filter(
    ([word, times]) => (cells.get(word) ?? 0) < times && !(!cells.has(word) && constantsOf(unit).has(word)),
  );
  const isThere =
    values.length > 0
      ? missing.length === 0
      : contentOf(words).some((word) => cells.has(word) || constantsOf(unit).has(word));
  if (!isThere || isRow(old) || !isRow(check)) return isThere;
  return unit.checks.some(
    (other) => !isRow(other) && counts(other) && !isVaguer({ ...old, subject: other.subject }, other, []),
  );
}

const constantsOf = remembered(
  (unit: Unit) => new Set(unit.checks.flatMap((check) => (isRow(check) ? [] : [...check.subject, ...check.expected]))),
);

/** Whether a check may go without another in its place. */
export function isExcused(check: Check, old: Unit, now: Unit | undefined, gained: readonly Check[]): boolean {
  if (isPlainlyVacuous(check)) return true;
  if (check.incidental) return !now || !/\0err\w*(\0|$)/.test(check.written) || !ignoresError(old, now);
  // Several checks of parts became one of the whole, or a stricter one implies it.
  const values = literalsOf(check.expected);
  const isInMessage = ({ relation, expected }: Check): boolean =>
    relation === 'throws' && values.every((value) => expected.join(' ').includes(value.replace(/^["/]|["/]$/g, '')));
  const asksMessage = /message|^str \( \w+ \. (value|exception)/i.test(check.subject.join(' '));
  if (asksMessage && check.relation === 'part' && values.length > 0 && now?.checks.filter(counts).some(isInMessage))
    return true;
  return gained.some(
    (other) =>
      !isRow(other) &&
      !isRow(check) &&
      sharesSubject(check, other) &&
      !isVaguer(check, { ...other, subject: check.subject }, []) &&
      (/^(exists|truthy|type)$/.test(check.relation) ||
        check.subject.at(-1) === 'length' ||
        (values.length > 0 &&
          values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))),
  );
}

/** A value of which only a part was expected is now compared whole, with a constant. */
export const isPinnedBy = (check: Check, other: Check): boolean =>
  check.relation === 'part' &&
  other.relation === 'equal' &&
  isConstant(other.expected) &&
  check.subject.join(' ') === other.subject.join(' ');

export const isPlainlyVacuous = ({ vacuous, key, written }: Check): boolean =>
  vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));

/** How many errors a test takes, by name or as Go's `_`, less how many it looks at. */
const uncheckedErrors = remembered(({ words, checks }: Unit): number => {
  const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
  const taken =
    text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
  const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
  return taken.length - passedOn.length - checks.filter(({ written }) => /\berr/i.test(written)).length;
});

const ignoresError = (old: Unit, now: Unit): boolean => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));
