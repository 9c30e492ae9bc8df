// One journey puts the same trouble at the same place in each of its steps. CI takes one place, LONG all of them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Call, Fault } from '../world/github/faults.js';
import type { Webhook } from '../world/github/state.js';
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
      verdict: expect.stringContaining('Checks pass'),
      onLines: [
        ['b.txt', false, false],
        ['a.txt', false, true],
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

/** For each step: pairs of events that arrive at once, counted back from the newest. None means that it was dropped. */
const age = fc.oneof(fc.constant(0), fc.nat(5));
const deliveries = fc.array(fc.array(fc.tuple(age, age), { maxLength: 2 }), { minLength: 6, maxLength: 6 });

describe.concurrent('the journey ends the same', { timeout: 3_600_000 }, () => {
  test.for(['halfway', ...(LONG ? places(isEffect) : [])])('after a kill at effect %s of each step', async (place) => {
    const { seen, unrecordedRuns } = await play(async (world, step) => {
      const kill = async () => {
        for (const job of world.running) job.kill('SIGKILL');
        await Promise.all(world.running.map(({ done }) => done));
      };
      const skip = typeof place === 'number' ? place : Math.floor(calls[step].filter(isEffect).length / 2);
      const lift = world.github.intercept({ match: isEffect, skip, after: kill, drop: true });
      const jobs = await world.settle();
      lift();
      if (jobs.some(({ signal }) => signal)) await recover(world);
      else expect(place, 'a place that the step does not reach').toBeTypeOf('number');
    });
    expect(seen).toEqual(calm.seen);
    // Only an agent that was at work beside the one whose push this was.
    expect(unrecordedRuns).toBeLessThanOrEqual(1);
  });

  const names = Object.keys(FAILURES);
  const once = names.flatMap((name) => places(() => true).map((skip) => [name, skip] as const));
  test.for(LONG ? once : [])('after %s at call %i of each step', async ([name, skip]) => {
    const outcome = await play(async (world) => {
      const lift = world.github.intercept({ match: () => true, skip, ...FAILURES[name] });
      await world.settle();
      lift();
    });
    expect(outcome).toEqual(calm);
  });

  const mixes = (LONG ? [names, ...names.map((name) => [name])] : []).map((turns) => ({ turns }));
  test.for(mixes)('after $turns, in turn, at the first call of each kind', async ({ turns }) => {
    const met = new Set<string>();
    const isFirst = (call: Call) => met.size < met.add(`${call.operation} ${String(isEffect(call))}`).size;
    const outcome = await play((world, step) => {
      for (const [turn, name] of step === 0 ? turns.entries() : []) {
        const match = (call: Call) => met.size % turns.length === turn && isFirst(call);
        world.github.intercept({ match, times: Infinity, ...FAILURES[name] });
      }
      return world.settle();
    });
    expect(outcome).toEqual(calm);
  });

  test('when events are dropped, repeated and reordered, and two workers race', async () => {
    const property = fc.asyncProperty(deliveries, async (steps) => {
      const events: Webhook[] = [];
      const outcome = await play(async (world, step) => {
        events.unshift(...world.github.webhooks.splice(0));
        for (const pair of steps[step] ?? []) {
          const jobs = pair.map((back) => world.startJob({ stage: 'all', event: events[back % events.length] }).done);
          expect((await Promise.all(jobs)).filter(({ code }) => code !== 0)).toEqual([]);
        }
        await recover(world);
      });
      expect(outcome).toEqual(calm);
    });
    await fc.assert(property, { seed: 20_261_225, numRuns: LONG ? 12 : 1, endOnFailure: true });
  });
});
