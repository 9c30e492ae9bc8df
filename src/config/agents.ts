// The config's settings for an agent, and for an MCP server.
import * as z from 'zod';
import { list, oneOf, text, variable } from './values.js';

/** The keys of `agents` that need no `command`. */
export const BUILT_IN = ['claude', 'codex', 'gemini', 'opencode'];

const provider = oneOf('bedrock', 'vertex', 'foundry', 'azure');
export type Provider = z.infer<typeof provider>;

const PROVIDERS = new Map<string, Provider[]>([
  ['claude', ['bedrock', 'vertex', 'foundry']],
  ['codex', ['azure']],
  ['gemini', ['vertex']],
]);
const ADDRESSES: Partial<Record<Provider, string>> = {
  foundry: 'https://<resource>.services.ai.azure.com/anthropic',
  azure: 'https://<resource>.openai.azure.com/openai/v1',
};

const price = z.number().nonnegative();
const address = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const command = z
  .array(z.string())
  .min(1)
  .refine(([program]) => program?.trim() !== '', 'must start with a program');
const keyVariable = variable.refine(
  (name) => !/^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i.test(name),
  "must not be one of the run's own variables",
);

export const AgentSettings = z.strictObject({
  use: oneOf(...BUILT_IN)
    .optional()
    .describe('The built-in agent that this one runs, with a model of its own.'),
  model: text.optional().describe("The model. Default: the CLI's own."),
  effort: oneOf('low', 'medium', 'high', 'xhigh', 'max')
    .optional()
    .describe("The reasoning effort. Default: the CLI's own."),
  provider: provider.optional().describe("The cloud that serves the model. Default: the vendor's own API."),
  baseUrl: address.optional().describe("The address of the model API. Default: the vendor's, or the provider's."),
  keyVariable: keyVariable.optional().describe('For an ACP agent: the variable that holds the key for `baseUrl`.'),
  command: command.optional().describe('The program and arguments of a custom agent.'),
  protocol: oneOf('acp').optional().describe('`acp` if that program speaks the Agent Client Protocol.'),
  prices: z
    .strictObject({ input: price, cached: price.optional(), cacheWrite: price.optional(), output: price })
    .optional()
    .describe('Dollars per million tokens: `input`, `output` and, optionally, `cached` and `cacheWrite`.'),
});
export type AgentSettings = z.infer<typeof AgentSettings>;

/** The built-in program that an agent runs. Undefined for a custom agent. */
export const builtInOf = (agent: string, { command, use = agent }: AgentSettings = {}): string | undefined =>
  !command && BUILT_IN.includes(use) ? use : undefined;

export const speaksAcp = (agent: string, settings: AgentSettings): boolean =>
  settings.command ? settings.protocol === 'acp' : builtInOf(agent, settings) === 'opencode';

/** An agent with `use` that names no way to its model takes that of the built-in one, so code goes to no other place. */
export function withSharedAccess(agents: Record<string, AgentSettings>): Record<string, AgentSettings> {
  const complete = (own: AgentSettings): AgentSettings => {
    const used = own.use === undefined ? undefined : agents[own.use];
    if (!used || used.command || (own.provider ?? own.baseUrl)) return own;
    return { provider: used.provider, baseUrl: used.baseUrl, keyVariable: used.keyVariable, ...own };
  };
  return Object.fromEntries(Object.entries(agents).map(([name, own]) => [name, complete(own)]));
}

/** The settings of one agent that do not fit together. Without `key`, one is missing. */
export function mistakesIn(agent: string, settings: AgentSettings): { key?: string; message: string }[] {
  const { command, provider, baseUrl, model, keyVariable, protocol, use } = settings;
  if (use && command) return [{ key: 'use', message: 'cannot go with a `command`' }];
  if (use && use !== agent && BUILT_IN.includes(agent))
    return [{ key: 'use', message: `is for an agent with a name of its own, and ${agent} is built in` }];
  const builtIn = builtInOf(agent, settings);
  if (!command && !builtIn) return [{ message: `needs a \`command\`, or \`use\` with one of ${BUILT_IN.join(', ')}` }];
  const offered = PROVIDERS.get(builtIn ?? '') ?? [];
  if (provider && !offered.includes(provider)) {
    const message =
      offered.length > 0
        ? `must be ${offered.join(' or ')} for ${use ?? agent}`
        : 'is only for claude, codex and gemini';
    return [{ key: 'provider', message }];
  }
  const isAcp = speaksAcp(agent, settings);
  const example = provider && ADDRESSES[provider];
  return [
    example && !baseUrl && { message: `needs a \`baseUrl\`, such as ${example}` },
    example && !model && { message: 'needs a `model`: the name of your deployment' },
    isAcp && !model && { message: 'needs a `model`, such as qwen/qwen3-coder' },
    keyVariable && !isAcp && { key: 'keyVariable', message: 'is only for opencode and other ACP agents' },
    protocol && !command && { key: 'protocol', message: 'needs a `command`' },
  ].flatMap((mistake) => mistake || []);
}

const ROLES = ['planner', 'planReviewer', 'executor', 'tester', 'reviewer'] as const;

export const McpServer = z
  .strictObject({
    command: command.optional().describe('The program and arguments of a server that runs in the sandbox.'),
    url: address.optional().describe('The address of a server that speaks HTTP.'),
    keyVariable: keyVariable.optional().describe('The variable that holds its key, which the gateway adds.'),
    header: text
      .regex(/^[\w-]+$/, 'must be the name of a header')
      .optional()
      .describe('The header that takes the key. Default: `Authorization`, as a bearer.'),
    roles: z
      .array(
        text
          .transform((typed) => ROLES.find((role) => role.toLowerCase() === typed.toLowerCase()) ?? typed)
          .pipe(z.enum(ROLES))
          .meta({ enum: [...ROLES] }),
      )
      .optional()
      .describe('The roles that get it. Default: all.'),
    tools: list.min(1).optional().describe('The tools that may be called. Default: all.'),
  })
  .refine(({ command, url }) => Boolean(command) !== Boolean(url), 'needs either a `command` or a `url`')
  .refine(
    ({ command, keyVariable }) => !(command && keyVariable),
    'cannot have a `keyVariable`, because agents could read the key of a server in the sandbox. Use a `url`',
  )
  .refine(({ header, keyVariable }) => !header || keyVariable, 'needs a `keyVariable` for its `header`');
export type McpServer = z.infer<typeof McpServer>;
