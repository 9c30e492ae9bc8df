import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Duplex, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from '../gateway/names.js';
import type { Job, JobResult } from './job.js';
import { keepEnds, splitLines } from './output.js';
import { runtimeScript } from '../package/files.js';
import type { KeptServer } from './servers.js';
import { openStreams } from './streams.js';

// The keeper is the parent process of a job. Node gets it as text, because the sandbox may hide the file's folder.
const KEEPER = runtimeScript('keeper.cjs');
const TERM_GRACE_MS = 1000;
const DONE_GRACE_MS = 2000;
const DRAIN_MS = 500;
const LONGEST_REPORT = 65_536;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Sent to the keeper on descriptor 3, so that no value shows in a process list or alters the keeper's own Node. */
interface KeeperInput {
  command: readonly string[];
  env: Readonly<Record<string, string>>;
  /** Files to write before the job starts, by path. */
  files: Readonly<Record<string, string>>;
  /** The folder of the gateway's Unix sockets, the one that answers DNS queries, and the bridges to open at once. */
  network: { folder: string; names: string; bridges: readonly Bridge[] } | undefined;
  servers: readonly KeptServer[];
}

/** A program, such as bubblewrap, that the keeper runs inside. It may write `info` about itself to descriptor 4. */
export interface Wrapper {
  command: readonly string[];
  /** What it reads from descriptor 5. */
  input: string;
  /** Resolves once no process is left inside. */
  untilEmpty(info: string): Promise<void>;
}

interface Options {
  keeperInput: KeeperInput;
  stdin: string | Readable;
  folder: string;
  /** The machine's PATH. The job's own holds a folder that jobs can write to. */
  path: string | undefined;
  wrapper: Wrapper | undefined;
  onStart: () => void;
}

type ProcessResult = Pick<JobResult, 'ended' | 'code' | 'output'> & {
  /** A server that the job called, and that could not start or has crashed. */
  lost: { port: number; output: string } | undefined;
};

export async function runProcess(
  job: Job,
  { keeperInput, stdin, folder, path, wrapper, onStart }: Options,
): Promise<ProcessResult> {
  const isText = typeof stdin === 'string';
  const streams = await openStreams(folder, isText ? stdin : '', path);
  const [program, ...args] = [...(wrapper?.command ?? []), process.execPath, '-e', KEEPER, String(TERM_GRACE_MS)];
  const [input, ...outputs] = streams.descriptors;
  // The wrapper and the keeper get an empty environment, because the job could read theirs in /proc.
  const child = spawn(program, args, {
    cwd: job.folders.tree,
    env: {},
    detached: true,
    stdio: [isText ? input : 'pipe', ...outputs, 'pipe', 'pipe', wrapper ? 'pipe' : 'ignore'],
  });
  for (const descriptor of streams.descriptors) closeSync(descriptor);
  if (!isText && child.stdin) stdin.pipe(child.stdin.on('error', () => undefined));

  const output = keepEnds();
  const exited = new Promise<number | null>((resolve) => {
    child.on('exit', resolve).on('error', (error) => {
      output.add(`Could not start in ${job.folders.tree}: ${error.message}\n`);
      resolve(null);
    });
  });
  const control = child.stdio[3] as Duplex;
  let told = '';
  const allTold = new Promise((resolve) => {
    control
      .setEncoding('utf8')
      .on('data', (text: string) => (told = (told + text).slice(0, LONGEST_REPORT)))
      .on('error', resolve)
      .on('end', resolve)
      .on('close', resolve);
  });
  const info = text(child.stdio[4] as Readable).catch(() => '');
  if (wrapper) (child.stdio.at(5) as Duplex).on('error', () => undefined).end(wrapper.input);
  control.write(`${JSON.stringify(keeperInput)}\n`);
  onStart();

  const state: { stopped?: JobResult['ended']; answered?: true; fault?: { error: unknown } } = {};
  const timers: NodeJS.Timeout[] = [];
  const stop = (reason: JobResult['ended']): void => {
    if (state.stopped) return;
    state.stopped = state.answered && reason === 'timeout' ? 'done' : reason;
    control.end();
    timers.push(setTimeout(killGroup, TERM_GRACE_MS + 300, child));
  };
  const abort = (): void => {
    stop('aborted');
  };
  timers.push(setTimeout(stop, Math.min(job.timeoutMs, LONGEST_TIMER_MS), 'timeout'));
  job.signal.addEventListener('abort', abort);
  if (job.signal.aborted) abort();

  const read = (name: 'stdout' | 'stderr'): Promise<void> => {
    const lines = splitLines((line) => {
      try {
        if (job.onLine?.(line, name) !== 'done' || state.answered) return;
        state.answered = true;
        timers.push(setTimeout(stop, DONE_GRACE_MS, 'done'));
      } catch (error) {
        state.fault ??= { error };
        abort();
      }
    });
    streams[name].on('data', (chunk: string) => {
      output.add(chunk);
      job.onText?.(chunk, name);
      if (job.onLine) lines.add(chunk);
    });
    return new Promise<void>((resolve) => streams[name].on('error', resolve).on('close', resolve)).then(() => {
      lines.end();
    });
  };
  const drained = Promise.all([read('stdout'), read('stderr')]);

  const code = await exited;
  const { stopped } = state;
  killGroup(child);
  await wrapper?.untilEmpty(await info);
  // Without a sandbox, a daemon that left the process group may hold the pipes open for ever.
  await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false }).then(() => sleep(1))]);
  streams.stdout.destroy();
  streams.stderr.destroy();
  await drained;
  if (!stopped) await allTold;
  const ended = stopped ?? (/^started$/m.test(told) ? 'exit' : 'missing');
  const [, port, said = ''] = /^lost (\d+) (.*)$/m.exec(told) ?? [];
  job.signal.removeEventListener('abort', abort);
  timers.forEach(clearTimeout);
  control.destroy();

  if (state.fault) throw state.fault.error;
  const lost = port ? { port: Number(port), output: Buffer.from(said, 'base64').toString() } : undefined;
  return { ended, code: ended === 'exit' ? (code ?? 137) : null, output: output.end(), lost };
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}
