// `stage: verify` on a group of a merge queue.
import { expect, test } from 'vitest';
import { enqueue, type MergeMethod, type QueueEntry } from '../world/github/queue.js';
import { hasBubblewrap } from '../world/tools.js';
import type { World } from '../world/world.js';
import { BREAKS, openPull, testFile, withPull } from './pulls.js';

const [ONE, TWO] = ['test/one.test.js', 'test/two.test.js'];
const keeps = (n: number) => testFile([`keeps ${String(n)}`, `assert.equal(add(${String(n)}, 0), ${String(n)})`]);
const OPTIONS = { agents: [], config: { crossRuns: false }, files: { [ONE]: keeps(7), [TWO]: keeps(8) } };
const last = (world: World, entries: QueueEntry[]) =>
  world.startJob({ stage: 'verify', event: entries.at(-1)?.event }).done;

test("an earlier entry's breakage fails the group, also once the tip has moved", async () => {
  const { world, pull } = await withPull(BREAKS, OPTIONS);
  const entries = enqueue(world.github, [pull, openPull(world, { 'a.txt': 'a' }, { head: 'second' })]);
  world.push('main', { 'later.txt': 'x' });
  expect(await last(world, entries)).toMatchObject({
    ...{ code: 1, outputs: { verdict: 'failing' } },
    summary: expect.stringMatching(/merged into[^]*holds #1, #2\.[^]*adds zero/),
  });
});

test('a group that has been merged is still judged by what it did', async () => {
  const { world, pull } = await withPull(BREAKS, OPTIONS);
  const entries = enqueue(world.github, [pull]);
  for (const { ref, head } of entries) {
    world.reset('main', head);
    world.git('update-ref', '-d', ref);
  }
  expect(await last(world, entries)).toMatchObject({ code: 1, summary: expect.stringContaining('adds zero') });
});

test.each<MergeMethod>(['merge', 'squash', 'rebase'])("a %s queue takes each entry's acceptance", async (method) => {
  const { world, pull } = await withPull({ [ONE]: null }, { ...OPTIONS, defaultBranch: 'release/1.x' });
  const second = openPull(world, { [TWO]: null }, { head: 'second' });
  for (const each of [pull, second]) {
    each.comment(`/approve ${each.headSha}`);
    each.push({ [`${each.head}.txt`]: 'x' });
  }
  const { code, summary } = await last(world, enqueue(world.github, [pull, second], method));
  expect([code, summary]).toEqual([0, expect.stringContaining('holds #1, #2.')]);
  expect(summary).not.toContain('fork');
});

test("one entry's acceptance does not excuse another that does the same", async () => {
  const { world, pull } = await withPull({ [ONE]: null }, OPTIONS);
  pull.comment(`/approve ${pull.headSha}`);
  pull.push({ [ONE]: keeps(7), 'a.txt': 'a' });
  const second = openPull(world, { [ONE]: null }, { head: 'second' });
  expect(await last(world, enqueue(world.github, [pull, second], 'squash'))).toMatchObject({
    code: 1,
    summary: expect.stringContaining('accept it on the pull request'),
  });
});

test('a test that an earlier entry adds may not be lost by a later one', async () => {
  const late = keeps(9).replace("test('", "if (!existsSync('off')) test('");
  const files = { 'test/late.test.js': `import { existsSync } from 'node:fs';\n${late}` };
  const { world, pull } = await withPull(files, OPTIONS);
  const entries = enqueue(world.github, [pull, openPull(world, { off: '' }, { head: 'second' })]);
  expect(await last(world, entries)).toMatchObject({
    code: 1,
    summary: expect.stringMatching(/keeps 9[^]*for #2 on top of those before it/),
  });
});

test.skipIf(!hasBubblewrap).each<[string, boolean, MergeMethod, number]>([
  ["a writer's, by its message", false, 'squash', 0],
  ["a fork's", true, 'squash', 1],
  ['not to be told', false, 'rebase', 1],
])("an earlier entry with no branch is %s, which decides the group's terms", async (_, fork, method, code) => {
  const config = { checks: { look: 'test ! -e a.txt || test -n "$PRIVATE"' }, sandbox: { env: ['PRIVATE'] } };
  const options = { agents: [], config, env: { PRIVATE: 'the-private-value' }, fork };
  const { world, pull } = await withPull({ 'a.txt': 'a' }, options);
  const entries = enqueue(world.github, [pull, openPull(world, { 'b.txt': 'b' }, { head: 'second' })], method);
  world.git('update-ref', '-d', entries[0]?.ref ?? '');
  const job = await last(world, entries);
  expect([job.code, job.summary.includes('from a fork')]).toEqual([code, code === 1]);
});
