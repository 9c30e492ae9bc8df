// A mark is a call before a statement. It makes a file, so it shows that the statement ran, in whatever process.
// A mark that cannot make its file must fail the test: otherwise its statement would seem not to have run.
import type { Node } from 'web-tree-sitter';
import type { Edit } from '../source/edits.js';

/** The text that goes before and after a statement, for `call` to run first. */
export type Wrap = (call: string) => [before: string, after: string];

/** The marks of one file. Each makes the file `prefix` and its number, which is from 1 to `count`. */
export interface Marked {
  prefix: string;
  count: number;
  /** Tells this file's helper from those of the others. */
  key: number;
}

export interface Marks {
  /** Undefined for a node that is no statement, only declares something, or can have no mark. */
  wrapOf: (node: Node) => Wrap | undefined;
  call: (number: number, file: Marked) => string;
  /** Adds what the calls need. */
  helper?: (root: Node, file: Marked) => Edit[];
  /** The helper makes the mark 0 when the file is loaded. Without this, the tests are built from the file itself. */
  notesLoading?: true;
  /** Whether it is built only for some platforms or features, or only for the tests. */
  onlyFor?: (node: Node, path: string) => 'some-builds' | 'tests' | undefined;
  /** What takes the place of a condition, for it to be always or never met. */
  fixed: (isMet: boolean, condition: string) => string;
  /** What takes the place of a statement that is dropped. */
  nothing: string;
  /** Where a name that is no longer used would not compile: the statement, made never to run. */
  neverRun?: (statement: string) => string;
}

export const inFront: Wrap = (call) => [`${call}; `, ''];
export const inBraces: Wrap = (call) => [`{ ${call}; `, ' }'];

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

export const isField = (node: Node, ...fields: string[]): boolean =>
  fields.some((field) => node.parent?.childForFieldName(field)?.id === node.id);
