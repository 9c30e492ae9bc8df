// One journey puts the same trouble at the same place in each of its steps. CI takes a few places, LONG all of them.
import { describe, expect, test } from 'vitest';
import type { Call, Fault } from '../world/github/faults.js';
import { isEffect, LONG, play, recover } from './journey.js';

const calls: Call[][] = [];
const calm = await play(async (world) => {
  const before = world.github.calls.length;
  await world.settle();
  calls.push(world.github.calls.slice(before));
});
const places = (match: (call: Call) => boolean) => [
  ...Array(Math.max(...calls.map((step) => step.filter(match).length))).keys(),
];

const FAILURES: Record<string, Partial<Fault>> = {
  'a 500': { status: 500 },
  'a rate limit': { status: 'rate-limit' },
  'a lost reply': { drop: true },
};

test('the calm journey', () => {
  expect(calm).toMatchObject({
    seen: {
      code: expect.stringMatching(/README.md\n.*a.txt\n.*b.txt$/),
      pulls: 1,
      verdict: expect.stringContaining('Verified'),
      onLines: [
        ['b.txt', false, false],
        ['a.txt', false, true],
        ['b.txt', false, false],
        ['a.txt', true, false],
      ],
      recordedRuns: [
        'a',
        'b',
        'planReviewer',
        'planReviewer',
        'planner',
        'planner',
        'reviewer',
        'reviewer',
        'revision-1',
      ],
      listed: '',
    },
    unrecordedRuns: 0,
  });
});

describe.concurrent('a fresh machine goes on', { timeout: 600_000 }, () => {
  test.for(LONG ? places(isEffect) : [3, 10, 15])('after a kill that follows effect %i of each step', async (skip) => {
    const { seen, unrecordedRuns } = await play(async (world) => {
      const kill = async () => {
        for (const job of world.running) job.kill('SIGKILL');
        await Promise.all(world.running.map(({ done }) => done));
      };
      const lift = world.github.intercept({ match: isEffect, skip, after: kill, drop: true });
      const jobs = await world.settle();
      lift();
      if (jobs.some(({ signal }) => signal)) await recover(world);
    });
    expect(seen).toEqual(calm.seen);
    // Only an agent that was at work beside the one whose push this was.
    expect(unrecordedRuns).toBeLessThanOrEqual(1);
  });

  const once = Object.keys(FAILURES).flatMap((name) => places(() => true).map((skip) => [name, skip] as const));
  test.for(LONG ? once : [])('after %s at call %i of each step', async ([name, skip]) => {
    const outcome = await play(async (world) => {
      const lift = world.github.intercept({ match: () => true, skip, ...FAILURES[name] });
      await world.settle();
      lift();
    });
    expect(outcome).toEqual(calm);
  });

  test.for(Object.keys(FAILURES))('after %s at the first call of each kind', async (name) => {
    const met = new Set<string>();
    const isFirst = (call: Call) => met.size < met.add(`${call.operation} ${String(isEffect(call))}`).size;
    const outcome = await play((world, step) => {
      if (step === 0) world.github.intercept({ match: isFirst, times: Infinity, ...FAILURES[name] });
      return world.settle();
    });
    expect(outcome).toEqual(calm);
  });
});
