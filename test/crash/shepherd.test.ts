// A conflict and failed CI are repaired, with the runner killed at each thing that it does. CI takes one place.
import { describe, expect, test } from 'vitest';
import { planAndApprove, tick } from '../scenarios/sample.js';
import { failsCi, LIST, LISTERS } from '../scenarios/shepherding.js';
import { startWorld } from '../world/world.js';
import { isEffect, LONG, recover } from './journey.js';

const MOST_EFFECTS = 16;

describe.concurrent('the repairs end the same', { timeout: 3_600_000 }, () => {
  test.for(LONG ? [...Array(MOST_EFFECTS).keys()] : [4])('after a kill at effect %i', async (place) => {
    const world = await startWorld(LIST);
    try {
      world.script(LISTERS);
      const issue = world.openIssue({ title: 'Add item-a' });
      await planAndApprove(issue);
      await tick(world);
      const pull = issue.pull!;
      let run;
      for (const happens of [
        () => world.push('main', { 'list.txt': 'start\nby hand\n' }),
        () => (run = failsCi(world, pull)),
        () => Object.assign(run, { conclusion: 'failure', attempt: 2 }),
      ]) {
        happens();
        const before = world.github.calls.length;
        const kill = async () => {
          for (const job of world.running) job.kill('SIGKILL');
          await Promise.all(world.running.map(({ done }) => done));
        };
        const lift = world.github.intercept({ match: isEffect, skip: place, after: kill, drop: true });
        world.cron();
        await world.settle();
        lift();
        expect(world.github.calls.slice(before).filter(isEffect).length).toBeLessThanOrEqual(MOST_EFFECTS);
        await recover(world);
      }
      expect(world.file(pull.head, 'list.txt')).toBe('start\nitem-a\nby hand\nmended\n');
      expect(world.runs.flatMap(({ subtask }) => subtask ?? [])).toEqual(['add', 'merge-1', 'repair-1']);
      expect([pull.botComments.length, pull.statuses.at(-1)?.state]).toEqual([2, 'success']);
    } finally {
      await world.close();
    }
  });
});
