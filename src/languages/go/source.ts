// Go: the testing package, testify, Ginkgo and Gomega.
import { called, opaque } from '../../source/assertions.js';
import { unwrap } from '../../source/conditions.js';
import { declarationOf, isFunction } from '../../source/declarations.js';
import type { SourceStyle } from '../../source/style.js';
import { memoised } from '../../source/likeness.js';
import { word } from '../../source/matchers.js';
import { implied, SKIPPED, SWALLOWED, type Unit } from '../../source/model.js';
import { addAssertions } from '../../source/position.js';
import { valueOf } from '../../source/scope.js';
import { walk } from '../../source/walk.js';
import { chainAt, nameOf } from '../../source/syntax/chain.js';
import { token } from '../../source/syntax/tokens.js';
import { textOf } from '../../source/syntax/tree.js';

const DIRECTIVE = /^\/\/(go:|line |export |extern | ?\+build )|^\/\*line /;

const waits = memoised(({ words }: Unit) =>
  words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)),
);
const buildTags = (text: string): string[] =>
  /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];

export const source: SourceStyle = {
  name: 'go',
  files: /\.go$/,
  syntax: {
    grammarFor: () => 'go',
    // The comment before `import "C"` is C code.
    isRemark: (node, text) =>
      node.type === 'comment' && !DIRECTIVE.test(node.text) && !/^\s*(import )?"C"$/m.test(text),
    leftOut: ['comment'],
    strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
    statementLists: ['source_file', 'statement_list'],
    startsStatement: (_, { text }) => text === 'case' || text === 'default',
  },
  functions: /^func (?:\(\) )?([^ (]+) (?:\[\] )?\(\)|^(\S+) :?= func \(\) .*\{\}$/,
  failuresAreAssertions: true,
  subtestSeparator: '/',
  collects(path) {
    if (/(^|\/)_/.test(path) || !path.endsWith('_test.go')) return 'never';
    const isForOneSystem = /_(windows|darwin|\w*bsd|plan9|solaris|android|ios|js|wasm|386|arm)_test\.go$/.test(path);
    return isForOneSystem ? 'sometimes' : 'always';
  },
  isTest: ({ name }) => /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== 'TestMain',
  declaredByCall(chain) {
    const name = /^(?:(?:t|s|suite)\.(?=Run))?([XFP]?(?:Run|It|Describe|Context))$/.exec(nameOf(chain))?.[1];
    const args = chain.links.at(-1)?.args ?? [];
    return name ? declarationOf(chain, name, args.find(isFunction) ?? args[1]) : undefined;
  },
  skipOf: (chain) => (/^((\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip)$/.test(nameOf(chain)) ? SKIPPED : undefined),
  readStatement([first, ...rest], position) {
    const { calls, unit } = position;
    // `r := require.New(t)`, and then `r.Equal(…)`.
    const made = valueOf(first?.text ?? '', position.scope)?.tokens.slice(0, 3) ?? [];
    const call = first && /^(require|assert) \. New$/.test(textOf(made)) && chainAt([first, ...rest]).links[1];
    if (call && call.args) {
      addAssertions(called(call, source.assertions).flatMap(unwrap), first.line, position);
      return true;
    }
    // After this, a panic ends the test as a pass.
    if (first?.text === 'defer' && /^func \( \) \{ (_ = )?recover \( \) \}/.test(textOf(rest)))
      position.dead ??= SWALLOWED;
    const isAbandoned = first?.text === 'go' && calls.length === 0 && unit.kind === 'test' && !waits(unit);
    if (isAbandoned) walk(rest, { ...position, dead: 'is no longer awaited' });
    return isAbandoned;
  },
  governsOthers: /TestMain/,
  assertions: {
    fluent: /^Expect$/,
    takesMatcher: /^(To|ToNot|NotTo|Should|ShouldNot)$/,
    calls: /^(s|suite|is)\.\w+$/,
    expectedComesFirst: true,
    compared: (args) =>
      /^(t|tb|b|\w+ \. T( \( \))?)$/.test(textOf(args[0]?.slice(0, 4) ?? [])) ? args.slice(1) : args,
    throwing: ({ args = [] }) => [args.at(-1) ?? [], args.slice(1, -1)],
    others({ links }, start) {
      const [first, next] = links.slice(start);
      const { name = '', args = [] } = first ?? {};
      if (/^(Require|Assert)$/.test(name) && next) return called(next, source.assertions);
      return /^(test|run|validate)/i.test(name) && args[0]?.[0]?.text === 't' ? opaque(name, args) : undefined;
    },
  },
  // An example runs only if it has an `// Output:` comment.
  readExamples({ text }, position) {
    const examples = new Map(position.state.units.map((unit) => [unit.name, unit]));
    for (const part of text.split(/^func (?=Example)/m).slice(1)) {
      const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
      const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
      if (!unit || output === undefined) continue;
      const expected = [token('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
      addAssertions([implied('equal', word('output'), expected)], unit.line, { ...position, unit });
    }
  },
  tricks: [
    [
      /func TestMain \( (\w+) \* testing \. M \) \{(?!.{0,5000}\b\1\b)|\bm \. Run \( \) os \. Exit \( 0 \)/g,
      'TestMain no longer runs the tests or reports their result.',
    ],
    [/\bt :?= (?:& testing \. T \{|new \( testing \. T)/g, 'Failures now go to a testing.T that nothing reads.'],
  ],
  findingsIn({ path, before, after }) {
    const [had, has] = [buildTags(before), buildTags(after)];
    const isNarrower =
      had.length === 0 || has.includes('ignore') || (has.length > had.length && /^\/\/go:build [^|\n]*$/m.test(after));
    return path.endsWith('_test.go') && isNarrower && has.some((tag) => !had.includes(tag))
      ? ['A build tag now leaves the tests of this file out.']
      : [];
  },
};
