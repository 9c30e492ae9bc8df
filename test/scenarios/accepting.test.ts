// An acceptance holds for its findings and no other, and has the red Evidence job run again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { PullPage, World } from '../world/world.js';
import { evidenceOn, statesOf, testFile, withPull } from './pulls.js';

const TESTS = 'test/zero.test.js';
const ZERO: [string, string] = ['adds zero', 'assert.equal(add(1, 0), 1)'];
const TWO: [string, string] = ['keeps two', 'assert.equal(add(2, 0), 2)'];
const SIX: [string, string] = ['keeps six', 'assert.equal(add(6, 0), 6)'];
const OPTIONS = { agents: [], config: { crossRuns: false }, files: { [TESTS]: testFile(ZERO, TWO, SIX) } };
const REMOVES = { [TESTS]: testFile(ZERO, TWO) };

const job = (world: World, pull: PullPage) => world.startJob({ stage: 'verify', event: pull.pushEvent }).done;

/** The same files on the tip of `main`, in a commit of its own. */
function rebase(world: World, files: Record<string, string>): void {
  world.push('main', { 'later.txt': 'x' });
  world.reset('feature', 'main');
  world.push('feature', files);
}

test('in the job alone, an acceptance holds through a push and a rebase, and for nothing new', async () => {
  const { world, pull } = await withPull(REMOVES, OPTIONS);
  const accepted = pull.headSha;
  pull.comment(`/approve ${accepted.slice(0, 12)}`);
  pull.push({ 'README.md': 'It adds numbers.\n' });
  expect(await job(world, pull)).toMatchObject({ code: 0, summary: expect.stringContaining(accepted) });
  rebase(world, REMOVES);
  expect(await job(world, pull)).toMatchObject({ code: 0 });

  pull.push({ [TESTS]: testFile(ZERO) });
  const { code, summary } = await job(world, pull);
  expect(code).toBe(1);
  expect(summary).toMatch(/❌ weakened: .*keeps two/);
  expect(summary).toMatch(/with permission: .*keeps six[^]*The rest is new/);
  expect(summary).not.toMatch(/❌.*keeps six/);
});

test('/verify holds an acceptance through a rebase, also one that was heard only after a push', async () => {
  const { world, pull } = await withPull(REMOVES, OPTIONS);
  pull.comment(`/approve ${pull.headSha}`);
  pull.push({ 'README.md': 'It adds numbers.\n' });
  await world.settle();
  expect(statesOf(pull)).toEqual(['success']);
  rebase(world, REMOVES);
  await pull.say('/verify');
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([['success'], expect.stringContaining('has accepted')]);
});

test('an assertion that was accepted as vaguer may not become vaguer still', async () => {
  const saying = (assertion: string) => ({ [TESTS]: testFile(['adds zero', assertion], TWO, SIX) });
  const { world, pull } = await withPull(saying('assert.ok(add(1, 0) > 0)'), OPTIONS);
  pull.comment(`/approve ${pull.headSha}`);
  pull.push(saying('assert.notEqual(add(1, 0), undefined)'));
  expect(await job(world, pull)).toMatchObject({ code: 1, summary: expect.stringContaining('vaguer') });
});

test('a test that is lost with no finding and no file is accepted alone, and not by an edited comment', async () => {
  const script =
    'echo "<testsuite>"; for t in $(cat names); do echo "<testcase name=\\"$t\\"/>"; done; echo "</testsuite>"';
  const config = { checks: { test: 'sh run.sh > report.xml' }, testReports: ['report.xml'], crossRuns: false };
  const files = { 'run.sh': script, names: 'a b c', '.gitignore': 'report.xml' };
  const { world, pull } = await withPull({ names: 'a b' }, { agents: [], config, files });
  const line = `/approve ${pull.headSha}`;
  pull.editComment(pull.comment('Hm.').id, line);
  pull.push({ 'README.md': 'It adds numbers.\n' });
  expect(await job(world, pull)).toMatchObject({ code: 1, summary: expect.stringContaining('does not count') });
  pull.comment(line);
  expect(await job(world, pull)).toMatchObject({ code: 0 });
  pull.push({ names: 'a' });
  expect(await job(world, pull)).toMatchObject({ code: 1, log: expect.stringMatching(/no longer run::b$/m) });
});

