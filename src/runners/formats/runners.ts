/** How a language's test runners tell of each test. */
export interface Runners {
  /** Globs of the JUnit XML files that they write by default. */
  junitFiles?: readonly string[];
}
