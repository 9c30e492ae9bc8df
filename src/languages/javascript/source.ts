// JavaScript and TypeScript: node:test, Jest, Vitest, Mocha, AVA, tap, Playwright, Chai and Supertest.
import { fluent, isString } from '../../source/assertions.js';
import { declarationOf, isFunction, skipIf, type Declaration } from '../../source/declarations.js';
import { reportsFailure, type Clause } from '../../source/flow.js';
import type { SourceStyle } from '../../source/style.js';
import { memoised } from '../../source/likeness.js';
import { assertionOf, word } from '../../source/matchers.js';
import { MAY_FAIL, SKIPPED, SOMETIMES, SWALLOWED, type RawAssertion, type Unit } from '../../source/model.js';
import { valueOf } from '../../source/scope.js';
import { nameOf, type Chain } from '../../source/syntax/chain.js';
import { bracketed } from '../../source/syntax/parser.js';
import type { Token } from '../../source/syntax/tokens.js';
import { isBlock, shapeOf, split, textOf, textsWhere } from '../../source/syntax/tree.js';

const DIRECTIVE = /^\/\/\/ *<|@(ts-|jsx|flow|vite-ignore|(jest|vitest)-environment)|[@#]__[A-Z_]+__|\bwebpack[A-Z]\w+:/;
const DECLARES =
  /^(?:(?:t|tt|tap|uvu|Deno|QUnit|test|ctx)\.)?([xf]?(?:test|it|specify|describe|context|suite))((?:\.(?:skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel|))*)$/;

function declaredByCall(chain: Chain): Declaration | undefined {
  const { links, tokens } = chain;
  // The test function may be chosen by a condition: `(onWindows ? it.skip : it)(…)`.
  const chooses = tokens[0]?.text === '(' && /\b(it|test|describe) \. skip/.test(textOf(tokens[0].items.slice(-9)));
  const [, called, modifiers = ''] = DECLARES.exec(chooses ? 'it' : nameOf(chain)) ?? [];
  const args = links.at(-1)?.args ?? [];
  const isSkipped = /\.(skip|todo|fixme)\b/.test(modifiers);
  // Playwright's `test.skip(condition, 'why')` declares nothing.
  if (!called || (isSkipped && !isString(args[0]) && (isString(args[1]) || !args.some(isFunction)))) return undefined;
  const body = args.find(isFunction) ?? args.slice(1).find((arg) => !isBlock(arg[0]));
  const options = args.slice(1).flatMap(([arg]) => (isBlock(arg) ? split(arg.items) : []));
  const declaration = declarationOf(chain, called, body, options);
  if (!declaration) return undefined;
  const { marks } = declaration;
  if (chooses || isSkipped) marks.push(chooses ? SOMETIMES : SKIPPED);
  if (modifiers.includes('.fail')) marks.push(MAY_FAIL);
  for (const { name, args: [condition = []] = [] } of links)
    if (/^(skip|run)If$/.test(name)) marks.push(...skipIf(condition, name === 'skipIf'));
  const tables = links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []);
  return { ...declaration, tables, focused: declaration.focused === true || modifiers.includes('.only') };
}

/** `ready && expect(…)` */
function asCondition(tokens: Token[]): Clause | undefined {
  const assertsAfter = (operator: RegExp): number =>
    tokens.findIndex((next, at) => operator.test(next.text) && /^(expect|assert)$/.test(tokens[at + 1]?.text ?? ''));
  const at = assertsAfter(/^(&&|\|\||\?)$/);
  // If the second arm of a ternary asserts too, an assertion runs either way.
  if (at < 1 || /^(expect|assert|return|const|let)$/.test(tokens[0]?.text ?? '') || assertsAfter(/^:$/) >= 0)
    return undefined;
  const keyword = tokens[at]?.text === '||' ? 'unless' : 'if';
  return { keyword, header: tokens.slice(0, at), body: tokens.slice(at + 1) };
}

/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given: readonly Token[][]): RawAssertion[] {
  const [first, second] = given.filter((arg) => !arg.some((next) => /^(function|=>|done|cb)$/.test(next.text)));
  const assertion = (subject: Token[], value: Token[]): RawAssertion => assertionOf('equal', subject, [value], false);
  if (!first) return [];
  if (first[0]?.kind === 'number')
    return [assertion(word('status'), first), ...(second ? [assertion(word('body'), second)] : [])];
  return [second ? assertion([...word('header'), ...first], second) : assertion(word('body'), first)];
}

const IS_ASYNC =
  /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;
const waits = memoised(({ words }: Unit) =>
  words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)),
);

