import type { Roster } from '../agents/agent.js';
import { configProblemsText } from '../messages/replies.js';
import type { Sandbox } from '../sandbox/job.js';
import type { Stop } from '../task/stop.js';

export interface Requirements {
  /** Agents that will run later, and must have a key. */
  agents?: readonly (string | false | undefined)[];
  /** Agents that will run now, and so are installed too. */
  running?: readonly string[];
  programs?: readonly string[];
}

export async function preflight(
  { roster, sandbox, configProblems }: { roster: Roster; sandbox: Sandbox; configProblems: readonly string[] },
  { agents = [], running = [], programs = [] }: Requirements,
): Promise<Stop | undefined> {
  if (configProblems.length > 0) return { kind: 'not-ready', problems: [configProblemsText(configProblems)] };
  const withoutKey = [...new Set([...agents, ...running])].flatMap((name) =>
    name && !roster.available.has(name) ? name : [],
  );
  const noAgent = roster.available.size === 0 && withoutKey.length === 0 && agents.length + running.length > 0;
  const missingTool = async (program: string): Promise<string | undefined> =>
    (await sandbox.has(program))
      ? undefined
      : `\`${program}\` is needed for set-up or the checks, and is not on PATH. Install it first (in the workflow, at the marked place), or set \`setup\` and \`checks\` in the config.`;

  const noSandbox = await sandbox.problem();
  const others = await Promise.all([
    ...(noSandbox ? [] : programs.map(missingTool)),
    ...(noSandbox || withoutKey.length > 0
      ? []
      : [...new Set(running)].map(async (name) => roster.available.get(name)?.prepare())),
  ]);
  const problems = [
    noAgent ? roster.whyNot() : undefined,
    ...withoutKey.map((name) => roster.whyNot(name)),
    noSandbox,
    ...others,
  ];
  const found = problems.filter((problem) => problem !== undefined);
  return found.length > 0 ? { kind: 'not-ready', problems: found } : undefined;
}
