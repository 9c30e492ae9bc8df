import type { Roster } from '../../../agents/agent.js';
import { findOnPath } from '../../../agents/install.js';
import { PINNED } from '../../../agents/roster.js';
import { builtInOf } from '../../../config/agents.js';
import type { Config } from '../../../config/schema.js';
import type { Machine, Sandbox } from '../../../sandbox/job.js';
import { note, problem, type Diagnostic } from './diagnostic.js';

/** The environment, agents and sandbox that a task started from this terminal would use. */
export interface LocalTools {
  env: Machine['env'];
  roster: Roster;
  sandbox: Sandbox;
}

const SANDBOX_OFF =
  'The sandbox is off, so agents and checks can read and change all that you can, your keys included. To turn it on, leave out `sandbox.enabled: false` and `--no-sandbox`.';

export async function diagnoseMachine(
  config: Config,
  programs: readonly string[],
  tools: LocalTools,
): Promise<Diagnostic[]> {
  const { env, roster, sandbox } = tools;
  const missingTool = async (program: string): Promise<string | undefined> => {
    if (await sandbox.has(program)) return undefined;
    const fix = findOnPath(program, env)
      ? 'lies in a folder that the sandbox hides. Install it outside the working copy'
      : 'is not on PATH. Install it';
    return `\`${program}\` is needed for set-up or the checks, and ${fix}, or change \`setup\` and \`checks\` in the config.`;
  };
  // A relative path points into a worktree, which set-up may fill.
  const missingServer = async (program: string): Promise<string | undefined> =>
    program.includes('/') || (await sandbox.has(program))
      ? undefined
      : `An MCP server runs \`${program}\`, which is not on PATH in the sandbox. Install it, or change \`mcp\` in the config.`;
  const { fallback, ...roles } = config.roles;
  const withProvider = Object.entries(config.agents).flatMap(([name, { provider }]) => (provider ? name : []));
  const withoutKey = (names: readonly (string | false | undefined)[]): string[] =>
    [...new Set(names)].flatMap((name) => (name && !roster.available.has(name) ? roster.whyNot(name) : []));

  const problems = [
    ...(roster.available.size === 0
      ? [roster.whyNot()]
      : withoutKey([...Object.values(roles).flat(), ...withProvider])),
    ...(await Promise.all([
      ...[...roster.available.keys()].map((name) => missingProgram(name, config, tools)),
      ...programs.map(missingTool),
      ...Object.values(config.mcp).flatMap(({ command: [program] = [] }) => (program ? missingServer(program) : [])),
      sandbox.problem(),
    ])),
    roster.whyNoServer(config.mcp),
  ].filter((text) => text !== undefined);
  const notes = [
    ...withoutKey(roster.available.size > 0 ? fallback : []),
    ...(config.sandbox.enabled ? [] : [SANDBOX_OFF]),
  ];
  return [...problems.map(problem), ...notes.filter((text) => !problems.includes(text)).map(note)];
}

async function missingProgram(name: string, config: Config, { env, roster }: LocalTools): Promise<string | undefined> {
  const cli = PINNED.find((known) => known.name === builtInOf(name, config.agents[name]));
  if (!cli) return roster.available.get(name)?.prepare();
  // `prepare` would install a built-in agent. That happens on first use anyway, so it is enough that npm is there.
  if (findOnPath('npm', env) ?? findOnPath(cli.name, env)) return undefined;
  return `${cli.title} is not on PATH, and neither is npm to install it. Install npm, or put ${cli.package}@${cli.version} on PATH.`;
}
