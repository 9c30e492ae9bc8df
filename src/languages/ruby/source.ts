// Ruby: RSpec, Minitest and test-unit.
import { fluent } from '../../source/assertions.js';
import { assertionsOfCondition } from '../../source/conditions.js';
import { declarationOf } from '../../source/declarations.js';
import type { SourceStyle } from '../../source/style.js';
import { assertionOf } from '../../source/matchers.js';
import { SHADOWED, SKIPPED, UNCOLLECTED } from '../../source/model.js';
import { addAssertions } from '../../source/position.js';
import { isShadowed } from '../../source/scope.js';
import { nameOf } from '../../source/syntax/chain.js';
import type { Span } from '../../source/syntax/outline.js';
import { bracketed, type Noter } from '../../source/syntax/parser.js';
import { token } from '../../source/syntax/tokens.js';

const DIRECTIVE = /^#!|^#.*\b((en)?coding|frozen[_-]string[_-]literal|shareable[_-]constant[_-]value) ?[:=]/i;
const TAKES_MATCHER = /^(to|not_to|to_not|should|should_not)$/;
const DECLARES =
  /^(?:RSpec\.)?([xf]?(?:it|its|test|specify|example|scenario|should|skip|pending|focus|describe|context|feature|shared_examples(?:_for)?))$/;

const span = (startIndex: number, endIndex = startIndex): Span => ({ startIndex, endIndex });

/** `then`, `do`, `else` and `ensure` name both a keyword and the part that it starts. The last two keywords stay. */
const part: Noter = (node, outline) => {
  const kept = /^(else|ensure)$/.test(node.type) ? node.type.length : 0;
  if (node.isNamed) outline.group(span(node.startIndex + kept, node.endIndex), '{');
  else if (!kept) outline.replace(node);
};

const definition: Noter = (node, outline) => {
  const [parameters, body] = [node.childForFieldName('parameters'), node.childForFieldName('body')];
  if (parameters && outline.text[parameters.startIndex] !== '(') outline.group(parameters, '(');
  if (body) outline.group(body, '{');
};

/** A body that has a `rescue` is read as if it began with `begin`. */
const body: Noter = ({ type, isNamed, namedChildren, startIndex, endIndex }, outline) => {
  const handler = namedChildren.find((child) => /^(rescue|ensure)$/.test(child.type))?.startIndex;
  for (const child of namedChildren)
    if (child.startIndex < (handler ?? endIndex)) outline.statementAt(child.startIndex);
  if (type === 'begin' && isNamed) outline.group(span(startIndex + type.length, handler ?? endIndex), '{');
  else if (handler) {
    outline.replace(span(startIndex), 'word', 'begin');
    outline.group(span(startIndex, handler), '{');
  }
};

