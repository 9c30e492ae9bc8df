import type { Gap } from './gaps.js';
import type { SourceOf, Written } from './outcome.js';
import type { Finding } from './results.js';
import type { Terms } from './terms.js';
import type { TestEdits } from './test-edits.js';

/** A changed file that goes with the tests: a test, a helper, a fixture or a runner's settings. */
export interface TestFile {
  path: string;
  /** The file or folder that a runner reports for its tests, if it has any. */
  place: string;
  status: 'added' | 'grown' | 'edited' | 'deleted';
  /** It can change how any test runs. */
  isConfig: boolean;
  /** It is in a language that we read, so its new and edited tests are among those `written`. */
  isRead: boolean;
  /** It is new and looks like a test, but declares none that we can read, as a script of plain assertions does. */
  isProgram: boolean;
  /** For a source file with tests inside: the side that does not have it, and so cannot load those. */
  absentOn?: 'base' | 'head';
}

/** Lines of a test or of its data, as they were and as they are. */
export interface Rewrite {
  file: string;
  before: string;
  after: string;
}

/** A test of the base, in a file that the change edits or deletes. */
export interface FormerTest {
  file: string;
  place: string;
  title: string;
  /** It names something that the change removes from the code, and does not just rename. */
  usesRemovedCode: boolean;
  rewrites: Rewrite[];
}

/** A part of the repository that has a manifest of its own, and in which code has changed. */
export interface Module {
  changed: string[];
  /** Whether a runner's file or folder belongs to it. */
  holds: (place: string) => boolean;
  /** Whether the tests of other modules may run its code. */
  isOpen: boolean;
  hasTests: boolean;
}

/** All that can be told of a change without running anything. */
export interface Reading {
  terms: Pick<Terms, 'checks' | 'skipped' | 'crossRuns' | 'testReports'>;
  /** The names of the base's test checks that run a program which no check of the head does. */
  replaced: readonly string[];
  /** The names of the checks that the change is meant to turn green. */
  mustFix: readonly string[];
  /** The files that keep the change from being merged. */
  conflicts: readonly string[];
  /** The names of the checks that run several commands, and so may stop at an early one. */
  chains: readonly string[];
  /** Whether a check still passes if it rewrites this tracked file, and does not on the base. */
  mayRewrite: (path: string) => boolean;
  /** Whether anything has changed but docs, comments, lockfiles, workflows and tests. */
  hasCode: boolean;
  /** Whether the base or the head has any test file. */
  hasTests: boolean;
  testFiles: TestFile[];
  /** Source files whose own embedded tests changed, and could not be taken apart. */
  inseparable: string[];
  edits: TestEdits;
  written: Written[];
  sourceOf: SourceOf;
  modules: Module[];
  former: FormerTest[];
  rewrites: Rewrite[];
  /** The test guardian's, and what the change does to the checks. */
  findings: Finding[];
  /** The gaps that the diff alone shows, the most telling first. */
  notices: Gap[];
}

export const placesAbsentOn = (side: 'base' | 'head', { testFiles }: Reading): Set<string> =>
  new Set(testFiles.flatMap(({ place, absentOn }) => (absentOn === side ? place : [])));
