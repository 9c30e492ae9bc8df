import * as z from 'zod';
import type { Run } from './run.js';

/** What an address in a request has led to: a file in the record with its media type, or the reason why there is none. */
export const Picture = z.object({
  url: z.string(),
  file: z.object({ path: z.string(), type: z.string(), bytes: z.number() }).optional(),
  problem: z.string().optional(),
});
export type Picture = z.infer<typeof Picture>;

/** A vendor's reply to a request that it cannot take, as the gateway or a CLI reports it. Local servers answer with 500. */
const REFUSAL = /^The vendor refused|\b(HTTP|status|API Error)[: ]+(40[04]|41[35]|422|500)\b/i;
const ABOUT_PICTURES = /(?<![\w-])(image(_url)?s?|vision|multimodal)(?![\w-])/i;

const isRefusal = ({ kind, detail }: NonNullable<Run['failure']>): boolean =>
  kind !== 'malformed' && REFUSAL.test(detail) && ABOUT_PICTURES.test(detail);

/** Whether this agent's model cannot see, or could not open one of the pictures. It then goes on without them. */
export const hasRefusedPictures = (runs: readonly Run[], agent: string): boolean =>
  runs.some(({ agent: its, briefing, failure }) => its === agent && briefing.pictures && failure && isRefusal(failure));
