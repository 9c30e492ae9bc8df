import type { Chain } from './syntax/chain.js';
import type { Parsed, Syntax } from './syntax/parser.js';
import type { Token } from './syntax/tokens.js';
import type { AssertionStyle } from './assertions.js';
import type { Declaration } from './declarations.js';
import type { FlowStyle } from './flow.js';
import type { Mark } from './model.js';
import type { Position } from './position.js';
import type { Annotation, Routine, RoutineStyle } from './routines.js';

/** How to read one language's tests. Each is the source.ts of a folder in ../languages/. */
export interface SourceStyle extends RoutineStyle, FlowStyle {
  name: string;
  files: RegExp;
  syntax: Syntax;
  assertions: AssertionStyle;
  /** Whether a runner with default settings finds this file. */
  collects: (path: string, isTestFile: boolean) => 'always' | 'sometimes' | 'never';
  /** The paths at which the files may be that this one brings into a run of its tests. */
  bringsIn?: (file: ParsedFile) => string[];
  isTest?: (routine: Routine, around: Position) => boolean;
  /** Whether this function runs before the tests, though it has none of the usual names. */
  isSetUp?: (routine: Routine) => boolean;
  /** Matches the `textOf` a condition that holds whenever the file's tests run. */
  alwaysHolds?: RegExp;
  /** Matches the dotted name of a call that catches the failure of its arguments. */
  catches?: RegExp;
  /** For a matcher: another of the same meaning that accepts more. */
  looser?: Readonly<Record<string, string>>;
  /** Whether a runner finds this test, or the tests in this class. */
  isCollected?: (routine: Routine, around: Position) => boolean;
  /** What an annotation does to its test. */
  meaningOf?: (annotation: Annotation, routine: Routine) => Partial<Declaration>;
  /** The test or suite that a call such as `it('…', …)` declares. */
  declaredByCall?: (chain: Chain) => Declaration | undefined;
  /** The mark for a call that skips its test. */
  skipOf?: (chain: Chain, position: Position) => Mark | undefined;
  /** For a block: the marks that its statements put on the tests which the statement at `at` declares. */
  marksIn?: (statements: readonly Token[][], position: Position) => (at: number, routine?: Routine) => Mark[];
  /** Reads a kind of statement that only this language has. True if nothing is left to read in it. */
  readStatement?: (tokens: Token[], reading: Reading) => boolean;
  /** Why a chain of calls cannot fail its test. It `standsAlone` if nothing takes its result. */
  whyDead?: (chain: Chain, standsAlone: boolean, called: Routine | undefined, position: Position) => string | undefined;
  /** Reads the tests that are written in comments or strings, after all others. */
  readExamples?: (file: ParsedFile, reading: Reading) => void;
  /** For tests inside source files: a cheap search for them, the condition that they stand under, and their texts. */
  inline?: { sign: RegExp; condition?: string; textsIn: (file: ParsedFile) => string[] };
  /** Code that disables a whole file of tests or more, as a pattern for the `textOf` its tokens, with the finding. */
  tricks?: readonly (readonly [RegExp, string])[];
  /** Matches the text of a test file that can harm the tests of other files. */
  governsOthers?: RegExp;
  /** Further findings for a changed file, of tests or not. `gone` are the paths that the change deletes or renames. */
  findingsIn?: (
    file: { path: string; isTestFile: boolean; before: string; after: string },
    gone: readonly string[],
  ) => string[];
  /** A name alone is a call. */
  callsWithoutParentheses?: true;
  /** A call that fails the test is how it asserts. Elsewhere such a call mostly guards its set-up. */
  failuresAreAssertions?: true;
  /** A function that is defined inside a test is a method that other code will call. */
  innerFunctionsRun?: true;
  /** If set, findings name a subtest with its parent and this between them. */
  subtestSeparator?: string;
}

export interface Reading extends Position {
  language: SourceStyle;
}

export interface ParsedFile extends Parsed {
  path: string;
  language: SourceStyle;
  text: string;
  /** Parses more code of the same language, such as an example in a comment. */
  parse: (code: string, firstLine?: number) => Parsed;
}
