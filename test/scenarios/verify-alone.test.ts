// Evidence with no conversation: `stage: verify`, and `verify` on the terminal.
import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import type { PullPage } from '../world/world.js';
import { BREAKS, HONEST, PROJECT, WEAKENS, withPull } from './pulls.js';
import { workingCopy } from './sample.js';

test.skipIf(!hasBubblewrap)(
  'stage: verify writes nothing, annotates, fails, and honours an acceptance of that head',
  async () => {
    const { world, pull } = await withPull(WEAKENS, { agents: [], fork: true });
    const verify = () => world.startJob({ stage: 'verify', event: pull.pushEvent }).done;
    pull.comment(`/approve ${pull.headSha}`, 'stranger');
    expect(await verify()).toMatchObject({
      code: 1,
      outputs: { verdict: 'failing', proof: 'none' },
      log: expect.stringMatching(/::error title=A test was weakened,file=test\/zero.test.js,line=4::/),
      summary: expect.stringContaining(`/approve ${pull.headSha}`),
    });
    pull.comment(`/approve ${pull.headSha.toUpperCase()}`);
    expect(await verify()).toMatchObject({ code: 0, outputs: { verdict: 'verified' } });

    pull.push({ 'test/zero.test.js': PROJECT['test/zero.test.js'] });
    expect(await verify()).toMatchObject({
      code: 1,
      log: expect.stringMatching(/::error title=A test fails,file=test\/zero.test.js,line=4::adds zero/),
    });
    expect([pull.botComments, world.git('for-each-ref', 'refs/ai-al-gaib')]).toEqual([[], '']);
  },
);

test('stage: verify refuses any other event', async () => {
  const { world, pull } = await withPull(HONEST);
  const event = { ...pull.pushEvent, name: 'pull_request_target' };
  expect(await world.startJob({ stage: 'verify', event }).done).toMatchObject({
    code: 1,
    log: expect.stringContaining('pull_request_target'),
  });
});

test('verify on the terminal takes a branch that is behind, and exits 0, 1 or 2', async () => {
  const terminal = await workingCopy({ files: PROJECT, agents: [] });
  const branch = (name: string, files: Record<string, string>) => {
    terminal.git('checkout', '-q', '-b', name, 'main');
    terminal.commit(files);
  };
  branch('honest', HONEST);
  branch('breaks', BREAKS);
  terminal.git('checkout', '-q', 'main');
  terminal.commit({ 'test/later.test.js': PROJECT['test/zero.test.js'].replace('adds zero', 'later') });

  expect(await terminal.json('verify', 'main', 'honest')).toMatchObject({
    code: 0,
    verdict: 'verified',
    proof: 'proven',
    tests: { fixed: ['adds'], broken: [], lost: [] },
    findings: [],
  });
  expect(await terminal.json('verify', 'main', 'breaks')).toMatchObject({
    code: 1,
    tests: { broken: ['later', 'adds zero'] },
  });
  expect(await terminal.json('verify', 'main', 'nothing')).toMatchObject({
    code: 2,
    error: expect.stringContaining('no commit'),
  });
});

test.each([
  ['a comment with a reason', (pull: PullPage) => pull.comment(`/approve ${pull.headSha}\r\n\r\nIt was wrong.`)],
  ['a review', (pull: PullPage) => pull.review({ state: 'APPROVED', body: `/approve ${pull.headSha}` })],
])('stage: verify takes an acceptance in %s, and names one that does not count', async (_, accept) => {
  const { world, pull } = await withPull(WEAKENS, { agents: [] });
  const verify = () => world.startJob({ stage: 'verify', event: pull.pushEvent }).done;
  pull.comment(`/approve ${pull.headSha.slice(0, 7)}`, 'writer');
  expect(await verify()).toMatchObject({ code: 1, summary: expect.stringMatching(/by `writer` does not count/) });
  accept(pull);
  expect(await verify()).toMatchObject({ code: 0 });
});
