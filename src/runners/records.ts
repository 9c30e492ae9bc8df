// Reads what the hooks in runtime/reports/ wrote: one file for each runner's process, with one JSON value a line.
import { opendir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { noFindings, UnusableReport, type Findings } from './formats/findings.js';
import { boundedReader } from './formats/read.js';

const MOST_FILES = 20_000;

const Line = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('runner'), name: z.string() }),
  z.object({
    kind: z.literal('test'),
    name: z.string(),
    file: z.string().optional(),
    path: z.array(z.string()).max(100),
    case: z.string().optional(),
    outcome: z.enum(['passed', 'failed', 'skipped']),
    error: z.object({ type: z.string(), message: z.string(), frames: z.array(z.string()).max(100) }).optional(),
  }),
  z.object({ kind: z.literal('unloaded'), file: z.string(), message: z.string() }),
  z.object({ kind: z.literal('stopped') }),
]);

function parse(text: string): z.infer<typeof Line> {
  try {
    return Line.parse(JSON.parse(text));
  } catch (cause) {
    // A hook that has failed writes a line of another kind on purpose.
    throw new UnusableReport('A record is malformed', { cause });
  }
}

async function namesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  const entries = await opendir(folder).catch(() => []);
  for await (const { name } of entries) if (names.push(name) > MOST_FILES) throw new UnusableReport('Too many records');
  return names.sort();
}

export async function readRecords(folder: string): Promise<Findings & { runners: Set<string> }> {
  const found = { ...noFindings(), runners: new Set<string>() };
  const read = boundedReader();
  for (const name of await namesIn(folder)) {
    // The last line is empty, or was cut off when its process was killed.
    for (const text of (await read(join(folder, name))).toString().split('\n').slice(0, -1)) {
      const line = parse(text);
      if (line.kind === 'runner') found.runners.add(line.name);
      else if (line.kind === 'test') found.tests.push(line);
      else if (line.kind === 'unloaded') found.unloaded.push(line);
      else found.stoppedEarly = true;
    }
  }
  return found;
}
