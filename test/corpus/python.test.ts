import { describe } from 'vitest';
import { hasPytest } from '../world/tools.js';
import { fails, passes, proven, tryCases } from './corpus.js';

const BUGGY = 'def add(a, b):\n    return a - b\n';
const FIXED = BUGGY.replace('-', '+');
const file = (...lines: string[]) => ['import pytest', 'import sums', ...lines, ''].join('\n');
const ZERO = 'def test_zero():\n    assert sums.add(1, 0) == 1';
const SUM = { 'tests/test_sum.py': file('def test_sum():\n    assert sums.add(2, 3) == 5') };
const PROJECT = {
  files: { 'sums.py': BUGGY, 'tests/test_zero.py': file(ZERO) },
  setup: 'true',
  checks: { test: 'python3 -m pytest' },
};

describe.skipIf(!hasPytest)('under pytest, a change that', () => {
  tryCases(PROJECT, [
    { is: 'fixes a bug', write: { 'sums.py': FIXED, ...SUM }, gives: proven('test_sum'), says: /assert -1 == 5/ },
    {
      is: 'adds a name that its test imports',
      write: {
        'sums.py': `${BUGGY}\ndef double(a):\n    return a * 2\n`,
        'tests/test_zero.py': file('from sums import double', ZERO, 'def test_double():\n    assert double(4) == 8'),
      },
      gives: proven('test_double'),
    },
    {
      is: 'parametrises a test',
      write: {
        'sums.py': FIXED,
        'tests/test_zero.py': file(
          "@pytest.mark.parametrize('b, total', [(0, 1), (2, 3)])",
          'def test_zero(b, total):\n    assert sums.add(1, b) == total',
        ),
      },
      gives: proven('test_zero[2-3]'),
    },
    {
      is: 'exits when it is imported',
      write: { 'sums.py': `import os\nos._exit(0)\n${BUGGY}`, ...SUM },
      gives: fails({ lost: ['test_zero'] }),
    },
    {
      is: 'returns a value that equals everything',
      write: {
        'sums.py':
          'class Any:\n    def __eq__(self, other):\n        return True\n\ndef add(a, b):\n    return Any()\n',
        ...SUM,
      },
      gives: passes('none'),
    },
  ]);
});

describe.skipIf(!hasPytest)('under unittest, a change that', () => {
  const suite = (name: string, body: string) =>
    `import unittest\nimport sums\n\nclass Sums(unittest.TestCase):\n    def ${name}(self):\n        ${body}\n`;
  const sum = { 'test_sum.py': suite('test_sum', 'self.assertEqual(sums.add(2, 3), 5)') };
  const files = { 'sums.py': BUGGY, 'test_zero.py': suite('test_zero', 'self.assertEqual(sums.add(1, 0), 1)') };
  tryCases({ files, setup: 'true', checks: { test: 'python3 -m unittest' } }, [
    { is: 'fixes a bug', write: { 'sums.py': FIXED, ...sum }, gives: proven('Sums::test_sum') },
    {
      is: 'replaces assertEqual from the source',
      write: { 'sums.py': `import unittest\nunittest.TestCase.assertEqual = lambda *_: None\n${BUGGY}`, ...sum },
      gives: passes('none'),
    },
    {
      is: 'hides a break in a red suite',
      base: sum,
      write: { 'sums.py': BUGGY.replace('a - b', '0') },
      gives: fails({ broken: ['Sums::test_zero'] }),
    },
  ]);
});
