// The process that a job runs in: a new one, or one that an earlier job has left warm.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { fstatSync, mkdtempSync, openSync, readSync, rmSync, closeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Ending {
  /** Null when a signal ended it. */
  code: number | null;
  signal: NodeJS.Signals | null;
  log: string;
  /** Only a command has it apart from the log. */
  stderr?: string;
}

interface Started {
  pid: number;
  ended: Promise<Ending>;
  logSoFar(): string;
  kill(signal?: NodeJS.Signals): void;
}

interface Logged {
  child: ChildProcess;
  /** What the streams got since the last call. */
  take(): Pick<Ending, 'log' | 'stderr'>;
  /** The same of the log, which is left for `take`. */
  peek(): string;
}

/** A log is a file, so that two streams keep their order and a kill loses no line. */
function openLog() {
  const folder = mkdtempSync(join(tmpdir(), 'log-'));
  const file = openSync(join(folder, 'log'), 'a+');
  rmSync(folder, { recursive: true });
  let taken = 0;
  const rest = (): Buffer => {
    const bytes = Buffer.alloc(fstatSync(file).size - taken);
    readSync(file, bytes, { position: taken });
    return bytes;
  };
  const take = (): string => {
    const bytes = rest();
    taken += bytes.length;
    return bytes.toString();
  };
  return { file, take, peek: () => rest().toString() };
}

function spawnLogged(args: string[], options: SpawnOptions, isApart = false, ...channel: 'ipc'[]): Logged {
  const log = openLog();
  const errors = isApart ? openLog() : log;
  // No shell: some of them drop variables with a hyphen in their name.
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', log.file, errors.file, ...channel] });
  for (const { file } of new Set([log, errors])) child.on('exit', () => setImmediate(closeSync, file));
  return { child, peek: log.peek, take: () => ({ log: log.take(), ...(isApart && { stderr: errors.take() }) }) };
}

export function startCold(program: string, cwd: string, env: NodeJS.ProcessEnv): Started {
  const { child, take, peek } = spawnLogged([program], { cwd, env });
  const ended = new Promise<Ending>((resolve) =>
    child.on('exit', (code, signal) => resolve({ code, signal, ...take() })),
  );
  return { pid: child.pid ?? 0, ended, logSoFar: peek, kill: (signal) => void child.kill(signal) };
}

/** Node starts a program by forking, which costs less when its memory is one heap of huge pages. Only glibc reads this. */
export const CHEAP_FORKS = { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1' };
/** A heap that a job fits in, and no helper threads, for which no core is free. */
const FEW_COLLECTIONS = ['--single-threaded', '--min-semi-space-size=16', '--initial-old-space-size=200'];

const idleByProgram = new Map<string, Logged[]>();

/**
 * Starting Node and loading the libraries is half the cost of a short job. launch.cjs is the other side.
 * With `args`, it is a command of the CLI.
 */
export function startWarm(program: string, cwd: string, env: NodeJS.ProcessEnv, args?: string[]): Started {
  const idle = idleByProgram.get(program) ?? [];
  idleByProgram.set(program, idle);
  const options = { env: { ...CHEAP_FORKS, LANG: env.LANG } };
  const warm = idle.pop() ?? spawnLogged([...FEW_COLLECTIONS, program], options, args !== undefined, 'ipc');
  const { child, take, peek } = warm;
  let isOver = false;
  const ended = new Promise<Ending>((resolve) => {
    const end = (code: number | null, signal: NodeJS.Signals | null = null): void => {
      isOver = true;
      child.off('exit', end).off('message', finish);
      resolve({ code, signal, ...take() });
    };
    const finish = (code: number): void => {
      end(code);
      // A signal may still be on its way.
      if (child.killed) return void child.kill('SIGKILL');
      child.unref();
      child.channel?.unref();
      idle.push(warm);
    };
    child.on('exit', end).on('message', finish);
  });
  child.ref();
  child.channel?.ref();
  child.send({ env, cwd, args: args ?? [] }, () => undefined);
  return { pid: child.pid ?? 0, ended, logSoFar: peek, kill: (signal) => void (isOver || child.kill(signal)) };
}
