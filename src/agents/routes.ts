// How each agent reaches its model on this machine.
import { speaksAcp, type AgentSettings } from '../config/agents.js';
import type { Config } from '../config/schema.js';
import { CLOUDS } from '../providers/clouds.js';
import { federation } from '../providers/federation.js';
import { fixed, valueOf, type LoginPlace, type Reached } from '../providers/login.js';
import type { Cli, KeySource } from './cli.js';

export interface KeyPlace extends LoginPlace {
  /** Where the vendors' keys are. */
  keys: 'inputs' | 'environment';
}

const OPENROUTER = { url: 'https://openrouter.ai/api/v1', variable: 'OPENROUTER_API_KEY' };

export const either = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** Each variable that may hold a key of this CLI, in order of preference. */
export function keyVariables(
  cli: Cli,
  keys: KeyPlace['keys'],
): { kind: KeySource['kind']; variable: string; label: string }[] {
  return cli.keys.flatMap(({ kind, input, variables }) =>
    keys === 'inputs'
      ? [{ kind, variable: `INPUT_${input.toUpperCase()}`, label: `\`${input}\`` }]
      : variables.map((variable) => ({ kind, variable, label: `\`${variable}\`` })),
  );
}

export const describeKeys = (labels: readonly string[], keys: KeyPlace['keys']): string =>
  `the ${either(labels)} ${keys === 'inputs' ? 'input' : 'environment variable'}`;

/** Undefined when nothing is set up for this CLI. The vendor's key never goes to a cloud. */
export function routeFor(cli: Cli, { provider, baseUrl }: AgentSettings, place: KeyPlace): Reached | undefined {
  if (provider) return CLOUDS[provider].reach(cli.vendor, baseUrl, place);
  const { vendor: api } = cli;
  const upstream = baseUrl ?? valueOf(place.env, cli.baseUrl.variable) ?? cli.baseUrl.standard;
  for (const { kind, variable, label } of keyVariables(cli, place.keys)) {
    const secret = valueOf(place.env, variable);
    if (secret) return { api, upstream, credential: fixed(kind, secret), source: describeKeys([label], place.keys) };
  }
  return api === 'google' ? undefined : federation(api, upstream, place);
}

/** OpenRouter's key goes to OpenRouter alone. A server at any other address gets only a key that the config names. */
export const chatKeyVariable = ({ baseUrl = OPENROUTER.url, keyVariable }: AgentSettings): string | undefined =>
  keyVariable ?? (new URL(baseUrl).origin === new URL(OPENROUTER.url).origin ? OPENROUTER.variable : undefined);

export function chatRoute(settings: AgentSettings, { env }: LoginPlace): Reached {
  const variable = chatKeyVariable(settings);
  const secret = variable ? valueOf(env, variable) : '';
  const source = variable ? `the \`${variable}\` environment variable` : "the agent's `keyVariable`";
  if (secret === undefined) return { missing: `Set ${source}.` };
  return { api: 'chat', upstream: settings.baseUrl ?? OPENROUTER.url, credential: fixed('key', secret), source };
}

const MAKERS = { anthropic: /claude/, openai: /(^|\/)(gpt|o\d)|codex/, google: /gemini|gemma/ };

/** Who made a model that a router or a local server offers, going by its name. */
export function makerOf(model: string): string {
  const name = model.toLowerCase();
  const [known] = Object.entries(MAKERS).find(([, pattern]) => pattern.test(name)) ?? [];
  return known ?? /[a-z]+/.exec(name.slice(name.lastIndexOf('/') + 1))?.[0] ?? name;
}

/** The variables whose secrets this config has the gateway hold, besides the vendors' keys. */
export const heldVariables = ({ agents, mcp }: Pick<Config, 'agents' | 'mcp'>): string[] => [
  ...Object.entries(agents).flatMap(([name, settings]) => [
    ...(settings.provider ? CLOUDS[settings.provider].secrets : []),
    ...(speaksAcp(name, settings) ? [chatKeyVariable(settings) ?? []].flat() : []),
  ]),
  ...Object.values(mcp).flatMap(({ keyVariable }) => keyVariable ?? []),
];
