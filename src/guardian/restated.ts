// An assertion may be gone because another one now says the same in another form.
import { contentOf, literalsOf } from '../source/likeness.js';
import { canFail, type Assertion, type Unit } from '../source/model.js';
import { startsWith, wildcards } from './strength.js';
import { flat } from '../source/syntax/tree.js';

export interface Restated {
  by: Assertion;
  /** If not, it is about the same thing but expects another value. */
  saysTheSame: boolean;
}

const spaced = (words: readonly string[]): string => ` ${words.join(' ').replaceAll('"', '')} `;

/** `p.a` is 1, and now `p` is `{ a: 1 }`. */
function asField(old: Assertion, by: Assertion): Restated | undefined {
  if (old.relation !== 'equal' || by.negated || !/^(equal|part)$/.test(by.relation)) return undefined;
  if (by.conditional && !old.conditional) return undefined;
  const isPartOf = (part: string[], whole: string[]): boolean => part.length > whole.length && startsWith(part, whole);
  if (!isPartOf(old.subject, by.subject) && !isPartOf(flat(old.raw.subject), flat(by.raw.subject))) return undefined;
  const field = spaced(contentOf(old.subject).slice(-1));
  const whole = spaced(by.expected);
  const starts = [':', '=', '=>'].map((sign) => field + sign).filter((start) => whole.includes(`${start} `));
  const saysTheSame = (/^ \d+ $/.test(field) ? [''] : starts).some((start) =>
    whole.includes(start + spaced(old.expected)),
  );
  return saysTheSame || (starts.length > 0 && wildcards(by.expected) === 0) ? { by, saysTheSame } : undefined;
}

const CAUGHT = /^(_?e|e[ix]|err(or)?|exc(eption|_?info)?|cm|ctx|threw|thrown|caught|raised|getMessage)$/i;

const hasMessage = ({ expected }: Assertion): boolean =>
  literalsOf(expected).some((word) => /\p{L}{3}/u.test(word)) || /\bmatch = \w/.test(expected.join(' '));

/** `'bad' in str(error)`, and now `pytest.raises(E, match='bad')`. */
function asExpectedError(old: Assertion, by: Assertion, isNew: boolean): Restated | undefined {
  if (by.relation !== 'throws' || by.negated || old.relation === 'throws' || !canFail(by)) return undefined;
  if (![...flat(old.raw.subject), ...flat(old.raw.expected)].some((word) => CAUGHT.test(word))) return undefined;
  const values = contentOf(old.expected).map((word) => word.replace(/^["/]|["/]$/g, ''));
  // With no value it is a flag, such as `assertTrue(threw)`.
  const isCovered = values.length > 0 ? isNew || old.relation !== 'equal' : isNew && old.subject.length <= 1;
  const saysTheSame = isCovered && values.every((value) => by.expected.join(' ').includes(value));
  return saysTheSame || (isNew && hasMessage(by)) ? { by, saysTheSame } : undefined;
}

/** What takes the place of `old` in the test `now`, whose new assertions are `gained`. */
export function restated(old: Assertion, now: Unit, gained: readonly Assertion[]): Restated | undefined {
  if (old.negated) return undefined;
  const found = [
    ...gained.map((by) => asField(old, by)),
    ...now.assertions.slice(0, 100).map((by) => asExpectedError(old, by, gained.includes(by))),
  ].filter((each) => each !== undefined);
  return found.find(({ saysTheSame }) => saysTheSame) ?? found[0];
}
