import { tmpdir } from 'node:os';
import { Repository } from '../../git/repository.js';
import { hostEnv, runGit } from '../../git/run.js';
import { inFreshFolder, type WaitFor } from '../folder.js';

/** What a command prints: `value` with --json, else `text`. */
export interface Printed {
  value: unknown;
  text?: string;
  ok?: boolean;
  /** For a command that tells more than whether it went well. */
  exitCode?: number;
}

export interface Local {
  /** The top of the user's working copy. */
  root: string;
  folder: string;
  repository: Repository;
  waitFor: WaitFor;
  /** Git in the user's working copy, for reading only. Undefined when the command fails. */
  ask(...args: string[]): Promise<string | undefined>;
}

const ask: Local['ask'] = (...args) =>
  // Without this variable, `git status` would refresh the user's index.
  runGit(args, process.cwd(), { ...hostEnv(process.env), GIT_OPTIONAL_LOCKS: '0' }).then(
    (output) => output.toString().trim(),
    () => undefined,
  );

/** It need not have a commit yet. */
export async function workingCopy(): Promise<Pick<Local, 'root' | 'ask'>> {
  const root = await ask('rev-parse', '--show-toplevel');
  if (!root) throw new Error('This is not a git working copy, or git is not installed.');
  return { root, ask };
}

export async function inRepository<T>(job: (local: Local) => Promise<T>): Promise<T> {
  const [{ root }, head, name, email] = await Promise.all([
    workingCopy(),
    ask('rev-parse', '--verify', 'HEAD'),
    ask('config', 'user.name'),
    ask('config', 'user.email'),
  ]);
  if (!head) throw new Error('This repository has no commit yet. Make one first.');
  const tidy = (text: string | undefined, otherwise: string): string =>
    text ? text.replace(/[<>\n]/g, '') : otherwise;
  const identity = { name: tidy(name, 'AI Al-Gaib'), email: tidy(email, 'ai-al-gaib@localhost') };
  return inFreshFolder(tmpdir(), async (folder, waitFor) => {
    const repository = await Repository.create({ folder, env: process.env, identity, checkout: root });
    return job({ root, folder, repository, ask, waitFor });
  });
}

/** The commit that a name means to the user, made readable in our own repository. */
export async function commitNamed(local: Local, name: string): Promise<string> {
  const commit = await local.ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
  if (!commit) throw new Error(`There is no commit ${JSON.stringify(name)} in this repository.`);
  if (!(await local.repository.has(commit))) {
    const { Remote } = await import('../../git/remote.js');
    await new Remote(local.repository, local.root).ensure(commit);
  }
  return commit;
}
