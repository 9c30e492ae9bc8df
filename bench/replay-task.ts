// One commit as a task of the shipped CLI, in a throw-away clone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { glob } from 'tinyglobby';
import { stringify } from 'yaml';
import * as z from 'zod';
import { agentSecrets } from '../src/agents/roster.js';
import { JOURNALS_FOLDER } from '../src/change/files.js';
import { CONFIG_PATH } from '../src/config/parse.js';
import { patchBetween } from '../src/git/diffs.js';
import type { Repository } from '../src/git/repository.js';
import { hostEnv, runGit } from '../src/git/run.js';
import { parseEvents, type Event } from '../src/task/events.js';
import { EVENTS_FILE, RECORDS } from '../src/task/files.js';
import { bundlePath } from '../test/world/bundles.js';
import { seconds } from './measure.js';
import { planFor, type Commit } from './replay-commits.js';
import { run } from './required-run.js';

const TASK = 'replay';
/** The plan, and then the permissions that it did not list, as a maintainer who wants the change would grant them. */
export const ANSWERS = 'approve\n'.repeat(3);
const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** `repository` borrows the objects of the user's clone at `path`. */
export interface Project {
  path: string;
  repository: Repository;
  branch: string;
  origin: string;
}

const Result = z.object({
  status: z.string(),
  branch: z.string().nullable(),
  verdict: z.string(),
  proof: z.string().nullish(),
  error: z.string().optional(),
});
const Job = z.object({ command: z.array(z.string()) });

export interface Replayed {
  result: z.infer<typeof Result>;
  events: Event[];
  jobs: z.infer<typeof Job>[];
  seconds: number;
  /** Whether the task's branch holds other files than the commit does, apart from the journals. */
  differs: boolean;
}

export async function git(folder: string, ...args: string[]): Promise<string> {
  return (await runGit(args, folder, hostEnv(process.env), { alsoFine: 1 })).toString().trim();
}

/** Writes the files that `agentCommand` reads. */
export async function scriptAgent(repository: Repository, commit: Commit, logs: string): Promise<void> {
  await writeFile(join(logs, 'plan.json'), JSON.stringify(await planFor(repository, commit)));
  await writeFile(join(logs, 'commit.patch'), await patchBetween(repository, commit.parent, commit.hash));
}

export const agentCommand = (logs: string): string[] => [
  'sh',
  beside('replay-agent.sh'),
  join(logs, 'plan.json'),
  join(logs, 'commit.patch'),
];

/** The clone has the parent's history and tags, and nothing later. Its config is untracked, so no check sees it. */
export async function cloneAt(project: Project, parent: string, clone: string, config: object): Promise<void> {
  await mkdir(clone);
  await git(clone, 'init', '-q', '-b', project.branch);
  await git(clone, 'remote', 'add', 'origin', project.origin);
  await git(clone, 'fetch', '-q', '--update-shallow', project.path, `${parent}:refs/remotes/origin/${project.branch}`);
  await git(clone, 'reset', '-q', '--hard', parent);
  await mkdir(dirname(join(clone, CONFIG_PATH)), { recursive: true });
  await writeFile(join(clone, CONFIG_PATH), stringify(config));
}

const cacheBeside = (clone: string): { XDG_CACHE_HOME: string } => ({ XDG_CACHE_HOME: `${clone}-cache` });

/** Stores the results of the clone's head. Its downloads are removed, since the floor has none either. */
async function storeBase(clone: string): Promise<void> {
  const cache = cacheBeside(clone);
  await run(clone, [process.execPath, bundlePath('cli', 'dist'), 'verify', 'HEAD^', 'HEAD'], cache);
  for (const file of await glob('**/caches.tar', { cwd: cache.XDG_CACHE_HOME, absolute: true })) await rm(file);
}

async function runCli(request: string, clone: string, logs: string): Promise<void> {
  // With a model key, a real agent would review the work, and cost money.
  const keys = agentSecrets(process.env);
  const keyless = Object.entries(process.env).filter(([, value = '']) => !keys.includes(value.trim()));
  const env = { ...Object.fromEntries(keyless), ...cacheBeside(clone), REPLAY_JOBS: join(logs, 'jobs.jsonl') };
  const outputs = await Promise.all(['result.json', 'log.txt'].map((name) => open(join(logs, name), 'w')));
  const args = ['--import', beside('replay-jobs.js'), bundlePath('cli', 'dist'), 'run', '--json', '--task', TASK];
  const cli = spawn(process.execPath, [...args, '--', request], {
    cwd: clone,
    env,
    stdio: ['pipe', ...outputs.map(({ fd }) => fd)],
  });
  cli.stdin?.on('error', () => undefined).end(ANSWERS);
  await once(cli, 'close');
  await Promise.all(outputs.map((file) => file.close()));
}

/** Leaves the CLI's output and the files of the record in `logs`. */
export async function replay(
  project: Project,
  commit: Commit,
  clone: string,
  logs: string,
  { seen = false } = {},
): Promise<Replayed> {
  const read = (...path: string[]): Promise<string> => readFile(join(logs, ...path), 'utf8');
  await mkdir(join(logs, 'record'), { recursive: true });
  await scriptAgent(project.repository, commit, logs);
  await writeFile(join(logs, 'jobs.jsonl'), '');
  await cloneAt(project, commit.parent, clone, {
    agents: { scripted: { command: agentCommand(logs) } },
    limits: { attempts: 1 },
  });
  if (seen) await storeBase(clone);

  const took = await seconds(() => runCli(commit.subject, clone, logs));
  if (!(await git(clone, 'rev-parse', '-q', '--verify', RECORDS + TASK)))
    throw new Error(`The CLI started no task.\n${await read('log.txt')}${await read('result.json')}`);
  await git(clone, '--work-tree', join(logs, 'record'), 'checkout', RECORDS + TASK, '--', '.');
  const record = parseEvents(await read('record', EVENTS_FILE));
  if (!record.ok) throw new Error(`The record cannot be read: ${record.problem}`);
  const result = Result.parse(JSON.parse(await read('result.json')));
  const lines = (await read('jobs.jsonl')).split('\n').filter(Boolean);

  const filesOf = async (folder: string, name: string): Promise<string> =>
    (await git(folder, 'ls-tree', name)).replace(new RegExp(`^.*\t${JOURNALS_FOLDER}\n`, 'm'), '');
  const differs =
    result.branch !== null && (await filesOf(clone, result.branch)) !== (await filesOf(project.path, commit.hash));
  return {
    result,
    events: record.events,
    jobs: lines.map((line) => Job.parse(JSON.parse(line))),
    seconds: took,
    differs,
  };
}
