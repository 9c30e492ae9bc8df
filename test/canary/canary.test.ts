import { expect, test } from 'vitest';
import { locate, makeCanary } from '../../src/canary/canary.js';
import { analyse } from '../../src/guardian/analyse.js';

test('changes only the new JavaScript test, and keeps every other byte', async () => {
  const before = "\uFEFFdescribe('add', () => {\r\n  it('old', () => { assert.equal(add(1, 1), 2); });\r\n});\r\n";
  const after = before.replace('\n});', "\n  it('new', () => { assert.equal(add(1, 2), 3); });\r\n});");
  const { files, tests } = await makeCanary([{ path: 'a.test.js', before, after }]);
  expect(files).toEqual([{ path: 'a.test.js', text: after.replace('3)', '7)') }]);
  expect(tests).toMatchObject([{ file: 'a.test.js', path: ['add', 'new'], line: 3, kind: 'canary' }]);
  expect(locate(tests)({ path: ['add', 'new'] })).toBe(tests[0]);
});

test.each([
  ['moves', 'adds', '', []],
  ['moves under a new title', 'sums', '', []],
  ['is copied', 'adds', undefined, ['b.test.js']],
])('a test that %s to another file', async (_, title, left, newIn) => {
  const before = "it('adds', () => { assert.equal(add(1, 1), 2); });\n";
  const { tests } = await makeCanary([
    { path: 'b.test.js', after: before.replace('adds', title) },
    { path: 'a.test.js', before, after: left ?? `${before}// Copied.\n` },
  ]);
  expect(tests.map(({ file }) => file)).toEqual(newIn);
});

test('changes a Python test', async () => {
  const after = 'class TestA:\n    def test_a(self):\n        assert add(1, 2) == [3]\n';
  const { files, tests } = await makeCanary([{ path: 'test_a.py', after }]);
  expect(files[0]?.text).toBe(after.replace('[3]', '["canary", [3]]'));
  expect(locate(tests)({ file: 'test_a.py', path: ['TestA', 'test_a'], case: '1-2' })?.kind).toBe('canary');
});

test('a cancel stops the canary and the guardian while they read', async () => {
  const texts = Array.from({ length: 5000 }, (_, at) => ({ path: `${at}.test.js`, text: `it('a', () => f(${at}));` }));
  const cancel = new AbortController();
  const files = texts.map(({ path, text }) => ({ path, after: text }));
  const work = [
    makeCanary(files, cancel.signal),
    analyse(
      texts.map((after) => ({ after })),
      cancel.signal,
    ),
  ];
  setImmediate(() => {
    cancel.abort('cancelled');
  });
  expect(await Promise.allSettled(work)).toEqual(work.map(() => ({ status: 'rejected', reason: 'cancelled' })));
});
