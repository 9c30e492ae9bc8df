// Which trials a change costs, and what a check that picks what is affected sees in each.
import { expect, test } from 'vitest';
import type { TerminalOptions } from '../world/terminal.js';
import { PROJECT, testFile } from './pulls.js';
import { FIXED, workingCopy } from './sample.js';

const ZERO: [string, string] = ['adds zero', 'assert.equal(add(1, 0), 1)'];
const withTest = (assertion: string) => ({
  'src/add.js': FIXED,
  'test/zero.test.js': testFile(ZERO, ['adds', assertion]),
});

async function verify(change: Record<string, string>, { files, config }: TerminalOptions) {
  const terminal = await workingCopy({ files: { ...PROJECT, ...files }, agents: [], config });
  terminal.git('checkout', '-q', '-b', 'change');
  terminal.commit(change);
  terminal.commit({ 'README.md': 'It adds numbers.\n' });
  const result = await terminal.json('verify', 'main', 'change');
  return { result, mixtures: result.stderr.match(/^\[(?!base|head|marks|fault|[^\]]*, again).*/gm) };
}

test.each([
  ['fails', 'add(2, 3), 5', 'proven', ['[new tests, old code] test: failed', '[canary] test: failed']],
  ['passes', 'add(2, 0), 2', 'none', ['[new tests, old code] test: passed', '[new tests, old code] again: passed']],
])(
  'a test that is added to a file and %s on the old code costs only the runs that can tell',
  async (_, sum, proof, runs) => {
    const config = {
      checks: { unit: 'node --test test/other.test.js', test: 'node --test', again: 'A=1 node --test' },
    };
    const files = { 'test/other.test.js': testFile(['is another', 'assert.equal(add(3, 0), 3)']) };
    const { result, mixtures } = await verify(withTest(`assert.equal(${sum})`), { files, config });
    expect([result.proof, result.notRun, mixtures]).toEqual([proof, [], runs]);
  },
);

test('a check that picks what is affected makes one selection on all trees', async () => {
  const script = `all=$(git diff --name-only origin/main...HEAD | paste -sd ' ')
    test "$all" = "$(git diff --name-only HEAD^1 | paste -sd ' ')"
    test "$(git rev-parse main)" = "$(git rev-parse "$TURBO_SCM_BASE")"
    test "$all" != 'README.md src/add.js test/zero.test.js' || node --test`;
  const { result } = await verify(withTest('assert.equal(add(2, 3), 5)'), {
    files: { 'pick.sh': script, 'test/minus.test.js': testFile(['subtracts', 'assert.equal(add(3, 1), 2)']) },
    config: { checks: { lint: 'true', test: 'sh -e pick.sh --affected' } },
  });
  expect(result).toMatchObject({ verdict: 'failing', proof: 'proven', tests: { broken: ['subtracts'], lost: [] } });
});
