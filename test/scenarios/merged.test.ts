// What is checked is the head's merge into the tip of its base.
import { expect, test } from 'vitest';
import { evidenceOn, HONEST, PROJECT, statesOf, testFile, withPull } from './pulls.js';
import { workingCopy } from './sample.js';

const RELIES_ON_BUG = { 'test/later.test.js': testFile(['subtracts', 'assert.equal(add(5, 3), 2)']) };
const SAME_LINE = { 'src/add.js': 'export const add = (a, b) => -b + a;\n' };

test('a branch that passes alone fails once the base has moved, in the job and on /verify', async () => {
  const { world, pull } = await withPull(HONEST, { agents: [] });
  const tip = world.push('main', RELIES_ON_BUG);
  expect(await world.startJob({ stage: 'verify', event: pull.pushEvent }).done).toMatchObject({
    code: 1,
    summary: expect.stringContaining('now fails: "subtracts"'),
  });
  await pull.say('/verify');
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([
    ['failure'],
    expect.stringMatching(new RegExp(`about \\S+${pull.headSha}\\S*, merged into \\S+${tip}`)),
  ]);

  world.push('main', SAME_LINE);
  await pull.say('/verify');
  expect([statesOf(pull).at(-1), evidenceOn(pull)]).toEqual([
    'pending',
    expect.stringContaining('conflicts with its base'),
  ]);
});

test('on the terminal, a branch gets a step that its base has added since, and a conflict is no pass', async () => {
  const terminal = await workingCopy({ files: PROJECT, agents: [] });
  terminal.git('checkout', '-q', '-b', 'change');
  terminal.commit(HONEST);
  terminal.git('checkout', '-q', 'main');
  terminal.commit({
    'package.json': JSON.stringify({ type: 'module', scripts: { lint: 'true', test: 'node --test' } }),
  });
  expect(await terminal.json('verify', 'main', 'change')).toMatchObject({
    ...{ code: 0, proof: 'proven' },
    checks: [{ name: 'lint' }, { name: 'test' }],
  });

  terminal.commit(SAME_LINE);
  expect(await terminal.json('verify', 'main', 'change')).toMatchObject({
    ...{ code: 2, verdict: 'unverified', checks: [] },
    notRun: [{ what: 'src/add.js', why: 'conflicts with the base' }],
  });
});
