// One version of a source file, in the forms that the notices search.
import type { Node } from 'web-tree-sitter';
import { groupBy } from '../change/lists.js';
import type { Language } from '../languages/language.js';
import { parseFile } from '../source/parse.js';
import { loadedParser, treeOf } from '../source/syntax/parser.js';
import type { Token } from '../source/syntax/tokens.js';
import { CLOSER } from '../source/syntax/tree.js';

export interface Word extends Pick<Token, 'kind' | 'text' | 'line'> {
  /** Its offset in `Code.joined`. */
  at: number;
}

export interface Lines {
  line: number;
  lastLine: number;
}

export interface Definition extends Lines {
  name: string;
  kind: 'function' | 'container' | 'value';
  /** What stands before its body, annotations included. */
  header: string;
  owner?: Definition;
}

export interface Code {
  path: string;
  language: Language;
  text: string;
  /** Without the tests that are inside the file. */
  words: Word[];
  /** The words, as the patterns of a `NoticeStyle` expect them. */
  joined: string;
  /** The words of each line, without those that only mark blocks and statements. */
  rows: Map<number, Word[]>;
  comments: { text: string; line: number }[];
  /** Those outside functions and tests. An outer one comes before an inner one. */
  definitions: Definition[];
  wordsOfTests: Set<string>;
}

export const covers = ({ line, lastLine }: Lines, other: number): boolean => line <= other && other <= lastLine;

export const definitionAt = ({ definitions }: Code, line: number): Definition | undefined =>
  definitions.findLast((each) => covers(each, line));

export const wordsIn = ({ words }: Code, lines: Lines): Word[] => words.filter(({ line }) => covers(lines, line));

export const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);

const HOLE = /[$#]?\{([\w$.:() ]+)\}/;

/** A text gives the words that are put into it, and the pieces around those, which get backticks. */
export function withInnerWords(word: Word): Word[] {
  const pieces = word.kind === 'string' ? word.text.split(HOLE) : [];
  if (pieces.length < 2) return [word];
  const inner = (text: string): Word => ({ ...word, text, kind: /\w/.test(text) ? 'word' : 'punctuation' });
  return pieces.flatMap((piece, at) =>
    at % 2 === 0 ? { ...word, text: `\`${piece}\`` } : (piece.match(/[\w$]+|::|\S/g) ?? []).map(inner),
  );
}

const ANNOTATIONS = /(?:^[ \t]*(?:@|#\[).*\n)*.*(?![^])/m;

function flatten(tree: readonly Token[], text: string): Omit<Word, 'at'>[] {
  const words: Omit<Word, 'at'>[] = [];
  let [line, newline] = [1, text.indexOf('\n')];
  const visit = (items: readonly Token[]): void => {
    for (const [at, next] of items.entries()) {
      if (next.startsStatement && at > 0 && items[at - 1]?.text !== ';')
        words.push({ kind: 'punctuation', text: ';', line: next.line });
      if (next.text !== ';' || at < items.length - 1) words.push({ kind: next.kind, text: next.text, line: next.line });
      if (next.kind !== 'group') continue;
      visit(next.items);
      for (; newline >= 0 && newline < (next.end ?? 0) - 1; line++) newline = text.indexOf('\n', newline + 1);
      words.push({ kind: 'group', text: CLOSER[next.text] ?? '', line });
    }
  };
  visit(tree);
  return words;
}

function definitionOf(node: Node, text: string): Definition | undefined {
  const field = (...names: string[]): Node | undefined =>
    names.map((name) => node.childForFieldName(name) ?? undefined).find(Boolean);
  const name = /^(?:[\w$.:]+[.:])?([\w$]+[?!]?)(?:<.*>)?$/.exec(field('name', 'left', 'type')?.text ?? '')?.[1];
  const value = field('value', 'right');
  // To import a name is not to define it.
  if (!name || (value && /^(await import|require)\(/.test(value.text))) return undefined;
  const { type } = value ?? node;
  const isFunction = /function|method|constructor|lambda|func_literal/.test(type);
  const lead = ANNOTATIONS.exec(text.slice(Math.max(0, node.startIndex - 300), node.startIndex))?.[0] ?? '';
  const lines = { line: (field('name') ?? node).startPosition.row + 1, lastLine: node.endPosition.row + 1 };
  const receiver = /(\w+)(\[.*\])?\)$/.exec(field('receiver')?.text ?? '')?.[1];
  return {
    ...lines,
    name,
    kind: isFunction ? 'function' : value ? 'value' : 'container',
    header: lead + text.slice(node.startIndex, (value ?? field('body'))?.startIndex ?? node.endIndex).slice(0, 500),
    owner: receiver ? { ...lines, name: receiver, kind: 'container', header: '' } : undefined,
  };
}

/** Undefined if the file cannot be parsed in time. */
export async function codeOf(path: string, written: string, language: Language): Promise<Code | undefined> {
  const { syntax, notices } = language;
  const { text, tree: tokens } = await parseFile(path, written, language);
  const tree = treeOf(await loadedParser(syntax, path), `${text}\n`);
  if (!tree) return undefined;
  const [definitions, tests]: [Definition[], Definition[]] = [[], []];
  const isInTest = (line: number): boolean => tests.some((test) => covers(test, line));
  let open: { definition: Definition; end: number }[] = [];
  for (const node of tree.rootNode.descendantsOfType([...notices.definitions])) {
    open = open.filter(({ end }) => end > node.startIndex);
    const owner = open.at(-1)?.definition;
    const definition = owner?.kind === 'function' ? undefined : definitionOf(node, text);
    if (!definition || isInTest(definition.line)) continue;
    definition.owner ??= owner;
    open.push({ definition, end: node.endIndex });
    (notices.testItems?.test(definition.header) ? tests : definitions).push(definition);
  }
  const comments = tree.rootNode
    .descendantsOfType(syntax.leftOut.filter((type) => type.endsWith('comment')))
    .map((node) => ({ text: node.text.slice(0, 300), line: node.startPosition.row + 1 }))
    .filter(({ line }) => !isInTest(line));
  tree.delete();

  const parts = groupBy(flatten(tokens, text), ({ line }) => isInTest(line));
  let joined = '';
  const words = (parts.get(false) ?? []).map((word) => {
    const at = joined.length;
    joined += `${word.text.slice(0, 200).replace(/\s/g, '_')} `;
    return { ...word, at };
  });
  const rows = groupBy(
    words.filter((word) => !/^[{};]$/.test(word.text)),
    ({ line }) => line,
  );
  const wordsOfTests = new Set(parts.get(true)?.map((word) => word.text));
  return { path, language, text, words, joined: `${joined}; `, rows, comments, definitions, wordsOfTests };
}
