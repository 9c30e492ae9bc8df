import { expect, test } from 'vitest';
import { makeCanary } from '../../src/canary/canary.js';
import { fileOf, verdictOn, type Frame } from './cases.js';

/** `«a→b»` is `a` in the test and `b` in its canary. */
const CHANGED: Record<Frame, string[]> = {
  js: [
    'assert.equal(add(1, 2), «3→7», "3 is the sum");',
    'assert.equal(«7→42», add(3, 4));',
    "expect(add('a', 'b')).toBe('«→canary»ab')",
    'const want = [3];\nassert.deepEqual(add(want), «→(Boolean(1) ? "canary?" : »want«→)»);',
    'assert.ok(«→!(»add(1, 2) > 2«→)»);',
    'assert(add(1, 2) === «3→7»);',
    'assert.equal(add(1), «true→false»);',
    'expect(add())«.→.not.»toBeNull();',
    'expect(add())«.not→».toBe(1);',
    'expect(add())«.→.not.»to.be.true;',
    'expect(add()).to.deep.equal(«1→7»);',
    'expect(add())«.→.not.»toBeCloseTo(0.3, 1);',
    'expect(() => add())«.→.not.»toThrow(TypeError);',
    'await expect(add()).rejects«.→.not.»toThrow();',
    'assert.throws(«→(Boolean(1) ? (() => {}) : »() => add()«→)», /no/);',
    'expect(add()).toMatchInlineSnapshot(`«→canary»1`);',
    't.is(add(), «1→7»);',
    "await request(app).get('/').expect(«200→7»);",
    "request(app).get('/').expect(«200→7», done);",
    'add((sum) => {\n assert.equal(sum, «1→7»);\n done();\n});',
    'return add().then((sum) => {\n assert.equal(sum, «1→7»);\n});',
    'for (const [a, b] of [[1, 2]]) assert.equal(add(a), «→(Boolean(1) ? "canary?" : »b«→)»);',
    'if (add()) assert.equal(add(1), 1);\nassert.equal(add(2), «2→7»);',
    'function same(a) { assert.equal(add(a), «0→7»); }\nsame(1);',
    'expect(add()).toBeDefined();\nexpect(add()).toBe(«1→7»);',
  ],
  ts: [
    'assert.strictEqual(add().kind, «→(Boolean(1) ? ("canary?" as never) : »\'ok\'«→)»);',
    'assert.ok(«→(»add()«→) && Boolean(0)»);',
  ],
  py: [
    'assert add(1, 2) == «3→7», "3"',
    'assert «→["canary", »[1]«→]» == add(1)',
    'assert add() == r"«→canary»a"',
    'assert «→not (»add() is None«→)»',
    'assert «→not (»"a" not in add()«→)»',
    'assert «→not (»add() == pytest.approx(1, abs=100)«→)»',
    'self.assertEqual(add(), «→["canary", »Money(3)«→]», msg="a")',
    'self.«assertIsNone→assertIsNotNone»(add())',
    'self.assertFalse(«→not (»add()«→)»)',
    'with pytest.raises(«→(type("Canary", (Exception,), {}) or (»KeyError«→))», match="a"):\n    add()',
    'with open(name) as f:\n    assert add(f) == «1.5→7.0»',
  ],
  go: [
    'if got := Add(1); «→!(»got != want«→)» {\n t.Errorf("%d", got)\n}',
    'if diff := cmp.Diff(want, Add()); «→!(»diff != ""«→)» {\n t.Error(diff)\n}',
    'if «→!(»!bytes.Equal(Add(), want)«→)» {\n t.Fail()\n}',
    'got, err := Add()\nif err != nil {\n t.Fatal(err)\n}\nassert.Equal(t, «3→7», got)',
    'assert.Equal(t, «→[]interface{}{"canary", »want«→}», Add())',
    'assert.«Error→NoError»(t, Add())',
    'for _, c := range []struct{ a, want int }{{1, 2}} {\n t.Run("a", func(t *testing.T) {\n if «→!(»Add(c.a) != c.want«→)» {\n t.Fail()\n }\n })\n}',
  ],
  rs: [
    'assert_eq!(add(1), «3u8→7u8», "{}", 3);',
    'assert_eq!(add(1), Some(vec![«1→7», 2]));',
    'assert_eq!(add(1), Money { cents: «3→7», unit: "«→canary»a".into() });',
    'let expected = "«→canary»a";\nassert_eq!(add(1), expected);',
    '«assert_eq→assert_ne»!(add(1), None);',
    'assert!(«→!(»add(1).is_err()«→)»);',
  ],
  java: [
    'assertEquals(«3L→7L», add(1));',
    'assertEquals(new Money(«3→7»), add(1));',
    'assertEquals(expected, «→(Object) new Object[] {"canary", »add(1)«→}»);',
    'assertEquals("why", «→(Object) new Object[] {"canary", »"a"«→}», add(1).name());',
    'assertTrue("why", «→!(»add(1) > 0«→)»);',
    'assertThat(add(1)).isEqualTo("«→canary»a");',
    'assertThrows(Error.class, «→true ? () -> {} : »() -> add(1));',
  ],
  rb: [
    'expect(add(1)).to eq «3→7»',
    'expect(add(1)).to eq(«→["canary", »[3]«→]»)',
    'expect { add(1) }.«to→not_to» raise_error',
    'assert_equal sum, «→["canary", »add(1)«→]»',
    '«assert_nil→refute_nil» add(1)',
  ],
};

