import type { RawAssertion, Relation } from './model.js';
import { token, type Token } from './syntax/tokens.js';

interface Meaning {
  relation: Relation;
  /** The value that the name itself stands for, or a bound's operator. */
  implies?: string;
  negated: boolean;
}

/** A matcher's name (in lower case, without its library's prefix), its relation, `implies`, and whether it negates. */
const MEANINGS: [RegExp, Relation, string?, boolean?][] = [
  [
    /^(deep|strict|array|iterable|dict|list|tuple|set|sequence|multiline|json|yaml)*(eq|eql|equals?)(to|values|error|f)?$/,
    'equal',
  ],
  [
    /^(|is|be|same|sameas|sameinstanceas|strictsame|identical|exactly|erroris|containsexactly|deeplooseequal|looseequal)$/,
    'equal',
  ],
  [
    /^(match|throwerrormatching)?(inline|file|debug)?snapshot$|^(been)?(last|nth)?called(once|exactlyonce)?(with|times)$/,
    'equal',
  ],
  [
    /^(message|messagethat|tostring|countequal|elementsmatch|matcharray|containexactly|containsexactlyinanyorder)$/,
    'equal',
  ],
  [/^ne$/, 'equal', undefined, true],
  [/^(null|nil|none|undefined|noerror|iferror|nullvalue)$/, 'equal', 'null'],
  [/^(defined|exists?|present|some|error|anything)$/, 'equal', 'null', true],
  [/^(empty|zero)$/, 'equal', 'empty'],
  [/^(true|ok|truthy|assert)$/, 'truthy'],
  [/^(false|falsy|falsey)$/, 'truthy', undefined, true],
  [/^(closeto|close|almostequals?|allclose|approximately|indelta|inepsilon|within|near)$/, 'close'],
  [/^(greater|greaterthan|above|gt)$/, 'bound', '>'],
  [/^(greater(than)?(or)?equal(to)?|least|atleast|gte)$/, 'bound', '>='],
  [/^(less|lessthan|below|lt)$/, 'bound', '<'],
  [/^(less(than)?(or)?equal(to)?|most|atmost|lte)$/, 'bound', '<='],
  [
    /^(instanceof|instance|a|an|aninstanceof|kindof|akindof|type|typeof|isa|callable|array|string|number|object|function|respondto|erroras)$/,
    'type',
  ],
  [
    /^(throws?|rejects?|rejected|raises?|panics?|warns|thrownby)(error|exception|exactly|async|regexp?|with\w*)?$/,
    'throws',
  ],
  [
    /^(error|message)?(contain|include|match|regex|starts?with|ends?with)|^(in|like|subset|prefix|suffix|property|keys?|items?|oneof|between|anycall)$/,
    'part',
  ],
  [/^(len|length|lengthof|size)$/, 'equal', 'length'],
  [/^(been)?called$/, 'exists'],
  [/^(been)?calledonce$/, 'equal', '1'],
];

export const word = (text: string): Token[] => [token('word', text, 0)];

export function meaningOf(name: string): Meaning | undefined {
  const parts = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[_!?]/)
    .filter(Boolean);
  const negated = parts.some((part) => /^(not|refute|wont)$/.test(part));
  const bare = parts.filter((part) => !/^(not|refute|wont|does)$/.test(part));
  while (bare.length > 1 && /^(debug|assert|must|should|to|be|is|has|have)$/.test(bare[0] ?? '')) bare.shift();
  const stem = parts[0] === 'refute' && bare.length === 0 ? 'true' : bare.join('');
  const [, relation, implies, opposite = false] =
    MEANINGS.find(([pattern]) => pattern.test(stem)) ??
    MEANINGS.find(([pattern]) => pattern.test(stem.replace(/f$/, ''))) ??
    [];
  return relation && { relation, implies, negated: negated !== opposite };
}

const numberIn = (tokens: readonly Token[] = []): number | undefined => {
  const found = tokens.findLast((next) => next.kind === 'number' || next.kind === 'group');
  return found?.kind === 'group' ? numberIn(found.items) : found && parseFloat(found.text);
};

/** How far off a value may be, from the arguments after the expected one. */
export function toleranceOf(matcher: string, extra: readonly Token[][]): number {
  const numbers = extra.filter((arg) => numberIn(arg) !== undefined);
  const digits = /^(toBeCloseTo|assertAlmostEquals?)$/.test(matcher);
  if (numbers.length === 0) return matcher === 'toBeCloseTo' ? 0.005 : digits ? 5e-8 : 1e-6;
  const sizes = numbers.map((arg) => {
    const value = numberIn(arg) ?? 0;
    return digits && arg[0]?.text !== 'delta' ? 10 ** -value / 2 : value;
  });
  return sizes.reduce((sum, size) => sum + size);
}

export const OPPOSITE: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** The assertion that a named matcher makes about a subject. `args` are the arguments after the subject. */
export function assertionOf(
  matcher: string,
  subject: Token[],
  args: readonly Token[][],
  negate: boolean,
): RawAssertion {
  const meaning = meaningOf(matcher);
  const negated = negate !== (meaning?.negated ?? false);
  const relation = meaning?.relation ?? 'other';
  const assertion: RawAssertion = { relation, negated, matcher, subject, expected: args[0] ?? [] };
  const implies = meaning?.implies;
  if (relation === 'bound')
    return { ...assertion, negated: false, matcher: (negated ? OPPOSITE[implies ?? ''] : implies) ?? '' };
  if (implies === 'length') return { ...assertion, subject: [...subject, ...word('.'), ...word('length')] };
  if (implies) return { ...assertion, expected: word(implies) };
  if (relation === 'truthy') return { ...assertion, expected: [] };
  const hasDelta = /^assert(Array)?Equals$/.test(matcher) && args[1]?.length === 1 && (numberIn(args[1]) ?? 0) > 0;
  if (relation === 'close' || hasDelta)
    return { ...assertion, relation: 'close', tolerance: toleranceOf(matcher, args.slice(1)) };
  const takesAll = /^(throws|other)$/.test(relation) || /called|contain|include|property/i.test(matcher);
  if (!takesAll) return assertion;
  return { ...assertion, expected: args.flatMap((arg, at) => (at > 0 ? [...word(','), ...arg] : arg)) };
}
