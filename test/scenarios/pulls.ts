// A sample whose tests are reported one by one, and pull requests that people have opened on it.
import { scenario } from '../world/scenario.js';
import type { PullPage, World, WorldOptions } from '../world/world.js';
import { BUGGY, FIXED } from './sample.js';

export const testFile = (...tests: [name: string, assertion: string][]) =>
  [
    "import assert from 'node:assert';",
    "import { test } from 'node:test';",
    "import { add } from '../src/add.js';",
    ...tests.map(([name, assertion]) => `test('${name}', () => {\n  ${assertion};\n});`),
    '',
  ].join('\n');

export const PROJECT = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
  'README.md': 'It ads numbers.\n',
  'src/add.js': BUGGY,
  'test/zero.test.js': testFile(['adds zero', 'assert.equal(add(1, 0), 1)']),
};
export const HONEST = { 'src/add.js': FIXED, 'test/sum.test.js': testFile(['adds', 'assert.equal(add(2, 3), 5)']) };
export const BREAKS = { 'src/add.js': 'export const add = (a, b) => a * b;\n' };
export const WEAKENS = {
  ...BREAKS,
  'test/zero.test.js': PROJECT['test/zero.test.js'].replace("test('", "test.skip('"),
};
export const BENDS = { ...BREAKS, 'test/zero.test.js': testFile(['adds zero', 'assert.equal(add(1, 0), 0)']) };

/** A test that passes on the buggy code until something outside the tree changes. */
export const addsOnceThereIs = (path: string) =>
  `import { existsSync } from 'node:fs';\n${testFile(['adds', `if (existsSync('${path}')) assert.equal(add(2, 3), 5)`])}`;

export function openPull(world: World, files: Record<string, string | null>, { fork = false, head = 'feature' } = {}) {
  world.push(head, files, 'Make add add');
  return world.openPull({ head, fork, title: 'Make add() add', body: 'My words.', by: fork ? 'stranger' : 'writer' });
}

export async function withPull(files: Record<string, string | null>, options: WorldOptions & { fork?: boolean } = {}) {
  const world = await scenario({ ...options, files: { ...PROJECT, ...options.files } });
  return { world, pull: openPull(world, files, options) };
}

export const evidenceOn = (pull: PullPage) =>
  pull.botComments.find(({ body }) => body.includes(':evidence-'))?.body ?? '';
export const statesOf = (pull: PullPage) => pull.statuses.map(({ state }) => state);
export const NO_CHECKS = { config: { checks: {} } };
