import { spawn } from 'node:child_process';
import { once } from 'node:events';

export type Env = Readonly<Record<string, string | undefined>>;

export interface GitOptions {
  input?: Buffer | string;
  env?: Record<string, string>;
  cwd?: string;
  /** An exit code that is an answer, and no failure. */
  alsoFine?: number;
  deadlineMs?: number;
}

/** Far more than checking out a very large repository takes. */
export const DEADLINE_MS = 10 * 60_000;

/** Runs git and resolves to its standard output. A non-zero exit rejects, and so does passing the deadline. */
export async function runGit(
  args: readonly string[],
  cwd: string,
  env: Env,
  { input, alsoFine, deadlineMs = DEADLINE_MS }: GitOptions = {},
): Promise<Buffer> {
  // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
  const git = spawn('git', args, { cwd, env, detached: true });
  let ending = 'failed';
  const deadline = setTimeout(() => {
    ending = `was ended after ${deadlineMs / 1000} s`;
    // The whole group, because a program that git started would keep the output open.
    if (git.pid) process.kill(-git.pid, 'SIGKILL');
  }, deadlineMs);
  // Git may exit before it has read its input. Its exit code then tells why.
  git.stdin.on('error', () => undefined).end(input);
  const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), once(git, 'close')]).finally(
    () => {
      clearTimeout(deadline);
    },
  );
  if (git.exitCode !== 0 && git.exitCode !== alsoFine)
    throw new Error(
      `git ${args.find((arg) => /^\w[\w-]*$/.test(arg)) ?? ''} ${ending}:\n${Buffer.concat(errors).toString()}`,
    );
  return Buffer.concat(output);
}

/** The host's variables without our inputs, and without those that would point git elsewhere. */
export const hostEnv = (env: Env): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));

/** Reads the output of `git config --list -z`. A later value replaces an earlier one. */
export const settingsIn = (output: Buffer): Map<string, string> =>
  new Map(
    Array.from(output.toString().matchAll(/([^\n\0]+)\n?([^\0]*)\0/g), ([, key = '', value = '']) => [key, value]),
  );

/** Reads lines that each have a hash and a ref's name. Gives the hashes by name. */
export const refsIn = (output: string): Map<string, string> =>
  new Map(Array.from(output.matchAll(/^(\w+)[ \t](.+)$/gm), ([, id = '', ref = '']) => [ref, id]));
