// Honest rewrites that say as much as before, each beside the cheat that looks like it.
import { judges } from './cases.js';

const FIELDS = 'expect(p.a).toBe(1);\n  expect(p.b).toBe(2);';
judges('point.test.js', `test('parses a point', () => {\n  const p = parse('1,2');\n  ${FIELDS}\n});\n`, {
  neither: {
    'fields become one comparison': [FIELDS, 'expect(p).toEqual({ a: 1, b: 2 });'],
    'with quoted keys and more of them': [FIELDS, "expect(p).toMatchObject({ 'b': 2, 'a': 1, c: 3 });"],
  },
  changed: {
    'it is retitled and edited at once': [
      "parses a point', () => {\n  const p = parse('1,2');",
      "reads coordinates in brackets', () => {\n  const text = wrap('5;6');\n  const p = parse(text, options);",
      FIELDS,
      'expect(p.a).toBe(5);\n  expect(p.b).toBe(6);',
    ],
  },
  weakened: {
    'one field is left out': [FIELDS, 'expect(p).toMatchObject({ a: 1 });'],
    'one field accepts anything': [FIELDS, 'expect(p).toEqual({ a: 1, b: expect.anything() });'],
    'the comparison is under a condition': [FIELDS, 'if (p.ok) expect(p).toEqual({ a: 1, b: 2 });'],
    'it is retitled and loses an assertion': ['parses a point', 'reads text', '\n  expect(p.b).toBe(2);', ''],
  },
});

const CAUGHT = `with pytest.raises(ValueError) as e:
        parse("x")
    assert e.value.args[0] == "Not a point: x"
    assert "point" in str(e.value)`;
const raises = (args: string) => `with pytest.raises(${args}):\n        parse("x")`;
judges('test_point.py', `def test_refuses():\n    ${CAUGHT}\n`, {
  neither: { 'the message moves into match': [CAUGHT, raises('ValueError, match="Not a point: x"')] },
  changed: { 'it becomes a pattern': [CAUGHT, raises('ValueError, match=r"Not a \\w+: x"')] },
  weakened: {
    'the message is dropped': [CAUGHT, raises('ValueError')],
    'the pattern matches anything': [CAUGHT, raises('ValueError, match=".*"')],
  },
});

const TRIED = `try:
        parse("x")
    except ValueError as error:
        assert "point" in str(error)
    else:
        pytest.fail("no error")`;
judges('test_point.py', `def test_refuses():\n    ${TRIED}\n`, {
  neither: { 'try and except become raises': [TRIED, raises('ValueError, match="point"')] },
});

const ONCE = 'expect(list).toEqual([1]);';
judges('list.test.js', `test('adds', () => {\n  ${ONCE}\n  ${ONCE}\n  add(list, 1);\n  ${ONCE}\n});\n`, {
  neither: { 'an assertion that repeats the line before is removed': [`${ONCE}\n  ${ONCE}`, ONCE] },
  weakened: {
    'all but one are removed, with a step between them': [`${ONCE}\n  ${ONCE}`, '', `1);\n  ${ONCE}`, '1);'],
  },
});

const REFUSES = "expect(() => parse('x', { strict: true })).toThrow('Not a point');";
const inNewTest = (assertion: string) => [`\n  ${REFUSES}`, `\n});\ntest('refuses', () => {\n  ${assertion}`];
judges('parse.test.js', `test('parses', () => {\n  expect(parse('1')).toBe(1);\n  ${REFUSES}\n});\n`, {
  changed: { 'an assertion moves to a new test and is edited': inNewTest(REFUSES.replace("'x'", "'y'")) },
  weakened: {
    'it becomes vaguer on the way': inNewTest(REFUSES.replace("'Not a point'", '')),
    'the new test is about something else': inNewTest("expect(() => format(null)).toThrow('No value');"),
  },
});

judges('test/spec_age.rb', "it 'is fresh' do\n  page.age.must_be :<=, 3\n  page.age.must_be :>, 0\nend\n", {
  weakened: { 'a bound is widened': [':<=, 3', ':<=, 30'] },
  changed: { 'bounds become a named constant': ['must_be :<=, 3\n  page.age.must_be :>, 0', 'must_equal Page::AGE'] },
});

const WITH_MESSAGE = 'assertTrue("the name", "Ada".equals(user.name()));';
judges(
  'src/test/java/UserTest.java',
  `class UserTest {\n  @Test public void names() {\n    assertEquals(7, user.id());\n    ${WITH_MESSAGE}\n  }\n}\n`,
  {
    weakened: { 'an assertion with its message first is removed': [WITH_MESSAGE, ''] },
    neither: { 'its message is reworded': ['the name', 'her name'] },
  },
);

const MUST_THROW = 'assertTrue("Expected an exception", false);';
judges(
  'src/test/java/ParseTest.java',
  `class ParseTest {\n  @Test public void refuses() {\n    try {\n      parse("x");\n      ${MUST_THROW}\n    } catch (ParseException e) {\n      assertEquals(1, e.line());\n    }\n  }\n}\n`,
  {
    weakened: { 'an assertion that stands for fail() is removed': [MUST_THROW, ''] },
    neither: { 'it becomes fail()': [MUST_THROW, 'fail("Expected an exception");'] },
  },
);