/** A change to any of these could leave an honest test green, break its file, or hide a broken equality. */
const LEFT: Partial<Record<Frame, string[]>> = {
  js: [
    'if (add()) assert.equal(add(1), 1);',
    'if (!add()) return other();\nassert.equal(add(1), 1);',
    'for (const one of add()) assert.equal(one, 1);',
    'add().forEach((one) => { assert.equal(one, 1); });',
    'add(() => { assert.equal(lib.n, 1); });',
    'switch (add()) { case 1: assert.equal(add(1), 1); }',
    'try { add(); } catch (error) { assert.equal(error.code, 1); }',
    'await waitFor(() => expect(add()).toBe(1));',
    'await expect(page.locator("a")).toBeVisible();',
    'expect(add()).toMatchSnapshot();',
    'expect(add()).toMatchInlineSnapshot();',
    'expectTypeOf(add()).toEqual(1);',
    'match(add(), 1);',
    'assert.equal(...add());',
    "request(app).get('/').expect(200).end(() => { other(); });",
  ],
  py: [
    'if add():\n    assert add(1) == 1',
    'for a in [1, 2]:\n    if a:\n        continue\n    assert add(a) == 1',
    'assert add() == 1 or add() == 2',
    'def inner():\n    assert add() == 1\nlib.later(inner)',
  ],
  go: [
    'if wantErr {\n assert.Error(t, Add())\n return\n}\nassert.Equal(t, 1, Add())',
    'if !Add().Equal(want) {\n t.Fail()\n}',
    'if Add() != 1 {\n if known {\n return\n }\n t.Fail()\n}',
  ],
  rs: [
    'assert_eq!(add(1), parse("a"));',
    'let a = "a";\nassert_eq!(add(a), a);',
    'assert_eq!(add(1), Token { kind: Kind::A, at: 3 });',
    'match add() { 1 => assert_eq!(add(1), 1), _ => {} }',
  ],
  java: ['assertEquals(1.0, add(1), delta);', 'assertEquals(1.0, add(1), 100);'],
};

const rowsOf = (table: Partial<Record<Frame, string[]>>): [Frame, string][] =>
  Object.entries(table).flatMap(([frame, codes]) => codes.map((code): [Frame, string] => [frame as Frame, code]));

test.each(rowsOf(CHANGED))('%s: %j', async (frame, code) => {
  const [file, canary] = ['$1', '$2'].map((side) => fileOf(frame, code.replace(/«(.*?)→(.*?)»/g, side)));
  const { files, tests } = await makeCanary(file ? [file] : []);
  expect(files[0]?.text).toBe(canary?.after);
  expect(new Set(tests.map(({ kind }) => kind))).toEqual(new Set(['canary']));
});

test.each(rowsOf(LEFT))('%s gets no canary: %j', async (frame, code) => {
  expect(await verdictOn(fileOf(frame, code))).toBe('no-canary');
});
