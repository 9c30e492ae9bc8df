import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Webhook } from '../world/github/state.js';
import { LONG, play, recover } from './journey.js';

/** For each step: pairs of events that arrive at once, counted back from the newest. None means that it was dropped. */
const age = fc.oneof(fc.constant(0), fc.nat(5));
const deliveries = fc.array(fc.array(fc.tuple(age, age), { maxLength: 2 }), { minLength: 6, maxLength: 6 });

test(
  'dropped, repeated and reordered events, with two workers racing, change nothing',
  { timeout: 3_600_000 },
  async () => {
    const calm = await play((world) => world.settle());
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
  },
);
