import { oncePerKey } from '../async/once.js';
import { BUILT_IN, builtInOf, speaksAcp, type AgentSettings } from '../config/agents.js';
import type { Config } from '../config/schema.js';
import type { Reached } from '../providers/login.js';
import type { Machine } from '../sandbox/job.js';
import type { Agent, Roster } from './agent.js';
import { claude } from './claude.js';
import type { Cli, Pinned } from './cli.js';
import { codex } from './codex.js';
import { customAcp, customAgent, whyNoProgram } from './custom.js';
import { drivenAgent } from './driven.js';
import { gemini } from './gemini.js';
import { findOnPath, install, type Installed, type InstallOptions } from './install.js';
import { whyNoServer } from './mcp.js';
import { opencode } from './opencode.js';
import { chatRoute, describeKeys, either, keyVariables, makerOf, routeFor, type KeyPlace } from './routes.js';

export const CLIS: readonly Cli[] = [claude, codex, gemini];
export const PINNED: readonly Pinned[] = [...CLIS, opencode];

interface Options extends KeyPlace, InstallOptions {
  settings: Config['agents'];
  /** This run's fresh folder. */
  folder: string;
  /** Whether a CLI on PATH that has no key may run on the user's own login. It needs the sandbox off. */
  ownLogin: boolean;
}

/** Agents that run the same program install it once. */
type Place = Options & { installed: (program: Pinned) => Promise<Installed> };

/** An agent, or what it lacks. */
type Found = Agent | Extract<Reached, { missing: string }>;

/** What a CLI needs to find the user's login, in a file or in the system's keychain. */
const LOGIN_VARIABLES = ['HOME', 'USER', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];

function onOwnLogin(name: string, cli: Cli, settings: AgentSettings, options: Options): Agent | undefined {
  const { env } = options;
  const path = options.ownLogin ? findOnPath(cli.name, env) : undefined;
  if (!path) return undefined;
  const names = [...LOGIN_VARIABLES, cli.homeVariable, cli.baseUrl.variable];
  const login = Object.fromEntries(names.flatMap((each) => (env[each] ? [[each, env[each]] as const] : [])));
  if (settings.baseUrl) login[cli.baseUrl.variable] = settings.baseUrl;
  return drivenAgent({
    ...options,
    name,
    driver: cli,
    settings,
    vendor: cli.vendor,
    keySource: `your own \`${cli.name}\` login`,
    find: () => Promise.resolve({ ok: true, path, folder: path }),
    access: { login },
  });
}

function howToAdd(clis: readonly Cli[], { keys, ownLogin }: Options): string {
  const labels = clis.flatMap((cli) => keyVariables(cli, keys)).map(({ label }) => label);
  const set = `Set ${describeKeys(labels, keys)}`;
  if (keys === 'inputs') return `${set} in the workflow, from a repository secret that exists and is not empty.`;
  const programs = either(clis.map(({ name }) => `\`${name}\``));
  return ownLogin
    ? `${set}, or install ${programs} and log in.`
    : `${set}, or pass \`--no-sandbox\` to use your own ${programs} login.`;
}

function vendorAgent(name: string, cli: Cli, options: Place): Found | undefined {
  const settings = options.settings[name] ?? {};
  const route = routeFor(cli, settings, options);
  if (!route) return onOwnLogin(name, cli, settings, options);
  if ('missing' in route) return route;
  const find = (): Promise<Installed> => options.installed(cli);
  return drivenAgent({
    ...options,
    name,
    driver: cli,
    settings,
    vendor: cli.vendor,
    keySource: route.source,
    find,
    access: { route },
  });
}

function acpAgent(name: string, settings: AgentSettings, options: Place): Found {
  const { command, model = '' } = settings;
  const route = chatRoute(settings, options);
  if ('missing' in route) return route;
  const find = async (): Promise<Installed> => {
    if (!command) return options.installed(opencode);
    const problem = whyNoProgram(name, command, options.env);
    return problem ? { ok: false, problem } : { ok: true, path: command[0] ?? '', folder: process.execPath };
  };
  const driver = command ? customAcp(name, command) : opencode;
  return drivenAgent({
    ...options,
    name,
    driver,
    settings,
    vendor: makerOf(model),
    keySource: route.source,
    find,
    access: { route },
  });
}

/** The vendor's CLI that an agent runs, if it runs one. */
export const cliOf = (agent: string, all: Config['agents']): Cli | undefined =>
  CLIS.find(({ name }) => name === builtInOf(agent, all[agent]));

export function createRoster(given: Options): Roster {
  const options = { ...given, installed: oncePerKey((program: Pinned) => install(program, given)) };
  const found = new Map<string, Found | undefined>();
  for (const [name, settings] of Object.entries(options.settings)) {
    if (speaksAcp(name, settings)) found.set(name, acpAgent(name, settings, options));
    else if (settings.command) found.set(name, customAgent(name, settings.command, options));
  }
  // Those with `use` come last, so that adding one changes no role's default.
  for (const name of new Set([...CLIS.map((cli) => cli.name), ...Object.keys(options.settings)])) {
    const cli = cliOf(name, options.settings);
    if (cli) found.set(name, vendorAgent(name, cli, options));
  }
  const available = new Map(
    [...found].flatMap(([name, agent]) => (agent && 'run' in agent ? [[name, agent] as const] : [])),
  );
  const lacking = new Map(
    [...found].flatMap(([name, agent]) => (agent && 'missing' in agent ? [[name, agent.missing] as const] : [])),
  );

  function whyNot(name = [...lacking.keys()].at(0)): string {
    if (name === undefined) return `No agent has a key. ${howToAdd(CLIS, options)}`;
    const missing = lacking.get(name);
    if (missing) return `The agent \`${name}\` cannot reach its model. ${missing}`;
    const cli = cliOf(name, options.settings);
    if (cli) return `The agent \`${name}\` has no key. ${howToAdd([cli], options)}`;
    if (BUILT_IN.includes(name))
      return `The agent \`${name}\` has no model. Set \`agents.${name}.model\` in the config.`;
    const names = either([...found.keys()].map((known) => `\`${known}\``));
    return Object.hasOwn(options.settings, name)
      ? `The agent \`${name}\` is not built in and has no command. Set \`agents.${name}.command\` in the config, or use ${names}.`
      : `There is no agent named \`${name}\`. Use ${names}, or give it a \`command\` under \`agents\` in the config.`;
  }
  return { available, whyNot, whyNoServer: (servers) => whyNoServer(servers, options.env) };
}

/** Every model key or token in the inputs and the environment, used or not, for redaction. */
export function agentSecrets(env: Machine['env']): string[] {
  const all = CLIS.flatMap((cli) => [...keyVariables(cli, 'inputs'), ...keyVariables(cli, 'environment')]);
  const variables = [...all.map(({ variable }) => variable), 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
  return [...new Set(variables.flatMap((variable) => env[variable]?.trim() || []))];
}

/** Removes the names of vendors and models, which would reveal the author. A name that is in the question stays. */
export const anonymous = (text: string, question: string): string =>
  text.replace(
    /\b(claude(?: code)?|opus|sonnet|haiku|anthropic|codex|openai|chatgpt|gpt-[\w.]*\w|gemini(?: cli|(?: [\d.]+)? (?:pro|flash))?|opencode)\b/gi,
    (name) => (question.toLowerCase().includes(name.toLowerCase()) ? name : '[a name]'),
  );
