import { commitMessage } from '../messages/commits.js';
import { configProblems } from '../messages/replies.js';
import type { Stop } from '../task/facts.js';
import { branchOf, mergeDue } from '../task/state.js';
import { shellOf, type Context } from './parts.js';

interface Needs {
  /** Must have a key. */
  agents: readonly (string | undefined)[];
  /** Will run now, and so are installed too. */
  running: readonly string[];
  programs: readonly string[];
}

/** All that is missing, in one go and before anything is spent. */
export async function preflight(context: Context, { agents, running, programs }: Needs): Promise<Stop | undefined> {
  const { roster } = context;
  if (context.configProblems.length > 0)
    return { kind: 'not-ready', problems: [configProblems(context.configProblems)] };
  const { sandbox } = shellOf(context);
  const withoutKey = [...new Set([...agents, ...running])].filter((name) => name && !roster.available.has(name));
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

/** Git cannot have both a branch and a folder of branches under one name. */
export async function branchInTheWay({ task: { state }, remote }: Context): Promise<Stop | undefined> {
  const [folder = ''] = branchOf(state).split('/');
  if (state.work?.commits.length || !(await remote.fetch(`refs/heads/${folder}`))) return undefined;
  return {
    kind: 'not-ready',
    problems: [`There is a branch \`${folder}\`, so git cannot make \`${branchOf(state)}\`. Rename or delete it.`],
  };
}

/** A token may be allowed to bypass a rule, and the API does not say. So this stops once, and `/retry` goes on. */
export async function refusedByRules({
  server,
  task: { state },
  repository: { identity },
  config,
}: Context): Promise<Stop | undefined> {
  if (!server || state.rulesWaived) return undefined;
  const signOff = config.signOff ? identity : undefined;
  const sampleMessages = [
    commitMessage({ subject: 'fix: make the change', body: 'What was done.', agent: 'agent', signOff }),
    commitMessage({ subject: "docs: add the task's journals", signOff }),
  ];
  const exists = Boolean(state.work?.commits.length);
  const problems = await server.ruleProblems({
    branch: branchOf(state),
    exists,
    merges: Boolean(state.work && mergeDue(state.work)),
    email: identity.email,
    sampleMessages,
  });
  return problems.length > 0 ? { kind: 'rules', problems } : undefined;
}
