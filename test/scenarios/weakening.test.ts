import { expect, test } from 'vitest';
import { enqueue } from '../world/github/queue.js';
import {
  CHECKS,
  executorRuns,
  FIXED,
  lastWord,
  planAndApprove,
  sample,
  SUCCESS,
  testOf,
  unreviewed,
  writes,
} from './sample.js';

const GUTTED = { 'src/add.js': FIXED, 'test/zero.test.js': testOf('assert.ok(true);') };
const WITH_PERMISSION =
  /^### ✅ Checks pass: .*weakened only with permission[^]*weakened, with permission: \[`test\/zero/;
const because = (whyTestsWeakened: string) => ({ answer: { ...SUCCESS, whyTestsWeakened } });

const NODE_TEST = { test: 'node --test' };
const suiteOf = (...titles: string[]) =>
  testOf(
    "import { test } from 'node:test';",
    ...titles.map((title) => `test('${title}', () => assert.equal(add(${title.length}, 0), ${title.length}));`),
  );

test('with no reason the attempt fails with that feedback, and the last one is held for a person', async () => {
  const { world, issue } = await unreviewed({ config: { checks: CHECKS, limits: { attempts: 2 } } });
  world.script({ executor: writes(GUTTED) });
  const comment = await planAndApprove(issue);
  expect(executorRuns(world)[0]?.briefing).toContain('"whyTestsWeakened"');
  expect(executorRuns(world)[1]?.briefing).toMatch(/Kind: weakened\. test\/zero\.test\.js: /);
  expect(comment).toMatch(/Permission needed[^]*can no longer fail\. \| It gave none, and this was its last attempt/);
  expect(issue.pull).toBeUndefined();

  await issue.say('/approve');
  expect(issue.pull?.body).toMatch(WITH_PERMISSION);
  expect(executorRuns(world)).toHaveLength(2);
});

test('with a reason the first attempt is checked and held, and the reason stays text beside the finding', async () => {
  const { world, issue } = await unreviewed({
    config: { checks: NODE_TEST },
    files: { 'test/zero.test.js': suiteOf('stays', 'old flag') },
  });
  world.script({
    executor: writes(
      { 'src/add.js': FIXED, 'test/zero.test.js': suiteOf('stays') },
      because('The flag | is gone.\n\n@maintainer <b>fixes #7'),
    ),
  });
  const comment = await planAndApprove(issue);
  const row = comment.split('\n').find((line) => line.includes('was removed')) ?? '';
  expect(row).toBe(
    '| `test/zero.test.js` Test "old flag" was removed. | The flag &vert; is gone. @\u200Bmaintainer &lt;b&gt;fixes issue 7 |',
  );
  expect(comment).toMatch(/No longer running: .*old flag/);
  expect(issue.pull).toBeUndefined();

  const paid = executorRuns(world).length;
  await issue.say('/approve');
  expect(issue.pull?.body).toMatch(/weakened, with permission: \[`test\/zero/);
  expect(executorRuns(world)).toHaveLength(paid);

  const [queued] = enqueue(world.github, issue.pulls, 'squash');
  expect(await world.startJob({ stage: 'verify', event: queued?.event }).done).toMatchObject({
    code: 0,
    summary: expect.stringMatching(/no longer runs, with permission: .*old flag/),
  });
});

test('a reason excuses no failing check, and a blank one is none', async () => {
  const { world, issue } = await unreviewed({ config: { checks: CHECKS, limits: { attempts: 3 } } });
  const attempts = [
    writes({ ...GUTTED, 'src/add.js': 'export {' }, because('It is obsolete.')),
    writes(GUTTED, because('  ')),
    writes({ 'src/add.js': FIXED }),
  ];
  world.script({ executor: () => attempts.shift() ?? {} });
  await planAndApprove(issue);
  expect(executorRuns(world).map(({ briefing }) => /Kind: (\w+)/.exec(briefing)?.[1])).toEqual([
    undefined,
    'syntax',
    'weakened',
  ]);
  expect(issue.pull?.body).not.toContain('with permission');
});

test('mode: auto grants no weakening, whatever the reason', async () => {
  const { world, issue } = await sample({ config: { checks: CHECKS, mode: 'auto' } });
  world.script({ executor: writes(GUTTED, because('It is obsolete.')) });
  await issue.say('/plan');
  expect(lastWord(issue)).toMatch(/Permission needed[^]*It is obsolete/);
  expect(issue.pull).toBeUndefined();
});

test.each([
  ['node --test test/*.js checks/*.js', true],
  ['node --test test/*.js', false],
])('a test that moves where the guardian does not look is kept if `%s` still runs it: %s', async (command, isKept) => {
  const { world, issue } = await unreviewed({
    config: { checks: { test: command }, limits: { attempts: 1 } },
    files: { 'test/zero.test.js': suiteOf('stays', 'travels'), 'checks/more.js': suiteOf('other') },
  });
  world.script({
    executor: writes({
      'src/add.js': FIXED,
      'test/zero.test.js': suiteOf('stays'),
      'checks/more.js': suiteOf('other', 'travels'),
    }),
  });
  const comment = await planAndApprove(issue);
  if (isKept) expect(issue.pull?.body).toMatch(/^### ✅[^]*Test "travels" still runs/);
  else expect(comment).toMatch(/Permission needed[^]*Test "travels" was removed/);
});
