import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBranchName } from '../../src/git/ref-name.js';

test('a base name is accepted exactly when git accepts it', () => {
  const pieces = fc.constantFrom(
    'a',
    'я',
    '버그',
    '/',
    '.',
    '-',
    '.lock',
    '@',
    '{',
    '+',
    '(',
    '#',
    ' ',
    '~',
    '*',
    '\\',
    'HEAD',
    'b',
    'c',
  );
  const names = fc.array(pieces, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(names, (name) => {
      const valid = spawnSync('git', ['check-ref-format', `refs/heads/${name}`]).status === 0;
      expect(isBranchName(name)).toBe(valid && name !== 'HEAD' && !name.startsWith('-'));
    }),
    { seed: 2, numRuns: 200 },
  );
});
