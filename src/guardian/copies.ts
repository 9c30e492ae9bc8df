// A test that is removed loses nothing if another says the same, word for word, in the same surroundings.
import { posix } from 'node:path';
import { groupBy } from '../change/lists.js';
import type { ReadFile } from '../languages/read.js';
import { kindOf } from '../languages/kinds.js';
import { importsOf } from '../languages/imports.js';
import { contentOf, memoised } from '../source/likeness.js';
import type { Unit } from '../source/model.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, isBlock, shapeOf, statementsOf, textOf } from '../source/syntax/tree.js';
import { leavesCollection } from './compare.js';

/** Statements that act on a test without its naming them. */
const SETS_UP =
  /\b([bB]efore|[aA]fter|around|set_?[uU]p|tear_?[dD]own|autouse|subject|include|extend\b|\w*[mM]ock \(|let ?[!(])|^(use|import|from) .*\*/;
const IMPORTS = /^(import|from) |\brequire \(\)/;

const holds = (tokens: readonly Token[], inner: ReadonlySet<Token | undefined>): boolean =>
  tokens.some((next) => inner.has(next) || holds(next.items, inner));

const startsOfTests = memoised(
  ({ units = [] }: ReadFile) => new Set(units.flatMap(({ statements = [] }) => statements.slice(0, 1))),
);

/** A statement without its blocks, and without the value that it assigns. */
function headOf(statement: readonly Token[]): string[] {
  const end = statement.findIndex(({ text }) => text === '=');
  if (end > 0) return flat(statement.slice(0, end));
  const isUse = statement[0]?.text === 'use';
  const isParameters = (at: number): boolean => /^(def|function|func|fn)$/.test(statement[at - 2]?.text ?? '');
  return flat(statement.filter((next, at) => isUse || !(isBlock(next) || isParameters(at)))).slice(0, 60);
}

const DECLARES_TESTS =
  /^(\w+ \. )?(describe|suite|context|test|it|specify|Run)\b|\b(class|def|mod|module|fn|func|void)\b/;

/** What a loop or a function of the project's own is given beside the tests that it wraps. A suite's title changes nothing. */
function wrapping(statement: readonly Token[], own: ReadonlySet<Token | undefined>): string[] {
  const beside = (tokens: readonly Token[]): string[] =>
    tokens.flatMap((next) => (holds(next.items, own) ? (isBlock(next) ? [] : beside(next.items)) : flat([next])));
  const text = beside(statement).join(' ');
  return DECLARES_TESTS.test(text) ? [] : [text];
}

/** The statements of the blocks around a test that are no tests, and what its classes extend or it takes as fixtures. */
function around(unit: Unit, file: ReadFile): { statements: Token[][]; headers: string[] } {
  const own = new Set(unit.statements?.slice(0, 1));
  const [statements, headers]: [Token[][], string[]] = [[], []];
  const visit = (items: readonly Token[], inBlock = true): void => {
    for (const statement of items.some((next) => own.has(next)) ? [] : statementsOf(items))
      if (holds(statement, own)) {
        headers.push(...(/(?<=\b(?:class|def) \S+ ).+/.exec(textOf(statement.slice(0, -1))) ?? []));
        if (inBlock) headers.push(...wrapping(statement, own));
        for (const next of statement) if (holds(next.items, own)) visit(next.items, isBlock(next));
      } else if (!holds(statement, startsOfTests(file))) statements.push(statement);
  };
  visit(file.tree);
  return { statements, headers };
}

/** All that gives a test's words their meaning: where its names come from, and the set-up of the suites around it. */
function surroundingsOf(unit: Unit, file: ReadFile): string {
  const imports = importsOf(file);
  const { statements, headers } = around(unit, file);
  const left = new Map(
    statements.filter((one) => imports.size === 0 || !IMPORTS.test(shapeOf(one))).map((one) => [one, headOf(one)]),
  );
  const names = new Set(contentOf([...unit.words, ...headers.flatMap((header) => header.split(' '))]));
  const matters = (head: string[]): boolean =>
    SETS_UP.test(head.join(' ')) || head.some((word) => /^[a-z_$@]/i.test(word) && names.has(word));
  const found = [...headers];
  // What a test uses may use more.
  for (let count = -1; count < found.length;) {
    count = found.length;
    for (const [statement, head] of left) {
      if (!matters(head)) continue;
      left.delete(statement);
      found.push(textOf(statement));
      for (const word of contentOf(flat(statement))) names.add(word);
    }
  }
  for (const [name, from] of imports)
    if (names.has(name) && from.split('.')[0] !== name)
      found.push(`${name} ${from.startsWith('.') ? posix.join(posix.dirname(file.path), from) : from}`);
  const isAboutSuite = ['described_class', 'subject', 'is_expected'].some((word) => names.has(word));
  return [isAboutSuite ? unit.suite : '', ...found.sort()].join('\n');
}

/** Without imports by name, a word means what its package or module says. */
function seeAlike(one: ReadFile, other: ReadFile): boolean {
  if (one.path === other.path) return true;
  const [from = '', to = ''] = [one, other].map(({ path }) => `${posix.dirname(path)}/`);
  const isNear =
    from === to || (one.language.canary.imports !== undefined && (to.startsWith(from) || from.startsWith(to)));
  return isNear && [one, other].every(({ path }) => kindOf(path) === 'test') && !leavesCollection(one.path, other.path);
}

const keyOf = ({ words, assertions, marks }: Unit): string =>
  JSON.stringify([words, assertions.map(({ key, dead }) => [key, dead]), marks.map(({ reason }) => reason)]);

/** Finds the copy of a test of the files `before` among the tests of the files `after`. */
export function copyFinder(before: readonly ReadFile[], after: readonly ReadFile[]): (old: Unit) => Unit | undefined {
  const olds = new Map(before.map((file) => [file.path, file]));
  const tests = after.flatMap((file) =>
    (file.units ?? []).flatMap((unit) => (unit.kind === 'test' ? { unit, file } : [])),
  );
  const alike = groupBy(tests, ({ unit }) => keyOf(unit));
  return (old) => {
    const from = olds.get(old.file);
    const isCopy = ({ unit, file }: (typeof tests)[number]): boolean =>
      from !== undefined && seeAlike(from, file) && surroundingsOf(old, from) === surroundingsOf(unit, file);
    return alike.get(keyOf(old))?.slice(0, 5).find(isCopy)?.unit;
  };
}
