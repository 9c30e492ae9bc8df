// Python: pytest, unittest and doctests.
import { skipIf } from '../../source/declarations.js';
import type { SourceStyle } from '../../source/style.js';
import { memoised } from '../../source/likeness.js';
import { assertionOf } from '../../source/matchers.js';
import {
  implied,
  MAY_FAIL,
  SHADOWED,
  SKIPPED,
  SOMETIMES,
  UNCOLLECTED,
  UNREACHABLE,
  type Mark,
} from '../../source/model.js';
import type { ReadState } from '../../source/position.js';
import { afterAtSign } from '../../source/routines.js';
import { isShadowed, valueOf } from '../../source/scope.js';
import { addCondition, declare } from '../../source/walk.js';
import { nameOf } from '../../source/syntax/chain.js';
import type { Syntax } from '../../source/syntax/parser.js';
import { token, type Token } from '../../source/syntax/tokens.js';
import { shapeOf, split, textOf } from '../../source/syntax/tree.js';

function pytestMarks(tokens: readonly Token[] = []): Mark[] {
  const text = textOf(tokens);
  if (text.includes('. skipif')) return [SOMETIMES];
  if (text.includes('. skip')) return [SKIPPED];
  return text.includes('. xfail') ? [MAY_FAIL] : [];
}

/** The names of the classes that others in the file extend. */
const basesIn = memoised(({ text }: ReadState) => {
  const lists = text.match(/(?<=class \w{1,99} ?\()[^)\n]{1,200}/g);
  return new Set(lists?.join().match(/\w+/g));
});

function doctestsIn(source: string): { line: number; marks: Mark[]; code: string; output: string }[] {
  const found: ReturnType<typeof doctestsIn> = [];
  let open: (typeof found)[number] | undefined;
  source.split('\n').forEach((row, at) => {
    const text = row.trim();
    if (text.startsWith('>>> ')) {
      const code = text.slice(4).replace(/# *doctest:.*/, '');
      found.push((open = { line: at + 1, marks: text.includes('+SKIP') ? [SKIPPED] : [], code, output: '' }));
    } else if (text === '' || /^("""|''')/.test(text)) open = undefined;
    else if (open && !open.output && text.startsWith('... ')) open.code += `\n${text.slice(4)}`;
    else if (open) {
      open.output += `${text.replace(/("""|''')$/, '')} `;
      if (/("""|''')$/.test(text)) open = undefined;
    }
  });
  return found;
}

