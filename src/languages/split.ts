import { LANGUAGES } from './all.js';

interface Split {
  /** The old file with only the tests changed. */
  tests: string;
  /** The old file with only the code changed, if any was. */
  code?: string;
  /** The tests' half can change how any test runs. */
  isConfig: boolean;
}

/**
 * Takes apart a change to a file that holds both code and tests. Undefined if only its code has changed, or it cannot
 * be taken apart. `scripts` are the project's scripts that the checks run.
 */
export async function splitFile(
  path: string,
  before: string | undefined,
  after: string | undefined,
  { scripts }: { scripts: ReadonlySet<string> },
): Promise<Split | undefined> {
  const mixed = LANGUAGES.map(({ layout }) => layout.mixedFiles).find((files) => files?.paths.test(path));
  if (!mixed || before === undefined || after === undefined) return undefined;
  const blend = (code: string, tests: string): Promise<string | undefined> => mixed.blend(code, tests, scripts, path);
  const [unchanged, tests] = [await blend(before, before), await blend(before, after)];
  if (tests === undefined || tests === unchanged) return undefined;
  const code = await blend(after, before);
  return { tests, code: code === unchanged ? undefined : code, isConfig: mixed.areConfig };
}
