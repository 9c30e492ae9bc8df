import { expect, test } from 'vitest';
import { RunLog } from '../../src/steps/run-log.js';
import { Run } from '../../src/task/run.js';
import { createRedactor } from '../../src/text/redact.js';
import { run } from '../task/states.js';

const KEY = 'dummy-key-of-the-vendor';

function logOf(actions: string[], printed?: string) {
  const log = new RunLog(createRedactor([KEY]));
  for (const action of actions) log.add(action);
  return log.text(Run.parse(run()), 'a', printed);
}

test.each([
  ['a known key', `echo ${KEY}`, 'dummy'],
  ['a key that a colour splits', `echo dummy-key\u001B[0m-of-the\u200B-vendor`, 'dummy'],
  ['a key at the cut', `${'x '.repeat(237)}${KEY} ${'y'.repeat(100)}`, 'dummy'],
  [
    'a password whose address ends after the cut',
    `${'x '.repeat(230)}https://me:Tr0ub4dor${'3'.repeat(60)}@db.acme.io/`,
    'Tr0ub',
  ],
])('%s is hidden', async (_, action, part) => {
  const text = await logOf([action], action);
  expect([text.includes(part), text.includes('[redacted')]).toEqual([false, true]);
});

test("no line begins with an agent's words", async () => {
  const text = await logOf(['cat <<E\r\n::error::x\r00:00  x answered\u0007'], '::add-mask::x\nSpent: nothing');
  expect(text.split('\n').slice(3, -2)).toEqual([
    expect.stringMatching(/^\d\d:\d\d {2}cat <<E ⏎ ::error::x ⏎ 00:00 {2}x answered$/),
    ...['', 'It printed on standard error:', '  | ::add-mask::x', '  | Spent: nothing', ''],
  ]);
});

test('a long run keeps its start and its end, in order', async () => {
  const text = await logOf(Array.from({ length: 1000 }, (_, at) => `step ${at} ${'x '.repeat(300)}`));
  expect(text).toMatch(/step 0 [^]*step 99 .*\n\(600 left out here\)\n.*step 700 [^]*step 999 /);
  expect(text.length).toBeLessThan(210_000);
});
