import type { Language } from '../files/kinds.js';
import { chainAt, nameOf, type Chain, type Link } from './chain.js';
import { assertionsOfCondition, unwrap } from './conditions.js';
import { assertionOf, meaningOf, toleranceOf, word } from './matchers.js';
import type { RawAssertion } from './model.js';
import type { Token } from './tokens.js';

const FLUENT = /^(expect|expectTypeOf|assertThat\w*|Expect|assert_that|_|value|is_expected|are_expected|soft)$/;
const FILLER =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|as|describedAs|withFailMessage|assert|soft)$/;
const RECEIVER = /^(assert|Assert|Assertions|require|t|tt|tap|self|strict|chai|pytest|s|suite|is|np|testing|ctx|c)$/;
const IMPORTED = /^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match|raises)$/i;
const HELPER =
  /^_?(assert|refute|expect|verify|check|ensure|should|must|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;

export const isFailure = (chain: Chain): boolean =>
  FAILS.test(nameOf(chain)) && (chain.links.at(-1)?.args !== undefined || nameOf(chain) === 'flunk');

const isString = (arg: Token[] | undefined): boolean => arg?.[0]?.kind === 'string' && !arg[0].text.startsWith('/');
const opaque = (matcher: string, args: Token[][]): RawAssertion => ({
  relation: 'other',
  negated: false,
  matcher,
  subject: args.flat(),
  expected: [],
});

/** A matcher that is passed as a value, as in Hamcrest and RSpec. */
function passed(subject: Token[], matcher: Token[], negated: boolean, language: Language, depth = 0): RawAssertion[] {
  if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'punctuation')
    return assertionsOfCondition([...subject, ...matcher.slice(1)], negated, language);
  const { links } = chainAt(matcher, 0, language);
  const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
  if (!first) return [];
  const { name, args = [] } = first;
  const inner = args[0] ?? [];
  const wrapsMatcher = inner[1]?.text === '(' && meaningOf(inner[0]?.text ?? '') !== undefined;
  if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
    return passed(subject, inner, negated !== (name === 'not'), language, depth + 1);
  if (name === 'be_within')
    return [{ ...assertionOf(name, subject, rest[0]?.args ?? [], negated), tolerance: toleranceOf('', args) }];
  if (name === 'be' && args.length === 0) return [assertionOf('be_truthy', subject, [], negated)];
  const choices = links.filter((link) => link.name === 'or').length + 1;
  if (choices > 1) return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
  const more = rest.flatMap((link) => link.args ?? []);
  return [assertionOf(name, subject, [...args, ...more], negated)];
}

function fluent(subject: Token[], links: readonly Link[], language: Language): RawAssertion[] {
  const assertions: RawAssertion[] = [];
  let negated = false;
  for (const { name, args } of links) {
    if (language === 'ruby' && /^(to|not_to|to_not|should|should_not)$/.test(name))
      return passed(subject, args?.[0] ?? [], name.includes('not'), language);
    if (language === 'go' && args?.[0]) return passed(subject, args[0], name.includes('Not'), language);
    if (name === 'not') negated = !negated;
    else if (name === 'rejects') assertions.push(assertionOf(name, subject, [], false));
    // Jest's matchers do nothing unless they are called, while Chai's are properties.
    else if (!(FILLER.test(name) && (!args || language === 'java')) && (args || !/^to[A-Z]/.test(name)))
      assertions.push(assertionOf(name, subject, args ?? [], negated));
  }
  return assertions.length > 1 && assertions[1]?.relation === 'throws' ? assertions.slice(1) : assertions;
}

/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
function called({ name, args: given = [], block }: Link, language: Language): RawAssertion[] {
  const firstArgument = (given[0] ?? []).slice(0, 3).map(({ text }) => text);
  let args = language === 'go' && /^(t|tb|b|\w+ ?\.T)$/.test(firstArgument.join('')) ? given.slice(1) : given;
  const matcher = name === 'error' && language === 'js' ? 'ifError' : name;
  const meaning = meaningOf(matcher);
  if (!meaning || (name === 'assert_matches!' && args.length < 2)) return [opaque(name, args)];
  const { relation, implies } = meaning;
  const arity = relation === 'truthy' || implies === 'null' ? 1 : 2;
  // JUnit 4 takes its message first, JUnit 5 last.
  if (language === 'java' && args.length > arity && isString(args[0]) && !isString(args.at(-1))) args = args.slice(1);
  const [first = [], second = [], ...rest] = args;
  if (name === 'assert_operator') return assertionsOfCondition([...first, ...second, ...rest.flat()], false, language);
  if (relation === 'throws' && language !== 'js' && language !== 'go') {
    const isCall = (arg: Token[], at: number): boolean =>
      at > (/Regex/.test(name) ? 1 : 0) && arg[0]?.text !== 'match' && language !== 'ruby';
    const expected = args.filter((arg, at) => !isCall(arg, at));
    return [assertionOf(name, block ? [block] : args.filter(isCall).flat(), expected, false)];
  }
  if (relation === 'throws')
    return [assertionOf(name, first, isString(second) && language === 'js' ? [] : args.slice(1, 2), false)];
  const expectedFirst =
    /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
    (arity === 2 &&
      !implies &&
      /^(equal|close)$/.test(relation) &&
      /^(java|ruby|go)$/.test(language) &&
      !/Error/.test(name));
  const [subject, expected] = expectedFirst ? [second, first] : [first, second];
  const extra = relation === 'close' || language === 'java' ? rest : [];
  return [assertionOf(matcher, subject, [expected, ...extra], false)];
}

