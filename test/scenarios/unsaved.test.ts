import { expect, onTestFinished, test } from 'vitest';
import { FILL_DISK, smallDisk } from '../world/small-disk.js';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  FIXED,
  FIXES,
  gate,
  lastWord,
  planAndApprove,
  plans,
  sample,
  subtask,
  tick,
  unreviewed,
  writes,
} from './sample.js';

const SID = `AC${'1f'.repeat(16)}`;
const TWILIO = /AC[\da-f]{32}/;

test('push protection stops a task once, with the path and the link; other work is kept and nothing more is spent', async () => {
  const { world, issue } = await unreviewed();
  await tick(world);
  world.github.protectedSecrets = TWILIO;
  const written = gate();
  world.script({
    planner: plans([subtask('a'), subtask('b')]),
    executor: async ({ subtask, attempt }) => {
      if (subtask === 'b')
        return writes({ 'b.txt': 'b\n' }, attempt === 1 ? { tell: written.open, answer: undefined, hang: true } : {});
      await written.opened;
      return writes({ 'a.txt': SID });
    },
  });
  expect(await planAndApprove(issue)).toMatch(
    /push protection[^]*Twilio Account String Identifier in `attempts\/\d+-scripted-a.diff:\d+`[^]*All else is saved[^]*\[allow it\]\(\S+unblock-secret\/2abcDEF\)/,
  );
  const said = issue.botComments.length;
  expect([await tick(world), await tick(world), executorRuns(world).length, issue.botComments.length]).toEqual([
    [],
    [],
    2,
    said,
  ]);
  expect([issue.labels, world.record('issue-1').files.join()]).toEqual([
    ['ai-al-gaib:blocked'],
    expect.stringContaining('-b.diff'),
  ]);

  world.github.protectedSecrets = undefined;
  await issue.say('/retry');
  expect(world.file(BRANCH, 'a.txt')).toBe(SID);
});

test('a secret in the issue is refused before any spend, once', async () => {
  const { world } = await sample();
  await tick(world);
  world.github.protectedSecrets = TWILIO;
  const issue = world.openIssue({ body: `My SID is ${SID}.` });
  expect(await issue.say('/plan')).toEqual([
    expect.stringMatching(/`input.md:\d+`[^]*No paid work is lost[^]*allow it[^]*`\/plan`/),
  ]);
  for (let ticks = 0; ticks < 2; ticks++) await tick(world);
  expect([world.runs, issue.botComments.length]).toEqual([[], 1]);

  world.github.protectedSecrets = undefined;
  await issue.say('/plan');
  expect(lastWord(issue)).toContain('### Plan');
});

test("a stranger's comment that push protection refuses stops nothing", async () => {
  const { world, issue } = await sample();
  world.github.protectedSecrets = TWILIO;
  issue.comment(`Mine is ${SID} and it fails.`, 'stranger');
  await planAndApprove(issue);
  world.script({ executor: writes({ 'more.txt': 'x' }) });
  await issue.pull?.say('/revise More.');
  expect([world.file(BRANCH, 'more.txt'), issue.labels, world.runs[0]?.briefing]).toEqual([
    'x',
    ['ai-al-gaib:delivered'],
    expect.stringContaining('Mine is [redacted] and it fails.'),
  ]);
});

test('when no push at all got through, the comment holds the sweep back', async () => {
  const { world, issue } = await unreviewed();
  let lift = (): void => undefined;
  world.script({
    executor: () => {
      if (executorRuns(world).length === 1)
        lift = world.github.intercept({ match: 'git/push', status: 403, times: Infinity });
      return FIXES;
    },
  });
  expect(await planAndApprove(issue)).toContain('The work of 1 agent run is lost');
  lift();
  expect([await tick(world), await tick(world), executorRuns(world).length]).toEqual([['issue-1'], [], 1]);
  await issue.say('/retry');
  expect(issue.pull).toBeDefined();
});

test.for([FILL_DISK, 'cat /dev/zero > huge.bin', 'cat /dev/zero > ~/huge'])(
  'the run is saved after %s has filled the disk',
  async (shell, { skip }) => {
    const { world, issue } = await unreviewed();
    const unmount = smallDisk(world);
    if (!unmount) return skip('A small disk cannot be mounted here.');
    onTestFinished(unmount);
    world.script({ executor: { ...FIXES, shell } });
    await planAndApprove(issue);
    expect(executorRuns(world)[0]?.shellOutput).toContain('No space left');
    expect([world.file(BRANCH, 'src/add.js'), attemptsOf(world)]).toEqual([FIXED, ['fix-add1']]);
  },
);
