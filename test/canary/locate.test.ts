import { expect, test } from 'vitest';
import { locate, makeCanary } from '../../src/canary/canary.js';

const JS = `describe('a', () => {
  it('old', () => {});
  it('new', () => {});
  it(\`has \${n} legs\`, () => {});
  it(name, () => {});
});
describe('b', () => {
  it('new', () => {});
  it.each(rows)('adds %i%% to $b', () => {});
  it('twice', () => {});
  it('twice', () => {});
});`;
const GO =
  'package a\nfunc TestX(t *testing.T) {\nt.Run("a b", func(t *testing.T) {})\nt.Run(c.name, func(t *testing.T) {})\n}';
const RUST = '#[cfg(test)]\nmod tests {\n#[test]\nfn works() {}\n}';

const { tests } = await makeCanary([
  { path: 'a.test.js', before: "describe('a', () => { it('old', () => {}); });", after: JS },
  { path: 'pkg/a_test.go', after: GO },
  { path: 'test_a.py', after: 'class Base:\n    def test_x(self): pass' },
  ...['lib', 'one', 'two/mod'].map((name) => ({ path: `c/src/${name}.rs`, after: RUST })),
  { path: 'c/tests/it.rs', after: '#[test]\nfn whole() {}' },
  { path: 'm/src/test/java/ATest.java', after: 'class ATest {\n@Nested class In {\n@Test void adds() {}\n}\n}' },
  { path: 'test/a_test.rb', after: "class ATest < Minitest::Test\ndef test_x\nend\ntest 'adds up' do\nend\nend" },
]);
const sourceOf = locate(tests);

test.each<[string | undefined, string[], string | undefined]>([
  ['a.test.js', ['a', 'new'], 'a.test.js:3'],
  ['a.test.js', ['b', 'new'], 'a.test.js:8'],
  [undefined, ['b', 'new'], 'a.test.js:8'],
  ['a.test.js', ['outer', 'b', 'new'], 'a.test.js:8'],
  ['a.test.js', ['a', 'anything'], 'a.test.js:5'],
  ['a.test.js', ['has 4 legs'], 'a.test.js:4'],
  ['a.test.js', ['b', 'adds 5% to 7'], 'a.test.js:9'],
  ['a.test.js', ['a', 'has 4 legs'], undefined],
  ['a.test.js', ['a', 'old'], undefined],
  ['a.test.js', ['a', 'inner', 'other'], undefined],
  ['a.test.js', ['b', 'twice'], undefined],
  ['a.test.js', ['new'], undefined],
  ['lib/a.test.js', ['a', 'new'], undefined],
  ['pkg', ['TestX'], 'pkg/a_test.go:2'],
  ['pkg', ['TestX', 'a_b'], 'pkg/a_test.go:3'],
  ['pkg', ['TestX', 'c', 'd'], 'pkg/a_test.go:4'],
  ['.', ['TestX'], undefined],
  ['test_a.py', ['TestChild', 'test_x'], 'test_a.py:2'],
  ['c/src/lib.rs', ['tests', 'works'], 'c/src/lib.rs:4'],
  ['c/src/one.rs', ['one', 'tests', 'works'], 'c/src/one.rs:4'],
  ['c/src/two/mod.rs', ['two', 'tests', 'works'], 'c/src/two/mod.rs:4'],
  ['c/src/unchanged.rs', ['unchanged', 'tests', 'works'], undefined],
  ['c/tests/it.rs', ['whole'], 'c/tests/it.rs:2'],
  ['c/tests/other.rs', ['whole'], undefined],
  ['m', ['com.x.ATest', 'In', 'adds'], 'm/src/test/java/ATest.java:3'],
  [undefined, ['ATest', 'test_x'], 'test/a_test.rb:2'],
  ['test/a_test.rb', ['Shop::ATest', 'test_adds_up'], 'test/a_test.rb:4'],
])('in %s, %j is at %s', (file, path, place) => {
  const found = sourceOf({ file, path });
  expect(found && `${found.file}:${found.line}`).toBe(place);
});
