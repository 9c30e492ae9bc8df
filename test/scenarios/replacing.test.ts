// `stage: verify` in place of a test job: on pushes, with the base's results stored, and with that job gone.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CI, job, workflow } from '../project/projects.js';
import { upload } from '../world/github/actions.js';
import { repositoryJson } from '../world/github/shapes.js';
import type { CiRun } from '../world/github/ci.js';
import { scenario } from '../world/scenario.js';
import type { World } from '../world/world.js';
import { BREAKS, HONEST, openPull, PROJECT, withPull } from './pulls.js';

const NONE = '0'.repeat(40);
const pushed = (world: World, before: string, after: string, branch = 'main') => {
  const payload = { ref: `refs/heads/${branch}`, before, after, repository: repositoryJson(world.github) };
  return world.startJob({ stage: 'verify', event: { name: 'push', payload } }).done;
};
const comparedWith = (commit: string) => expect.stringMatching(new RegExp(`compared with [^ ]*${commit.slice(0, 7)}`));

test('a push may lose a test, and is red for as long as one fails', async () => {
  const world = await scenario({ agents: [], files: { ...PROJECT, ...HONEST } });
  const first = world.git('rev-parse', 'main');
  world.push('main', { 'test/sum.test.js': null });
  const lost = world.push('main', { 'a.txt': 'a' });
  expect(await pushed(world, first, lost)).toMatchObject({ code: 0, summary: comparedWith(first) });

  const broken = world.push('main', BREAKS);
  const later = world.push('main', { 'b.txt': 'b' });
  expect(await pushed(world, broken, later)).toMatchObject({ code: 1, summary: comparedWith(broken) });

  world.reset('main', lost);
  const forced = world.push('main', BREAKS, 'Break it again');
  expect(await pushed(world, later, forced)).toMatchObject({ code: 1, summary: comparedWith(lost) });

  world.push('next', HONEST);
  const next = world.push('next', { 'c.txt': 'c' });
  expect(await pushed(world, NONE, next, 'next')).toMatchObject({ code: 0, summary: comparedWith(forced) });
});

test("a push's results spare a pull request its base, and a store that cannot be believed or read costs only time", async () => {
  const { world, pull } = await withPull(HONEST, { agents: [], config: { crossRuns: false } });
  const sha = world.git('rev-parse', 'main');
  const { code, outputs } = await pushed(world, NONE, sha);
  const run: CiRun = {
    id: 5,
    sha,
    workflow: 'ai-al-gaib-verify',
    event: 'push',
    branch: 'main',
    conclusion: null,
    jobs: [],
  };
  world.github.ciRuns.push(run);
  upload(world.github, run, outputs['artifact-name'], outputs['artifact-path']);
  const verify = async () => {
    const job = await world.startJob({ stage: 'verify', event: pull.pushEvent }).done;
    expect([job.code, job.outputs.verdict, job.outputs['artifact-name']]).toEqual([0, 'verified', undefined]);
    return job.log;
  };
  expect([code, await verify()]).toEqual([0, expect.not.stringContaining('[base] test: passed')]);

  run.fork = true;
  expect(await verify()).toMatch(/No results are stored[^]*\[base\] test: passed/);
  run.fork = false;
  run.artifacts[0].zip[60] ^= 1;
  expect(await verify()).toMatch(/does not match its digest[^]*\[base\] test: passed/);
  world.github.intercept({ match: 'actions/list-workflow-runs-for-repo', status: 403, times: 2 });
  expect(await verify()).toMatch(/needs `actions: read`[^]*\[base\] test: passed/);
});

test('a workflow that is moved to replaced/ still gives the checks, as long as our job is there to run them', async () => {
  const ci = workflow({ test: job(['node --test test/zero.test.js']) });
  const moves = { [CI]: null, '.github/workflows/replaced/ci.yml': ci };
  const { world, pull } = await withPull(moves, { agents: [], files: { [CI]: ci } });
  const verify = ({ pushEvent } = pull) => world.startJob({ stage: 'verify', event: pushEvent }).done;
  expect(await verify()).toMatchObject({ code: 1, summary: expect.stringContaining('no longer run by CI') });

  pull.push({ '.github/workflows/evidence.yml': readFileSync('templates/workflow-verify.yml', 'utf8') });
  expect(await verify()).toMatchObject({ code: 0, summary: expect.not.stringMatching(/changes the checks|weakened/) });

  pull.merge();
  expect(await verify(openPull(world, BREAKS, { head: 'second' }))).toMatchObject({
    code: 1,
    summary: expect.stringContaining('node --test test/zero.test.js'),
  });
});
