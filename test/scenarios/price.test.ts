// What `verify` need not run, and what it must run all the same.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { sh, SUBMODULES, temporary } from '../git/bench.js';
import { serve } from '../sandbox/bench.js';
import type { TerminalOptions } from '../world/terminal.js';
import { addsOnceThereIs, BREAKS, HONEST, PROJECT } from './pulls.js';
import { FIXED, FIXES, subtask, workingCopy } from './sample.js';

const CHECKS = { lint: '! grep -r FIXME src', test: 'node --test' };

async function project({ files, config, ...options }: TerminalOptions = {}) {
  const terminal = await workingCopy({
    agents: [],
    ...options,
    files: { ...PROJECT, '.gitignore': 'node_modules\n', ...files },
    config: { checks: CHECKS, ...config },
  });
  /** Commits the change, and verifies it. `onBase` names the checks that were run there. */
  const verify = async (change?: Record<string, string>) => {
    if (change) terminal.commit(change);
    const result = await terminal.json('verify', 'HEAD^', 'HEAD');
    return { ...result, onBase: [...result.stderr.matchAll(/^\[base] (\w+):/gm)].map(([, name]) => name) };
  };
  const stored = () => globSync('**/*.json', { cwd: join(terminal.root, 'home/.cache'), absolute: true });
  return { terminal, verify, stored };
}

test('the base is run only for what it can tell, and the merge that was verified is the next base', async () => {
  const { terminal, verify, stored } = await project();
  expect(await verify(HONEST)).toMatchObject({
    ...{ proof: 'proven', onBase: ['test'] },
    checks: [{ base: { outcome: 'spared' } }, { base: { outcome: 'passed' } }],
  });
  expect(await verify({ 'src/add.js': `${FIXED}export const one = 1;\n` })).toMatchObject({
    ...{ verdict: 'verified', onBase: [] },
    checks: [{ base: { outcome: 'passed' } }, { base: { storedAt: expect.any(String), tests: { passed: 2 } } }],
  });

  // A file that is damaged, or from another toolchain, or old, is passed over.
  const spoilers = [
    (text: string) => text.slice(0, 99),
    (text: string) => text.replace('"key":"', '"key":"0'),
    (text: string) => text.replace('"at":"2', '"at":"1'),
  ];
  for (const spoil of spoilers) {
    for (const file of stored()) writeFileSync(file, spoil(readFileSync(file, 'utf8')));
    expect(await verify()).toMatchObject({ verdict: 'verified', onBase: ['test'] });
  }

  for (const file of stored()) rmSync(file);
  expect(await verify({ 'README.md': 'It adds.\n' })).toMatchObject({ verdict: 'verified', onBase: [] });
  // Nothing that is stored makes a change fail.
  expect(await verify(BREAKS)).toMatchObject({ verdict: 'failing', onBase: ['lint', 'test'] });
  terminal.commit({ 'src/add.js': `${FIXED}// FIXME\n` });
  expect(await verify({ 'README.md': 'It adds two.\n' })).toMatchObject({
    ...{ verdict: 'unverified', code: 0 },
    checks: [{ base: { outcome: 'failed' } }, { base: { outcome: 'passed' } }],
  });
});

test('a stored result is for the values that were let in, and the submodules that were there', async () => {
  const config = { checks: { test: 'node --test' }, sandbox: { env: ['MODE'] } };
  const { terminal, verify, stored } = await project({ config, env: { MODE: 'first-secret' } });
  sh(terminal.repo, `${SUBMODULES}; git commit -m More`);
  await verify({ 'src/add.js': FIXED });
  expect(await verify()).toMatchObject({ onBase: [] });
  sh(terminal.repo, 'git -C lib submodule deinit -f deep');
  expect.soft(await verify()).toMatchObject({ onBase: ['test'] });
  terminal.env.MODE = 'second-secret';
  expect(await verify()).toMatchObject({ onBase: ['test'] });
  for (const file of stored()) expect(readFileSync(file, 'utf8')).not.toContain('-secret');
});

test('a stored pass is withdrawn when its tree is seen to fail, so that the change which mends it gets its proof', async () => {
  const outside = join(temporary(), 'changed');
  const { verify } = await project({
    files: { 'test/sum.test.js': addsOnceThereIs(outside) },
    config: { checks: { test: 'node --test' }, sandbox: { enabled: false, ports: [] } },
  });
  await verify({ 'README.md': 'It adds.\n' });
  writeFileSync(outside, '');
  expect(await verify()).toMatchObject({ verdict: 'unverified' });
  expect(await verify({ 'src/add.js': FIXED })).toMatchObject({ proof: 'proven', onBase: ['test'] });
});

test('a base that fails only without a check that was spared excuses nothing', async () => {
  const checks = { typecheck: 'touch made.log', test: 'test -e made.log; node --test' };
  const { verify } = await project({ config: { checks } });
  expect(await verify(BREAKS)).toMatchObject({ verdict: 'failing', checks: [{}, { base: { outcome: 'passed' } }] });
});

test('docs that hold tests need the base', async () => {
  const examples = `import { readFileSync } from 'node:fs';
    import { test } from 'node:test';
    for (const line of readFileSync('README.md', 'utf8').match(/.+/g)) test(line, () => {});`;
  const { verify } = await project({ files: { 'README.md': 'adds\nsubtracts\n', 'test/examples.test.js': examples } });
  expect(await verify({ 'README.md': 'adds\n' })).toMatchObject({ verdict: 'failing', tests: { lost: ['subtracts'] } });
});

test('a task starts from the results that `verify` has stored', async () => {
  const { terminal, verify } = await project({ agents: ['scripted'] });
  await verify({ 'README.md': 'It adds.\n' });
  terminal.script({ executor: FIXES, reviewer: { answer: { verdict: 'APPROVED', summary: 'Fine.' } } });
  const plan = terminal.planFile([subtask('fix', { files: ['src/add.js', 'test/**'] })]);
  expect(await terminal.json('execute', plan, '--yes')).toMatchObject({
    verdict: 'verified',
    checks: [{ base: { storedAt: expect.any(String) } }, { base: { storedAt: expect.any(String) } }],
  });
});

test.for([
  ['reads no changed file runs once', 'true', 1],
  ['copies the code runs for each side, the marks and the fault', 'cp src/add.js node_modules/add.js', 4],
] as const)('set-up that %s', async ([, command, times]) => {
  const { url, port, requests } = await serve((response) => response.end());
  const setup = `mkdir node_modules; ${command}; curl -s ${url}`;
  const { verify } = await project({ config: { setup, sandbox: { ports: [port] } } });
  expect(await verify(HONEST)).toMatchObject({ verdict: 'verified' });
  expect(requests).toHaveLength(times);
});
