import { chainAt, type Link } from '../source/syntax/chain.js';
import { isConstant } from '../source/conditions.js';
import { meaningOf } from '../source/matchers.js';
import type { RawAssertion } from '../source/model.js';
import { EXPECTED_NAME } from '../source/scope.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, shapeOf, statementsOf, textOf } from '../source/syntax/tree.js';
import { around, foreignValue, instead, otherLiteral, otherValue, replaced, type Edit, type Source } from './values.js';

type Edits = Edit[] | undefined;

const EXACT =
  /^(toBe|to(Strict)?Equal|(deep)?(strict)?equals?|eql?|is|same|strictSame|isEqualTo|assert_?(Array|List|Dict|Tuple|Set|Sequence|MultiLine|Count|Iterable)?_?Eq(uals?)?!?|must_equal|EqualValues)$/i;
/** Pairs of assertions of which exactly one holds, whatever equality does. */
const OPPOSITES = [
  'assertIsNone assertIsNotNone,assertIs assertIsNot,assertIn assertNotIn,assertIsInstance assertNotIsInstance',
  'assertRegex assertNotRegex,assertGreater assertLessEqual,assertLess assertGreaterEqual,assertNull assertNotNull',
  'assertSame assertNotSame,isTrue isFalse,isNull isNotNull,isEmpty isNotEmpty,assert_called assert_not_called',
  'assert_nil refute_nil,assert_match refute_match,assert_includes refute_includes,assert_empty refute_empty',
  'Nil NotNil,Error NoError,Contains NotContains,Empty NotEmpty,ErrorIs NotErrorIs,match doesNotMatch',
].flatMap((row) => row.split(',').map((pair) => pair.split(' ')));

/** In `a == b ? c : d`, the comparison does not decide. */
const hasChoice = (tokens: readonly Token[]): boolean => / (\? (?!\.|[=!]=)|if |for )/.test(shapeOf(tokens));

/** The value of a variable that is set in `block` and read once, and so cannot be an input too. */
function definitionOf([name, more]: Token[], block: Token[]): Token[] {
  if (name?.kind !== 'word' || more || flat(block).filter((text) => text === name.text).length !== 2) return [];
  const statement =
    statementsOf(block).find((tokens) => tokens[0]?.text === 'let' && tokens[1]?.text === name.text) ?? [];
  return statement.slice(statement.findIndex(({ text }) => text === '=') + 1);
}

function wrongSide({ subject, expected }: RawAssertion, block: Token[], source: Source, takesAny: boolean): Edits {
  const { language } = source;
  const looksExpected = (side: Token[]): boolean =>
    isConstant(flat(side)) || EXPECTED_NAME.test(side.at(-1)?.text ?? '');
  const sides = looksExpected(subject) && !looksExpected(expected) ? [subject, expected] : [expected, subject];
  const [wanted = []] = sides;
  if (language === 'rust')
    return sides.map((side) => otherValue(side, source) ?? otherValue(definitionOf(side, block), source)).find(Boolean);
  const literal = source.isTypeScript
    ? undefined
    : (/^(java|go)$/.test(language) ? otherValue : otherLiteral)(wanted, source);
  if (literal || !takesAny) return literal;
  // Java and Ruby ask the first of the two whether it equals the second, so the first has to stay.
  const second = (subject[0]?.start ?? 0) > (expected[0]?.start ?? 0) ? subject : expected;
  return foreignValue(language === 'java' || language === 'ruby' ? second : wanted, source);
}

/** Supertest reports to whoever waits for the request. */
function wrongResponse({ expected, call = [] }: RawAssertion, last: Link, source: Source): Edits {
  const before = source.text.slice(Math.max((call[0]?.start ?? 0) - 7, 0), call[0]?.start);
  const isHeard = /(await|return|=>) $/.test(before)
    ? last.name === 'expect'
    : textOf(last.args?.at(-1) ?? []) === 'done';
  return isHeard && /^(expect|end)$/.test(last.name) ? otherLiteral(expected, source) : undefined;
}

function wrongException({ name, args = [] }: Link, source: Source): Edits {
  const [first = [], second = []] = args;
  if (source.language === 'python' && /^(raises|assertRaises(Regex)?)$/.test(name))
    return around(first, '(type("Canary", (Exception,), {}) or (', '))');
  if (name === 'assert_raises' && source.language === 'ruby' && args.length === 1)
    return around(first, '(Class.new(StandardError) || ', ')');
  if (name === 'assertThrows' && first.at(-1)?.text === 'class') return around(second, 'true ? () -> {} : ', '');
  if (source.language !== 'js' || !/^(throws|throwsAsync|rejects)$/.test(name)) return undefined;
  return instead(first, name === 'throws' ? '(() => {})' : '(async () => {})', source);
}

