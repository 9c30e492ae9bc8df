import type * as z from 'zod';
import { outcomeOf, type Outcome } from '../change/outcome.js';
import type { CheckResult } from '../change/results.js';
import { TestReport } from '../change/test-report.js';
import { hashOf } from '../text/hash.js';

/** Where files are kept beside the results that name them. */
export interface Shelf {
  put(path: string, content: string): void;
  get(path: string): Promise<string | undefined>;
}

export function shelfInMemory(): Shelf {
  const files = new Map<string, string>();
  return { put: files.set.bind(files), get: (path) => Promise.resolve(files.get(path)) };
}

/** Gives the file's path. That comes from the content, so the same report is kept once. */
export function keep(shelf: Shelf, value: object): string {
  const content = `${JSON.stringify(value, undefined, 1)}\n`;
  const path = `tests/${hashOf(content).slice(0, 16)}.json`;
  shelf.put(path, content);
  return path;
}

export async function readKept<T>(shelf: Pick<Shelf, 'get'>, path: string, schema: z.ZodType<T>): Promise<T> {
  const content = await shelf.get(path);
  if (content === undefined) throw new Error(`${path} is missing from the record.`);
  return schema.parse(JSON.parse(content));
}

export function keepReport(shelf: Shelf, report: TestReport): NonNullable<CheckResult['tests']> {
  const count = (wanted: string): number => report.tests.filter(({ outcome }) => outcome === wanted).length;
  return { file: keep(shelf, report), passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
}

export const outcomeOfKept = async (shelf: Shelf, result: CheckResult): Promise<Outcome> =>
  outcomeOf(result, result.tests && (await readKept(shelf, result.tests.file, TestReport)));

export const outcomesOfKept = (shelf: Shelf, results: readonly CheckResult[]): Promise<Outcome[]> =>
  Promise.all(results.map((result) => outcomeOfKept(shelf, result)));
