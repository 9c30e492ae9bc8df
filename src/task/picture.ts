import * as z from 'zod';
import type { Run } from './run.js';

/** What an address in a request has led to: a file in the record with its media type, or the reason why there is none. */
export const Picture = z.object({
  url: z.string(),
  file: z.object({ path: z.string(), type: z.string(), bytes: z.number() }).optional(),
  problem: z.string().optional(),
});
export type Picture = z.infer<typeof Picture>;

/** Whether this agent's model cannot see, or could not open one of the pictures. It then goes on without them. */
export const hasRefusedPictures = (runs: readonly Run[], agent: string): boolean =>
  runs.some(
    ({ agent: its, failure }) =>
      its === agent && failure !== undefined && /\b(image(_url)?s?|vision|multimodal)\b/i.test(failure.detail),
  );