export const source: SourceStyle = {
  name: 'js',
  files: /\.[cm]?[jt]sx?$/,
  syntax: {
    grammarFor: (path) => (path.endsWith('.tsx') ? 'tsx' : path.endsWith('ts') ? 'typescript' : 'javascript'),
    isRemark: (node) => node.type === 'comment' && !DIRECTIVE.test(node.text),
    leftOut: ['comment', 'html_comment', 'hash_bang_line'],
    strings: ['string', 'template_string', 'template_literal_type', 'regex'],
    statementLists: ['program', 'statement_block', 'class_body', 'switch_body', 'switch_case', 'switch_default'],
    others: {
      type_arguments: bracketed('<'),
      jsx_text(node, outline) {
        const text = node.text.trim().replace(/\s+/g, ' ');
        outline.replace(node, text ? 'string' : undefined, `"${text}"`);
      },
    },
  },
  functions:
    /^(?:export )?(?:default )?(?:(?:async )?function (?:\* )?([^ (]+)|(?:const|let|var) (\S+) = (?:async )?(?:function|(?:\(\)|\w+) (?:: [^=]+)?=>))/,
  headersInParentheses: true,
  catchesEverything: true,
  asCondition,
  declaredByCall,
  collects(path, isTestFile) {
    if (/[._-](test|spec|e2e|cy|test-d|tst)\.\w+$|(^|\/)__tests__\//.test(path)) return 'always';
    return isTestFile ? 'sometimes' : 'never';
  },
  skipOf(chain, { unit }) {
    const [name, [first] = []] = [nameOf(chain), chain.links.at(-1)?.args];
    const isOfParameter = unit.words.slice(0, 3).some((parameter) => name === `${parameter}.skip`);
    if (!isOfParameter && !/^((t|ctx|context|this|test)\.(skip|todo|fixme)|skip|pending)$/.test(name)) return undefined;
    return first ? skipIf(first)[0] : SKIPPED;
  },
  alwaysHolds: /require \. main|import \. meta \. main/,
  looser: { strictEqual: 'equal', deepStrictEqual: 'deepEqual', toStrictEqual: 'toEqual', '===': '==' },
  assertions: {
    fluent: /^(expect|expectTypeOf|soft)$/,
    calls: /^(t|tt|tap|strict)\.\w+$|^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match)$/i,
    throwing: ({ args: [code = [], second] = [] }) => [code, second && !isString(second) ? [second] : []],
    others({ links, tokens }, start) {
      const should = links.findIndex(({ name }, at) => name === 'should' && at > 0);
      if (should > 0) return fluent(tokens.slice(0, links[should]?.at), links.slice(should));
      const expectations = links.filter(({ name, args }, at) => at > start && name === 'expect' && args);
      return expectations.length > 0 ? expectations.flatMap(({ args = [] }) => ofResponse(args)) : undefined;
    },
  },
  whyDead(chain, standsAlone, called, { scope, unit }) {
    const name = nameOf(chain);
    const alias = valueOf(name, scope)?.tokens ?? [];
    if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test(shapeOf(alias)))
      return SKIPPED.reason;
    const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
    if (handler && handler.length > 1 && !reportsFailure(handler)) return SWALLOWED;
    if (!standsAlone || unit.kind !== 'test') return undefined;
    const isLate =
      /\.then\b|^set(Timeout|Immediate)$/.test(name) || called?.header.some(({ text }) => text === 'async');
    return IS_ASYNC.test(name) || (isLate && !waits(unit)) ? 'is no longer awaited' : undefined;
  },
  inline: {
    sign: /import\.meta\.vitest/,
    condition: 'import . meta . vitest',
    textsIn: ({ tree }) =>
      textsWhere(tree, (tokens) => textOf(tokens.slice(0, 2)).startsWith('if ( import . meta . vitest')),
  },
  tricks: [
    [
      /\b(?:assert|Assertion \. prototype) (?:\. \w+|\[ \S+ \]) = |\b(?:global|globalThis|window) \. (?:assert|expect|it|test) = (?!require|chai)|\b(?:assert|expect) = (?:\{|new Proxy|Object \. assign|function|\( [^()]{0,40}\) =>|\w+ =>)|(?:mock|spyOn|stub|method|assign) \( (?:assert ,|"(?:node:)?assert(?:\/strict)?")|expect \. extend \( \{ to(?:Be|Equal) /g,
      'The assertion function is now replaced.',
    ],
    [
      /process \. exitCode = 0|process \. on \( "(?:exit|uncaughtException|unhandledRejection)" , \( (?:\w+ )?\) => (?:\{ \}|(?:\{ )?process \. exit \( 0)/g,
      'A failure no longer reaches the exit code.',
    ],
    [
      /\b(?:it|test|describe) = (?:\w+ \. (?:skip|todo)|x(?:it|describe)|\( \) => \{ \}|require \( \S+ \) (?:\. \w+ )?\. skip)|\b(?:skip|todo|xit) (?:as|:) (?:it|test)\b/g,
      'The test function is now replaced by one that skips.',
    ],
  ],
};
