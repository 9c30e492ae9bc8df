import { onTestFinished } from 'vitest';
import { startTerminal, type TerminalOptions } from '../world/terminal.js';
import type { Act, IssuePage, Run, World, WorldOptions } from '../world/world.js';
import { scenario } from '../world/scenario.js';

export const BUGGY = 'export const add = (a, b) => a - b;\n';
export const FIXED = 'export const add = (a, b) => a + b;\n';
export const testOf = (...lines: string[]) =>
  ["import assert from 'node:assert';", "import { add } from '../src/add.js';", ...lines, ''].join('\n');

/** A repository with a bug that its one test does not catch. */
export const FILES = {
  'package.json': JSON.stringify({ type: 'module' }),
  'src/add.js': BUGGY,
  'test/zero.test.js': testOf('assert.equal(add(1, 0), 1);'),
};
export const CHECKS = { test: 'for file in test/*.test.js; do node "$file"; done' };

export const subtask = (id: string, more = {}) => ({
  id,
  title: `Do ${id}`,
  description: `Make ${id}.`,
  files: [`${id}.txt`],
  ...more,
});
export const FIX_ADD = subtask('fix-add', {
  title: 'Fix add',
  files: ['src/add.js', 'test/**'],
  acceptance: ['add(2, 3) is 5'],
});
export const plans = (subtasks: object[], more = {}): Act => ({
  answer: { summary: 'Make add() add.', subtasks, ...more },
});
export const SUCCESS = { status: 'success', summary: 'Done.' };
export const writes = (write: Record<string, string>, more: Act = {}): Act => ({ write, answer: SUCCESS, ...more });
export const FIXES = writes({ 'src/add.js': FIXED, 'test/sum.test.js': testOf('assert.equal(add(2, 3), 5);') });
export const writesOwnFile = ({ subtask = '' }: { subtask?: string }) => writes({ [`${subtask}.txt`]: `${subtask}\n` });

export const BRANCH = 'ai-al-gaib/issue-1';

/** The sample with an open issue, and agents that would fix it. There are no checks unless the test asks for them. */
export async function sample(options: WorldOptions = {}) {
  const world = await scenario({ ...options, files: { ...FILES, ...options.files } });
  world.script({ planner: plans([FIX_ADD]), executor: FIXES });
  return { world, issue: world.openIssue({ title: 'add() subtracts', body: 'add(2, 3) gives -1. See src/add.js.' }) };
}

/** The same with no reviewing agents, which halves the agent runs of a test that is not about them. */
export const unreviewed = (options: Omit<WorldOptions, 'config'> & { config?: object } = {}) =>
  sample({ ...options, config: { ...options.config, roles: { planReviewer: false, reviewer: false } } });

/** `/plan`, then `/approve`. Gives the bot's last comment that is not the status. */
export async function planAndApprove(issue: IssuePage) {
  await issue.say('/plan');
  await issue.say('/approve');
  return lastWord(issue);
}

const isStatus = (body: string) => body.includes('### Status:');
export const lastWord = (issue: IssuePage) => issue.botComments.findLast(({ body }) => !isStatus(body))?.body ?? '';
export const statusOf = (issue: IssuePage) => issue.botComments.find(({ body }) => isStatus(body))?.body ?? '';
export const planOn = (issue: IssuePage) =>
  issue.botComments.findLast(({ body }) => body.includes('### Plan, revision'));
export const rolesOf = (world: World) => world.runs.map(({ role }) => role);
export const executorRuns = (world: World) => world.runs.filter(({ role }) => role === 'executor');
export const subjectsOn = (world: World, base = 'main', branch = BRANCH) =>
  world.git('log', '--reverse', '--format=%s', `refs/heads/${base}..${branch}`).split('\n');
export const tagsIn = (journal: string) =>
  [...journal.matchAll(/^--[\da-f-]{36}--.*\n<(\w+)>$/gm)].map(([, tag]) => tag);

/** The same sample as a working copy, for the CLI. Each subtask writes a file of its own name. */
export async function workingCopy(options: TerminalOptions = {}) {
  const terminal = await startTerminal({ ...options, files: { ...FILES, ...options.files } });
  onTestFinished(() => terminal.close());
  terminal.script({ planner: plans([subtask('a')]), executor: writesOwnFile });
  return terminal;
}

/** Lets a test say when an agent may go on, with no clock involved. */
export function gate() {
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export const attemptsOf = ({ runs }: { runs: Run[] }) =>
  runs.filter(({ role }) => role === 'executor').map(({ subtask = '', attempt }) => `${subtask}${String(attempt)}`);

/** Loses the events that are waiting, lets the schedule fire, and gives the keys that the sweep handed out. */
export async function tick(world: World) {
  world.dropEvents();
  world.cron();
  const [sweep] = await world.settle();
  if (sweep?.code !== 0) throw new Error(sweep?.log);
  return JSON.parse(sweep.outputs.tasks ?? '') as string[];
}
