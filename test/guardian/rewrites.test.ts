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
