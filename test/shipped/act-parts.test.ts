import { expect, test } from 'vitest';
import { hasAct, hasBubblewrap } from '../world/tools.js';
import { runOffline } from './act.js';

test.skipIf(!hasAct || !hasBubblewrap)(
  'under act, a push uploads its results, parts are joined, and a missing part is red',
  { timeout: 600_000 },
  async () => {
    const { push, whole, missing } = await runOffline(new URL('./act-parts.ts', import.meta.url));
    expect(push).toMatchObject({ jobs: ['verify: success'], artifacts: ['ai-al-gaib-all-1'] });
    expect(whole).toMatchObject({
      jobs: ['part: success', 'part: success', 'verify: success'],
      log: expect.stringContaining('Proven: '),
    });
    // act calls a matrix's job failed if another has failed before it.
    expect([missing.artifacts.length, missing.jobs.at(-1)]).toEqual([1, 'verify: failure']);
    expect(missing.log).toContain('the part "lint" gave no result');
  },
);
