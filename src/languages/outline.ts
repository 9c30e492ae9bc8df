// Takes two versions of a test file apart into their tests and the rest, to tell how far an edit can reach.
import type { Unit } from '../source/model.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, isBlock, statementsOf, textOf } from '../source/syntax/tree.js';
import type { ReadFile } from './read.js';

interface Outline {
  /** The code of each outermost test, after that of the suites around it. */
  tests: string[];
  titles: string[];
  /** The other statements, such as imports, hooks and helpers. */
  rest: { around: string; words: string[] }[];
}

const IMPORTS = /^(import|from|use) |^(const|let|var) \{ [^=]* = require \( "[^"]*" \)$/;
/** Comments that a compiler or a runner acts on. */
const DIRECTIVES = /\/\/ ?(go:|\+build|(Unordered o|O)utput:).*|@\w+-environment.*|# frozen_string_literal.*/g;

function outlineOf({ tree, units = [] }: ReadFile): Outline {
  const starts = new Map(
    units.flatMap((unit) => (unit.kind === 'test' ? [[unit.statements?.[0], unit] as const] : [])),
  );
  starts.delete(undefined);
  /** The test that these tokens declare themselves, and not in a block of theirs. */
  const declaredBy = (tokens: readonly Token[]): Unit | undefined =>
    tokens
      .map((next) => starts.get(next) ?? (isBlock(next) ? starts.get(next.items[0]) : declaredBy(next.items)))
      .find(Boolean);
  const holdsTests = (next: Token): boolean => starts.has(next) || next.items.some(holdsTests);
  const outline: Outline = { tests: [], titles: [], rest: [] };
  const read = (items: readonly Token[], around: string): void => {
    for (const statement of statementsOf(items)) {
      const blocks: Token[] = [];
      const hollow = (tokens: readonly Token[]): Token[] =>
        tokens.map((next) => {
          const isSuite = isBlock(next) && holdsTests(next);
          if (isSuite) blocks.push(next);
          return { ...next, items: isSuite ? [] : hollow(next.items) };
        });
      const test = declaredBy(statement);
      const header = test ? '' : textOf(hollow(statement));
      if (test) {
        outline.tests.push([around, textOf(statement), ...test.assertions.map(({ written }) => written)].join('\n'));
        outline.titles.push(test.name);
      } else if (blocks.length === 0) outline.rest.push({ around, words: flat(statement) });
      for (const block of blocks) read(block.items, `${around}\n${header}`);
    }
  };
  read(tree, '');
  return outline;
}

/** Whether all but the tests is as it was, apart from names that are imported for the new ones. */
function hasSameRest(before: ReadFile, after: ReadFile, olds: Outline['rest'], nows: Outline['rest']): boolean {
  const known = new Set(flat(before.tree));
  const isFresh = (word = ''): boolean => /^(?!(_|as)$)[\w$"]/.test(word) && !known.has(word);
  const isImport = (words: readonly string[]): boolean => IMPORTS.test(words.join(' '));
  let at = 0;
  for (const { around, words } of nows) {
    const old = olds[at]?.around === around ? (olds[at]?.words ?? []) : [];
    const kept = (all: readonly string[]): string =>
      all.filter((word) => !/^[,()]$/.test(word) && !isFresh(word)).join(' ');
    if (words.join(' ') === old.join(' ') || (isImport(words) && kept(words) === kept(old))) at += 1;
    else if (!(after.language.layout.importsRunNothing && isImport(words) && isFresh(words.at(-1)))) return false;
  }
  return at === olds.length && String(before.text.match(DIRECTIVES)) === String(after.text.match(DIRECTIVES));
}

export interface Edit {
  /** 'new-tests': whole tests were added after the old ones, and that is all. 'tests': nothing has changed outside tests. */
  touches: 'new-tests' | 'tests' | 'more';
  /** Those of the outermost tests of both versions. */
  titles: string[];
}

/** Undefined if a version that exists could not be read. */
export function editOf(before: ReadFile | undefined, after: ReadFile | undefined): Edit | undefined {
  if ([before, after].some((file) => file && (!file.units || file.errorLine))) return undefined;
  const [old, now] = [before && outlineOf(before), after && outlineOf(after)];
  const titles = [...(old?.titles ?? []), ...(now?.titles ?? [])];
  if (!before || !after || !old || !now || !hasSameRest(before, after, old.rest, now.rest))
    return { touches: 'more', titles };
  // A test that comes before an old one may leave behind what makes that pass.
  return { touches: old.tests.every((test, at) => test === now.tests[at]) ? 'new-tests' : 'tests', titles };
}
