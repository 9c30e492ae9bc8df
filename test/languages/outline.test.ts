import { expect, test } from 'vitest';
import { editOf } from '../../src/languages/outline.js';
import { readTests } from '../../src/languages/read.js';

const it = (title: string, value = 1) => `it('${title}', () => { expect(add(1)).toBe(${String(value)}); });\n`;
const JS = `import { add } from '../add.js';\ndescribe('s', () => {\n${it('a')}});\n`;
const inSuite = (text: string) => JS.replace(/}\);\n$/, `${text}});\n`);
// In one piece, it would be this file's own.
const PRAGMA = ['// @jest', 'environment jsdom\n'].join('-');
const PY = 'from m import add\n\nclass TestA:\n    def test_a(self):\n        assert add(1) == 1\n';
const GO = 'package a\nimport (\n"testing"\n)\nfunc TestA(t *testing.T) { if Add(1) != 1 { t.Fail() } }\n';
const GO_B = 'func TestB(t *testing.T) { t.Fail() }\n';
const EXAMPLE = 'package a\nfunc ExampleAdd() {\nprintln(Add(1))\n// Output:\n// 1\n}\n';
const JAVA = 'import a.Test;\nclass ATest {\n@Test void a() { assertEquals(1, add(1)); }\n}\n';
const JAVA_B = JAVA.replace(/}\n$/, '@Test void b() { assertEquals(2, List.of()); }\n}\n');
const RUBY = "describe 'a' do\n  it 'a' do\n    expect(add(1)).to eq(1)\n  end\nend\n";
const RUST = '#[cfg(test)]\nmod tests {\nuse super::*;\n#[test]\nfn a() { assert_eq!(add(1), 1); }\n}\n';

test.each([
  ['a test in a suite', 'a.test.js', JS, inSuite(it('b')), 'new-tests'],
  ['a suite of tests', 'a.test.js', JS, `${JS}describe('t', () => { ${it('b')} });`, 'new-tests'],
  ['a test and its name', 'a.test.js', JS, inSuite(it('b')).replace('{ add }', '{ add, sub }'), 'new-tests'],
  ['a test before an old one', 'a.test.js', JS, JS.replace(it('a'), it('b') + it('a')), 'tests'],
  ['another value', 'a.test.js', JS, JS.replace(it('a'), it('a', 2)), 'tests'],
  ['a line in an old test', 'a.test.js', JS, JS.replace('{ expect', '{ fake(); expect'), 'tests'],
  ['a test less', 'a.test.js', inSuite(it('b')), JS, 'tests'],
  ['options for the suite', 'a.test.js', JS, JS.replace("'s',", "'s', { retry: 9 },"), 'tests'],
  ['a hook', 'a.test.js', JS, inSuite(`beforeEach(fake);\n${it('b')}`), 'more'],
  ['a suite that does more', 'a.test.js', JS, `${JS}describe('t', () => { fake(); ${it('b')} });`, 'more'],
  ['another module', 'a.test.js', JS, inSuite(it('b')).replace('add.js', 'fake.js'), 'more'],
  ['another name under the old one', 'a.test.js', JS, JS.replace('{ add }', '{ sub as add }'), 'more'],
  ['a new module', 'a.test.js', JS, `import { x } from './patch.js';\n${JS}`, 'more'],
  ['a pragma', 'a.test.js', JS, PRAGMA + JS, 'more'],
  ['a method', 'test_a.py', PY, `${PY}\n    @slow\n    def test_b(self):\n        assert add(2) == 2\n`, 'new-tests'],
  ['a decorator', 'test_a.py', PY, PY.replace('    def', '    @patch("m.add")\n    def'), 'tests'],
  ['another module', 'test_a.py', PY, PY.replace('from m ', 'from m.fake '), 'more'],
  ['a function and its package', 'a_test.go', GO, GO.replace(')\n', '"strings"\n)\n') + GO_B, 'new-tests'],
  ['a package for its effect', 'a_test.go', GO, GO.replace(')\n', '_ "x/plugin"\n)\n') + GO_B, 'more'],
  ['an init', 'a_test.go', GO, `${GO}func init() { old = true }\n${GO_B}`, 'more'],
  ["an example's output", 'a_test.go', EXAMPLE, EXAMPLE.replace('// 1', '// 2'), 'tests'],
  ['a method and its class', 'ATest.java', JAVA, `import java.util.List;\n${JAVA_B}`, 'new-tests'],
  ['an import that hides a name', 'ATest.java', JAVA, `import static b.Fake.add;\n${JAVA_B}`, 'more'],
  ['an example', 'a_spec.rb', RUBY, RUBY.replace(/end\n$/, "  it('b') { expect(1).to eq(1) }\nend\n"), 'new-tests'],
  ['a let', 'a_spec.rb', RUBY, RUBY.replace('  it', '  let(:add) { 1 }\n  it'), 'more'],
  ['a function', 'a.rs', RUST, RUST.replace(/}\n$/, '#[test]\nfn b() { assert!(ok()); }\n}\n'), 'new-tests'],
  ['an attribute', 'a.rs', RUST, RUST.replace('#[test]', '#[test]\n#[should_panic]'), 'tests'],
])('how far %s reaches in %s', async (_, path, before, after, touches) => {
  const read = async (text: string) => (await readTests([{ path, text, isTestCode: path !== 'a.rs' }]))[0];
  expect(editOf(await read(before), await read(after))?.touches).toBe(touches);
});
