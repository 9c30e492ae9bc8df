import * as z from 'zod';
import type { Check } from '../change/terms.js';
import type { FileChange } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { storeBlob, type Entry } from '../git/trees.js';
import { kindOf } from '../guardian/files/kinds.js';
import { changesInlineTests } from '../guardian/read/inline.js';

/** A change in two halves. Each, laid over the base, makes the tree of one cross-run. */
export interface Halves {
  tests: Entry[];
  code: Entry[];
  /** The paths among `tests` that the base has too. */
  existing: string[];
  /** Source files whose own embedded tests changed. They cannot be split by file. */
  inseparable: string[];
}

const MAX_SOURCE_BYTES = 2_000_000;

export const testCheckOf = (checks: readonly Check[]): Check | undefined =>
  checks.find(({ name }) => /^tests?$/i.test(name)) ??
  checks.find(({ kind }) => kind === 'test') ??
  checks.find(({ name }) => /test|spec|unit/i.test(name)) ??
  checks.find(({ command }) => /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/.test(command));

export async function halvesOf(repository: Repository, changes: readonly FileChange[], test: Check): Promise<Halves> {
  const halves: Halves = { tests: [], code: [], existing: [], inseparable: [] };
  const isTest = (path: string): boolean =>
    kindOf(path).startsWith('test') || (/\.(ba)?sh$/.test(path) && test.command.includes(path));
  // A rename can cross the line between tests and code, so its two ends go separately.
  const ends = changes.flatMap(({ from, before, after }) =>
    from
      ? [
          { before, after: { path: from } },
          { before: { path: after.path }, after },
        ]
      : [{ before, after }],
  );
  for (const { before, after } of ends.filter(({ after }) => isTest(after.path))) {
    halves.tests.push(after);
    if (before.blob) halves.existing.push(before.path);
  }

  const rest = ends.filter(({ after }) => !isTest(after.path));
  const names = rest.flatMap(({ before, after }) => [before.blob ?? '', after.blob ?? '']);
  const sizes = await repository.sizes(names);
  const blobs = await repository.blobs(names.map((name, at) => ((sizes[at] ?? 0) > MAX_SOURCE_BYTES ? '' : name)));
  const texts = blobs.map((blob) => blob && new TextDecoder().decode(blob));
  for (const [at, { after }] of rest.entries()) {
    const [old, now] = [texts[2 * at], texts[2 * at + 1]];
    const split = /(^|\/)package\.json$/.test(after.path) ? splitPackage(old, now) : undefined;
    if (split) {
      halves.tests.push({ ...after, blob: await storeBlob(repository, split.tests) });
      halves.existing.push(after.path);
      if (split.code) halves.code.push({ ...after, blob: await storeBlob(repository, split.code) });
    } else halves.code.push(after);
    if (changesInlineTests(after.path, old, now)) halves.inseparable.push(after.path);
  }
  return halves;
}

const Package = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });
type Package = z.infer<typeof Package>;

const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;

/** package.json holds both dependencies and test configuration. Undefined when only the former changed. */
function splitPackage(
  before: string | undefined,
  after: string | undefined,
): { tests: string; code?: string } | undefined {
  let old: Package, now: Package;
  try {
    [old, now] = [Package.parse(JSON.parse(before ?? '')), Package.parse(JSON.parse(after ?? ''))];
  } catch {
    return undefined;
  }
  const mix = (code: object, tests: object, isTest: RegExp): object =>
    Object.fromEntries([
      ...Object.entries(code).filter(([key]) => !isTest.test(key)),
      ...Object.entries(tests).filter(([key]) => isTest.test(key)),
    ]);
  const blend = (code: Package, tests: Package): string =>
    `${JSON.stringify({ ...mix(code, tests, RUNNERS), scripts: mix(code.scripts, tests.scripts, /test/) }, undefined, 2)}\n`;
  const [unchanged, tests, code] = [blend(old, old), blend(old, now), blend(now, old)];
  return tests === unchanged ? undefined : { tests, code: code === unchanged ? undefined : code };
}
