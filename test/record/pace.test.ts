import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pace } from '../../src/record/pace.js';

function pushTimes(gaps: number[], agentMs: number) {
  const pace = new Pace(60_000);
  pace.agentWorked(agentMs);
  let now = 0;
  return gaps.map((gap) => {
    now += gap;
    now += pace.waitMs(now);
    pace.pushed(now);
    return now;
  });
}

test('after ten minutes of work, no minute holds more than six pushes', () => {
  const property = fc.property(fc.array(fc.nat(30_000), { maxLength: 50 }), (gaps) => {
    const times = pushTimes(gaps, 600_000);
    for (const [at, time] of times.entries())
      expect(time - (times[at - 6] ?? -Infinity)).toBeGreaterThanOrEqual(60_000);
  });
  fc.assert(property, { seed: 18 });
});

test('a run whose agents were quick does not wait', () => {
  expect(pushTimes(Array(20).fill(100), 5_000).at(-1)).toBe(2_000);
});
