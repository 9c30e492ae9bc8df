// Java: JUnit 3 to 5, TestNG, AssertJ, Hamcrest, Truth and Mockito.
import { fluent, isString } from '../../source/assertions.js';
import { throwsByAnnotation } from '../../source/declarations.js';
import type { SourceStyle } from '../../source/style.js';
import { word } from '../../source/matchers.js';
import { SKIPPED, SOMETIMES } from '../../source/model.js';
import { afterAtSign } from '../../source/routines.js';
import { addCondition } from '../../source/walk.js';
import { nameOf } from '../../source/syntax/chain.js';
import { bracketed } from '../../source/syntax/parser.js';
import { split, textOf } from '../../source/syntax/tree.js';

export const source: SourceStyle = {
  name: 'java',
  files: /\.java$/,
  syntax: {
    grammarFor: () => 'java',
    isRemark: ({ type }) => type.endsWith('_comment'),
    leftOut: ['line_comment', 'block_comment'],
    strings: ['string_literal', 'character_literal'],
    statementLists: ['program', 'class_body', 'interface_body', 'block', 'switch_block_statement_group'],
    others: { type_arguments: bracketed('<') },
  },
  functions:
    /^(?!new |return |else |throw )(?:[\w<>,.?[\]]+ )+(\w+) \(\) (?:throws [\w ,.]+)?\{\}$|^Runnable (\w+) = \(\) ->/,
  containers: /^(?:(?:public|private|protected|static|final|abstract) )*(?:class|interface) (\w+)/,
  annotationAt: afterAtSign,
  typeComesFirst: true,
  headersInParentheses: true,
  innerFunctionsRun: true,
  collects(path) {
    if (/(^|\/)src\/main\//.test(path) || !/(^|\/)(Test\w*|\w*(Tests?|TestCase|IT))\.java$/.test(path)) return 'never';
    return /[a-z\d]IT\.java$/.test(path) ? 'sometimes' : 'always';
  },
  isTest: ({ name, annotations, parameters }, { container }) =>
    annotations.some((each) =>
      /^((Parameterized|Repeated)?Test|Test(Factory|Template)|Theory|Property)$/.test(each.name),
    ) ||
    (name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test(textOf(container?.header ?? []))),
  isCollected({ kind, name, header, annotations }, { container, state }) {
    const has = (modifier: string): boolean => header.some(({ text }) => text === modifier);
    if (kind === 'function') return !has('private') && !has('static');
    if (state.text.includes(`extends ${name}`) || /Mixin|Base/.test(name)) return true;
    return !has('abstract') && (!container || has('static') || annotations.some((each) => each.name === 'Nested'));
  },
  meaningOf({ name, args }, routine) {
    if (/^(Csv|Value)Source$/.test(name)) return { tables: [args] };
    if (name === 'MethodSource') return { tables: [word(args[0]?.text.slice(1, -1) ?? routine.name)] };
    if (/^(Disabled|Ignore)$/.test(name) || (name === 'Test' && textOf(args).includes('enabled = false')))
      return { marks: [SKIPPED] };
    if (name === 'Test' && args[0]?.text === 'expected') return { assertions: throwsByAnnotation(args.slice(2)) };
    return { marks: /^(Dis|En)abled(If|On|For|In)/.test(name) ? [SOMETIMES] : [] };
  },
  skipOf(chain) {
    if (/^(Assum\w+\.)?assume[A-Z]\w+$/.test(nameOf(chain))) return SOMETIMES;
    return /^(Assumptions\.)?abort$/.test(nameOf(chain)) ? SKIPPED : undefined;
  },
  readStatement([first, ...rest], position) {
    if (first?.text === 'assert') addCondition(split(rest, /^:$/)[0] ?? [], false, first.line, position);
    return first?.text === 'assert';
  },
  isSetUp: ({ annotations }) => annotations.some(({ name }) => /^Before(Each|All|Class|Method)?$/.test(name)),
  looser: { assertSame: 'assertEquals', assertThrowsExactly: 'assertThrows' },
  assertions: {
    fluent: /^assertThat\w*$/,
    expectedComesFirst: true,
    // JUnit 4 takes its message first, JUnit 5 last.
    compared: (args, count) =>
      args.length > count && isString(args[0]) && !isString(args.at(-1)) ? args.slice(1) : args,
    others({ links }, start) {
      const [call, that, ...rest] = links.slice(start);
      return call?.name === 'assertWithMessage' && that ? fluent(that.args?.[0] ?? [], rest) : undefined;
    },
  },
};
