// `/verify` and `/fix` on a person's pull request, with the runner killed at each thing that it does. CI takes two places.
import { describe, expect, test } from 'vitest';
import { evidenceOn, openPull } from '../scenarios/pulls.js';
import { tick, writes } from '../scenarios/sample.js';
import { startWorld } from '../world/world.js';
import { isEffect, LONG, recover } from './journey.js';

async function play(place?: number) {
  const world = await startWorld({ config: { checks: { test: 'test -f a.txt' } }, files: { 'a.txt': 'a\n' } });
  try {
    world.script({ executor: writes({ 'a.txt': 'C\n' }) });
    const pull = openPull(world, { 'a.txt': 'b\n' });
    await tick(world);
    let effects = 0;
    const comments = [{ path: 'a.txt', line: 1, body: '/fix use a capital' }];
    for (const act of [() => pull.comment('/verify'), () => pull.review({ state: 'COMMENTED', comments })]) {
      act();
      const before = world.github.calls.length;
      const kill = async () => {
        for (const job of world.running) job.kill('SIGKILL');
        await Promise.all(world.running.map(({ done }) => done));
      };
      const lift = world.github.intercept({ match: isEffect, skip: place ?? Infinity, after: kill, drop: true });
      await world.settle();
      lift();
      effects = Math.max(effects, world.github.calls.slice(before).filter(isEffect).length);
      await recover(world);
      expect([evidenceOn(pull).includes(pull.headSha), evidenceOn(pull).includes('🔄')]).toEqual([true, false]);
    }
    const seen = {
      commits: world.git('log', '--format=%s', 'main..feature'),
      runs: world.runs.length,
      comments: pull.botComments.length,
      status: pull.statuses.at(-1)?.state,
      onLines: pull.lineComments.map(({ resolved, replyTo }) => (replyTo ? 'reply' : resolved)),
      listed: world.git('for-each-ref', 'refs/ai-al-gaib/open'),
    };
    return { seen, effects };
  } finally {
    await world.close();
  }
}

const calm = await play();

test('the calm pull request', () => {
  expect(calm.seen).toMatchObject({ runs: 1, comments: 1, status: 'success', onLines: [true, 'reply'], listed: '' });
});

describe.concurrent('it ends the same', { timeout: 3_600_000 }, () => {
  test.for(LONG ? [...Array(calm.effects).keys()] : [2, 5])('after a kill at effect %i', async (place) => {
    expect((await play(place)).seen).toEqual(calm.seen);
  });
});
