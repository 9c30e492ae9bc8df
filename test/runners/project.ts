import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { TestReport } from '../../src/change/test-report.js';
import { runCommand, runWithReport, type Shell } from '../../src/evidence/shell.js';
import type { Env } from '../../src/gateway/access.js';
import type { Worktree } from '../../src/git/worktree.js';
import { createRedactor } from '../../src/text/redact.js';
import { bench } from '../sandbox/bench.js';
import { hasBubblewrap, LONG, TOOLCHAINS } from '../world/tools.js';

export const SECRET = 'correct-horse-battery-staple';

interface Options {
  sandboxed?: boolean;
  /** Variables that the user passes in. */
  env?: Env;
  testReports?: string[];
  /** Lends the project our own node_modules. The sandbox would not show them. */
  packages?: boolean;
}

/** A project with these files, in which commands run as checks do. */
export function project(files: Record<string, string>, options: Options = {}) {
  const { packages = false, sandboxed = hasBubblewrap && !packages, env = {}, testReports } = options;
  const { place, folder, open, write, at } = bench();
  const add = (path: string, text: string) => write(join(place.tree, path), text);
  for (const [path, text] of Object.entries(files)) add(path, text);
  if (packages) {
    mkdirSync(join(place.tree, 'node_modules'));
    for (const name of ['.bin', 'vitest', 'tsx'])
      symlinkSync(resolve('node_modules', name), join(place.tree, 'node_modules', name));
  }
  const settings = { enabled: sandboxed, hosts: [], ports: [], env: Object.keys(env) };
  const opened = open(settings, { ...TOOLCHAINS, ...env });
  const shell: Shell = {
    sandbox: { ...opened, run: opened.start },
    settings,
    timeoutMs: LONG ? 500_000 : 150_000,
    signal: new AbortController().signal,
    redact: createRedactor([SECRET]).prose,
    testReports,
  };
  const shownAt = { tree: join(dirname(folder), 'work/tree'), home: join(dirname(folder), 'work/home') };
  const worktree = { folders: { ...place, shownAt } } as Partial<Worktree> as Worktree;
  return {
    ...place,
    folder,
    at,
    addProgram: (path: string, text: string) => write(join(place.tree, path), text, 0o755),
    run: (command: string) => runWithReport(shell, worktree, command),
    plain: (command: string) => runCommand(shell, worktree, command),
  };
}

/** One line for each test, sorted: its file, its name, and its outcome or the cause of its failure. */
export const listed = (report: TestReport | undefined) =>
  report?.tests
    .map(({ file, name, outcome, failure }) => `${file ?? '-'}: ${name}: ${failure?.cause ?? outcome}`)
    .sort();

export const messageOf = (report: TestReport | undefined, name: string) =>
  report?.tests.find((test) => test.name === name)?.failure?.message;

/** Output without the durations, which differ from run to run. */
export const timeless = (output: string) => output.replace(/ ?\(\d+ ?ms\)/g, '').replace(/\d[\d.:]*/g, '0');

/** One line for each test, sorted: its identity and its outcome. */
export const identified = (report: TestReport | undefined) =>
  report?.tests
    .map(
      (test) =>
        `${test.file ?? '-'}: ${test.path.join(' | ')}${test.case ? ` <${test.case}>` : ''}: ${test.flaky ? 'flaky' : (test.failure?.cause ?? test.outcome)}`,
    )
    .sort();

export const NO_TESTS: TestReport = { tests: [], unloaded: [], unreadable: [], stoppedEarly: false };
