import { expect, test } from 'vitest';
import { summaryOf } from '../../src/change/test-lists.js';
import { terminalLinks } from '../../src/hosts/cli/terminal/conversation.js';
import { checkTable, headline } from '../../src/messages/evidence.js';
import { judged } from '../change/outcomes.js';

function evidence(base: string, head: string) {
  const { verdict, untold, checks, proof, lists } = judged(base, head);
  return {
    ...{ base: 'b', head: 'h', verdict, untold, proof, findings: [] },
    checks: checks.map((check) => ({ ...check, head: { ...check.head, commit: 'h' } })),
    tests: lists && summaryOf('stored', lists),
  };
}

test.each([
  ['test disturbed (the disk was full)', 'Unverified: test could not run, because the disk was full', false],
  ['test timeout', 'Unverified: test timed out', false],
  ['test failed: !a.js', 'Failing: 1 test suite did not load: "a.js"', true],
  ['test passed: +a', 'Failing: 1 test ran on the base and no longer does: "b"', true],
])('the first line gives the cause of %j', (head, line, hasRun) => {
  const shown = evidence('test passed: +a, +b', head);
  expect(headline(shown)).toBe(line);
  expect(checkTable(shown, terminalLinks('')).includes('Each check ran')).toBe(hasRun);
});
