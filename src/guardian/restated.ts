// An assertion may be gone because another one now says the same in another form.
import { isConstant } from '../source/conditions.js';
import { contentOf, literalsOf } from '../source/likeness.js';
import { canFail, type Assertion, type Loop, type Unit } from '../source/model.js';
import { flat } from '../source/syntax/tree.js';
import { isAsStrict, startsWith, wildcards } from './strength.js';

export interface Restated {
  by: Assertion;
  /** If not, it is about the same thing but expects another value. */
  saysTheSame: boolean;
}

const spaced = (words: readonly string[]): string => ` ${words.join(' ').replaceAll('"', '')} `;

/** Its subject in each of the forms in which another may have the same. */
const subjectsOf = ({ subject, raw, origin }: Assertion): string[][] => [subject, flat(raw.subject), origin ?? subject];

const CONVERSION = [
  /^(.+) \. (?:keys|keySet|sort|sorted|toSorted|to_[ah]|to_set|to_?[dD]ict|to_vec|items|entries|iter)(?: \( \))?$/,
  /^(?:(?:Object|Array|maps|slices) \. \w+|new \w+(?: < [\w ,]*>)?|set|frozenset|sorted|list|tuple|dict|enumerate) \( (.+) \)$/,
  /^\[ \.\.\. (.+) \]$/,
];

/** The value of which an expression is only another view: `user` for `sorted(user.keys())`. */
function viewed(words: readonly string[]): string[] {
  const text = words.length > 100 ? '' : words.map((word) => word.replaceAll(' ', '\0')).join(' ');
  const inner = CONVERSION.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return inner ? viewed(inner.split(' ').map((word) => word.replaceAll('\0', ' '))) : [...words];
}

const isOnlyKeys = (words: readonly string[]): boolean =>
  /^(set|frozenset|sorted|list|tuple) \( (?!.*\. items)|\. (keys|Keys|keySet)\b/.test(words.join(' '));

/** Whether the value `whole` has, or lacks, the member or the text that `old` says it does. */
function hasMember(old: Assertion, whole: readonly string[]): boolean {
  const isText = whole.length === 1;
  const isIn = (word: string): boolean => spaced(whole).includes(isText ? spaced([word]).trim() : spaced([word]));
  return old.relation === 'part' && literalsOf(old.expected).every((word) => isIn(word) !== old.negated);
}

/** `p.a` is 1, or `p` has an `a`, and now `p` is `{ a: 1 }`. */
function asWhole(old: Assertion, by: Assertion): Restated | undefined {
  if (by.negated || !/^(equal|part)$/.test(by.relation) || /^(throws|other|row)$/.test(old.relation)) return undefined;
  const covers = (part: string[], whole: string[]): boolean => {
    const [inner, outer] = [viewed(part), viewed(whole)];
    if (!startsWith(inner, outer)) return false;
    if (isOnlyKeys(whole)) return inner.length === outer.length && old.relation === 'part';
    return inner.length > outer.length || old.relation !== 'equal';
  };
  const wholes = subjectsOf(by);
  if (!subjectsOf(old).some((part, at) => covers(part, wholes[at] ?? []))) return undefined;
  const isExact = wildcards(by.expected) === 0;
  if (old.relation === 'equal') {
    const [field, whole] = [spaced(contentOf(old.subject).slice(-1)), spaced(by.expected)];
    const starts = [':', '=', '=>'].map((sign) => field + sign).filter((start) => whole.includes(`${start} `));
    const saysTheSame = (/^ \d+ $/.test(field) ? [''] : starts).some((start) =>
      whole.includes(start + spaced(old.expected)),
    );
    if (saysTheSame || (starts.length > 0 && isExact)) return { by, saysTheSame };
    if (old.expected.join() !== 'null' && old.loops.length <= by.loops.length) return undefined;
  }
  // A whole value settles all that was vaguely said of it.
  const isNamed = /^[A-Z][A-Z\d_]+$/.test(by.expected.at(-1) ?? '');
  const isValue = isNamed || isConstant(by.expected) || /^[{[]$/.test(by.expected[0] ?? '');
  const isImplied = /^(exists|truthy|type)$/.test(old.relation);
  return by.relation === 'equal' && isValue && isExact
    ? { by, saysTheSame: isImplied || hasMember(old, by.expected) }
    : undefined;
}

const ITEM = '\0item';

/** Puts `ITEM` in the place of `list[0]` and `list.get(0)`. */
function withItems(words: readonly string[], list: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const rest = startsWith(words.slice(at, at + list.length), list) ? words.slice(at + list.length).slice(0, 5) : [];
    const [index] = /^(\[ (- )?-?\d+ \]|\. (get|at) \( \d+ \)|\. (first|last)\b)/.exec(rest.join(' ')) ?? [];
    result.push(index ? ITEM : (words[at] ?? ''));
    if (index) at += list.length + index.split(' ').length - 1;
  }
  return result;
}

/** Whether `one` is what `general` comes to in some round of a loop. */
function isRoundOf(one: readonly string[], general: readonly string[], { names, over, end = 0 }: Loop): boolean {
  const words = withItems(one, viewed(over));
  return (
    words.length === general.length &&
    general.some((word) => names.includes(word)) &&
    general.every((word, at) =>
      names.includes(word)
        ? words[at] === ITEM || (/^\d+$/.test(words[at] ?? '') && Number(words[at]) < end)
        : word === words[at],
    )
  );
}

/** `users[0].ok`, and now `user.ok` for each of `users`. */
function asRound(old: Assertion, by: Assertion): Restated | undefined {
  if (by.loops.length <= old.loops.length || !isAsStrict(old, by)) return undefined;
  const generals = subjectsOf(by);
  const loop = by.loops.find((each) => subjectsOf(old).some((one, at) => isRoundOf(one, generals[at] ?? [], each)));
  if (!loop) return undefined;
  const isSame = old.expected.join() === by.expected.join() || isRoundOf(old.expected, by.expected, loop);
  return { by, saysTheSame: isSame && old.negated === by.negated };
}

const CAUGHT = /^(_?e|e[ix]|err(or)?|exc(eption|_?info)?|cm|ctx|threw|thrown|fail(ed|ure)|caught|raised|getMessage)$/i;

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
  const found = [
    ...gained.filter((by) => old.conditional || !by.conditional).flatMap((by) => [asWhole(old, by), asRound(old, by)]),
    ...(old.negated ? [] : now.assertions.slice(0, 100)).map((by) => asExpectedError(old, by, gained.includes(by))),
  ].filter((each) => each !== undefined);
  return found.find(({ saysTheSame }) => saysTheSame) ?? found[0];
}
