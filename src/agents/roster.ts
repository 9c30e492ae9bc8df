import type { Config } from '../config/schema.js';
import type { Machine } from '../sandbox/job.js';
import type { Agent, Roster } from './agent.js';
import { builtinAgent } from './builtin.js';
import { claude } from './claude.js';
import type { Cli, KeySource } from './cli.js';
import { codex } from './codex.js';
import { customAgent } from './custom.js';
import { gemini } from './gemini.js';
import { findOnPath } from './install.js';

export const CLIS: readonly Cli[] = [claude, codex, gemini];

interface Options {
  settings: Config['agents'];
  env: Machine['env'];
  keys: 'inputs' | 'environment';
  toolCache: string;
  /** This run's fresh folder. */
  folder: string;
  /** Whether a CLI on PATH that has no key may run on the user's own login. It needs the sandbox off. */
  ownLogin: boolean;
  log(line: string): void;
}

const either = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** Each variable that may hold a key of this CLI, in order of preference. */
function keyVariables(cli: Cli, keys: Options['keys']): { kind: KeySource['kind']; variable: string; label: string }[] {
  return cli.keys.flatMap(({ kind, input, variables }) =>
    keys === 'inputs'
      ? [{ kind, variable: `INPUT_${input.toUpperCase()}`, label: `\`${input}\`` }]
      : variables.map((variable) => ({ kind, variable, label: `\`${variable}\`` })),
  );
}

const describe = (labels: readonly string[], keys: Options['keys']): string =>
  `the ${either(labels)} ${keys === 'inputs' ? 'input' : 'environment variable'}`;

function builtinIfUsable(cli: Cli, options: Options): Agent | undefined {
  const common = { ...options, cli, settings: options.settings[cli.name] ?? {} };
  for (const { kind, variable, label } of keyVariables(cli, options.keys)) {
    const secret = options.env[variable]?.trim();
    if (secret)
      return builtinAgent({
        ...common,
        keySource: describe([label], options.keys),
        access: { via: 'gateway', credential: { kind, secret } },
      });
  }
  const program = options.ownLogin ? findOnPath(cli.name, options.env) : undefined;
  return program
    ? builtinAgent({ ...common, keySource: `your own \`${cli.name}\` login`, access: { via: 'login', program } })
    : undefined;
}

function howToAdd(clis: readonly Cli[], { keys, ownLogin }: Options): string {
  const labels = clis.flatMap((cli) => keyVariables(cli, keys)).map(({ label }) => label);
  const set = `Set ${describe(labels, keys)}`;
  if (keys === 'inputs') return `${set} in the workflow, from a repository secret that exists and is not empty.`;
  const programs = either(clis.map(({ name }) => `\`${name}\``));
  return ownLogin
    ? `${set}, or install ${programs} and log in.`
    : `${set}, or pass \`--no-sandbox\` to use your own ${programs} login.`;
}

export function createRoster(options: Options): Roster {
  const available = new Map<string, Agent>();
  for (const [name, { command }] of Object.entries(options.settings)) {
    if (command) available.set(name, customAgent(name, command, options));
  }
  for (const cli of CLIS) {
    const agent = available.get(cli.name) ?? builtinIfUsable(cli, options);
    if (agent) available.set(cli.name, agent);
  }
  return {
    available,
    whyNot(name) {
      if (name === undefined) return `No agent has a key. ${howToAdd(CLIS, options)}`;
      const cli = CLIS.find((known) => known.name === name);
      if (cli) return `The agent \`${name}\` has no key. ${howToAdd([cli], options)}`;
      const names = either(
        [...new Set([...available.keys(), ...CLIS.map((known) => known.name)])].map((known) => `\`${known}\``),
      );
      return Object.hasOwn(options.settings, name)
        ? `The agent \`${name}\` is not built in and has no command. Set \`agents.${name}.command\` in the config, or use ${names}.`
        : `There is no agent named \`${name}\`. Use ${names}, or give it a \`command\` under \`agents\` in the config.`;
    },
  };
}

/** Every model key or token in the inputs and the environment, used or not, for redaction. */
export function agentSecrets(env: Machine['env']): string[] {
  const all = CLIS.flatMap((cli) => [...keyVariables(cli, 'inputs'), ...keyVariables(cli, 'environment')]);
  return [...new Set(all.flatMap(({ variable }) => env[variable]?.trim() || []))];
}

/** Removes the names of vendors and models, which would reveal the author. A name that is in the question stays. */
export const anonymous = (text: string, question: string): string =>
  text.replace(/\b(claude(?: code)?|anthropic|codex|openai|chatgpt|gpt-[\w.]*\w|gemini(?: cli)?)\b/gi, (name) =>
    question.toLowerCase().includes(name.toLowerCase()) ? name : '[a name]',
  );