/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given: readonly Token[][]): RawAssertion[] {
  const isCallback = (arg: Token[]): boolean => arg.some((next) => /^(function|=>|done|cb)$/.test(next.text));
  const [first, second] = given.filter((arg) => !isCallback(arg));
  const assertion = (subject: Token[], value: Token[]): RawAssertion => assertionOf('equal', subject, [value], false);
  if (!first) return [];
  if (first[0]?.kind === 'number')
    return [assertion(word('status'), first), ...(second ? [assertion(word('body'), second)] : [])];
  return [second ? assertion([...word('header'), ...first], second) : assertion(word('body'), first)];
}

function read(chain: Chain, language: Language): RawAssertion[] {
  const { links, tokens } = chain;
  const start = links.findIndex((link) => link.args ?? link.block ?? /_expected$/.test(link.name));
  const call = links[start];
  const receivers = links.slice(0, Math.max(start, 0)).map(({ name }) => name);
  const isOurs = receivers.every(
    (name) => RECEIVER.test(name) || /^(expect|org|junit|jupiter|api|\w*Assert|\w*_assertions|std|softly)$/.test(name),
  );
  const that = call?.name === 'assertWithMessage' ? links[start + 1] : undefined;
  if (that?.name === 'that') return fluent(that.args?.[0] ?? [], links.slice(start + 2), language);
  if (call && isOurs && FLUENT.test(call.name)) {
    const args = call.args ?? [];
    const subject = args[0] ?? (call.block ? [call.block] : word('subject'));
    if (args.length > 1 && /^assert_?that$/i.test(call.name))
      return passed(args.at(-2) ?? [], args.at(-1) ?? [], false, language);
    const thrown = /Thrown|Exception/.test(call.name) ? [assertionOf('throws', subject, [], false)] : [];
    const assertions = [...thrown, ...fluent(subject, links.slice(start + 1), language)];
    if (/^(expect|assertThat)/.test(call.name) || language === 'ruby' || call.name === 'Expect') return assertions;
  }
  const should = links.findIndex(
    ({ name }, at) => /^(should(_not)?|(must|wont)_\w+)$/.test(name) && (at > 0 || language === 'ruby'),
  );
  if (should >= 0 && /^(js|ruby)$/.test(language))
    return fluent(tokens.slice(0, links[should]?.at), links.slice(should), language);
  const last = links.at(-1);
  if (last?.args && /^assert_(not_|any_|has_)?(call|await)/.test(last.name))
    return [assertionOf(last.name, tokens.slice(0, last.at), last.args, false)];
  const expectations = language === 'js' ? links.filter((link, at) => at > start && link.name === 'expect') : [];
  if (expectations.length > 0) return expectations.flatMap(({ args = [] }) => ofResponse(args));
  const callee = language === 'go' && /^(Require|Assert)$/.test(call?.name ?? '') ? links[start + 1] : call;
  if (!callee || isFailure(chain)) return [];
  const hasLibrary =
    receivers.some((name) => /^(assert|require)$/i.test(name)) &&
    (isOurs || language === 'js') &&
    callee.name !== 'New';
  const isNamed = /^(debug_)?(assert|refute)/.test(callee.name) && (isOurs || language !== 'js');
  const isKnown =
    meaningOf(callee.name) !== undefined &&
    (receivers.length > 0
      ? isOurs &&
        (language === 'js'
          ? /^(t|tt|tap|strict)$/.test(receivers[0] ?? '')
          : language === 'go'
            ? /^(s|suite|is)$/.test(receivers[0] ?? '')
            : /^(raises|warns)$/.test(callee.name))
      : /^(js|python)$/.test(language) &&
        IMPORTED.test(callee.name) &&
        (language === 'js' || callee.name === 'raises'));
  if (hasLibrary || isNamed || isKnown) return called(callee, language);
  const takesT = language === 'go' && callee.args?.[0]?.[0]?.text === 't' && /^(test|run|validate)/i.test(callee.name);
  const isHelper =
    HELPER.test(callee.name) &&
    (receivers.length === 0 || /^(self|this|Mockito)$/.test(receivers[0] ?? '')) &&
    !/^(must|expect$)/.test(callee.name);
  if (!takesT && !isHelper) return [];
  const args = links.slice(start).flatMap((link) => link.args ?? []);
  return [opaque(callee.name, args)];
}

/** What a chain of calls asserts, if anything. */
export const assertionsOfChain = (chain: Chain, language: Language): RawAssertion[] =>
  read(chain, language)
    .flatMap((assertion) => unwrap(assertion, language))
    .map((assertion) => ({ ...assertion, call: chain.tokens }));
