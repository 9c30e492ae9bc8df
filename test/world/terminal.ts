// A working copy on this machine, the CLI, and agents that follow a script.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { bundlePath, DEFAULT_BUNDLE, type Bundle } from './bundles.js';
import { NO_NODE_MIRROR, PATH } from './path.js';
import { startWarm } from './processes.js';
import { scratchFolder } from './scratch.js';
import { ScriptedAgents, type Script } from './scripted-agents.js';
import { hasBubblewrap, TOOLCHAINS } from './tools.js';

export interface TerminalOptions {
  files?: Record<string, string>;
  config?: { agents?: object; sandbox?: object; [key: string]: unknown };
  agents?: string[];
  env?: Record<string, string>;
  bundle?: Bundle;
}

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

export async function startTerminal({
  files = {},
  config = {},
  agents: names = ['scripted'],
  ...options
}: TerminalOptions = {}) {
  const root = scratchFolder('terminal-');
  const [repo, home, temp] = ['repo', 'home', 'tmp'].map((name) => join(root, name)) as [string, string, string];
  for (const folder of [repo, home, temp]) mkdirSync(folder);
  const agents = new ScriptedAgents();
  await agents.listen();
  const usual = { PATH, ...NO_NODE_MIRROR, HOME: home, TMPDIR: temp, GIT_CONFIG_NOSYSTEM: '1' };
  const env = { ...usual, ...options.env };
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: repo, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  const write = (written: Record<string, string | null>) => {
    for (const [path, content] of Object.entries(written)) {
      mkdirSync(dirname(join(repo, path)), { recursive: true });
      if (content === null) rmSync(join(repo, path));
      else writeFileSync(join(repo, path), content);
    }
  };
  const configure = (settings: NonNullable<TerminalOptions['config']>) => {
    const scripted = Object.fromEntries(names.map((name) => [name, { command: agents.command(name) }]));
    const sandbox = { enabled: hasBubblewrap, ports: hasBubblewrap ? [agents.port] : [], ...settings.sandbox };
    write({
      '.github/ai-al-gaib.yml': stringify({ ...settings, agents: { ...scripted, ...settings.agents }, sandbox }),
    });
  };
  const commit = (written: Record<string, string | null>, message = 'Change some files') => {
    write(written);
    git('add', '-A');
    git('commit', '-q', '-m', message);
  };
  git('init', '-q', '-b', 'main');
  git('config', 'user.name', 'maintainer');
  git('config', 'user.email', 'maintainer@example.com');
  configure(config);
  commit(files, 'Start the project');

  /** What ends each command that is under way. */
  const running = new Set<() => void>();
  /** In a process group of its own, as a shell starts it, so that `signal` does what the keyboard does. */
  const start = (args: string[], { input = '', through = [] as string[] } = {}) => {
    const [program = '', ...rest] = [...through, process.execPath, bundlePath('cli', options.bundle), ...args];
    const child = spawn(program, rest, { cwd: repo, env, detached: true });
    const pid = child.pid ?? 0;
    const kill = () => void process.kill(-pid, 'SIGKILL');
    running.add(kill);
    child.stdin.on('error', () => undefined).end(input);
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
    const done = once(child, 'close').then((): Ended => {
      running.delete(kill);
      return { code: child.exitCode, ...printed };
    });
    return { done, pid, printed, signal: (name: NodeJS.Signals) => process.kill(-pid, name) };
  };

  /** Node reads some variables only as it starts, and a search for a secret must be able to find it in /proc. */
  const mayBeWarm = () =>
    (options.bundle ?? DEFAULT_BUNDLE) === 'source' &&
    Object.keys(env).every((name) => name in usual || name in TOOLCHAINS);
  const runWarm = async (args: string[]): Promise<Ended> => {
    const started = startWarm(bundlePath('cli', 'source'), repo, env, args);
    const kill = () => started.kill('SIGKILL');
    running.add(kill);
    const { code, log, stderr = '' } = await started.ended;
    running.delete(kill);
    return { code, stdout: log, stderr };
  };

  return {
    root,
    repo,
    temp,
    env,
    git,
    write,
    commit,
    configure,
    start,
    runs: agents.runs,
    script: (script: Script) => void Object.assign(agents.script, script),
    /** Runs with --json, and gives the parsed value with the exit code and the progress. */
    async json<Value = Record<string, unknown>>(...args: string[]) {
      const all = [...args, '--json'];
      const { code, stdout, stderr } = await (mayBeWarm() ? runWarm(all) : start(all).done);
      return { ...(JSON.parse(stdout) as object), code, stderr } as Ended & Value;
    },
    /** Writes a plan file outside the working copy. */
    planFile(subtasks: object[], more = {}) {
      const path = join(root, 'plan.md');
      writeFileSync(path, `---\n${stringify({ summary: 'Make the change.', subtasks, ...more })}---\n`);
      return path;
    },
    async close() {
      for (const kill of running) kill();
      await agents.close();
      await rm(root, { recursive: true, force: true, maxRetries: 5 });
      if (agents.errors.length > 0) throw new Error(agents.errors.join('\n'));
    },
  };
}

export type Terminal = Awaited<ReturnType<typeof startTerminal>>;
