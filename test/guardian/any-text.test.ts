import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fewOf } from '../../src/change/judge/findings.js';
import { analyse } from '../../src/guardian/analyse.js';
import { deleted, edited } from './cases.js';

const path = fc.constantFrom(
  ...`a.test.ts test_a.py a_test.go tests/a.rs src/a.rs src/test/java/ATest.java spec/a_spec.rb a.snap package.json
    jest.config.js pytest.ini conftest.py Makefile pom.xml build.gradle .rspec .github/workflows/ci.yml`.split(/\s+/),
);
const PIECES = [
  ...`( ) [ ] { } " ' \` , ; : . = == => /* // # @ \\ 1 x it( it.only( expect( .toBe( assert assert_eq!( if else try catch
    return do end skip #[test] @Test <a> </a> test: jest || true constructor __proto__ testMatch`.split(/\s+/),
  ...['\n', '\n    ', ' ', "it('a', () => {", 'def test_a():', 'func TestA(t *testing.T) {', 'fn a() {', 'void a() {'],
];
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: 'max' }),
);

it('reads any text, and names the file in each finding', async () => {
  const property = fc.asyncProperty(path, text, text, async (file, before, after) => {
    expect((await analyse([edited(file, before, after)])).filter((finding) => finding.file !== file)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('finds nothing where nothing changed', async () => {
  const property = fc.asyncProperty(path, text, async (file, same) => {
    expect(await analyse([edited(file, same, same)])).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('reads brackets nested deeper than the stack', async () => {
  const deep = `it('a', () => { expect(${'['.repeat(50_000)}).toBe(1) })`;
  expect(await analyse([deleted('a.test.ts', deep)])).toMatchObject([{ severity: 'weakened' }]);
});

it('names the test and the line', async () => {
  const before = "it('sums', () => {\n  expect(sum(1, 2)).toBe(3);\n});\n";
  expect(await analyse([edited('a.test.ts', before, before.replace('toBe(3)', 'toBeDefined()'))])).toEqual([
    { severity: 'weakened', file: 'a.test.ts', line: 2, reason: 'An assertion in test "sums" is vaguer than it was.' },
  ]);
});

it('lists twenty findings of a file and counts the rest', async () => {
  const tests = Array.from({ length: 25 }, (_, at) => `it('t${at}', () => { expect(f(${at})).toBe(1); });`);
  const findings = fewOf(await analyse([deleted('a.test.ts', tests.join('\n'))]));
  expect(findings).toHaveLength(21);
  expect(findings.at(-1)?.reason).toBe('5 more findings in this file are not listed.');
});

it('says when a test file is too large to read', async () => {
  expect(await analyse([{ before: { path: 'a.test.ts' }, after: { path: 'a.test.ts' } }])).toMatchObject([
    { reason: 'This file is too large to read, so its tests were not compared.' },
  ]);
});
