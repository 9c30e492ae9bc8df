import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CommandResult } from '../../src/change/results.js';
import type { KeptCaches } from '../../src/evidence/kept-caches.js';
import { runCommand, type Shell } from '../../src/evidence/shell.js';
import { Worktrees } from '../../src/evidence/worktrees.js';
import type { Env } from '../../src/gateway/access.js';
import type { Worktree } from '../../src/git/worktree.js';
import type { Machine } from '../../src/sandbox/job.js';
import { openSandbox } from '../../src/sandbox/sandbox.js';
import { repositoryFor, sh, temporary } from '../git/bench.js';
import { hasBubblewrap, TOOLCHAINS } from '../world/tools.js';

interface Options {
  setup?: string;
  /** If the change has its own. */
  headSetup?: string;
  checks?: string[];
  sandbox?: Partial<Shell['settings']>;
  /** The checks, if they have a source. */
  fromCi?: Shell['checks'];
  env?: Env;
  machine?: Partial<Machine>;
  caches?: KeptCaches;
}

/** A base and a head, whose files these scripts write, and worktrees in which to try them. */
export async function sides(scripts: { base: string; head: string }, options: Options = {}) {
  const { setup, checks, sandbox, env } = options;
  const root = temporary();
  const [clone = '', folder = '', home] = ['clone', 'run', 'home'].map((name) => join(root, name));
  for (const each of [clone, folder]) mkdirSync(each);
  sh(clone, 'git init -qb main');
  const commit = (script: string) =>
    sh(clone, `${script}\ngit add -A; git commit -q --allow-empty -m Change; git rev-parse HEAD`);
  const [base, head] = [commit(scripts.base), commit(scripts.head)];
  const worktrees = new Worktrees(await repositoryFor(root, clone), folder, options.caches);
  const settings = { enabled: hasBubblewrap, hosts: [], ports: [], env: [], ...sandbox };
  const machine = { env: { PATH: process.env.PATH, HOME: home, ...TOOLCHAINS, ...env }, folder, hidden: [] };
  const shell: Shell = {
    sandbox: openSandbox(settings, { ...machine, log: () => undefined, ...options.machine }),
    settings,
    checks: options.fromCi,
    timeoutMs: 170_000,
    signal: new AbortController().signal,
    redact: (text) => Promise.resolve(text),
  };
  const ofBase = { base, setup, checks, shell };
  const preparation = options.headSetup ? { ...ofBase, setup: options.headSetup, ofBase } : ofBase;
  /** Gives the result of the last. */
  const inTurn = async (worktree: Worktree, [command = '', ...rest]: string[]): Promise<CommandResult> => {
    const result = await runCommand(shell, worktree, command);
    return rest.length > 0 ? inTurn(worktree, rest) : result;
  };
  const trial = async (at: string, commands: string[]) => {
    const result = await worktrees.use(
      at,
      at === base ? ofBase : preparation,
      async ({ worktree, failedSetup, notRun }) => ({
        ...(failedSetup ?? (await inTurn(worktree, commands))),
        isSetUp: !failedSetup,
        notRun,
      }),
      { warms: at === base },
    );
    await worktrees.close();
    return result;
  };
  return {
    onBase: (...commands: string[]) => trial(base, commands),
    onHead: (...commands: string[]) => trial(head, commands),
    fitsBothSides: () => worktrees.fitsBothSides(head, preparation),
    installsOnly: () => worktrees.installsOnly(head, preparation),
  };
}
