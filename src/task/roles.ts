import * as z from 'zod';

export const Role = z.enum(['planner', 'planReviewer', 'executor', 'reviewer', 'advisor']);
export type Role = z.infer<typeof Role>;

/** Why an agent run gave no usable answer. */
export const AgentFailure = z.enum([
  'auth',
  'credit',
  'rate-limit',
  'outage',
  'context',
  'timeout',
  'stopped',
  'budget',
  'malformed',
  'crash',
]);
export type AgentFailure = z.infer<typeof AgentFailure>;
