// Runs one command of `bench:required`, and keeps what it gave.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import * as z from 'zod';
import { now } from './measure.js';

const Ran = z.object({
  passed: z.boolean(),
  stdout: z.string(),
  stderr: z.string(),
  wall: z.number(),
  cpu: z.number(),
});
export type Ran = z.infer<typeof Ran>;

/** The shell is the first process of a namespace, so that `times` also counts what a sandbox or a daemon leaves behind. */
const COUNTED = [
  ...(process.getuid?.() ? ['--map-current-user'] : []),
  '--pid',
  '--fork',
  '--mount-proc',
  'bash',
  '-c',
];
const SCRIPT = '"$@"; code=$?; [ $$ != 1 ] || kill -9 -1 2>/dev/null; sleep 0.02; times >&2; exit $code';

export function run(cwd: string, command: readonly string[], variables: Record<string, string> = {}): Promise<Ran> {
  const began = now();
  const options = { cwd, env: { ...process.env, CI: 'true', ...variables }, maxBuffer: 2 ** 28 };
  return new Promise((done) => {
    execFile('unshare', [...COUNTED, SCRIPT, 'bash', ...command], options, (error, stdout, stderr) => {
      const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
      const cpu = times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
      done({ passed: !error, stdout, stderr, wall: now() - began, cpu });
    }).stdin?.end();
  });
}

export async function kept(file: string, measure: () => Promise<Ran>): Promise<Ran> {
  if (!existsSync(file)) await writeFile(file, JSON.stringify(await measure()));
  return Ran.parse(JSON.parse(await readFile(file, 'utf8')));
}
