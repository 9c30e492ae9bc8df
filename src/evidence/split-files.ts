// Some files hold both code and tests. These functions take a change to one of them apart.
import * as z from 'zod';

/** The old file with only the tests changed, and with only the code changed, if any was. */
interface Split {
  tests: string;
  code?: string;
}

/** Undefined when only the code has changed. */
function splitBy<T>(old: T, now: T, blend: (code: T, tests: T) => string): Split | undefined {
  const [unchanged, tests, code] = [blend(old, old), blend(old, now), blend(now, old)];
  return tests === unchanged ? undefined : { tests, code: code === unchanged ? undefined : code };
}

const Package = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });

const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;

/** The settings of test runners go with the tests, and so do the test scripts and those in `run`. */
export function splitPackage(
  before: string | undefined,
  after: string | undefined,
  run: ReadonlySet<string>,
): Split | undefined {
  const read = (text = ''): z.infer<typeof Package> => Package.parse(JSON.parse(text.trim()));
  const mix = (code: object, tests: object, isTest: (key: string) => boolean): object =>
    Object.fromEntries([
      ...Object.entries(code).filter(([key]) => !isTest(key)),
      ...Object.entries(tests).filter(([key]) => isTest(key)),
    ]);
  try {
    return splitBy(read(before), read(after), (code, tests) => {
      const scripts = mix(code.scripts, tests.scripts, (name) => name.includes('test') || run.has(name));
      return `${JSON.stringify({ ...mix(code, tests, (key) => RUNNERS.test(key)), scripts }, undefined, 2)}\n`;
    });
  } catch {
    return undefined;
  }
}

/** As rustfmt lays it out: the module's closing brace is the first at the start of a line. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s+(?:#\[.*\]\s+)*mod \w+ \{\r?\n[^]*?^\}(?:\r?\n|$)/gm;

export function splitRust(before: string | undefined, after: string | undefined): Split | undefined {
  if (before === undefined || after === undefined) return undefined;
  return splitBy(before, after, (code, tests) =>
    [code.replace(TEST_MODULE, '').trimEnd(), ...(tests.match(TEST_MODULE) ?? [])].join('\n\n').trimEnd().concat('\n'),
  );
}