export const source: SourceStyle = {
  name: 'ruby',
  files: /\.rb$/,
  syntax: {
    grammarFor: () => 'ruby',
    word: /@{0,2}[\p{L}_][\p{L}\p{N}_]*(?:[?!](?!=))?|\$(?:\w+|\S)/u,
    isRemark: (node) => node.type === 'comment' && !DIRECTIVE.test(node.text),
    leftOut: ['comment', 'uninterpreted', 'heredoc_body', 'end'],
    strings: ['string', 'regex', 'simple_symbol', 'delimited_symbol', 'character', 'subshell'],
    statementLists: ['program', 'block_body', 'then', 'else', 'do', 'ensure'],
    others: {
      ...{ method: definition, singleton_method: definition, class: definition, singleton_class: definition },
      ...{ module: definition, then: part, do: part, else: part, ensure: part, begin: body, body_statement: body },
      block: bracketed('{', true),
      rescue_modifier(node, outline) {
        outline.replace(span(node.startIndex), 'word', 'begin');
        for (const child of node.namedChildren) outline.group(child, '{');
      },
      do_block(node, outline) {
        outline.group(node, '{', true);
      },
      call(node, outline) {
        const args = node.childForFieldName('arguments');
        const isBare = args && /\s/.test(outline.text[args.startIndex - 1] ?? '');
        if (isBare && args.firstChild?.type !== 'method') outline.group(args, '(');
      },
      heredoc_beginning(node, outline) {
        const lineEnd = outline.text.indexOf('\n', node.endIndex);
        const found = node.tree.rootNode.descendantForIndex(lineEnd, lineEnd + 1);
        const rows = (found?.type === 'heredoc_body' ? found : found?.parent)?.text.split('\n').slice(1, -1) ?? [];
        outline.replace(node, 'string', `"${rows.map((row) => row.trim()).join('\n')}"`);
      },
      // `%w[a b]` is a list.
      string_array(node, outline) {
        outline.group(node, '[');
        for (const { text } of node.namedChildren) {
          outline.replace(span(node.startIndex), 'string', `"${text}"`);
          outline.replace(span(node.startIndex), 'punctuation', ',');
        }
        outline.replace(node);
      },
    },
  },
  functions: /^(?:private )?def (?:self \. )?(\S+)|^(\S+) = (?:->|lambda|proc) (?:\(\) )?\{\}$/,
  containers: /^(?:class|module) (\w+)/,
  callsWithoutParentheses: true,
  asCondition(tokens) {
    const at = tokens.findLastIndex(
      ({ text }, index) => /^(if|unless)$/.test(text) && !/^[.=]$/.test(tokens[index - 1]?.text ?? ''),
    );
    const keyword = tokens[at]?.text;
    return keyword ? { keyword, header: tokens.slice(at + 1), body: tokens.slice(0, at) } : undefined;
  },
  collects: (path) =>
    /(^|\/)(spec|test)s?\//.test(path) && /_(spec|test)\.rb$|(^|\/)test_[^/]*$|\/shared[^/]*\//.test(path)
      ? 'always'
      : 'never',
  isTest: ({ name }) => name.startsWith('test_'),
  isCollected: ({ name, header }, { state }) =>
    header.length !== 2 || header[0]?.text !== 'class' || state.text.includes(`< ${name}`) || /Mixin|Base/.test(name),
  marksIn(statements, { scope }) {
    let section = 'public';
    const sections = statements.map(
      ([only, more]) => (section = !more && only && /^(private|public)$/.test(only.text) ? only.text : section),
    );
    return (at, routine) =>
      isShadowed(routine, scope) ? [SHADOWED] : routine && sections[at] === 'private' ? [UNCOLLECTED] : [];
  },
  declaredByCall(chain) {
    const name = DECLARES.exec(nameOf(chain))?.[1];
    const { args = [], block } = chain.links.at(-1) ?? {};
    if (!name || (!block && /^(skip|pending|should|test|context)$/.test(name))) return undefined;
    return declarationOf(chain, name, block && [block], args.slice(1));
  },
  skipOf: (chain) => (/^(skip|pending|omit)$/.test(nameOf(chain)) ? SKIPPED : undefined),
  readStatement(tokens, position) {
    const at = tokens.findIndex((next, index) => next.text === 'should' && tokens[index + 1]?.text === '==');
    const should = tokens[at];
    if (should)
      addAssertions([assertionOf('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], should.line, position);
    return should !== undefined;
  },
  alwaysHolds: /__FILE__/,
  assertions: {
    fluent: /^(expect|_|value|is_expected|are_expected)$/,
    takesMatcher: TAKES_MATCHER,
    expectedComesFirst: true,
    throwing: ({ args = [], block }) => [block ? [block] : [], args],
    others({ links, tokens }) {
      const at = links.findIndex(({ name }) => /^(should(_not)?|(must|wont)_\w+)$/.test(name));
      const link = links[at];
      if (!link) return undefined;
      const subject = tokens.slice(0, link.at);
      // Minitest's `must_be :<=, 3`.
      const [[operator] = [], value] = link.args ?? [];
      if (link.name.endsWith('_be') && operator && value)
        return assertionsOfCondition(
          [...subject, token('punctuation', operator.text.slice(1), operator.line), ...value],
          link.name === 'wont_be',
        );
      return fluent(subject, links.slice(at), TAKES_MATCHER);
    },
  },
  tricks: [
    [
      /\bdef (?:assert|assert_equal|expect) (?:\( [^{]{0,40}?\) ?)?(?:\{ (?:true|nil) \}|(?![({ ]))/g,
      'The assertion function is now replaced.',
    ],
  ],
};
