// Reads what the languages' hooks wrote: one file for each runner's process, with one JSON value a line.
import { opendir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { parsedAs } from '../text/parsed.js';
import { addTest, noFindings, unreadableBy, type Findings } from './formats/findings.js';
import { boundedReader } from './formats/read.js';

const MOST_FILES = 20_000;
const UNKNOWN = 'the results of a test runner';

const Line = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('runner'), name: z.string().max(100) }),
  z.object({
    kind: z.literal('test'),
    name: z.string(),
    file: z.string().optional(),
    path: z.array(z.string()).max(100),
    case: z.string().optional(),
    outcome: z.enum(['passed', 'failed', 'skipped']),
    flaky: z.boolean().optional(),
    error: z.object({ type: z.string(), message: z.string(), frames: z.array(z.string()).max(100) }).optional(),
  }),
  z.object({ kind: z.literal('unloaded'), file: z.string(), message: z.string() }),
  z.object({ kind: z.literal('stopped') }),
  // The runner ran a file that declares no test, such as one of plain assertions.
  z.object({ kind: z.literal('script') }),
  z.object({ kind: z.literal('fault') }),
]);

async function namesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  const entries = await opendir(folder).catch(() => []);
  for await (const { name } of entries) if (names.push(name) > MOST_FILES) break;
  return names.sort();
}

function addRecord(found: Findings & { ranScripts?: boolean }, record: string): void {
  let what = UNKNOWN;
  const faults = new Set<string>();
  // The last line is empty, or was cut off when its process was killed.
  for (const text of record.split('\n').slice(0, -1)) {
    const line = parsedAs(Line, text);
    if (!line) faults.add('a line of them is malformed');
    else if (line.kind === 'runner') what = `the results of ${line.name}`;
    else if (line.kind === 'test') addTest(found.tests, line);
    else if (line.kind === 'unloaded') found.unloaded.push(line);
    else if (line.kind === 'stopped') found.stoppedEarly = true;
    else if (line.kind === 'script') found.ranScripts = true;
    else faults.add('the hook that listens to it failed');
  }
  for (const why of faults) found.unreadable.push({ what, why });
}

/** Undefined if no hook found a runner, and 'unnamed' if the runners only ran scripts. */
export async function readRecords(folder: string): Promise<Findings | 'unnamed' | undefined> {
  const names = await namesIn(folder);
  if (names.length === 0) return undefined;
  const found = { ...noFindings(), ranScripts: false };
  const read = boundedReader();
  if (names.length > MOST_FILES) found.unreadable.push({ what: UNKNOWN, why: 'more than 20,000 runners were started' });
  for (const name of names) {
    try {
      addRecord(found, (await read(join(folder, name))).toString());
    } catch (error) {
      found.unreadable.push(unreadableBy(error, UNKNOWN));
    }
  }
  const isEmpty = found.tests.length + found.unloaded.length + found.unreadable.length === 0;
  return found.ranScripts && isEmpty ? 'unnamed' : found;
}
