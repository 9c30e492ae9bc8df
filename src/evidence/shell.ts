import type { CommandResult } from '../change/results.js';
import type { SandboxTerms, Terms } from '../change/terms.js';
import type { Worktree } from '../git/worktree.js';
import type { Job, Sandbox, SandboxSettings } from '../sandbox/job.js';
import { Excerpt } from '../text/excerpt.js';
import type { Redactor } from '../text/redact.js';

/** How commands run: where, for how long at most, and until told to stop. */
export interface Shell {
  sandbox: Sandbox;
  settings: SandboxTerms;
  timeoutMs: number;
  signal: AbortSignal;
  redact: (text: string) => Promise<string>;
}

export interface ShellMaker {
  sandbox: (settings: SandboxSettings) => Sandbox;
  redactor: Redactor;
  signal: AbortSignal;
}

export function shellFor({ sandbox, signal, redactor }: ShellMaker, terms: Pick<Terms, 'sandbox' | 'limits'>): Shell {
  return {
    sandbox: sandbox(terms.sandbox),
    settings: terms.sandbox,
    timeoutMs: terms.limits.checkMinutes * 60_000,
    signal,
    redact: redactor.prose,
  };
}

export async function runCommand(
  shell: Shell,
  worktree: Worktree,
  command: string,
  sort: Pick<Job, 'isSetup' | 'withoutExtras'> = {},
): Promise<CommandResult> {
  const excerpt = new Excerpt();
  const { tree } = (shell.settings.enabled && worktree.folders.shownAt) || worktree.folders;
  const { ended, code, ms, refusedHosts } = await shell.sandbox.run({
    folders: worktree.folders,
    writable: true,
    ...sort,
    // A script of several lines fails when any of them does.
    launch: () => ({ command: ['sh', '-ec', command] }),
    timeoutMs: shell.timeoutMs,
    signal: shell.signal,
    onLine: (line) => {
      excerpt.add(line.replaceAll(`${tree}/`, '').replace(/file:\/\/(?!\/)/g, ''));
    },
  });
  // A command that we cut short has no result, and must not be remembered as a failure.
  shell.signal.throwIfAborted();
  const missing = ended === 'missing' || code === 127;
  const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
  const { redact } = shell;
  return { outcome, ms, refusedHosts: await Promise.all(refusedHosts.map(redact)), output: await excerpt.text(redact) };
}
