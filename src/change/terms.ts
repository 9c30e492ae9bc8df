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

/** Where a command came from: the config, a manifest, or a job of a workflow. */
const Source = z.object({ file: z.string(), job: z.string().optional() });
export type Source = z.infer<typeof Source>;

/** A part of the project's CI that is not run. Without `what`, it is the whole job. */
const Skipped = z.object({ source: Source, what: z.string().optional(), reason: z.string() });
export type Skipped = z.infer<typeof Skipped>;

const Check = z.object({
  name: z.string(),
  command: z.string(),
  /** Known only of a detected check. Later checks may need what a build made. */
  kind: z.enum(['build', 'test']).optional(),
  source: Source.optional(),
  /** It, or a script behind it, runs only what the change affects. Ask `picksAffected`. */
  picksAffected: z.literal(true).optional(),
});
export type Check = z.infer<typeof Check>;

/** A server that a job of CI has under `services:`. The checks of the same `source` count on it. */
export const Service = z.object({
  /** Its key in the workflow, which is also its host name for a job in a container. */
  name: z.string(),
  source: Source,
  image: z.string(),
  /** The container's variables, such as `POSTGRES_PASSWORD`. */
  env: z.record(z.string(), z.string()),
  /** Where the job's commands look for it. Absent means the usual port. */
  port: z.number().optional(),
});
export type Service = z.infer<typeof Service>;

/** The versions that a commit asks for, as CI's set-up actions take them: `22`, `1.24.x`, `>=3.11`, `lts/*`, `stable`. */
export const Toolchains = z.partialRecord(z.enum(['node', 'python', 'go', 'java', 'rust']), z.string());
export type Toolchains = z.infer<typeof Toolchains>;
export const ALL_TOOLS = Toolchains.keyType.options;
export const TOOL_TITLES = { node: 'Node', python: 'Python', go: 'Go', java: 'Java', rust: 'Rust' };

/**
 * The rules that a change is made and checked under. These shapes repeat the config's on purpose: the config may
 * become stricter, but a stored record must always open.
 */
export const Terms = z.object({
  setup: z.string().optional(),
  setupSources: z.array(Source).optional(),
  checks: z.array(Check),
  skipped: z.array(Skipped).optional(),
  programs: strings,
  services: z.array(Service).optional(),
  toolchains: Toolchains.optional(),
  testReports: strings.optional(),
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
  /**
   * The MCP servers that agents get. `where` is a host or a program, and `hash` is of the whole address or command. How
   * each is reached is never read from here.
   */
  mcp: z
    .array(
      z.object({
        name: z.string(),
        where: z.string(),
        hash: z.string().optional(),
        roles: strings.optional(),
        tools: strings.optional(),
      }),
    )
    .optional(),
});
export type Terms = z.infer<typeof Terms>;

export type SandboxTerms = z.infer<typeof SandboxTerms>;

/** Whether set-up gets the internet or variables that agents and checks do not. */
export const setupHasExtras = ({ setup }: SandboxTerms): boolean =>
  Boolean(setup && (setup.internet || setup.env.length > 0));

export const withSetupInternet = (terms: Terms): Terms => ({
  ...terms,
  sandbox: { ...terms.sandbox, setup: { internet: true, env: terms.sandbox.setup?.env ?? [] } },
});

/** Whose code is checked out. No shell, and so no checkout, can be had without this. */
export interface Code {
  /** Some of it is a stranger's. */
  holdsFork: boolean;
}

/** A fork's code gets the sandbox or nothing, and none of the variables, ports and MCP servers that the config lets in. */
export function termsFor<T extends Pick<Terms, 'sandbox' | 'mcp'>>(terms: T, { holdsFork }: Code): T {
  if (!holdsFork) return terms;
  const { hosts, setup } = terms.sandbox;
  const sandbox = { enabled: true, hosts, ports: [], env: [], setup: { internet: setup?.internet ?? false, env: [] } };
  return { ...terms, sandbox, mcp: undefined };
}

/** Set-up and the checks, in a form that can be compared. */
export const commandsOf = ({ setup, checks }: Terms): string =>
  JSON.stringify([setup ?? '', checks.map(({ name, command }) => [name, command])]);
