import { expect, test } from 'vitest';
import { narrowedTo, readPart } from '../../src/change/parts.js';

const check = (name: string, job: string, kind?: string) => ({
  name,
  command: name,
  kind,
  source: { file: 'ci', job },
});
const HEAD = [
  check('lint', 'static'),
  check('types', 'static'),
  check('build', 'build', 'build'),
  check('test', 'test', 'test'),
  check('test-2', 'test', 'test'),
  check('e2e', 'browser'),
];
const CHANGE = { terms: { checks: HEAD }, baseTerms: { checks: [...HEAD.slice(0, -1), check('test-old', 'old')] } };

test.each([
  ['static', 'lint types', 'lint types'],
  ['types', 'types', 'types'],
  ['test', 'build test test-2', 'build test test-2'],
  ['check:test', 'build test', 'build test'],
  ['lint&browser  node@20', 'lint build e2e', 'lint build'],
  ['old', 'build', 'build test-old'],
  ['node@20', 'lint types build test test-2 e2e', 'lint types build test test-2 test-old'],
])('the part %s runs %s on the head, and %s on the base', (name, head, base) => {
  const { terms, baseTerms } = narrowedTo(readPart(name), CHANGE);
  expect([terms, baseTerms].map(({ checks }) => checks.map((each) => each.name).join(' '))).toEqual([head, base]);
});

test('a part may name several versions', () => {
  expect(readPart(' test  python@3.10 node@lts/* ')).toEqual({
    name: 'test python@3.10 node@lts/*',
    wanted: ['test'],
    toolchains: { node: 'lts/*', python: '3.10' },
  });
});

test.each([
  ['tset', /"tset".*static, build, test, browser, old\. The checks: lint, types, /],
  ['test ruby@3', /node, python, go/],
  ['test node@', /cannot be read/],
  ['lint &', /cannot be read/],
  ['lint, test', /cannot be read/],
])('the part %s is refused', (name, words) => {
  expect(() => narrowedTo(readPart(name), CHANGE)).toThrow(words);
});
