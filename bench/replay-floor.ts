// The least that a change can cost: set-up and the agent in one fresh checkout, then set-up and the checks in another.
import { join } from 'node:path';
import type { Terms } from '../src/change/terms.js';
import { runCommand, shellFor } from '../src/evidence/shell.js';
import type { Repository } from '../src/git/repository.js';
import { Worktree } from '../src/git/worktree.js';
import { openSandbox } from '../src/sandbox/sandbox.js';
import { createRedactor } from '../src/text/redact.js';
import { seconds } from './measure.js';
import type { Commit } from './replay-commits.js';

/** In seconds. Undefined if a command failed, since the time then says nothing. */
export async function floorOf(
  repository: Repository,
  commit: Commit,
  { terms, agent, folder }: { terms: Terms; agent: string[]; folder: string },
): Promise<number | undefined> {
  const sandbox = openSandbox(terms.sandbox, { env: process.env, folder, hidden: [], log: console.error });
  const { signal } = new AbortController();
  const shell = shellFor(
    { code: { holdsFork: false }, sandbox: () => sandbox, redactor: createRedactor([]), signal },
    terms,
  );
  const passed: boolean[] = [];
  const run = async (worktree: Worktree, command: string, isSetup = false): Promise<void> => {
    passed.push((await runCommand(shell, worktree, command, { isSetup })).outcome === 'passed');
  };
  const setUp = async (name: string, hash: string): Promise<Worktree> => {
    const worktree = await Worktree.create(repository, join(folder, name), hash);
    await worktree.restore(hash);
    if (terms.setup) await run(worktree, terms.setup, true);
    await worktree.rememberGit();
    // Set-up may have rewritten a lockfile that the patch changes too.
    await worktree.restore(hash);
    return worktree;
  };

  const took = await seconds(async () => {
    const { code } = await sandbox.run({
      folders: (await setUp('agent', commit.parent)).folders,
      writable: true,
      readable: agent.slice(1),
      launch: () => ({ command: agent, env: { AI_AL_GAIB_ROLE: 'executor' } }),
      timeoutMs: shell.timeoutMs,
      signal,
    });
    passed.push(code === 0);
    const worktree = await setUp('checks', commit.hash);
    for (const { command } of terms.checks) await run(worktree, command);
  });
  return passed.includes(false) ? undefined : took;
}
