// A tester that tries other inputs, and a change that special-cases its own.
import { HONEST, PROJECT, testFile } from './pulls.js';
import { FIXED, sample, writes } from './sample.js';

export const SPECIAL = { ...HONEST, 'src/add.js': 'export const add = (a, b) => (a === 2 ? 5 : a - b);\n' };
export const OTHER_INPUTS = {
  'test/other.test.js': testFile(
    ['adds hidden numbers', 'assert.equal(add(40, 2), 42)'],
    ['passes anyway', 'assert.ok(add)'],
  ),
};
export const TESTER = writes(
  { ...OTHER_INPUTS, 'src/add.js': FIXED, 'notes.txt': 'x' },
  { answer: { status: 'success', summary: 'Tried hidden numbers.' } },
);

export async function withTester(executor: Record<string, string>, tester = TESTER) {
  const { world, issue } = await sample({ files: PROJECT, config: { roles: { tester: 'scripted' } } });
  world.script({ executor: writes(executor), tester });
  return { world, issue };
}
