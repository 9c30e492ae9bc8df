import { expect, test } from 'vitest';
import { firstFailure } from '../../src/messages/proof.js';

const NOT_OK = ['not ok 2 - adds', "  location: 'test/add.test.js:9:1'"];
const MESSAGE = ['  error: |-', '    Expected values to be strictly equal:', "    + 'a\\nb'", "    - 'a\\nc'"];
const FIELDS = ["  code: 'ERR_ASSERTION'", "  name: 'AssertionError'"];
const OTHER = ['FAIL add.test.ts', ...Array.from({ length: 20 }, (_, at) => `line ${String(at)}`)];

test.each([
  [
    "TAP's message, without the blocks that repeat it",
    ['ok 1 - a', ...NOT_OK, "  failureType: 'testCodeFailure'", ...MESSAGE, ...FIELDS, '  expected: |-', '    a'],
    [...NOT_OK, ...MESSAGE],
  ],
  [
    "TAP's short values, without the stack",
    [...NOT_OK, "  error: 'no'", ...FIELDS, '  expected: 5', '  actual: -1', "  operator: 'equal'", '  stack: |-', 'f'],
    [...NOT_OK, "  error: 'no'", '  expected: 5', '  actual: -1'],
  ],
  ['twelve lines of any other report', ['starting', '', ...OTHER], OTHER.slice(0, 12)],
  ['the start of output that names no failure', ['one', '', 'two'], ['one', 'two']],
])('the proof quotes %s', (_, output, quoted) => {
  expect(firstFailure(output.join('\n'))).toBe(quoted.join('\n'));
});
