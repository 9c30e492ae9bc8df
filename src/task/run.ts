import * as z from 'zod';
import { LeftOut } from '../change/left-out.js';
import { ThreadAnswer } from './answers.js';
import { Usage } from './usage.js';

export const Role = z.enum(['planner', 'planReviewer', 'executor', 'tester', 'reviewer', 'advisor']);
export type Role = z.infer<typeof Role>;

/** Why an agent run gave no usable answer. */
export const AgentFailure = z.enum([
  'auth',
  'credit',
  'spending-cap',
  'model',
  'usage-limit',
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

/** These pass by themselves. */
export const isBusy = (failure: string | undefined): boolean =>
  ['rate-limit', 'outage', 'usage-limit'].includes(failure ?? '');

/** After these, an agent cannot run until a person has changed its key, its account or its model. */
export const isShutOut = (failure: string | undefined): boolean =>
  ['auth', 'credit', 'spending-cap', 'model'].includes(failure ?? '');

/** What a briefing says of a stored result. `index` holds its headings with their line ranges. */
const Digest = z.object({
  path: z.string(),
  hash: z.string(),
  status: z.enum(['success', 'blocked']),
  summary: z.string(),
  index: z.array(z.object({ heading: z.string(), from: z.number(), to: z.number() })),
});
export type Digest = z.infer<typeof Digest>;

/** One run of an agent. */
export const Run = z.object({
  /** Counts the task's runs in the order in which they started. */
  number: z.number(),
  role: Role,
  agent: z.string(),
  vendor: z.string(),
  model: z.string().optional(),
  usage: Usage,
  ms: z.number(),
  refusedHosts: z.array(z.string()),
  refusedTools: z.array(z.string()).optional(),
  /** `whole` is its size with nothing cut and every file that it points to put in. `pictures` counts those that came with it. */
  briefing: z.object({
    path: z.string(),
    characters: z.number(),
    whole: z.number().optional(),
    pictures: z.number().optional(),
  }),
  repair: z.boolean(),
  /** The path of its log. */
  log: z.string().optional(),
  /** `answer` is the path of the text that could not be read. `until` is when a busy vendor is worth asking again. */
  failure: z
    .object({ kind: AgentFailure, detail: z.string(), answer: z.string().optional(), until: z.string().optional() })
    .optional(),
  result: Digest.optional(),
  /** An executor's work: `diff` is the path of its patch against `parent`, which gives `tree`. */
  work: z
    .object({
      subtask: z.string(),
      attempt: z.number(),
      rival: z.number().optional(),
      parent: z.string(),
      diff: z.string().optional(),
      tree: z.string().optional(),
      leftOut: z.array(LeftOut).optional(),
      threads: z.array(ThreadAnswer).optional(),
      whyTestsWeakened: z.string().optional(),
      subject: z.string().optional(),
      warnings: z.array(z.string()).optional(),
      wholeChange: z.string().optional(),
    })
    .optional(),
});
export type Run = z.infer<typeof Run>;
