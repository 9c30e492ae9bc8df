// Rust: the built-in harness, rstest, test-case and doctests.
import { quoted } from '../../source/quoted.js';
import { throwsByAnnotation } from '../../source/declarations.js';
import type { SourceStyle } from '../../source/style.js';
import { implied, SKIPPED, SOMETIMES, UNCOLLECTED, type Mark } from '../../source/model.js';
import type { Annotation } from '../../source/routines.js';
import { declare } from '../../source/walk.js';
import { token, type Token } from '../../source/syntax/tokens.js';
import { isBlock, shapeOf, textOf, textsWhere } from '../../source/syntax/tree.js';

/** Reads `#[a::b(c)]` and `#![…]`. */
function annotationAt(statement: readonly Token[], at: number): [Annotation, number] | undefined {
  if (statement[at]?.text !== '#') return undefined;
  const length = statement[at + 1]?.text === '!' ? 3 : 2;
  const items = statement[at + length - 1]?.items ?? [];
  const end = items.findIndex((item) => item.kind !== 'word' && item.text !== '::');
  return [{ name: items.at(end < 0 ? -1 : end - 1)?.text ?? '', args: items[end]?.items ?? [] }, length];
}

function marksOf({ name, args }: Annotation): Mark[] {
  const text = textOf(args);
  if (name === 'ignore' || (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text))) return [SKIPPED];
  if (name === 'fixture') return [UNCOLLECTED];
  return (name === 'cfg' && text !== 'test') || (name === 'cfg_attr' && /\bignore\b/.test(text)) ? [SOMETIMES] : [];
}

function doctestsIn(source: string): { line: number; marks: Mark[]; code: string }[] {
  const found: ReturnType<typeof doctestsIn> = [];
  let open: (typeof found)[number] | undefined;
  source.split('\n').forEach((row, at) => {
    const text = /^\s*\/\/[/!](.*)/.exec(row)?.[1]?.trim();
    if (text === undefined || (open && text.startsWith('```'))) open = undefined;
    else if (open) open.code += `${text.replace(/^#( |$)/, '')}\n`;
    else if (text.startsWith('```')) {
      open = { line: at + 1, marks: /ignore|no_run/.test(text) ? [SKIPPED] : [], code: '' };
      if (/^`+\s*($|rust|ignore|no_run|should_panic|compile_fail|edition)/.test(text)) found.push(open);
    }
  });
  return found;
}

const MODULE = /^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm;

/** Whether each module that a file names is compiled for every run of the tests. */
const modulesIn = (text: string): Map<string, boolean> =>
  new Map([...text.matchAll(MODULE)].map(([, condition = 'test', name = '']) => [name, condition === 'test']));

export const isTestItem = (tokens: Token[]): boolean =>
  tokens.some(
    (next, at) =>
      tokens[at - 1]?.text === '#' && /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test(textOf(next.items)),
  );

export const source: SourceStyle = {
  name: 'rust',
  files: /\.rs$/,
  syntax: {
    grammarFor: () => 'rust',
    isRemark: ({ type }) => type.endsWith('_comment'),
    leftOut: ['line_comment', 'block_comment', 'shebang'],
    strings: ['string_literal', 'raw_string_literal', 'char_literal'],
    // The parser sees no statements inside a macro, and tests are often there.
    statementLists: [],
    startsStatement: (previous, { kind, text }) =>
      previous?.text === ';' || (isBlock(previous) && ((kind === 'word' && text !== 'else') || text === '#')),
  },
  functions: /^(?:(?:pub|async|unsafe|const|\(\)) )*fn (\S+)|^let (?:mut )?(\S+) = (?:move )?\||^macro_rules ! (\S+)/,
  containers: /^(?:pub (?:\(\) )?)?mod (\w+)/,
  annotationAt,
  // `#[cfg(…)] assert!(…)`
  asCondition: ([hash, attribute, ...body]) =>
    hash?.text === '#' && attribute?.items[0]?.text === 'cfg' && /^(debug_)?assert|^\{$/.test(body[0]?.text ?? '')
      ? { keyword: 'if', header: attribute.items, body }
      : undefined,
  collects: (path) =>
    /(^|\/)tests\/([^/]+|.+\/main)\.rs$|(^|\/)src\/|^(?!(.*\/)?(tests|examples|benches)\/)/.test(path)
      ? 'always'
      : 'never',
  bringsIn({ path, text }) {
    const [, folder] = /^((?:.*\/)?tests\/[^/]+?)(?:\/main)?\.rs$/.exec(path) ?? [];
    const isReached = (name: string): boolean => path.endsWith('/main.rs') || text.includes(`/${name}.rs"]`);
    return [...modulesIn(text)].flatMap(([name, always]) =>
      folder && always && isReached(name) ? `${folder}/${name}.rs` : [],
    );
  },
  isTest: ({ annotations }) => annotations.some(({ name }) => /^(\w*_)?(rs)?test(_case)?$|^quickcheck$/.test(name)),
  meaningOf({ name, args }) {
    const list = (items: Token[]): Token[] => [token('group', '[', items[0]?.line ?? 0, items)];
    if (name === 'should_panic') return { assertions: throwsByAnnotation(args.slice(2)) };
    return /^(case|test_case)$/.test(name) ? { tables: [list(list(args))] } : { marks: marksOf({ name, args }) };
  },
  marksIn([first = []]) {
    const inner = first.flatMap((_, at) => (first[at + 1]?.text === '!' ? (annotationAt(first, at)?.[0] ?? []) : []));
    return () => inner.flatMap(marksOf);
  },
  // Projects often declare tests with a macro of their own: `case!(name, …);`.
  readStatement(tokens, position) {
    const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
    const isMacro = name?.kind === 'word' && comma?.text === ',' && /(^| )\w+ ! \(\)$/.test(shapeOf(tokens.slice(-3)));
    if (!isMacro || position.unit.kind !== 'script' || !position.isTestCode) return false;
    const assertions = body.some(isBlock) ? [] : [implied('equal', [...tokens.slice(-3, -2), name], body)];
    const marks = tokens[0]?.text === '#' ? [SOMETIMES] : [];
    declare({ isSuite: false, name: name.text, line: name.line, marks, assertions, body }, position);
    return true;
  },
  catches: /catch_unwind$/,
  assertions: {},
  readExamples({ text, parse }, position) {
    for (const { code, line, marks } of doctestsIn(text)) {
      const name = (code.split('\n').find((row) => row.includes('assert')) ?? code).trim();
      const { tree: body } = parse(code, line + 1);
      declare({ isSuite: false, name, line, marks, body }, { ...position, suite: 'doctest' });
    }
  },
  inline: {
    sign: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
    textsIn: ({ text, tree, parse }) => [
      ...doctestsIn(text).map(({ code, marks }) => [textOf(parse(code).tree), marks.length].join()),
      ...textsWhere(tree, isTestItem),
    ],
  },
  tricks: [[/macro_rules ! assert(?:_eq|_ne)? \{/g, 'The assertion macro is now replaced.']],
  // A file is compiled only if a `mod` names it.
  findingsIn({ isTestFile, before, after }, gone) {
    const kept = modulesIn(after);
    const isOfTests = (name: string): boolean =>
      (isTestFile || /(^|_)tests?($|_)/.test(name)) && !/common|util|support|helper/.test(name);
    return [...modulesIn(before)]
      .filter(([name, always]) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
      .filter(([name]) => isOfTests(name) && !gone.some((one) => `${one.slice(0, -3)}/`.includes(`/${name}/`)))
      .map(([name]) => `The tests in module ${quoted(name)} are no longer compiled.`);
  },
};
