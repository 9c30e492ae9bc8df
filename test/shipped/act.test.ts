import { beforeAll, describe, expect, test } from 'vitest';
import { REFUND_FIX, SPLIT_FIX } from '../../demo/sample.js';
import { hasAct, hasBubblewrap } from '../world/tools.js';
import { runOffline } from './act.js';

const BOTH = ['listen: success', 'work: success'];

describe.skipIf(!hasAct || !hasBubblewrap)('templates/workflow.yml under act', () => {
  let seen;

  beforeAll(async () => {
    seen = await runOffline(new URL('./act-journey.ts', import.meta.url));
  }, 600_000);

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

  test('the workflow for evidence fails a pull request that weakens a test', () => {
    expect(seen.verify.jobs).toEqual(['verify: failure']);
  });

  test("the sweep's file calls it, and a missed review is found", () => {
    expect(seen.sweep.jobs).toEqual(BOTH);
    expect(seen.sweep.comments.join()).toContain('`maintainer` approved');
  });

  test('a step that fails before ours gets the command an answer', () => {
    expect(seen.failed).toMatchObject({
      jobs: ['listen: success', 'work: failure'],
      comments: [expect.stringMatching(/A step before the Action failed[^]*`\/verify`/)],
    });
  });
});