/** Edits that make the assertion's expected value wrong. `block` is the code around it. */
export function wrongValue(raw: RawAssertion, block: Token[], source: Source): Edits {
  const { relation, negated, matcher, expected, call, condition } = raw;
  const { language } = source;
  if (negated) return undefined;
  const { links } = chainAt(call ?? []);
  const last = links.at(-1) as Link;
  if (relation === 'throws' && last.name === matcher) return wrongException(last, source);
  if (relation !== 'equal' || expected.length === 0) return undefined;
  if (
    language === 'js' &&
    links.some(({ name }, at) => at > 0 && name === 'expect') &&
    raw.subject[0]?.start === undefined
  )
    return wrongResponse(raw, last, source);
  if (/^[=!]==?$/.test(matcher))
    return /^(go|java)$/.test(language) || hasChoice(condition ?? [...raw.subject, ...expected])
      ? undefined
      : wrongSide(raw, block, source, true);
  if (/InlineSnapshot$/.test(matcher)) return otherLiteral(expected, source);
  const args = last.args ?? [];
  if (language === 'java' && matcher === 'equals') return foreignValue(expected, source);
  const isOwnMatcher = last.name === matcher || (last.name === 'to' && args[0]?.[0]?.text === matcher);
  if (!isOwnMatcher || !EXACT.test(matcher)) return undefined;
  if (language === 'java' && args.length > 2) {
    // Whether the message comes first or last, the second argument is compared. A tolerance is no message.
    const hasMessage = args.length === 3 && [args[0], args[2]].some((arg) => arg?.[0]?.kind === 'string');
    return hasMessage && matcher === 'assertEquals' ? foreignValue(args[1] ?? [], source) : undefined;
  }
  // Only these are known to take a value of any type.
  const takesAny =
    language === 'go'
      ? source.text.includes('stretchr/testify')
      : language !== 'java' || /^(assertEquals|isEqualTo)$/.test(matcher);
  return wrongSide(raw, block, source, takesAny);
}

/** Whether the assertion rests on an equality that the code under test may define. */
function mayBeOverloaded(
  { relation, negated, matcher, subject, expected }: RawAssertion,
  { language }: Source,
): boolean {
  if (language === 'js' || negated) return false;
  if (relation === 'either') return language !== 'go' && flat(subject).some((text) => /^(==|equals)$/.test(text));
  if (relation !== 'equal' || expected[0]?.start === undefined) return false;
  if (language === 'go')
    return (
      /^Equals?$/.test(matcher) &&
      !/\b(bytes|slices|maps|cmp) \. Equal/.test(textOf(subject)) &&
      subject.at(-1)?.end === (expected[0].start ?? 0) - matcher.length - 2
    );
  if (language === 'rust')
    return ![subject, expected].some((side) => /^None$|^format ! |\. (to_string|len|as_str) \(\)$/.test(shapeOf(side)));
  return !/^(is|assertIs|assertSame|be)$/.test(matcher) && !(language === 'java' && /^[=!]=$/.test(matcher));
}

function negation(condition: Token[], { language }: Source): Edits {
  // These bind a name that the code after them needs.
  if (/\blet\b|instanceof [\w .]+ [a-z]\w*/.test(shapeOf(condition))) return undefined;
  return around(condition, language === 'python' ? 'not (' : '!(', ')');
}

/** Edits that make the assertion expect the opposite, for one that has no value to make wrong. */
export function opposite(raw: RawAssertion, source: Source): Edits {
  const { call = [], condition } = raw;
  const { language } = source;
  if (mayBeOverloaded(raw, source)) return undefined;
  if (condition) return source.isTypeScript ? undefined : negation(condition, source);
  const { links } = chainAt(call);
  const [first, second] = links;
  const { name, args = [], at } = links.at(-1) as Link;
  if (language === 'js' && first?.name === 'expect') {
    const isAwaited = /^(resolves|rejects)$/.test(second?.name ?? '');
    const next = links[isAwaited ? 2 : 1];
    // Snapshots are rewritten, and an awaited matcher may poll until it holds.
    const polls = !isAwaited && source.text.endsWith('await ', call[0]?.start);
    if (!first.args || !next || polls || /Snapshot|Screenshot|eventually|rejected|fulfilled/.test(shapeOf(call)))
      return undefined;
    const nots = links.filter((link) => link.name === 'not');
    if (nots.length === 0) return replaced(call[next.at], '.not.');
    const [dot, not] = call.slice(nots[0]?.at);
    // With an argument, "does not throw this" and "throws this" are not the only two outcomes in every library.
    return nots.length === 1 && links.filter((link) => link.args).length <= 2
      ? [...(replaced(dot, '') ?? []), ...(replaced(not, '') ?? [])]
      : undefined;
  }
  const nameToken = call[at === 0 ? 0 : at + 1];
  if (language === 'ruby' && /^(to|not_to|to_not)$/.test(name))
    return replaced(nameToken, name === 'to' ? 'not_to' : 'to');
  if (
    language === 'rust' &&
    /^assert_(eq|ne)!$/.test(name) &&
    links.length === 1 &&
    !/use .*assert_eq/.test(source.text)
  )
    return replaced(nameToken, name === 'assert_eq!' ? 'assert_ne' : 'assert_eq');
  const other = OPPOSITES.find((pair) => pair.includes(name))?.find((one) => one !== name);
  // A name that is imported alone has no opposite in scope.
  const isInScope =
    links.length > 1
      ? language !== 'go' || source.text.includes('stretchr/testify')
      : language === 'ruby' || /import static org\.junit[\w.]+\*/.test(source.text);
  if (other && isInScope && (language !== 'js' || source.text.includes('node:assert')))
    return replaced(nameToken, other);
  const meaning = meaningOf(name);
  const values = args.filter((arg) => !(arg[0]?.kind === 'string' && arg.length === 1) && textOf(arg) !== 't');
  const [value = []] = values;
  if (meaning?.relation === 'equal' && EXACT.test(name) && !meaning.negated && args.length === 2)
    return args
      .map((arg) =>
        /^(true|false)$/i.test(textOf(arg))
          ? source.isTypeScript
            ? instead(arg, String(textOf(arg) !== 'true'), source)
            : otherLiteral(arg, source)
          : undefined,
      )
      .find(Boolean);
  if (meaning?.relation !== 'truthy' || (values.length > 1 && /^(java|go)$/.test(language))) return undefined;
  // TypeScript narrows types by an asserted condition, so that has to stay.
  return source.isTypeScript
    ? around(value, '(', meaning.negated ? ') || Boolean(1)' : ') && Boolean(0)')
    : negation(value, source);
}
