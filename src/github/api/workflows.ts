import { parse } from 'yaml';
import * as z from 'zod';
import { parsedAs } from '../../text/parsed.js';
import type { GitHub } from './api.js';

const Job = z
  .object({
    'timeout-minutes': z.number().optional().catch(undefined),
    steps: z.array(z.object({ with: z.object({ stage: z.unknown().optional() }).nullish() })).default([]),
  })
  .catch({ steps: [] });
const Workflow = z.object({ jobs: z.record(z.string(), Job) });

/** A run's `path` may end in the ref that the file was taken from. */
export const fileOfRun = ({ path }: { path: string }): string => path.replace(/@.*/, '');

/** The jobs of a workflow on the default branch. One that is not there, or cannot be read, has none. */
export async function jobsIn(github: GitHub, path: string): Promise<z.infer<typeof Job>[]> {
  const workflow = parsedAs(Workflow, (await github.file(path)) ?? '', (text) => parse(text, { logLevel: 'error' }));
  return Object.values(workflow?.jobs ?? {});
}
