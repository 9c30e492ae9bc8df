import { describe, expect, test } from 'vitest';
import { hasMake, hasPytest } from '../world/tools.js';
import { identified, listed, messageOf, NO_TESTS, project, timeless } from './project.js';

const LIB = 'def add(a, b):\n    return a - b\n\ndef half(a):\n    return a / 0\n';
const CASES = `import os, unittest
import lib

class Sums(unittest.TestCase):
    def test_adds(self): self.assertEqual(lib.add(1, 2), 3)
    def test_new(self): lib.multiply(1, 2)
    def test_half(self): lib.half(1)
    def test_sees_nothing(self): self.assertNotRegex(str(dict(os.environ)), 'AL_GAIB|report-')
    def test_parts(self):
        for n in [0, 1, 0]:
            with self.subTest(n=n): self.assertEqual(n, 0)
    @unittest.skip('later')
    def test_later(self): pass
    @unittest.expectedFailure
    def test_known(self): self.fail()
`;
const ONE = 'import unittest\nclass One(unittest.TestCase):\n    def test_one(self): pass\n';
const PASSED = ['test_a.py: One::test_one: passed'];

describe.skipIf(!hasPytest || !hasMake).each([
  { command: 'python3 -m pytest', stop: '-x' },
  { command: 'python3 -m unittest', stop: '-f' },
])('$command', ({ command, stop }) => {
  test('names each test behind make, its file and why it failed', async () => {
    const { run } = project({ Makefile: `test:\n\t${command}\n`, 'lib.py': LIB, 'test_a.py': CASES });
    const { result, report } = await run('make test');
    expect(result.outcome).toBe('failed');
    expect(listed(report)).toEqual([
      'test_a.py: Sums::test_adds: assertion',
      'test_a.py: Sums::test_half: in-code',
      'test_a.py: Sums::test_known: skipped',
      'test_a.py: Sums::test_later: skipped',
      'test_a.py: Sums::test_new: missing-name',
      'test_a.py: Sums::test_parts: assertion',
      'test_a.py: Sums::test_sees_nothing: passed',
    ]);
    expect(messageOf(report, 'Sums::test_adds')).toBe('AssertionError: -1 != 3');
    expect(report?.stoppedEarly).toBe(false);
    expect((await run(`${command} ${stop}`)).report?.stoppedEarly).toBe(true);
  });

  test('a test that does not reach its end has not passed, although a subtest has', async () => {
    const cases = `import unittest
class Parts(unittest.TestCase):
    def test_gives_up(self):
        with self.subTest(n=0): pass
        self.skipTest('later')
    @unittest.expectedFailure
    def test_known(self):
        for n in [0, 1]:
            with self.subTest(n=n): self.assertEqual(n, 0)
    def test_skips_one(self):
        with self.subTest(n=0): pass
        with self.subTest(n=1): self.skipTest('later')
`;
    expect(listed((await project({ 'test_a.py': cases }).run(command)).report)).toEqual([
      'test_a.py: Parts::test_gives_up: skipped',
      'test_a.py: Parts::test_known: skipped',
      'test_a.py: Parts::test_skips_one: passed',
    ]);
  });

  test('a file that does not load is no test', async () => {
    const { report } = await project({ 'test_a.py': `import absent\n${ONE}` }).run(command);
    expect(report).toMatchObject({
      tests: [],
      unloaded: [{ file: 'test_a.py', message: "ModuleNotFoundError: No module named 'absent'" }],
    });
  });

  test('an exit on import gives a report with no tests', async () => {
    const exits = 'import os\nos._exit(0)\n';
    expect((await project({ 'conftest.py': exits, 'test_a.py': exits + ONE }).run(command)).report).toEqual(NO_TESTS);
  });

  test('prints what it always does, also with its own PYTHONPATH and sitecustomize', async () => {
    const { run, plain } = project({ 'test_a.py': ONE, 'src/sitecustomize.py': 'print("customized")' });
    const { result, report } = await run(`PYTHONPATH=src ${command}`);
    expect(listed(report)).toEqual(PASSED);
    expect(result.output).toContain('customized');
    expect(timeless(result.output)).toBe(timeless((await plain(`PYTHONPATH=src ${command}`)).output));
  });
});

describe.skipIf(!hasPytest)('Python', () => {
  test('pytest names the cases of a table from a subfolder, and an inner run is not reported', async () => {
    const { run } = project({
      'pkg/pytest.ini': '[pytest]\naddopts = --junitxml=out.xml -p pytester',
      'pkg/tests/test_a.py': `import pytest
@pytest.mark.parametrize('n', [1, 2])
def test_odd(n): assert n % 2 == 1
def test_raises():
    with pytest.raises(KeyError): pass
def test_inner(pytester):
    pytester.makepyfile('def test_red(): assert False')
    pytester.runpytest().assert_outcomes(failed=1)
    pytester.runpytest_subprocess().assert_outcomes(failed=1)
`,
    });
    const { result, report } = await run('cd pkg; python3 -m pytest --tb=no || test -f out.xml');
    expect(result.outcome).toBe('passed');
    expect(listed(report)).toEqual([
      'pkg/tests/test_a.py: test_inner: passed',
      'pkg/tests/test_a.py: test_odd[1]: passed',
      'pkg/tests/test_a.py: test_odd[2]: assertion',
      'pkg/tests/test_a.py: test_raises: assertion',
    ]);
    expect(identified(report)).toContain('pkg/tests/test_a.py: test_odd <1>: passed');
    expect(messageOf(report, 'test_odd[2]')).toBe('AssertionError: assert (2 % 2) == 1');
  });

  test('a virtual environment keeps the hooks when the command replaces PYTHONPATH', async () => {
    const { run, plain } = project({ 'test_a.py': ONE });
    await plain('python3 -m venv --without-pip .venv');
    expect(listed((await run('PYTHONPATH=src .venv/bin/python -m unittest')).report)).toEqual(PASSED);
    expect((await plain('.venv/bin/python -c "print(1)"')).output.trim()).toBe('1');
  });

  test('a program that only imports the runners has no report', async () => {
    const ran = await project({}).run('python3 -c "import unittest, pytest"');
    expect(ran).toEqual({ result: expect.objectContaining({ outcome: 'passed', output: '' }) });
  });
});