test('taking tests out of CI can be accepted, but not by a commit on which they still ran', async () => {
  const CI = '.github/workflows/ci.yml';
  const running = (...paths: string[]) => ({
    [CI]: JSON.stringify({
      on: 'pull_request',
      jobs: { ci: { 'runs-on': 'ubuntu-24.04', steps: paths.map((each) => ({ run: `node --test ${each}` })) } },
    }),
  });
  const MORE = 'test/more.test.js';
  const files = { ...running(TESTS, MORE), [MORE]: testFile(TWO), 'package.json': '{ "type": "module" }' };
  const { world, pull } = await withPull(running(`${TESTS} ${MORE}`), { ...OPTIONS, files });
  pull.comment(`/approve ${pull.headSha}`);
  pull.push(running(TESTS));
  expect(await job(world, pull)).toMatchObject({ code: 1, summary: expect.stringContaining('is taken out') });
  pull.comment(`/approve ${pull.headSha}`);
  pull.push({ 'README.md': 'It adds numbers.\n' });
  expect(await job(world, pull)).toMatchObject({ code: 0 });
});

test('an acceptance does not cover a test that the base gains later', async () => {
  const off = (...tests: (typeof SIX)[]) =>
    `import { existsSync } from 'node:fs';\n${testFile(...tests).replaceAll("test('", "if (!existsSync('off')) test('")}`;
  const { world, pull } = await withPull({ off: '' }, { ...OPTIONS, files: { 'test/more.test.js': off(SIX) } });
  // Git dates a commit by the real clock.
  world.github.advance(-3600);
  pull.comment(`/approve ${pull.headSha}`);
  world.push('main', { 'test/more.test.js': off(SIX, TWO) });
  expect(await job(world, pull)).toMatchObject({
    code: 1,
    log: expect.stringMatching(/no longer run::keeps two$/m),
    summary: expect.stringMatching(/with permission: .*keeps six/),
  });
});

test('an acceptance does not cover what the same commit does to another base', async () => {
  const { world, pull } = await withPull(REMOVES, OPTIONS);
  world.git('branch', 'release', 'main');
  world.reset('main', pull.headSha);
  pull.push({ [TESTS]: testFile(ZERO) });
  pull.comment(`/approve ${pull.headSha}`);
  pull.retarget('release');
  const { code, summary } = await job(world, pull);
  expect([code, summary]).toEqual([1, expect.stringMatching(/❌ weakened: .*keeps six/)]);
  expect(summary).toMatch(/with permission: .*keeps two/);
});

test('/approve runs the red Evidence job again, and no other, or says what to do', async () => {
  const files = { '.github/workflows/evidence.yml': readFileSync('templates/workflow-verify.yml', 'utf8') };
  const { world, pull } = await withPull(REMOVES, {
    agents: [],
    config: { checks: {} },
    files: { ...OPTIONS.files, ...files },
  });
  const { github } = world;
  const runs = ['Evidence', 'Evidence', 'CI'].map((workflow) => github.failCi(pull.headSha, { workflow }));
  const approve = () => pull.say(`/approve ${pull.headSha}`).then(() => evidenceOn(pull));
  world.token.permissions.actions = 'read';
  expect(await approve()).toMatch(/lacks `actions: write`[^]*Re-run jobs/);
  world.token.permissions.actions = 'write';
  expect(await approve()).toContain('was started again');
  expect(runs.map(({ conclusion }) => conclusion)).toEqual(['failure', null, 'failure']);
  expect(await approve()).toMatch(/still running[^]*Re-run jobs/);

  github.failCi(pull.headSha, { workflow: 'Evidence' });
  github.advance(31 * 24 * 3600);
  expect(await approve()).toMatch(/over a month ago[^]*starts a new run/);
});
