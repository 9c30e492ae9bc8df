import { beforeAll, describe, expect, test } from 'vitest';
import { REFUND_FIX, SPLIT_FIX } from '../../demo/sample.js';
import { hasAct, hasBubblewrap } from '../world/tools.js';
import { runOffline } from './act.js';

const BOTH = ['listen: success', 'work: success'];

describe.skipIf(!hasAct || !hasBubblewrap)('templates/workflow.yml under act', () => {
  let seen;

  beforeAll(async () => {
    seen = await runOffline(new URL('./act-journey.ts', import.meta.url));
  });

  test('the label gives a plan', () => {
    expect(seen.label.jobs).toEqual(BOTH);
    expect(seen.label.comments).toContainEqual(expect.stringContaining('### Plan, revision 1'));
  });

  test('a plain comment skips both jobs, with no API call', () => {
    expect(seen.chat).toEqual({ jobs: [], calls: 0 });
  });

  test('/APPROVE, then CRLF and a word of thanks, gives the pull request', () => {
    expect(seen.approve).toMatchObject({ jobs: BOTH, code: SPLIT_FIX['src/split.js'] });
    expect(seen.approve.pull).toMatch(/^### ✅ Proven[^]*Closes #1/);
  });

  test('a request for changes gives a revision', () => {
    expect(seen.review).toMatchObject({ jobs: BOTH, code: REFUND_FIX['src/split.js'] });
  });
});
