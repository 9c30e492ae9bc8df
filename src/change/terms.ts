import * as z from 'zod';

const strings = z.array(z.string());

export const Limits = z.object({
  parallel: z.number(),
  attempts: z.number(),
  subtasks: z.number(),
  agentMinutes: z.number(),
  checkMinutes: z.number(),
  runMinutes: z.number(),
  tokens: z.number(),
  dollars: z.number(),
});
export type Limits = z.infer<typeof Limits>;

export const SandboxTerms = z.object({
  enabled: z.boolean(),
  hosts: strings,
  ports: z.array(z.number()),
  env: strings,
  setup: z.object({ internet: z.boolean(), env: strings }).optional(),
});

const Check = z.object({ name: z.string(), command: z.string() });
export type Check = z.infer<typeof Check>;

/**
 * The rules that a change is made and checked under. These shapes repeat the config's on purpose: the config may
 * become stricter, but a stored record must always open.
 */
export const Terms = z.object({
  setup: z.string().optional(),
  checks: z.array(Check),
  programs: strings,
  crossRuns: z.boolean(),
  policy: z.object({
    write: strings,
    protect: strings,
    maxFiles: z.number(),
    secretFixtures: strings,
    commands: z.object({ deny: strings }),
  }),
  limits: Limits,
  sandbox: SandboxTerms,
});
export type Terms = z.infer<typeof Terms>;
