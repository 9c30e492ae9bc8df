import { chainAt } from './syntax/chain.js';
import { assertionOf, meaningOf, OPPOSITE, toleranceOf, word } from './matchers.js';
import { implied, type RawAssertion } from './model.js';
import type { Token } from './syntax/tokens.js';
import { flat, split, textOf } from './syntax/tree.js';

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const CONSTANT = /^(["/:]|-?\d|(true|false|True|False|null|nil|None|undefined|empty)$)/;

export const isLiteral = (text: string): boolean => CONSTANT.test(text) && !/^[/:]+$/.test(text);
export const isConstant = (words: readonly string[]): boolean =>
  words.every((text) => isLiteral(text) || /^(\W+|not|and|or|is|vec)$/.test(text));

/** A condition's value, or undefined if that cannot be known without running the code. */
export function truthOf(condition: readonly Token[], depth = 0): boolean | undefined {
  const [first] = condition;
  if (!first || depth > 20) return undefined;
  for (const [operator, decides] of [
    [/^(\|\||or)$/, true],
    [/^(&&|and)$/, false],
  ] as const) {
    const values = split(condition, operator);
    if (values.length < 2) continue;
    const truths = values.map((part) => truthOf(part, depth + 1));
    return truths.includes(decides) ? decides : truths.includes(undefined) ? undefined : !decides;
  }
  if (condition.length === 1 && first.text === '(') return truthOf(first.items, depth + 1);
  if (/^(!|not)$/.test(first.text)) {
    const truth = truthOf(condition.slice(1), depth + 1);
    return truth === undefined ? undefined : !truth;
  }
  const text = textOf(condition);
  if (/^(false|False|0|nil|null|None|undefined|"")$/.test(text)) return false;
  if (/^(true|True|[1-9]\d*)$/.test(text)) return true;
  const [, left, operator = '', right] = /^(\d+) ([=!]==?|[<>]) (\d+)$/.exec(text) ?? [];
  const sign = Math.sign(Number(left) - Number(right));
  return left ? { '=': sign === 0, '!': sign !== 0, '<': sign < 0, '>': sign > 0 }[operator.charAt(0)] : undefined;
}

function comparison(left: Token[], operator: string, right: Token[], negated: boolean): RawAssertion {
  const assertion = { negated, matcher: operator, subject: left, expected: right };
  if (/^(in|=~)$/.test(operator))
    return { ...assertion, relation: 'part', ...(operator === 'in' && { subject: right, expected: left }) };
  if (operator === 'instanceof') return { ...assertion, relation: 'type' };
  const mirrored = MIRRORED[operator];
  if (!mirrored) return { ...assertion, relation: 'equal', negated: negated !== operator.startsWith('!') };
  if (isConstant(flat(left)) && !isConstant(flat(right))) return comparison(right, mirrored, left, negated);
  const matcher = negated ? (OPPOSITE[operator] ?? '') : operator;
  const distance = left.findIndex((next) => /^f?abs$/i.test(next.text));
  const operands = [left[distance + 1], left[distance - 2]].map((group) => split(group?.items ?? [], /^-$/));
  const [subject, expected] = operands.find((parts) => parts.length === 2) ?? [];
  if (distance < 0 || !subject || !expected || !matcher.startsWith('<'))
    return { ...assertion, relation: 'bound', negated: false, matcher };
  return { relation: 'close', negated: false, matcher, subject, expected, tolerance: toleranceOf('', [right]) };
}

/** `a.equals(b)`, `isinstance(a, B)`, `strings.Contains(a, b)` and their like. */
function predicate(condition: Token[], negated: boolean): RawAssertion {
  const { links, tokens } = chainAt(condition);
  const last = links.at(-1);
  const plain: RawAssertion = { relation: 'truthy', negated, matcher: '', subject: condition, expected: [] };
  if (!last || tokens.length < condition.length || (!last.args && !last.name.endsWith('?'))) return plain;
  const name = last.name.replace(/^is(instance|close)$/, '$1').replace(/^test$/, 'match');
  const relation = meaningOf(name)?.relation;
  if (!relation || relation === 'truthy' || /^(some|any|exists?\??)$/.test(name)) return plain;
  const args = last.args ?? [];
  const isFunction =
    links.length === 1 ||
    /^(reflect|strings|bytes|errors|cmp|slices|maps|math|re|Objects?|Arrays?|util|np)$/.test(links.at(-2)?.name ?? '');
  if (isFunction) return assertionOf(name, args[0] ?? [], args.slice(1), negated);
  const receiver = tokens.slice(0, last.at);
  return last.name === 'test'
    ? assertionOf(name, args[0] ?? [], [receiver], negated)
    : assertionOf(name, receiver, args, negated);
}

/** How many parts `operator` joins, whatever brackets there are around some of them. */
const choicesIn = (condition: readonly Token[], operator: RegExp): number =>
  split(condition, operator).reduce(
    (sum, [first, more]) => sum + (first?.text === '(' && !more ? choicesIn(first.items, operator) : 1),
    0,
  );

/** The assertions made by requiring that `condition` is true or, when `negated`, false. */
export function assertionsOfCondition(condition: Token[], negated: boolean, depth = 0): RawAssertion[] {
  const [first] = condition;
  if (!first || depth > 20) return [];
  const inner = (part: Token[], negate = negated): RawAssertion[] => assertionsOfCondition(part, negate, depth + 1);
  if (truthOf(condition) === !negated) return [implied('truthy', word('true'))];
  // Python's `assert (x, "message")` asserts a tuple, which is always true.
  if (condition.length === 1 && first.text === '(')
    return inner(split(first.items).length > 1 ? word('true') : first.items);
  for (const [operator, needsAll] of [
    [/^(\|\||or)$/, negated],
    [/^(&&|and)$/, !negated],
  ] as const) {
    const parts = split(condition, operator);
    if (parts.length < 2) continue;
    if (needsAll) return parts.flatMap((part) => inner(part));
    const matcher = String(choicesIn(condition, operator));
    return [{ relation: 'either', negated, matcher, subject: condition, expected: [] }];
  }
  if (textOf(condition.slice(-2)) === 'else True')
    return [{ relation: 'either', negated, matcher: '2', subject: condition, expected: [] }];
  if (first.text === 'not') return inner(condition.slice(1), !negated);
  const find = (pattern: RegExp): number =>
    condition.findIndex(
      (next, index) =>
        index > 0 && next.kind !== 'group' && pattern.test(next.text) && condition[index - 1]?.text !== '.',
    );
  const equality = find(/^([=!]==?|=~|is|in|instanceof)$/);
  const at =
    equality > 0 ||
    condition.some((next, index) => next.text === '>' && /^(\(|::)$/.test(condition[index + 1]?.text ?? ''))
      ? equality
      : find(/^[<>]=?$/);
  if (at < 0) return first.text === '!' ? inner(condition.slice(1), !negated) : [predicate(condition, negated)];
  const [notBefore, notAfter] = [condition[at - 1]?.text === 'not', condition[at + 1]?.text === 'not'];
  const [left, right] = [condition.slice(0, at - Number(notBefore)), condition.slice(at + 1 + Number(notAfter))];
  return [comparison(left, condition[at]?.text ?? '', right, negated !== (notBefore || notAfter))];
}

/** Finds the real comparison inside `assertTrue(a == b)`, `expect(a > b).toBe(true)` or `a == approx(b)`. */
export function unwrap(assertion: RawAssertion): RawAssertion[] {
  const { relation, negated, matcher, subject, expected } = assertion;
  const keepName = (inner: RawAssertion): RawAssertion => (inner.relation === 'truthy' ? { ...inner, matcher } : inner);
  if (relation === 'truthy') return assertionsOfCondition(subject, negated).map(keepName);
  if (relation !== 'equal') return [assertion];
  for (const [one, other] of [
    [subject, expected],
    [expected, subject],
  ] as const) {
    const value = other.length === 1 ? other[0]?.text.toLowerCase() : undefined;
    if (value === 'true' || value === 'false')
      return assertionsOfCondition(one, negated !== (value === 'false')).map(keepName);
    if (other.at(-2)?.text !== 'approx') continue;
    const [near = [], ...extra] = split(other.at(-1)?.items ?? []);
    return [{ ...assertion, relation: 'close', subject: one, expected: near, tolerance: toleranceOf('', extra) }];
  }
  return [assertion];
}
