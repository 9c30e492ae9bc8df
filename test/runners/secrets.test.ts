import { expect, test } from 'vitest';
import { reportOf } from '../../src/runners/report.js';
import { createRedactor } from '../../src/text/redact.js';
import { hasPytest } from '../world/tools.js';
import { project, SECRET } from './project.js';

const PLACES = { trees: ['/tree'], homes: ['/home'] };
const found = (test: object) => [{ tests: [test], unloaded: [], unreadable: [], stoppedEarly: false }] as never;

test("a secret that a runner has split into a test's path is hidden there", async () => {
  const one = { name: 'TestLogin/open/sesame', path: ['TestLogin', 'open', 'sesame'], outcome: 'passed' };
  const { tests } = await reportOf(found(one), PLACES, createRedactor(['open/sesame']).prose);
  expect(tests).toMatchObject([{ name: 'TestLogin/[redacted]', path: ['TestLogin', '[redacted]', '[redacted]'] }]);
});

test('no half of a secret is left where a long message was cut', async () => {
  const message = `${'Failed'.padEnd(19)}\n${`${'    at f (a.js:1:1)'}\n`.repeat(198)}${SECRET}`.slice(0, 4000);
  const one = { name: 'a', path: ['a'], outcome: 'failed', error: { type: '', message, frames: [] } };
  const { tests } = await reportOf(found(one), PLACES, createRedactor([SECRET]).prose);
  expect(tests[0]?.failure?.message).toBe('Failed');
});

// Each line is as long as the secret, so the cut is nearly sure to fall inside one.
test.for([
  ['node --test', 'a.test.js', `console.error('${SECRET}\\n'.repeat(400) + 'Gone.'); process.exit(1);`],
  ['python3 -m pytest', 'test_a.py', `raise Exception('${SECRET}\\n' * 400 + 'Gone.')`],
] as const)('%s keeps no half of a secret from a file that does not load', async ([command, file, text], { skip }) => {
  if (file.endsWith('.py') && !hasPytest) skip();
  const { report } = await project({ [file]: text }).run(command);
  expect(report?.unloaded[0]?.message).toContain('[redacted]');
  expect(JSON.stringify(report)).not.toMatch(/aple|correct/);
});
