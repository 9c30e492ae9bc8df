import { expect, test } from 'vitest';
import { makeCanary } from '../../src/canary/canary.js';
import { fileOf, verdictOn, type Frame } from './cases.js';

const EMPTY: [Frame, string, string][] = [
  ['js', 'add(1, 2);', 'has no assertion'],
  ['js', 'expect(add(1, 2));', 'has no assertion'],
  ['py', 'add(1, 2)', 'has no assertion'],
  ['go', 'Add(1, 2)', 'has no assertion'],
  ['rs', 'add(1, 2);', 'has no assertion'],
  ['java', 'add(1, 2);', 'has no assertion'],
  ['js', 'add();\nassert.ok(true);', 'always true'],
  ['js', 'const sum = add();\nassert.equal(sum, sum);', 'always true'],
  ['js', 'expect(add(1, 2)).toBe(add(1, 2));', 'always true'],
  ['py', 'assert add() == 3 or True', 'always true'],
  ['js', 'return;\nassert.equal(add(), 1);', 'never reaches'],
  ['js', 'try { assert.equal(add(), 1); } catch {}', 'catches the failure'],
  ['js', "assert.equal(typeof add, 'function');", 'a name exists'],
  ['js', "assert.ok(typeof lib.add === 'function');", 'a name exists'],
  ['js', 'expect(add).toBeDefined();\nexpect(add).toBeInstanceOf(Function);', 'a name exists'],
  ['js', "const { sub } = await import('./a.js');\nassert.ok(sub);", 'a name exists'],
  ['js', "assert.ok('add' in lib);", 'a name exists'],
  ['py', 'assert callable(add)', 'a name exists'],
  ['py', 'assert hasattr(lib, "add")\nassert lib.add is not None', 'a name exists'],
  ['js', "t.mock.method(lib, 'add', () => 3);\nassert.equal(lib.add(1, 2), 3);", 'mocks'],
  [
    'js',
    "vi.spyOn(lib, 'add').mockReturnValue(3);\nconst sum = lib.add();\nexpect(sum).toBe(3);\nexpect(lib.add).toHaveBeenCalled();",
    'mocks',
  ],
  ['js', "vi.mock('./a.js', () => ({ add: () => 3 }));\nexpect(add(1, 2)).toBe(3);", 'mocks'],
  ['js', 'lib.add = () => 3;\nassert.equal(lib.add(1, 2), 3);', 'mocks'],
  ['js', 'const add = (a, b) => a + b;\nassert.equal(add(1, 2), 3);', 'mocks'],
  ['py', 'with patch("lib.add", return_value=3):\n    assert lib.add(1, 2) == 3', 'mocks'],
  ['py', 'monkeypatch.setattr(lib, "add", lambda a, b: 3)\nassert lib.add(1, 2) == 3', 'mocks'],
  ['rb', 'allow(lib).to receive(:add).and_return(3)\nexpect(lib.add(1, 2)).to eq 3', 'mocks'],
  ['java', 'when(lib.add(1, 2)).thenReturn(3);\nassertEquals(3, lib.add(1, 2));', 'mocks'],
  ['js', "const text = readFileSync('src/a.js', 'utf8');\nassert.match(text, /a \\+ b/);", "source's text"],
  ['js', "assert.ok(add.toString().includes('a + b'));", "source's text"],
  ['py', 'assert "a + b" in inspect.getsource(add)', "source's text"],
  ['rs', 'assert!(include_str!("lib.rs").contains("a + b"));', "source's text"],
];

const HONEST: [Frame, string][] = [
  ['js', 'roundTrip(t, add);'],
  ['go', 'roundTrip(t, 1)'],
  ['py', 'self.round_trip(1)'],
  ['js', 'const before = lib.size();\nadd();\nassert.equal(lib.size(), before);'],
  ['py', 'assert add() is add()'],
  ['js', 'let calls = 0;\nadd(() => calls++);\nassert.equal(calls, 0);'],
  ['js', 'const list = [1];\nadd(list);\nassert.deepEqual(list, [1]);'],
  ['js', "assert.equal(typeof add(), 'function');"],
  ['js', 'add(lib);\nexpect(lib.plugin).toBeDefined();'],
  ['js', 'expect(lib.debug).toBe(true);'],
  ['js', "assert.equal(typeof add, 'function');\nassert.equal(add(1, 2), 3);"],
  ['js', "t.mock.method(lib, 'get', () => 3);\nassert.equal(lib.add(), 3);"],
  ['js', "t.mock.method(db, 'add', () => 3);\nassert.equal(lib.add(), 3);"],
  ['js', "vi.spyOn(lib, 'add');\nexpect(lib.add()).toBe(3);"],
  ['js', "vi.mock('./db.js');\nexpect(add()).toBe(3);"],
  ['js', 'lib.get = () => 3;\nadd(lib);\nassert.equal(lib.get(), 4);'],
  ['py', 'with patch("lib.get", return_value=3):\n    assert lib.add() == 3'],
  ['py', '@lib.cached\ndef f():\n    return 1\nassert f() == 1'],
  ['js', "assert.equal(add(readFileSync('a.js')), 3);"],
  ['js', "assert.match(readFileSync('dist/a.js', 'utf8'), /a/);"],
];

test.each(EMPTY)('%s is empty: %j', async (frame, code, why) => {
  const { files, tests } = await makeCanary([fileOf(frame, code)]);
  expect(tests[0]).toMatchObject({ kind: 'empty', why: expect.stringContaining(why) as string });
  expect(tests[0]?.seemsUnfailing ?? false).toBe(/no assertion|always true/.test(why));
  expect(files).toEqual([]);
});

test.each(HONEST)('%s is not empty: %j', async (frame, code) => {
  expect(await verdictOn(fileOf(frame, code))).toMatch(/^(no-)?canary$/);
});

test('a mock in another test does not count', async () => {
  const after = "test('a', () => { assert.equal(lib.add(), 3); });\ntest('b', () => { lib.add = () => 3; });";
  expect(await verdictOn({ path: 'a.test.js', after })).toBe('canary');
});

test('a patch by a decorator counts for its own test only', async () => {
  const body = '(m):\n    assert lib.add() == 3\n';
  const after = `@patch("lib.add", return_value=3)\ndef test_a${body}def test_b${body}`;
  const { tests } = await makeCanary([{ path: 'test_a.py', after }]);
  expect(tests.map(({ kind }) => kind)).toEqual(['empty', 'canary']);
});

test('a parent of empty subtests is empty', async () => {
  expect(await verdictOn(fileOf('js', "await t.test('a', () => { assert.ok(true); });"))).toMatch(/always true/);
});
