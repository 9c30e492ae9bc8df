// The forms in which assertion libraries are called. A language's file says which of them it has.
import { chainAt, nameOf, type Chain, type Link } from './syntax/chain.js';
import type { Token } from './syntax/tokens.js';
import { assertionsOfCondition, unwrap } from './conditions.js';
import { assertionOf, meaningOf, toleranceOf, word } from './matchers.js';
import type { RawAssertion } from './model.js';

export interface AssertionStyle {
  /** The functions that start a chain such as `expect(a).toBe(b)`. */
  fluent?: RegExp;
  /** The links of such a chain that take their matcher as a value. */
  takesMatcher?: RegExp;
  /** The dotted names, besides those with "assert" in them, of calls that assert if they end in a known matcher. */
  calls?: RegExp;
  expectedComesFirst?: true;
  /** A call's arguments without those that are not compared. `count` is how many its matcher compares. */
  compared?: (args: Token[][], count: number) => Token[][];
  /** For a call that expects an error: the code that should throw, and what it should throw. */
  throwing?: (call: Link) => [code: Token[], expected: Token[][]];
  /** Reads the forms of this language alone. `start` is the index of the chain's first call. */
  others?: (chain: Chain, start: number) => RawAssertion[] | undefined;
}

const FILLER = /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|assert)$/;
const DESCRIBES = /^(as|describedAs|withFailMessage)$/;
const LIBRARY = /^(assert|Assertions|t|tt|tap|self|chai|s|suite|ctx|c|expect|org|junit|jupiter|api|\w*Assert|softly)$/;
const HELPER =
  /^_?(assert|refute|expect|verify|check|ensure|should|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;

export const isFailure = (chain: Chain): boolean =>
  chain.links.at(-1)?.args ? FAILS.test(nameOf(chain)) : nameOf(chain) === 'flunk';

export const isString = (arg: Token[] | undefined): boolean =>
  arg?.[0]?.kind === 'string' && !arg[0].text.startsWith('/') && arg[1]?.text !== '.';

/** A call that asserts something, in a way that is not known. */
export const opaque = (matcher: string, args: Token[][]): RawAssertion[] => [
  { relation: 'other', negated: false, matcher, subject: args.flat(), expected: [] },
];

/** A matcher that is passed as a value, as in Hamcrest and RSpec. */
function passed(subject: Token[], matcher: Token[], negated: boolean, depth = 0): RawAssertion[] {
  if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'punctuation')
    return assertionsOfCondition([...subject, ...matcher.slice(1)], negated);
  const { links } = chainAt(matcher);
  const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
  if (!first) return [];
  const { name, args = [] } = first;
  const inner = args[0] ?? [];
  const wrapsMatcher = inner[1]?.text === '(' && meaningOf(inner[0]?.text ?? '') !== undefined;
  if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
    return passed(subject, inner, negated !== (name === 'not'), depth + 1);
  if (name === 'be_within')
    return [{ ...assertionOf(name, subject, rest[0]?.args ?? [], negated), tolerance: toleranceOf('', args) }];
  if (name === 'be' && args.length === 0) return [assertionOf('be_truthy', subject, [], negated)];
  const choices = links.filter((link) => link.name === 'or').length + 1;
  if (choices > 1) return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
  return [assertionOf(name, subject, [...args, ...rest.flatMap((link) => link.args ?? [])], negated)];
}

/** The links that follow `expect(subject)`. */
export function fluent(subject: Token[], links: readonly Link[], takesMatcher?: RegExp): RawAssertion[] {
  const assertions: RawAssertion[] = [];
  let negated = false;
  for (const { name, args } of links) {
    if (takesMatcher?.test(name)) return passed(subject, args?.[0] ?? [], /not/i.test(name));
    if (name === 'not') negated = !negated;
    else if (name === 'rejects') assertions.push(assertionOf(name, subject, [], false));
    // Jest's matchers do nothing unless they are called, while Chai's are properties.
    else if (args ? !DESCRIBES.test(name) : !FILLER.test(name) && !/^to[A-Z]/.test(name))
      assertions.push(assertionOf(name, subject, args ?? [], negated));
  }
  return assertions.length > 1 && assertions[1]?.relation === 'throws' ? assertions.slice(1) : assertions;
}

/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
export function called(call: Link, style: AssertionStyle): RawAssertion[] {
  const { name, args: given = [] } = call;
  const matcher = name === 'error' ? 'ifError' : name;
  const { relation, implies } = meaningOf(matcher) ?? {};
  const args = style.compared?.(given, relation === 'truthy' || implies === 'null' ? 1 : 2) ?? given;
  if (!relation) return opaque(name, args);
  const [first = [], second = [], ...rest] = args;
  if (relation === 'throws') return [assertionOf(name, ...(style.throwing?.(call) ?? [second, [first]]), false)];
  const expectedFirst =
    /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
    (style.expectedComesFirst && !implies && /^(equal|close)$/.test(relation) && !name.includes('Error'));
  const [subject, expected] = expectedFirst ? [second, first] : [first, second];
  const tolerance = relation === 'close' || /^assert(Array)?Equals$/.test(name) ? rest : [];
  return [assertionOf(matcher, subject, [expected, ...tolerance], false)];
}

function read(chain: Chain, style: AssertionStyle): RawAssertion[] {
  const { links } = chain;
  const start = links.findIndex((link) => link.args ?? link.block ?? link.name.endsWith('_expected'));
  const call = links[start];
  const receivers = links.slice(0, Math.max(start, 0)).map(({ name }) => name);
  if (call && style.fluent?.test(call.name) && receivers.every((name) => LIBRARY.test(name))) {
    const args = call.args ?? [];
    const subject = args[0] ?? (call.block ? [call.block] : word('subject'));
    if (args.length > 1 && /^assert_?that$/i.test(call.name))
      return passed(args.at(-2) ?? [], args.at(-1) ?? [], false);
    const thrown = /Thrown|Exception/.test(call.name) ? [assertionOf('throws', subject, [], false)] : [];
    return [...thrown, ...fluent(subject, links.slice(start + 1), style.takesMatcher)];
  }
  const own = style.others?.(chain, start);
  if (own || !call || isFailure(chain)) return own ?? [];
  const isAssertion =
    (receivers.some((name) => /^(assert|require)$/i.test(name)) && call.name !== 'New') ||
    (/^(debug_)?(assert|refute)/.test(call.name) && receivers[0] !== 'console') ||
    (style.calls?.test([...receivers, call.name].join('.')) && meaningOf(call.name));
  if (isAssertion) return called(call, style);
  const isHelper =
    HELPER.test(call.name) && call.name !== 'expect' && /^(|self|this|Mockito)$/.test(receivers[0] ?? '');
  const args = links.slice(start).flatMap((link) => link.args ?? []);
  return isHelper ? opaque(call.name, args) : [];
}

/** What a chain of calls asserts, if anything. */
export const assertionsOfChain = (chain: Chain, style: AssertionStyle): RawAssertion[] =>
  read(chain, style)
    .flatMap(unwrap)
    .map((assertion) => ({ call: chain.tokens, ...assertion }));
