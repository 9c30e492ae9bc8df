import { bagOf } from '../change/lists.js';
import { languageOf } from '../languages/all.js';
import { contentOf, coverage, literalsOf } from '../source/likeness.js';
import { meaningOf } from '../source/matchers.js';
import { isRow, type Assertion, type Relation } from '../source/model.js';

const RANK: Partial<Record<Relation, number>> = {
  equal: 6,
  close: 5,
  part: 4,
  bound: 4,
  either: 3,
  type: 3,
  truthy: 2,
  exists: 1,
};
const WILDCARD =
  /^(_|anything|any|any[A-Z_]\w*|ANY|Anything|(object|array|string)(Containing|Matching)|(hash|array)_including|(an_)?instance_of|kind_of)$/;
const ANY_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException|StandardError)$/;

const text = (words: readonly string[]): string => words.join(' ');
const count = (words: readonly string[], pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
/** Counts matchers that accept any value. Go's type `any` and Lodash's `_` only look like them. */
export const wildcards = (words: readonly string[]): number =>
  words.filter(
    (word, at) =>
      WILDCARD.test(word) && words[at - 1] !== ']' && !/^(any [^(]|_ \.)/.test(`${word} ${words[at + 1] ?? ')'}`),
  ).length;
export const startsWith = (words: readonly string[], start: readonly string[]): boolean =>
  start.length > 0 && start.every((word, at) => words[at] === word);

/** Whether `now` is about the subject of `old`, an expression that contains it, or the object that it belongs to. */
export function sharesSubject(old: Assertion, now: Assertion): boolean {
  const [a, b] = [` ${text(old.subject)} `, ` ${text(now.subject)} `];
  return old.subject.length > 0 && now.subject.length > 0 && (b.includes(a) || startsWith(old.subject, now.subject));
}

function isShortened(old: readonly string[], now: readonly string[]): boolean {
  const valuesIn = (words: readonly string[]): string[] =>
    literalsOf(words).map((word) => word.replace(/^["/]|["/]$/g, ''));
  const [before, after] = [valuesIn(old).join('\0'), valuesIn(now).join('\0')];
  return after.length < before.length * 0.7 && before.includes(after) && (after !== '' || now.length === 0);
}

export const namesError = ({ expected }: Assertion): boolean =>
  contentOf(expected).some((word) => !ANY_ERROR.test(word));

function throwsLess(old: Assertion, now: Assertion): boolean {
  const named = ({ expected }: Assertion): string[] =>
    expected.filter((word) => /^[A-Za-z]/.test(word) && !ANY_ERROR.test(word) && !/^(match|null)$/.test(word));
  const kinds = ({ expected }: Assertion): number => count(expected, /^[A-Z]\w*(Error|Exception)$|^Exception$/);
  const hasMessage = (assertion: Assertion): boolean => literalsOf(assertion.expected).some((word) => word !== 'null');
  if (named(old).length > 0 && named(now).length === 0 && (!hasMessage(now) || hasMessage(old))) return true;
  if (hasMessage(old) && !hasMessage(now) && named(now).length <= named(old).length) return true;
  return (
    (kinds(old) > 0 && kinds(now) > kinds(old) && now.expected[0] === '(') ||
    (hasMessage(now) && isShortened(old.expected, now.expected))
  );
}

function boundsLess(old: Assertion, now: Assertion): boolean {
  if (old.matcher.charAt(0) !== now.matcher.charAt(0)) return false;
  const [before = NaN, after = NaN] = [old, now].map(({ expected }) => Number(text(expected)));
  if (text(old.expected) === text(now.expected)) return now.matcher.length > old.matcher.length;
  return old.matcher.startsWith('>') ? after < before : after > before;
}

const isEmptiness = ({ expected }: Assertion): boolean => /^(empty|0)$/.test(text(expected));
const isFlag = ({ expected }: Assertion): boolean => /^(null|empty|)$/.test(text(expected));

/** It is compared with `true` or `false`, and not only taken as one. */
const isExact = ({ matcher }: Assertion): boolean =>
  /^(is|===?)$/.test(matcher) ||
  (matcher !== '' && meaningOf(matcher)?.relation === 'equal' && !/^assert$/i.test(matcher));

/** A value was expected, and now a failure is. */
function isOtherOutcome(old: Assertion, { subject, negated }: Assertion): boolean {
  const asked = subject.findLast((word) => /\w/.test(word)) ?? '';
  const fails = negated ? /^(is_?)?(ok|success|valid)$/i.test(asked) : asked === 'is_err';
  return fails && !/err|issues|false/i.test(text([...old.subject, ...old.expected]));
}

/** Whether `now` accepts more than `old` did. The test's other new assertions, `beside`, may make up for that. */
export function isVaguer(old: Assertion, now: Assertion, beside: readonly Assertion[]): boolean {
  const isSameSubject = text(old.subject) === text(now.subject);
  const isRelated = sharesSubject(old, now);
  if (
    wildcards(now.expected) > wildcards(old.expected) &&
    now.relation !== 'other' &&
    old.expected.length > 0 &&
    coverage(bagOf(contentOf(old.expected)), bagOf(now.expected)) < 1
  )
    return true;
  if (old.relation === now.relation && old.negated === now.negated) {
    if (old.relation === 'throws')
      return throwsLess(old, now) && !beside.some(({ relation }) => relation === 'equal' || relation === 'part');
    if (old.relation === 'close')
      return (now.tolerance ?? 0) > (old.tolerance ?? 0) * (old.matcher === now.matcher ? 1 : 100);
    if (old.relation === 'bound') return isSameSubject && boundsLess(old, now);
    if (old.relation === 'part') return isSameSubject && !old.negated && isShortened(old.expected, now.expected);
    if (old.relation === 'other' && old.matcher === now.matcher)
      return old.matcher === 'verify'
        ? wildcards(now.subject) > wildcards(old.subject) &&
            literalsOf(now.subject).length < literalsOf(old.subject).length
        : isSameSubject && now.expected.length < old.expected.length && startsWith(old.expected, now.expected);
    if (old.relation === 'either') return Number(now.matcher) > Number(old.matcher);
    if (old.relation === 'truthy')
      return (
        /^(toBe|toEqual|eq|be)$/.test(old.matcher) &&
        /truthy|fals[ey]+$/i.test(now.matcher) &&
        !/false$/i.test(now.matcher)
      );
    if (old.relation !== 'equal') return false;
    if (isSameSubject)
      return (
        languageOf(old.file)?.looser?.[old.matcher] === now.matcher ||
        (old.matcher.endsWith('With') && now.matcher.endsWith('Times'))
      );
    // A whole value was compared, and now only its length or a field is.
    const kept = bagOf([now, ...beside].flatMap(({ expected }) => expected));
    const isPart = startsWith(now.subject, old.subject) && !isEmptiness(old);
    const isWhole = /^[[{]$/.test(old.expected.at(0) ?? '') || /^[\]}]$/.test(old.expected.at(-1) ?? '');
    const isDigest = now.subject.at(-1) === 'length' || (isWhole && !/^[\]}]$/.test(now.expected.at(-1) ?? ''));
    return isPart && isDigest && coverage(bagOf(literalsOf(old.expected)), kept) < 1;
  }
  const [before, after] = [RANK[old.relation], RANK[now.relation]];
  if (old.relation === 'throws' && !old.negated) return now.relation === 'exists' && !isFlag(now);
  if (before === undefined || after === undefined || after >= before) return false;
  // The next five cases only seem weaker: they expect the opposite, or the same in other words.
  if (isFlag(old) && old.relation === 'equal' && now.relation === 'exists' && isFlag(now))
    return isEmptiness(old) && text(now.expected) === 'null';
  if (
    isSameSubject &&
    now.relation === 'truthy' &&
    (isExact(now) || (now.matcher === old.matcher && now.matcher !== ''))
  )
    return false;
  if (now.relation === 'truthy' && isOtherOutcome(old, now)) return false;
  if (isEmptiness(old) && now.relation === 'truthy') return false;
  const isNotEmpty = now.relation === 'truthy' || (now.relation === 'exists' && isEmptiness(now));
  if (isNotEmpty && /^(> 0|>= 1)$/.test(`${old.matcher} ${text(old.expected)}`)) return false;
  if (old.relation === 'truthy') return isSameSubject && !/^(truthy|ok|assert|)$/i.test(old.matcher);
  // A predicate of the project's own may say as much as the comparison did.
  if (
    now.relation === 'truthy' &&
    /[)?]$/.test(now.subject.at(-1) ?? '') &&
    !isSameSubject &&
    !/^(is_(err|ok|some)|isPresent)$/.test(now.subject.at(-3) ?? '') &&
    !/^(bool|Boolean)$/.test(now.subject[0] ?? '')
  )
    return startsWith(old.subject, now.subject);
  return isRelated || after <= 3;
}

/** Whether `now` says as much of its own subject as `old` did of its. */
export const isAsStrict = (old: Assertion, now: Assertion): boolean =>
  !isVaguer({ ...old, subject: now.subject }, now, []);

const isAboutError = ({ relation, raw }: Assertion): boolean =>
  relation === 'throws' || [...raw.subject, ...raw.expected].some(({ text }) => /^err|Err(or)?$/.test(text));

/** A table may also call its ordinary result an error, as when it tests a validator. */
const isForErrors = (one: Assertion): boolean =>
  isAboutError(one) && (one.conditional || one.relation === 'throws' || one.subject.includes('err'));

/** The same, in a table. What that asserts for its rows of errors says nothing of a result. */
export const isAsStrictInTable = (old: Assertion, now: Assertion): boolean =>
  isAsStrict(old, now) && (isRow(old) || isAboutError(old) || !isForErrors(now));
