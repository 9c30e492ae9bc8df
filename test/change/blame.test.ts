import { expect, test } from 'vitest';
import { blameFor, verdictOf } from '../../src/change/blame.js';

test.each([
  ['passed', 'passed', false, 'nobody', 'verified'],
  ['failed', 'flaky', true, 'nobody', 'verified'],
  ['passed', 'failed', false, 'change', 'failing'],
  ['flaky', 'failed', false, 'change', 'failing'],
  ['failed', 'timeout', false, 'change', 'failing'],
  ['failed', 'failed', true, 'change', 'failing'],
  ['failed', 'failed', false, 'base', 'unverified'],
  ['missing', 'missing', false, 'cannot-run', 'failing'],
  ['no-setup', 'no-setup', false, 'cannot-run', 'failing'],
])('%s on the base, %s on the head, to be fixed: %s', (base, head, mustFix, blame, verdict) => {
  const check = { base: { outcome: base }, head: { outcome: head }, mustFix };
  expect([blameFor(check), verdictOf({ checks: [check], findings: [] })]).toEqual([blame, verdict]);
});
