/** Where a language keeps its tests, and how its runners name them. */
export interface Layout {
  /** The names of files that hold tests, in whatever folder. */
  testFiles: readonly RegExp[];
  /** The names of files that only configure a test runner. */
  testConfigs: readonly RegExp[];
  /** Matches a path from the folder on in which all is shipped, whatever it is called. */
  shipped?: RegExp;
  /** The file or folder that a runner reports for the tests or snapshots in this file, if not the file itself. */
  placeOf?: (path: string) => string | undefined;
  /** Whether this file of tests can be taken out of a tree with no change to the code. Without this, any can. */
  standsAlone?: (path: string) => boolean;
  /**
   * The files that this one may need, each by its name or by `/` and its path, without the extension. Without
   * this, any word of its text may be one.
   */
  needs?: (path: string, text: string) => string[];
  /** `needs` is also asked of manifests. */
  manifestNamesTests?: true;
  /** Where code is imported by the folder: those that a file uses, in the same form. */
  packagesUsedBy?: (path: string, text: string) => string[];
  /** Code is not used without an import that one of those two finds. */
  importsShowUse?: true;
  /** An import only gives a name. */
  importsRunNothing?: true;
  /** How each entry of a snapshot file starts. */
  snapshotEntry?: RegExp;
  /** Puts a test's titles, as written or as reported, into one form. */
  plainTitles?: (titles: readonly string[]) => string[];
  /** A test may be reported under a class that inherits it. */
  testsAreInherited?: true;
  mixedFiles?: MixedFiles;
}

/** Files that hold both code and tests, and can be taken apart. */
interface MixedFiles {
  paths: RegExp;
  /** Their tests' half can change how any test runs. */
  areConfig: boolean;
  /** One version's code with another's tests, if both can be read. `scripts` are those that the checks run. */
  blend: (code: string, tests: string, scripts: ReadonlySet<string>, path: string) => Promise<string | undefined>;
  /** Whether the tests inside a file that is added or deleted use code that comes or goes with it, and so need it. */
  testsItself?: (path: string, text: string, changed: Neighbours) => Promise<boolean>;
}

/** The texts of the changed files: on the side of a change that has a certain file, and on the side that lacks it. */
export type Neighbours = Record<'beside' | 'opposite', readonly string[]>;
