import { z } from 'zod';

const text = z.string().trim().min(1);
const list = z.array(text);
const count = z.int().positive();
const amount = z.number().positive();

const AgentSettings = z.strictObject({
  model: text.optional(),
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  command: z.array(z.string()).min(1).optional(),
  /** Dollars per million tokens. */
  prices: z.strictObject({ input: amount, cached: amount.optional(), output: amount }).optional(),
});
export type AgentSettings = z.infer<typeof AgentSettings>;

export const Config = z.strictObject({
  label: text.default('ai-al-gaib'),
  bareCommands: z.boolean().default(true),
  mode: z.enum(['gated', 'auto']).default('gated'),
  base: text.optional(),
  language: text.optional(),
  timezone: text.default('UTC'),
  agents: z.record(text, AgentSettings).default({}),
  roles: z
    .strictObject({
      planner: text.optional(),
      planReviewer: text.optional(),
      executor: text.optional(),
      reviewer: text.optional(),
      fallback: list.default([]),
    })
    .prefault({}),
  setup: z.string().trim().optional(),
  checks: z.record(text, text).optional(),
  limits: z
    .strictObject({
      parallel: count.default(3),
      attempts: count.default(3),
      subtasks: count.default(20),
      agentMinutes: amount.default(30),
      checkMinutes: amount.default(20),
      runMinutes: amount.default(120),
      tokens: count.default(20_000_000),
      dollars: amount.default(10),
    })
    .prefault({}),
  policy: z
    .strictObject({
      write: list.default(['**']),
      protect: list.default([]),
      maxFiles: count.default(100),
      secretFixtures: list.default([]),
      commands: z.strictObject({ deny: list.default(['git push']) }).prefault({}),
    })
    .prefault({}),
  sandbox: z
    .strictObject({
      enabled: z.boolean().default(true),
      hosts: list.default([]),
      ports: z.array(count.max(65_535)).default([]),
      env: list.default([]),
    })
    .prefault({}),
  crossRuns: z.boolean().default(true),
  signOff: z.boolean().default(false),
  journals: z.enum(['branch', 'record']).default('branch'),
});
export type Config = z.infer<typeof Config>;
