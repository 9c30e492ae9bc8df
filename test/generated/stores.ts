// The answer must not depend on what is stored.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Terminal } from '../world/terminal.js';
import { filesOf, type Change, type Project } from './project.js';

/** The base as it may once have been: all passes, and each suite has one more test. */
const inGoodHealth = ({ suites, setup, lint }: Project): Project => ({
  setup: setup && 'passes',
  lint: lint && 'passes',
  suites: suites.map(({ check, folder, runner, returns, tests }) => ({
    ...{ check, folder, runner },
    returns: Object.fromEntries([...Object.keys(returns), '999'].map((id) => [id, id])),
    tests: [...tests, { id: 999, name: 'case999', file: tests[0]?.file ?? 'a' }],
  })),
});

/** Leaves a stored result that says of the base what is no longer so. Gives whether there was one to leave. */
export async function makeStale(terminal: Terminal, change: Change): Promise<boolean> {
  terminal.git('checkout', '-q', '-b', 'healthy', 'base');
  terminal.git('rm', '-rq', '.', ':!.github');
  terminal.commit(filesOf(inGoodHealth(change.base), change.scripted));
  terminal.commit({ 'README.md': 'Once.\n' });
  await terminal.json('verify', 'healthy^', 'healthy');
  const [healthy, tree] = ['healthy', 'base'].map((name) => terminal.git('rev-parse', `${name}^{tree}`));
  const [file] = globSync(`**/${healthy}-*.json`, { cwd: join(terminal.root, 'home/.cache'), absolute: true });
  if (!file) return false;
  const stored = { ...JSON.parse(readFileSync(file, 'utf8')), tree };
  writeFileSync(join(dirname(file), `${tree}-stale.json`), JSON.stringify(stored));
  return true;
}

/** A stale result names a test that the head lacks. So all of the base must run, and what was spared must pass there. */
export const withWholeBase = (answer) => ({
  ...answer,
  checks: answer.checks.map((check) =>
    check.base.outcome === 'spared' ? { ...check, base: { outcome: 'passed' } } : check,
  ),
});

/** All but the times, the outputs, and whether the base's linter had to be run. */
export const gistOf = ({ code, verdict, proof, tests, findings, notRun, checks }) => ({
  ...{ code, verdict, proof, tests, findings, notRun },
  checks: checks.map(({ name, base, head }) => [name, name === 'lint' || base.outcome, head.outcome, head.tests]),
});
