/** Which test this is. The reader of its runner makes it, and nothing else takes a runner's name for a test apart. */
export interface TestId {
  /** The path from the repository's root of its file, or else of its package's folder, if that can be told. */
  file?: string;
  /** The titles of the suites, classes, modules or tests around it, and then its own. */
  path: readonly string[];
  /** Which run of a test with parameters it is. */
  case?: string;
}

/** Equal for two results of the same test. */
export const keyOf = (test: TestId): string => JSON.stringify([test.file ?? '', test.path, test.case ?? '']);

/** A test's own title, without its suites and its parameters. */
export const titleOf = ({ path }: TestId): string => path.at(-1) ?? '';

/** Equal for a title as the source writes it and as a runner reports it, which may be with underscores for spaces. */
export const plainTitle = (title: string): string => title.replace(/\s/g, '_');

export const byKey = <T extends TestId>(tests: readonly T[]): Map<string, T> =>
  new Map(tests.map((test) => [keyOf(test), test]));

/** Keeps one entry for a test that several checks have run. */
export const onceEach = <T extends TestId>(tests: readonly T[]): T[] => [...byKey(tests).values()];
