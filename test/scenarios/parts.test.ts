// `stage: verify`, split over several jobs and joined into one verdict.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporary } from '../git/bench.js';
import { CI, job, workflow } from '../project/projects.js';
import { upload } from '../world/github/actions.js';
import { enqueue } from '../world/github/queue.js';
import { repositoryJson } from '../world/github/shapes.js';
import type { CiRun } from '../world/github/ci.js';
import type { Webhook } from '../world/github/state.js';
import { hasBubblewrap } from '../world/tools.js';
import type { World } from '../world/world.js';
import { addsOnceThereIs, HONEST, openPull, testFile, withPull } from './pulls.js';

const keeps = (n: number) => testFile([`keeps ${String(n)}`, `assert.equal(add(${String(n)}, 0), ${String(n)})`]);
const [UNIT, SLOW] = [job(['node --test test/*.test.js']), job(['node --test slow/*.test.js'])];
const files = { [CI]: workflow({ unit: UNIT, slow: SLOW }), 'slow/a.test.js': keeps(7), 'slow/b.test.js': keeps(8) };
const OPTIONS = { agents: [], files };

/** One run of the workflow. Each part's files are taken to the join, as its artifact would be. */
function runOf(world: World, event: Webhook, id = '1') {
  const folder = join(world.root, 'parts');
  const start = (inputs: Record<string, string>, attempt = '1') =>
    world.startJob({ stage: 'verify', event, inputs, env: { GITHUB_RUN_ID: id, GITHUB_RUN_ATTEMPT: attempt } }).done;
  return {
    async part(part: string, attempt?: string) {
      const done = await start({ part }, attempt);
      const { 'artifact-name': name, 'artifact-path': path } = done.outputs;
      if (name) cpSync(path, join(folder, id + name), { recursive: true });
      return done;
    },
    join: (parts: string, attempt?: string) => start({ parts, 'parts-path': folder }, attempt),
  };
}
const red = (words: RegExp) => ({ code: 1, log: expect.stringMatching(words) });

test('a test may move between parts, the base may move meanwhile, and only all of the parts are a pass', async () => {
  const { world, pull } = await withPull({ ...HONEST, 'slow/b.test.js': null, 'test/b.test.js': keeps(8) }, OPTIONS);
  const event = pull.pushEvent;
  const run = runOf(world, event);
  expect(await run.part('unit')).toMatchObject({ code: 0, log: expect.not.stringContaining('test-node') });
  world.push('main', { 'later.js': '' });
  expect(await runOf(world, event, '2').part('slow')).toMatchObject({ code: 0 });
  expect(await run.join('unit, slow')).toMatchObject(red(/check test-node \(the part "slow" gave no result/));
  expect(await run.join('unit')).toMatchObject(red(/check test-node \(no part names it/));

  await run.part('slow', '2');
  expect(await run.join('unit, slow', '2')).toMatchObject({
    code: 0,
    outputs: { verdict: 'verified', proof: 'proven' },
    log: expect.not.stringMatching(/\[(base|head)\]/),
  });
  pull.push({ 'more.js': '' });
  expect(await runOf(world, pull.pushEvent).join('unit, slow', '2')).toMatchObject(red(/ran on another commit/));
});

test('a job that is taken out with its part loses its tests, which can be accepted, also in a queue that moves on', async () => {
  const { world, pull } = await withPull({ [CI]: workflow({ unit: UNIT }) }, OPTIONS);
  const run = runOf(world, pull.pushEvent);
  await run.part('unit');
  expect(await run.join('unit')).toMatchObject(red(/keeps 7/));
  pull.comment(`/approve ${pull.headSha}`);
  expect(await run.join('unit', '2')).toMatchObject({ code: 0 });

  const [first, second] = enqueue(world.github, [openPull(world, { 'a.js': '' }, { head: 'first' }), pull]);
  const queued = runOf(world, second.event, '2');
  await queued.part('unit');
  world.reset('main', first.head);
  expect(await queued.join('unit')).toMatchObject({ code: 0, summary: expect.stringContaining('has accepted') });
});

test('a part with no tests that passes needs no base, and does not keep the others from being verified', async () => {
  const config = { checks: { lint: 'true', test: 'node --test' }, crossRuns: false };
  const { world, pull } = await withPull(HONEST, { agents: [], config });
  const run = runOf(world, pull.pushEvent);
  const [lint] = await Promise.all([run.part('lint'), run.part('test')]);
  expect(lint).toMatchObject({ code: 0, log: expect.not.stringContaining('[base]') });
  expect(await run.join('lint, test')).toMatchObject({ code: 0, outputs: { verdict: 'verified' } });
});

test("the join runs a part's base if a stored test fails on the new code, and no other part's", async () => {
  const outside = join(temporary(), 'changed');
  const { world, pull } = await withPull(
    {
      'src/add.js': 'export const add = (a, b) => a + 2 * b;\n',
      'test/sum.test.js': testFile(['adds', 'assert.equal(add(2, 3), 8)']),
    },
    {
      agents: [],
      files: { ...files, 'test/sum.test.js': addsOnceThereIs(outside) },
      config: { sandbox: { enabled: false } },
    },
  );
  const sha = world.git('rev-parse', 'main');
  const payload = {
    ref: 'refs/heads/main',
    before: '0'.repeat(40),
    after: sha,
    repository: repositoryJson(world.github),
  };
  const { outputs } = await runOf(world, { name: 'push', payload }, '5').part('unit');
  const pushed: CiRun = {
    id: 5,
    sha,
    workflow: 'ai-al-gaib-verify',
    event: 'push',
    branch: 'main',
    conclusion: null,
    jobs: [],
  };
  world.github.ciRuns.push(pushed);
  upload(world.github, pushed, outputs['artifact-name'], outputs['artifact-path']);
  writeFileSync(outside, '');

  const run = runOf(world, pull.pushEvent);
  expect((await run.part('unit')).log).toContain('Its results are those stored');
  await run.part('slow');
  const { log, ...joined } = await run.join('unit, slow');
  expect(joined).toMatchObject({ code: 0, outputs: { verdict: 'verified', proof: 'proven' } });
  expect(log.match(/\[base] .*/g)).toEqual(['[base] test: failed']);
});

test.skipIf(!hasBubblewrap)('a part that names a version runs on it, and the worst toolchain decides', async () => {
  const checks = { test: 'test ! -e old || test "$RUSTUP_TOOLCHAIN" != beta' };
  const { world, pull } = await withPull({ old: '' }, { agents: [], config: { checks } });
  const rustup = join(world.root, 'rustup');
  for (const name of ['stable', 'beta']) mkdirSync(join(rustup, 'toolchains', name), { recursive: true });
  world.options.env = { RUSTUP_HOME: rustup };
  const run = runOf(world, pull.pushEvent);
  expect([(await run.part('rust@stable')).code, (await run.part('rust@beta')).code]).toEqual([0, 1]);
  expect(await run.part('rust@1.2')).toMatchObject(red(/Nothing was run. Rust 1.2 is not on this machine/));
  expect(await run.join('rust@stable\nrust@beta')).toMatchObject({
    ...{ code: 1, outputs: { verdict: 'failing' } },
    summary: expect.stringContaining('results for `rust@beta`'),
  });
});
