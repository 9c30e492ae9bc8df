// Makes an assertion fail. The forms that many languages share are here, and the others in each one's canary.ts.
import type { CanaryStyle, Target } from '../languages/canary.js';
import { isConstant } from '../source/conditions.js';
import { around, otherLiteral, type Edits } from '../source/edits.js';
import { meaningOf } from '../source/matchers.js';
import type { RawAssertion } from '../source/model.js';
import { EXPECTED_NAME } from '../source/scope.js';
import type { ParsedFile } from '../source/style.js';
import { chainAt } from '../source/syntax/chain.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, shapeOf, textOf } from '../source/syntax/tree.js';

const EXACT =
  /^(toBe|to(Strict)?Equal|(deep)?(strict)?equals?|eql?|is|same|strictSame|isEqualTo|assert_?(Array|List|Dict|Tuple|Set|Sequence|MultiLine|Count|Iterable)?_?Eq(uals?)?!?|must_equal|EqualValues)$/i;

export function targetOf(raw: RawAssertion, block: Token[], file: ParsedFile): Target {
  const { links, tokens } = chainAt(raw.call ?? []);
  const { at = 0, args = [] } = links.at(-1) ?? {};
  return { ...raw, file, block, links, name: tokens[at === 0 ? 0 : at + 1], args };
}

/** In `a == b ? c : d`, the comparison does not decide. */
const hasChoice = (tokens: readonly Token[]): boolean => / (\? (?!\.|[=!]=)|if |for )/.test(shapeOf(tokens));

const looksExpected = (side: Token[]): boolean => isConstant(flat(side)) || EXPECTED_NAME.test(side.at(-1)?.text ?? '');

/** Edits that make the assertion's expected value wrong. */
export function wrongValue(target: Target, style: CanaryStyle): Edits {
  const { relation, negated, matcher, subject, expected, condition, links, args } = target;
  const last = links.at(-1)?.name;
  if (negated) return undefined;
  if (relation === 'throws' && last === matcher) return style.wrongValue?.(target);
  if (relation !== 'equal' || expected.length === 0) return undefined;
  const own = style.wrongValue?.(target);
  if (own) return own.length > 0 ? own : undefined;
  const isOperator = /^[=!]==?$/.test(matcher);
  const isOwnMatcher = last === matcher || (last === 'to' && args[0]?.[0]?.text === matcher);
  if (isOperator ? hasChoice(condition ?? [...subject, ...expected]) : !isOwnMatcher || !EXACT.test(matcher))
    return undefined;
  const [wanted, found] =
    looksExpected(subject) && !looksExpected(expected) ? [subject, expected] : [expected, subject];
  const second = (subject[0]?.start ?? 0) > (expected[0]?.start ?? 0) ? subject : expected;
  return style.wrongSide({ wanted, found, second, isOperator }, target);
}

const assertsEquality = ({ relation, negated, subject, expected }: RawAssertion): boolean =>
  !negated &&
  (relation === 'either'
    ? flat(subject).some((text) => /^(==|equals)$/.test(text))
    : relation === 'equal' && expected[0]?.start !== undefined);

/** Edits that make the assertion expect the opposite, for one that has no value to make wrong. */
export function opposite(target: Target, style: CanaryStyle): Edits {
  const { condition, links, args, file } = target;
  const negate = style.negate ?? ((tokens: Token[]): Edits => around(tokens, '!(', ')'));
  const flip = style.flip ?? ((tokens: Token[]): Edits => otherLiteral(tokens, file.text));
  // An equality that always holds would fail its opposite too.
  if (assertsEquality(target) && style.mayBeOverloaded?.(target)) return undefined;
  if (condition) return negate(condition, target);
  const own = style.opposite?.(target);
  if (own) return own;
  const name = links.at(-1)?.name ?? '';
  const { relation, negated } = meaningOf(name) ?? {};
  if (relation === 'equal' && EXACT.test(name) && !negated && args.length === 2)
    return args.map((arg) => (/^(true|false)$/i.test(textOf(arg)) ? flip(arg, target) : undefined)).find(Boolean);
  const [value = [], more] = args.filter(
    (arg) => !(arg[0]?.kind === 'string' && arg.length === 1) && textOf(arg) !== 't',
  );
  return relation !== 'truthy' || (more && style.conditionMayComeLater) ? undefined : negate(value, target, !negated);
}
