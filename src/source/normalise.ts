import { isConstant, isLiteral } from './conditions.js';
import type { Assertion, RawAssertion, Relation } from './model.js';
import { EXPECTED_NAME, resolve, valueOf, type Scope } from './scope.js';
import { flat, split } from './syntax/tree.js';

type Circumstances = Pick<Assertion, 'file' | 'line' | 'calls' | 'loops' | 'dead' | 'conditional' | 'incidental'>;

const SYNONYM: Record<string, string> = {
  nil: 'null',
  None: 'null',
  undefined: 'null',
  True: 'true',
  False: 'false',
  "''": '""',
};
const NOISE = /^(await|async|&|const|class)$/;

function normalWords(words: readonly string[]): string[] {
  const plain = words
    .filter((text) => !NOISE.test(text))
    .map((text) => (Object.hasOwn(SYNONYM, text) ? (SYNONYM[text] ?? '') : text));
  if (plain[0] === 'len' && plain[1] === '(' && plain.at(-1) === ')') return [...plain.slice(2, -1), '.', 'length'];
  const size = plain.length - (plain.at(-2) === '(' && plain.at(-1) === ')' ? 3 : 1);
  return plain[size - 1] === '.' && /^(size|len|count|length)$/.test(plain[size] ?? '')
    ? [...plain.slice(0, size), 'length']
    : plain;
}

const ANYTHING =
  /^(expect \. anything \( \)|(mock \. )?(ANY|Anything)|anything( \( \))?|""|\/\^?(\.[*+]?|\(\?:\))?\$?\/\w*|"\.[*+]")$/;

/** To make a text of a number runs none of the project's code. */
const withoutConversion = (words: string[]): string[] =>
  /^((str|String|String \. valueOf|fmt \. Sprint) \( \d+ \)|\d+ \. (to_s|to_string \( \)))$/.test(
    words.slice(0, 8).join(' '),
  )
    ? ['0']
    : words;

function isVacuous({ relation, negated, matcher }: RawAssertion, subject: string[], expected: string[]): boolean {
  const [left, right] = [subject.join(' '), expected.join(' ')];
  if (relation === 'row' || relation === 'throws' || subject.length === 0) return false;
  // A helper such as `assert_body 'x'` finds its subject itself.
  if (relation === 'other' && expected.length === 0 && /^_?(assert|refute|check|verify|expect)./.test(matcher))
    return false;
  if (isConstant(withoutConversion(subject)) && isConstant(withoutConversion(expected))) return true;
  if (relation === 'bound' && left.endsWith('. length') && /^(>= 0|> -1)$/.test(`${matcher} ${right}`)) return true;
  if (relation === 'type' && /^[oO]bject$/.test(right)) return true;
  return !negated && (left === right || (ANYTHING.test(right) && (relation === 'part' || /any/i.test(right))));
}

function relationOf({ relation, negated }: RawAssertion, subject: string[], expected: string[]): Relation {
  if (relation === 'equal' && negated) return 'exists';
  const asksType =
    /^(typeof|type)$/.test(subject[0] ?? '') ||
    /^(getClass|constructor|TypeOf|__class__)$/.test(
      subject.findLast((text) => /\w/.test(text) && !/^(get(Simple)?Name|name|__name__)$/.test(text)) ?? '',
    );
  return relation === 'equal' && (asksType || /^expect \. any \(/.test(expected.slice(0, 4).join(' ')))
    ? 'type'
    : relation;
}

const isList = (words: readonly string[]): boolean => words.some((text) => /^[[({]$/.test(text)) && isConstant(words);

/** `x in (1, 2)` says that x is one of two values. */
function asChoice(raw: RawAssertion): RawAssertion {
  const { relation, negated, subject, expected } = raw;
  if (relation !== 'part' || negated || !isList(flat(subject)) || isConstant(flat(expected))) return raw;
  const matcher = String(split(subject[0]?.items ?? []).length);
  return { relation: 'either', negated, matcher, subject: expected, expected: subject };
}

/** Drops a TypeScript cast, so that `(x as T).y` compares equal to `x.y`. */
function withoutCast(tokens: RawAssertion['subject']): RawAssertion['subject'] {
  const [first, ...rest] = tokens;
  const at = first?.text === '(' ? first.items.findIndex(({ text }) => text === 'as') : -1;
  return first && at > 0 ? [...first.items.slice(0, at), ...rest] : tokens;
}

/** Puts an assertion into one standard form, so that two ways of writing it compare equal. */
export function normalise(written: RawAssertion, scope: Scope, circumstances: Circumstances): Assertion {
  const raw = asChoice(written);
  const { negated, matcher, tolerance } = raw;
  let subject = normalWords(flat(raw.relation === 'row' ? raw.subject : resolve(withoutCast(raw.subject), scope)));
  let expected = normalWords(flat(resolve(raw.expected, scope)));
  // A list in a variable may have been filled or sorted since it was written.
  const mayDiffer = (words: string[], [name, more]: RawAssertion['subject']): boolean =>
    isList(words) && name?.kind === 'word' && !more && !EXPECTED_NAME.test(name.text);
  if (isConstant(expected) && mayDiffer(subject, raw.subject)) subject = flat(raw.subject);
  else if (isConstant(subject) && mayDiffer(expected, raw.expected)) expected = flat(raw.expected);
  const isSymmetric = raw.relation === 'equal' || raw.relation === 'close';
  const looksExpected = (words: string[], tokens: RawAssertion['subject']): number =>
    (EXPECTED_NAME.test(tokens.at(-1)?.text ?? '') ? 2 : 0) +
    (words.length > 0 && (isConstant(words) || (isLiteral(words[0] ?? '') && words.length === 1)) ? 1 : 0);
  if (isSymmetric && expected.length > 0 && looksExpected(subject, raw.subject) > looksExpected(expected, raw.expected))
    [subject, expected] = [expected, subject];
  if (raw.relation === 'equal' && expected.length < 5) {
    const text = expected.join(' ');
    if (text === '0' && subject.at(-1) === 'length') [subject, expected] = [subject.slice(0, -2), ['empty']];
    else if (/^(""|(vec ! )?\[ \]|\{ \})$/.test(text)) expected = ['empty'];
  }
  const relation = relationOf(raw, subject, expected);
  const keyOf = (sides: string[][]): string => {
    const texts = sides.map((words) => words.join(' '));
    const name = relation === 'bound' || relation === 'other' ? matcher : '';
    return [relation, negated, name, tolerance, ...(isSymmetric ? texts.sort() : texts)].join('\0');
  };
  const [root, next] = raw.subject;
  const whole = root && /^[.[]$/.test(next?.text ?? '') ? valueOf(root.text, scope)?.tokens : undefined;
  const { file, line, calls, loops, dead, conditional } = circumstances;
  return {
    file,
    line,
    calls,
    loops,
    dead,
    conditional,
    raw: written,
    relation,
    negated,
    matcher,
    tolerance,
    subject,
    origin:
      whole && whole.length < 20 ? normalWords(flat([...whole, ...raw.subject.slice(1)]).slice(0, 200)) : undefined,
    expected,
    key: keyOf([subject, expected]),
    written: keyOf([flat(raw.subject), flat(raw.expected)]),
    vacuous: isVacuous(raw, subject, expected),
    incidental:
      circumstances.incidental ||
      (expected.join('') === 'null' && !negated && /^(err|os$)/i.test(raw.subject[0]?.text ?? '')),
  };
}
