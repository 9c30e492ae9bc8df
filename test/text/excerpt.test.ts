import { expect, test } from 'vitest';
import type { CheckResult } from '../../src/change/results.js';
import { failureKind } from '../../src/steps/build/failure-kind.js';
import { Excerpt } from '../../src/text/excerpt.js';

async function excerptOf(lines: string[], redact = (text: string) => text) {
  const excerpt = new Excerpt();
  for (const line of lines) excerpt.add(line);
  return excerpt.text((text) => Promise.resolve(redact(text)));
}

test('a failure in the middle of long output is kept, with the line before it and the end', async () => {
  const passing = Array.from({ length: 5_000 }, (_, at) => `ok ${String(at)} - handles an error`);
  const text = await excerptOf([...passing, 'src/a.js', '\x1b[31m  3:1 error no-undef\x1b[0m', ...passing, 'THE END']);
  expect(text).toMatch(/^\[5000 lines left out\]\nsrc\/a\.js\n {2}3:1 error no-undef\n[^]*lines left out[^]*THE END$/);
  expect(text.length).toBeLessThan(4_200);
});

test("Maven's downloads take no room, whatever they are called", async () => {
  const lines = ['[INFO] Downloaded from central: maven-error-diagnostics.pom', '[ERROR] No javadoc'];
  expect(await excerptOf(lines)).toBe('[ERROR] No javadoc');
});

test('a secret at the place where a line is cut is redacted whole', async () => {
  const text = await excerptOf([`${'x'.repeat(290)} a-long-dummy-secret`], (all) =>
    all.replace('a-long-dummy-secret', '[gone]'),
  );
  expect(text).toMatch(/x \[gone\]$/);
});

test.each([
  ['test', 'SyntaxError: Unexpected token', 'syntax'],
  ['types', "a.ts(1,1): error TS1005: ';' expected.", 'syntax'],
  ['build', "a.ts(1,1): error TS2322: Type 'string'", 'type'],
  ['lint', '1:1 error no-unused-vars', 'lint'],
  ['test', 'AssertionError: 1 == 2', 'test'],
  ['test', 'TypeError: x is not a function', 'runtime'],
  ['smoke', 'exit 3', 'runtime'],
])('the check %s with %j is a failure of kind %s', (name, output, kind) => {
  expect(failureKind({ name, output, outcome: 'failed' } as CheckResult)).toBe(kind);
});
