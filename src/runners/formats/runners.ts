import type { TestId } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';
import type { Findings } from './findings.js';
import type { Tree } from './read.js';

/** How a language's test runners tell of each test: in their output, in JUnit XML, or through a hook. */
export interface Runners {
  /** Makes the readers for one run. */
  outputs?: () => OutputReader[];
  /** Globs of the JUnit XML files that they write by default. */
  junitFiles?: readonly string[];
  /** Matches a `classname` that is the name of a file. */
  junitClassIsFile?: RegExp;
  junitIds?: (tree: Tree) => Identify | Promise<Identify>;
  /** The language's folder, if it has `hooks/`. Those scripts write the lines that ../records.ts reads. */
  hooksOf?: string;
  /** What a check's environment needs. `hooks` is where the job sees the language's scripts. */
  variables?: (hooks: string) => Variable[];
  /** What keeps a linter from stopping the tests of code that we have edited. */
  withoutLinters?: Variable;
  /** The programs that get the variables back if a command has replaced or dropped them. */
  programs?: readonly string[];
  /** Whether a line of output says that a program failed because of the scripts or the variables. */
  blamesUs?: (line: string, hooks: string) => boolean;
  /** What to write in names.txt, for its hooks to run this test and few others. Undefined if the test cannot be named. */
  filterFor?: (test: TestId & { name: string }) => string | undefined;
  /** The files that make its hooks leave out `spare` tests and none that is `kept`, by their path among the scripts. */
  filtersWithout?: (spare: readonly TestResult[], kept: readonly TestResult[]) => Record<string, string>;
  /** The tests of a place run one after another in one process, so each may count on what the earlier ones left. */
  runInOrder?: true;
  errors?: {
    /** The types of failed assertions that do not have "assert" in their name. */
    assertion?: RegExp;
    /** Each is matched against "Type: message". */
    missingName?: readonly RegExp[];
    /** The names of the folders that hold other people's code. */
    installedIn?: readonly string[];
  };
}

/** With a separator, the value goes before the project's own. With none, it gives way to the project's own. */
export interface Variable {
  name: string;
  value: string;
  separator?: ' ' | ':';
}

/** Is given each line of a check's output, whatever printed it. */
export interface OutputReader {
  read: (line: string) => void;
  /** For a tool that starts runners: the line as the runner printed it. Every reader is given that. */
  unwrap?: (line: string) => string;
  /** Whether the line that was just read is there only because of us. */
  isOurs?: (line: string) => boolean;
  /** Undefined if its runner did not run. */
  findings?: (tree: Tree) => Findings | undefined | Promise<Findings | undefined>;
  /** Whether a build tool stopped at a failure, before it had started all of its runners. */
  cutShort?: (tree: Tree) => boolean | Promise<boolean>;
  /** Whether we changed output that a script may be reading, and no test explains why the command might have failed. */
  interfered?: () => boolean;
}

/** A `testcase` of JUnit XML. */
interface Testcase {
  classname: string;
  name: string;
  /** The path of the XML file. */
  report: string;
}

/** Tells which test a `testcase` stands for, if it is one of this language's. */
export type Identify = (testcase: Testcase) => TestId | undefined;
