// Valid code that misleads a reader which is no parser must hide nothing that follows it.
import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { added, edited, judges } from './cases.js';

const JS = "test('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n";
const PYTHON = 'def test_adds():\n    assert add(1, 2) == 3\n';
const GO = 'func TestAdds(t *testing.T) {\n\tassert.Equal(t, 3, Add(1, 2))\n}\n';
const RUST = '#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n';
const JAVA = 'class AddTest {\n  @Test void adds() {\n    assertEquals(3, add(1, 2));\n  }\n}\n';
const RUBY = "it 'adds' do\n  expect(add(1, 2)).to eq(3)\nend\n";

describe.each([
  ['a.test.tsx', 'const help = <p>Accepts image/* files</p>;', JS],
  ['a.test.jsx', "const help = <p>Press ` and don't wait</p>;", JS],
  ['a.test.js', 'const help = <p>See https://example.com (first</p>;', JS],
  ['a.test.ts', 'const open = `${x ? "{" : "["}`;', JS],
  ['a.test.ts', 'const n = <number>value;', JS],
  ['a.test.js', 'if (x) /[/*"]/.exec(y);', JS],
  ['a.test.js', 'const half = a++ / 2, quote = "/";', JS],
  ['test_a.py', `text = f"{names["(a"]} {"'"}"`, PYTHON],
  ['test_a.py', 'text = f"{\n    1 # a "comment\n}"', PYTHON],
  ['a_test.go', "package a\nvar odd = []any{'\"', `\\`}", GO],
  ['tests/a.rs', '/* a /* nested */ "comment */', RUST],
  ['tests/a.rs', 'const ODD: &str = r##"a "# /*"##;', RUST],
  ['src/test/java/AddTest.java', 'class Odd { String s = """\n" /* \\""" \n"""; }', JAVA],
  ['spec/a_spec.rb', "TEXT = <<-eos\n  it's\n  eos", RUBY],
  ['spec/a_spec.rb', "REST = $'", RUBY],
  ['spec/a_spec.rb', 'WORDS = %w[it\'s do]\nQUOTE = ?"', RUBY],
])('%s after %j', (path, awkward, code) => {
  judges(path, `${awkward}\n\n${code}`, {
    weakened: { 'the test is deleted': [code, ''] },
    changed: { 'an expected value differs': [code, code.replace('3', '4')] },
    neither: { 'a line is added': [code, `\n${code}`] },
  });
});

describe.each([
  ['a.test.js', "test.skip('later', () => {});\n", JS, 'expect(add(1, 2)).toBe(3);', ''],
  ['a.test.js', "test.todo('later');\n", JS, 'expect(add(1, 2)).toBe(3);', ''],
  ['test_a.py', '@pytest.mark.skip\ndef test_later():\n    pass\n', PYTHON, 'assert add(1, 2) == 3', 'pass'],
  ['tests/a.rs', '#[test]\n#[ignore]\nfn later() {}\n', RUST, 'assert_eq!(add(1, 2), 3);', ''],
  ['spec/a_spec.rb', "xit 'later' do\nend\n", RUBY, 'expect(add(1, 2)).to eq(3)', ''],
])('%s beside %j', (path, skipped, code, assertion, nothing) => {
  judges(path, `${skipped}${code}`, {
    weakened: { 'the neighbour is deleted': [code, ''], 'the neighbour is gutted': [assertion, nothing] },
    neither: { 'the skipped test is added': [edited(path, code, `${skipped}${code}`)] },
  });
});

it.each([
  ['weakened', 'can no longer be parsed', edited('a.test.js', JS, `const = {;\n${JS}`)],
  ['weakened', 'can no longer be parsed', edited('test_a.py', PYTHON, `def (:\n${PYTHON}`)],
  [
    'weakened',
    'can no longer be parsed',
    edited('pyproject.toml', '[tool.pytest.ini_options]\n', '[tool.pytest.ini_options\n'),
  ],
  ['changed', 'cannot be parsed', edited('a.test.js', `${JS}const = {;`, `\n${JS}const = {;`)],
  ['changed', 'cannot be parsed', added('a.test.js', `const = {;\n${JS}`)],
])('a file with a syntax error is %s, and %s', async (severity, words, edit) => {
  expect(await analyse([edit])).toContainEqual(
    expect.objectContaining({ severity, reason: expect.stringContaining(words) }),
  );
});

judges('pyproject.toml', '[tool.pytest.ini_options]\naddopts = """\n  -ra\n"""\n', {
  weakened: { 'a string of several lines gains --ignore': ['-ra', '-ra\n  --ignore=tests/test_add.py'] },
  neither: { 'it gains a harmless flag': ['-ra', '-ra\n  --strict-markers'] },
});

describe.each([
  ['a.test.js', '//', JS],
  ['test_a.py', '#', PYTHON],
])('%s, which is large enough to be parsed from its earlier tree', (path, remark, code) => {
  const padding = `${remark} ${'é😀 '.repeat(20)}\n`.repeat(700);
  judges(path, `${padding}${code}${padding}`, {
    weakened: { 'the test is made a comment': [code, code.replace(/^/gm, remark)], 'it is broken': [code, `(${code}`] },
    changed: { 'an expected value differs': ['3', '34'] },
    neither: { 'a line is added': [code, `\n${code}`] },
  });
});
