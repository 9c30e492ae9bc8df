import type { TestId } from '../../change/test-id.js';
import type { Tree } from './read.js';

/** The attributes of a `testcase` in JUnit XML. */
export interface Testcase {
  classname: string;
  name: string;
  /** The path of the XML file. */
  report: string;
}

/** Tells which test a `testcase` stands for, if it is one of this language's. */
export type Identify = (testcase: Testcase) => TestId | undefined;

/** How a language's test runners tell of each test. */
export interface Runners {
  /** Globs of the JUnit XML files that they write by default. */
  junitFiles?: readonly string[];
  junitIds?: (tree: Tree) => Identify | Promise<Identify>;
}