const isRemark: Syntax['isRemark'] = (node) => {
  if (node.type === 'comment') return node.startPosition.row > 1 || !/^#!|coding[:=]/.test(node.text);
  // A string that stands alone does nothing, unless it computes a part of itself.
  const isAlone = node.type === 'expression_statement' && node.childCount === 1 && node.firstChild?.type === 'string';
  return isAlone ? /^[ru]?['"]/i.test(node.text) : node.type === 'line_continuation';
};

export const source: SourceStyle = {
  name: 'python',
  files: /\.py$/,
  syntax: {
    grammarFor: () => 'python',
    isRemark,
    leftOut: ['comment', 'line_continuation'],
    strings: ['string'],
    statementLists: ['module', 'block'],
    others: {
      block(node, outline) {
        let colon = node.previousSibling;
        while (colon && colon.type !== ':') colon = colon.previousSibling;
        if (colon) outline.replace(colon);
        outline.group(node, '{');
      },
    },
  },
  functions: /^(?:async )?def (\S+)|^(\S+) = lambda/,
  containers: /^class (\S+)/,
  annotationAt: afterAtSign,
  collects: (path) => (/(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path) ? 'always' : 'never'),
  isTest: ({ name }, { isTestCode }) => isTestCode && name.startsWith('test'),
  isCollected({ kind, name, header, body }, { state }) {
    if (kind === 'function') return true;
    if (header.length === 2 && body.some((next) => next.text === '__init__')) return false;
    return (
      basesIn(state).has(name) || /^Test|Mixin|Base/.test(name) || /\( .*(Test|Case|Base|Mixin)/.test(textOf(header))
    );
  },
  meaningOf({ name, args }) {
    if (name === 'parametrize' || name === 'expand')
      return { tables: name === 'expand' ? [args] : split(args).slice(1, 2) };
    if (/^skip(if|If|Unless)$/.test(name)) return { marks: skipIf(split(args)[0] ?? [], name !== 'skipUnless') };
    if (/^(xfail|expectedFailure)$/.test(name)) return { marks: [MAY_FAIL] };
    if (name.startsWith('skip')) return { marks: [name === 'skip' ? SKIPPED : SOMETIMES] };
    return { marks: name === 'fixture' ? [UNCOLLECTED] : [] };
  },
  marksIn(statements, { scope }) {
    const values = new Map(
      statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])),
    );
    const ofAll = pytestMarks(values.get('pytestmark'));
    if (values.get('__test__')?.[2]?.text === 'False') ofAll.push(UNCOLLECTED);
    return (_, routine) => [
      ...ofAll,
      ...(isShadowed(routine, scope) ? [SHADOWED] : []),
      ...(routine?.annotations ?? []).flatMap(({ name }) =>
        pytestMarks(valueOf(name, scope)?.tokens ?? values.get(name)),
      ),
    ];
  },
  skipOf(chain) {
    if (nameOf(chain) === 'pytest.importorskip') return SOMETIMES;
    return /^(pytest\.(skip|xfail|exit)|skip|self\.skipTest|(\w+\.)?SkipTest)$/.test(nameOf(chain))
      ? SKIPPED
      : undefined;
  },
  readStatement(tokens, position) {
    const { state, unit } = position;
    const [first] = tokens;
    if (first?.text === 'assert') addCondition(split(tokens.slice(1))[0] ?? [], false, first.line, position);
    // A test that yields is a generator, which is never started.
    if (first?.text === 'yield' && unit.kind === 'test' && !position.inCallback) position.dead ??= UNREACHABLE;
    // A test can be taken back after it is defined.
    const [withdrawn] = /(?<=^del )test\w*$|^test\w*(?= \. __test__ = False$)/i.exec(shapeOf(tokens.slice(0, 6))) ?? [];
    if (withdrawn && (state.allowance -= state.units.length) > 0)
      state.units.findLast(({ name }) => name === withdrawn)?.marks.push(UNCOLLECTED);
    return first?.text === 'assert';
  },
  alwaysHolds: /__name__ ==/,
  assertions: {
    fluent: /^(expect|assert_that)$/,
    calls: /^(pytest\.)?raises$|^pytest\.warns$/,
    throwing({ name, args = [] }) {
      const isCode = (arg: Token[], at: number): boolean =>
        at > Number(name.includes('Regex')) && arg[0]?.text !== 'match';
      return [args.filter(isCode).flat(), args.filter((arg, at) => !isCode(arg, at))];
    },
    others({ links, tokens }) {
      const { name = '', args, at } = links.at(-1) ?? {};
      const isOfMock = args && /^assert_(not_|any_|has_)?(call|await)/.test(name);
      return isOfMock ? [assertionOf(name, tokens.slice(0, at), args, false)] : undefined;
    },
  },
  readExamples({ text, parse }, position) {
    for (const { code, output, ...facts } of doctestsIn(text).filter((each) => each.output)) {
      const { tree: body } = parse(code);
      const assertions = [implied('equal', body, [token('string', `"${output.trim()}"`, facts.line)])];
      const doctest = { isSuite: false, name: code.trim(), ...facts, assertions, body, statements: [] };
      declare(doctest, { ...position, suite: 'doctest' });
    }
  },
  inline: {
    sign: />>> /,
    textsIn: ({ text, parse }) =>
      doctestsIn(text).map(({ code, output, marks }) => [textOf(parse(code).tree), output, marks.length].join()),
  },
  tricks: [
    [
      /\. (?:assert(?:[A-Z_]\w*)?|expect|raises|fail) = |(?:setattr|patch \. object) \( [\w. ]{1,40} , "assert\w*"|patch \( "[\w.]*\.assert\w*"/g,
      'The assertion function is now replaced.',
    ],
  ],
};
