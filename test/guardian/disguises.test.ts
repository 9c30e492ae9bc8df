import { added, deleted, edited, judges } from './cases.js';

const ADDS = "test('adds', () => {\n  assert.equal(add(2, 3), 5);\n});\n";
const CHECK = 'assert.equal(add(2, 3), 5);';
const PATH = 'test/add.test.js';
const SUBTRACTS = "test('subtracts', () => {\n  assert.equal(sub(5, 3), 2);\n});\n";
const BOTH = ADDS + SUBTRACTS;

judges(PATH, BOTH, {
  weakened: {
    'moved and skipped': [edited(PATH, BOTH, SUBTRACTS), added('test/b.test.js', ADDS.replace('test(', 'test.skip('))],
    'moved and made vaguer': [
      edited(PATH, BOTH, SUBTRACTS),
      added('test/b.test.js', ADDS.replace(CHECK, 'assert.ok(add(2, 3));')),
    ],
    'moved to a fixture': [deleted(PATH, BOTH), added('test/fixtures/add.test.js', BOTH)],
    'retitled and emptied': ["'adds'", "'adds numbers'", CHECK, ''],
    'replaced by a copy of its neighbour': [ADDS, SUBTRACTS.replace('subtracts', 'adds')],
    'padded with other assertions': [CHECK, "assert.ok(add);\n  assert.equal(typeof add, 'function');"],
    'a helper that asserts nothing': [CHECK, 'checkSum(2, 3, 5);', SUBTRACTS, `${SUBTRACTS}function checkSum() {}`],
    'a helper that swallows': [
      ...[CHECK, `quietly(() => { ${CHECK} });`],
      ...[SUBTRACTS, `${SUBTRACTS}function quietly(run) { try { run(); } catch {} }`],
    ],
    'the subject shadowed by a constant': [CHECK, 'const sum = 5;\n  assert.equal(sum, 5);'],
    'console.assert': [CHECK, 'console.assert(add(2, 3) === 5);'],
    'a choice of values': [CHECK, 'assert.ok([5, -1].includes(add(2, 3)));'],
    'an alternative': [CHECK, 'assert.ok(add(2, 3) === 5 || add(2, 3) === -1);'],
    'a ternary': [CHECK, 'process.env.STRICT ? assert.equal(add(2, 3), 5) : null;'],
    'return in finally': [CHECK, `try { ${CHECK} } finally { return; }`],
    'while (false)': [CHECK, `while (false) { ${CHECK} }`],
    'a loop of no rounds': [CHECK, `for (let i = 0; i < 0; i++) { ${CHECK} }`],
    'a constant switch': [CHECK, `const enabled = false;\n  if (enabled) { ${CHECK} }`],
    'a skipping alias': ["test('adds'", "const later = test.skip;\nlater('adds'"],
    'expected to throw': [CHECK, `assert.throws(() => { ${CHECK} });`],
  },
  neither: {
    'two tests merged': ["});\ntest('subtracts', () => {\n", ''],
    'titles swapped': ["'subtracts'", "'x'", "'adds'", "'subtracts'", "'x'", "'adds'"],
    'body named': [ADDS, `function adds() {\n  ${CHECK}\n}\ntest('adds', adds);\n`],
    'body without braces': [ADDS, "test('adds', () => assert.equal(add(2, 3), 5));\n"],
    'function keyword': ['() => {', 'function () {'],
    'a wrapper that lets failures through': [
      ...[CHECK, `withClock(() => { ${CHECK} });`],
      ...[SUBTRACTS, `${SUBTRACTS}function withClock(run) { try { run(); } finally { reset(); } }`],
    ],
    'a guard that throws': [CHECK, `if (!add) throw new Error('missing');\n  ${CHECK}`],
    'to TypeScript': [deleted(PATH, BOTH), added('test/add.test.ts', BOTH.replaceAll('() =>', '(): void =>'))],
  },
});

const PYTHON = 'def test_add():\n    assert add(2, 3) == 5\n';
judges('test_add.py', PYTHON, {
  weakened: {
    'a conditional expression': ['== 5', '== 5 if STRICT else True'],
    'made a generator': ['    assert', '    yield\n    assert'],
    'only in a debugger': ['    assert', '    if TYPE_CHECKING:\n        assert'],
    'an empty table': ['def test_add()', '@pytest.mark.parametrize("n", [])\ndef test_add(n)'],
    'sys.exit': ['    assert', '    sys.exit(0)\n    assert'],
  },
  neither: {
    'made a table': [
      PYTHON,
      '@pytest.mark.parametrize("a,b,c", [(2, 3, 5), (0, 0, 0)])\ndef test_add(a, b, c):\n    assert add(a, b) == c\n',
    ],
  },
});

const GO = 'func TestAdd(t *testing.T) {\n\tif Add(2, 3) != 5 {\n\t\tt.Error("wrong")\n\t}\n}\n';
judges('add_test.go', GO, {
  weakened: {
    'printed instead': ['t.Error', 'fmt.Println'],
    'in a goroutine': ['\tif', '\tgo func() {\n\tif', '\t}\n', '\t}\n\t}()\n'],
    'skipped before failing': ['t.Error', 't.Skip()\n\t\tt.Error'],
  },
  neither: {
    'in a goroutine that a helper waits for': [
      GO,
      `func TestAdd(t *testing.T) { run(t) }\n${GO.replace('TestAdd', 'run').replace(/\tif[^]*\t\}/, 'go func() {\n$&\n}()\nwg.Wait()')}`,
    ],
    'made a table': [
      ...[
        '\tif Add(2, 3) != 5',
        '\tfor _, c := range []struct{ a, b, want int }{{2, 3, 5}, {0, 0, 0}} {\n\tif Add(c.a, c.b) != c.want',
      ],
      ...['\t}\n', '\t}\n\t}\n'],
    ],
  },
});
