import * as z from 'zod';
import { Need } from '../change/permissions.js';
import { Terms } from '../change/terms.js';

/** Why a task cannot go on by itself. */
export const Stop = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('cancelled'), how: z.enum(['command', 'signal', 'closed', 'merged']) }),
  z.object({ kind: z.enum(['out-of-time', 'keeps-stopping', 'budget']) }),
  z.object({ kind: z.enum(['agent', 'subtasks', 'no-changes', 'failing']) }),
  z.object({
    kind: z.literal('not-ready'),
    problems: z.array(z.string()),
    refusedHosts: z.array(z.string()).optional(),
  }),
  /** `run` is the workflow run, if the signal that it got could also have come from the Cancel button. */
  z.object({ kind: z.literal('interrupted'), run: z.number().optional() }),
  /** For a busy vendor or, with `dailyDollars`, for the next day. */
  z.object({ kind: z.literal('waiting'), until: z.string(), dailyDollars: z.number().optional() }),
  z.object({ kind: z.literal('rules'), problems: z.array(z.string()) }),
  /** With `terms`, it asks to go on with other set-up or checks. */
  z.object({ kind: z.literal('permission'), needs: z.array(Need), terms: Terms.optional() }),
  z.object({ kind: z.enum(['push', 'pull-setting', 'pull']), detail: z.string() }),
  z.object({ kind: z.enum(['fault', 'unsaved']), detail: z.string() }),
]);
export type Stop = z.infer<typeof Stop>;

/** Whether a later run goes on from this stop without a person. */
export const isPause = (stop: Stop): boolean => ['interrupted', 'out-of-time', 'waiting'].includes(stop.kind);

export const isPauseOver = (stop: Stop, now: string): boolean =>
  isPause(stop) && (stop.kind !== 'waiting' || Date.parse(stop.until) <= Date.parse(now));

/** Whether it came from the end of the issue or pull request that the work was for. */
export const isClosure = (stop: Stop | undefined): boolean =>
  stop?.kind === 'cancelled' && (stop.how === 'closed' || stop.how === 'merged');
