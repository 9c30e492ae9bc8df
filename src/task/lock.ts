import * as z from 'zod';

/**
 * Says which run is working on a task. 'job': a job in the workflow's concurrency group. 'lease': a job outside it,
 * which renews the lock every few seconds. 'process': a process on someone's own machine.
 */
export const Lock = z.object({
  id: z.string(),
  kind: z.enum(['job', 'lease', 'process']),
  until: z.string(),
  host: z.string().optional(),
  pid: z.number().optional(),
});
export type Lock = z.infer<typeof Lock>;
