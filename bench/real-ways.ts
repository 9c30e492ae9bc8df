// The three ways to have one problem solved. Each leaves a commit in the project's bench repository, or none.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { install } from '../src/agents/install.js';
import { CLIS } from '../src/agents/roster.js';
import { preparationFor, type CheckRunner, type Ground } from '../src/evidence/check-runner.js';
import { commitTree } from '../src/git/trees.js';
import { fixed } from '../src/providers/login.js';
import { billedOf } from '../src/task/usage.js';
import { bundlePath } from '../test/world/bundles.js';
import { BARE, BARE_HOME } from './bare.js';
import { ANSWERS, cloneAt, type Project } from './replay-task.js';

export interface Problem {
  project: Project;
  ground: Ground;
  description: string;
  /** The most that one run may spend. */
  dollars: number;
  /** The first is used alone. All are the rivals, and the last is the tester. */
  agents: string[];
  toolCache: string;
}

export interface Solution {
  head?: string;
  dollars: number;
  proven?: boolean;
}

export async function solveBare(runner: CheckRunner, problem: Problem): Promise<Solution> {
  const { ground, description, agents, toolCache } = problem;
  const cli = CLIS.find(({ name }) => name === agents[0]);
  const launch = BARE[agents[0] ?? ''];
  const key = cli?.keys
    .flatMap(({ kind, variables }) => variables.map((name) => ({ kind, secret: process.env[name]?.trim() ?? '' })))
    .find(({ secret }) => secret);
  if (!cli || !launch || !key)
    throw new Error(`The first agent must be one of ${Object.keys(BARE).join(', ')}, with a key.`);
  const program = await install(cli, { env: process.env, toolCache, log: console.error });
  if (!program.ok) throw new Error(program.problem);

  const preparation = preparationFor(runner, ground);
  return runner.worktrees.use(ground.base, preparation, async ({ worktree, installed }) => {
    // The clone holds the real commit, and a model may look for it.
    await worktree.seal(ground.base);
    for (const [path, text] of Object.entries(BARE_HOME)) {
      await mkdir(dirname(join(worktree.folders.home, path)), { recursive: true });
      await writeFile(join(worktree.folders.home, path), text);
    }
    let spent = 0;
    const { usage } = await preparation.shell.sandbox.run({
      folders: worktree.folders,
      writable: true,
      readable: [program.folder, process.execPath],
      timeoutMs: ground.terms.limits.agentMinutes * 60_000,
      signal: runner.signal,
      model: {
        api: cli.vendor,
        upstream: process.env[cli.baseUrl.variable] ?? cli.baseUrl.standard,
        credential: fixed(key.kind, key.secret),
        onUsage: (total) => void (spent = billedOf(total)),
        mayCall: () => spent < problem.dollars,
      },
      launch: (endpoint) => ({
        stdin: description,
        ...launch(program.path, endpoint ?? { url: '', mcp: '', token: '' }),
      }),
    });
    const tree = await worktree.snapshot((path) => installed.some((made) => path.startsWith(made)));
    return { head: await commitTree(runner.repository, tree, [ground.base], 'bare\n'), dollars: usage.dollars ?? 0 };
  });
}

const Result = z.object({
  branch: z.string().nullable(),
  verdict: z.string(),
  proof: z.string().optional(),
  dollars: z.number().nullish(),
  error: z.string().optional(),
});

export async function solveWithUs(problem: Problem, withRivals: boolean, folder: string): Promise<Solution> {
  const { project, ground, description, dollars, agents, toolCache } = problem;
  const [first = ''] = agents;
  const rivals = agents.length > 1 ? agents : [first, first];
  const roles = withRivals
    ? { planner: first, executor: rivals, tester: agents.at(-1) }
    : { planner: first, executor: first };
  const clone = join(folder, 'clone');
  await cloneAt(project, ground.base, clone, { roles, limits: { dollars } });
  const args = [bundlePath('cli', 'dist'), 'run', '--json', '--task', 'real', '--', description];
  const env = { ...process.env, XDG_CACHE_HOME: dirname(toolCache) };
  const printed = await new Promise<string>((done) => {
    execFile(process.execPath, args, { cwd: clone, env, maxBuffer: Infinity }, (_, stdout) => done(stdout)).stdin?.end(
      ANSWERS,
    );
  });
  const result = Result.parse(JSON.parse(printed));
  if (result.error && !result.dollars) throw new Error(result.error);
  const spent = result.dollars ?? 0;
  if (!result.branch) return { dollars: spent };
  await project.repository.bytes([
    'fetch',
    '-q',
    '--no-tags',
    '--update-shallow',
    clone,
    `+${result.branch}:refs/solution`,
  ]);
  const head = await project.repository.text(['rev-parse', 'refs/solution']);
  return { head, dollars: spent, proven: result.verdict === 'verified' && result.proof === 'proven' };
}
