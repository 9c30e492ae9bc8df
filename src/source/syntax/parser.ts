// Reads code with tree-sitter. `npm run bundle` copies it and its grammars to dist/tree-sitter/, because it crashes if
// it is bundled.
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { lazily, oncePerKey } from '../../async/once.js';
import { packagePath } from '../../package/files.js';
import { Outline, type TokenRules } from './outline.js';
import type { Token } from './tokens.js';
import { earlierTree, keepIfLarge } from './versions.js';

export type Noter = (node: TreeSitter.Node, outline: Outline) => void;

/** How to read a language. The lists name types of nodes in its grammar. */
export interface Syntax extends TokenRules {
  /** The grammar `name` is the file tree-sitter-`name`.wasm. */
  grammarFor: (path: string) => string;
  /** Whether a node is a comment or a docstring that no compiler acts on. `text` is the whole file's. */
  isRemark: (node: TreeSitter.Node, text: string) => boolean;
  leftOut: readonly string[];
  strings: readonly string[];
  /** Their children are statements. */
  statementLists: readonly string[];
  /** What else must be noted, so that blocks and calls look as they do in a language with braces. */
  others?: Readonly<Record<string, Noter>>;
}

export interface Parsed {
  tree: Token[];
  /** The line of the first syntax error. The tokens may be wrong from there on. */
  errorLine?: number;
}

/** Only text that is full of errors takes this long. */
const MOST_MILLISECONDS = 10_000;

const library = lazily(loadLibrary);

const pathOf = (file: string): string => packagePath('dist', 'tree-sitter', file);

async function loadLibrary(): Promise<typeof TreeSitter> {
  // V8 would spend 0.2 s on optimising a grammar after a few lines of text. Node 20 can also crash as it sets that off.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  const loaded = (await import(
    /* webpackIgnore: true */ pathToFileURL(pathOf('web-tree-sitter.mjs')).href
  )) as typeof TreeSitter;
  await loaded.Parser.init();
  return loaded;
}

const parserOf = oncePerKey(async (grammar: string) => {
  const { Language, Parser } = await library();
  return new Parser().setLanguage(await Language.load(pathOf(`tree-sitter-${grammar}.wasm`)));
});

/** Loads the file's grammar, unless that has been done. */
export const loadedParser = (syntax: Syntax, path: string): Promise<TreeSitter.Parser> =>
  parserOf(syntax.grammarFor(path));

/** The caller has to delete the tree. */
export function treeOf(parser: TreeSitter.Parser, text: string, earlier?: TreeSitter.Tree): TreeSitter.Tree | null {
  const deadline = Date.now() + MOST_MILLISECONDS;
  parser.reset();
  const tree = parser.parse(text, earlier, { progressCallback: () => Date.now() > deadline });
  earlier?.delete();
  if (!earlier || !tree?.rootNode.hasError) return tree;
  // How the parser gets past an error depends on the earlier tree.
  tree.delete();
  return treeOf(parser, text);
}

/** The function that it gives takes text that is `clean`. */
export async function parserFor(syntax: Syntax, path: string): Promise<(text: string, firstLine?: number) => Parsed> {
  const [parser, loaded] = await Promise.all([loadedParser(syntax, path), library()]);
  return (given, firstLine) => {
    const text = `${given}\n`;
    const tree = treeOf(parser, text, earlierTree(loaded, path, text));
    if (!tree) return { tree: [], errorLine: 1 };
    const parsed = tokensOf(tree, syntax, text, firstLine);
    keepIfLarge(path, text, tree);
    return parsed;
  };
}

function tokensOf(tree: TreeSitter.Tree, syntax: Syntax, text: string, firstLine?: number): Parsed {
  const { leftOut, strings, statementLists, others = {} } = syntax;
  const outline = new Outline(text);
  const types = [...leftOut, ...strings, ...statementLists, ...Object.keys(others), 'ERROR'];
  for (const node of tree.rootNode.descendantsOfType(types)) {
    const { type } = node;
    if (leftOut.includes(type)) outline.replace(node);
    else if (strings.includes(type) && node.isNamed) outline.string(node);
    else if (statementLists.includes(type) || type === 'ERROR')
      for (const child of node.namedChildren)
        if (type !== 'ERROR' || /statement|declaration|definition/.test(child.type))
          outline.statementAt(child.startIndex);
    others[type]?.(node, outline);
  }
  let errorLine: number | undefined;
  const faulty = (nodes: TreeSitter.Node[]): TreeSitter.Node | undefined => nodes.find(({ hasError }) => hasError);
  for (let node = faulty([tree.rootNode]); node; node = faulty(node.children)) errorLine = node.startPosition.row + 1;
  return { tree: outline.tokens(syntax, firstLine), errorLine };
}

/** Makes a group of a node whose first and last characters are its brackets. */
export const bracketed =
  (bracket: string, belongsToCall?: true): Noter =>
  (node, outline) => {
    outline.group(node, bracket, belongsToCall);
    for (const startIndex of [node.startIndex, node.endIndex - 1])
      outline.replace({ startIndex, endIndex: startIndex + 1 });
  };
