import { expect, test } from 'vitest';
import {
  BRANCH,
  executorRuns,
  FIX_ADD,
  FIXED,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subtask,
  unreviewed,
  writes,
} from './sample.js';

test('the plan lists its permissions with their risk, and /approve grants them together', async () => {
  const { world, issue } = await unreviewed({ files: { 'old.js': 'old\n' } });
  const permissions = [
    { kind: 'delete', paths: ['old.js'] },
    { kind: 'protected', paths: ['CODEOWNERS'] },
  ];
  world.script({
    planner: plans([FIX_ADD], { permissions }),
    executor: writes({ CODEOWNERS: '* x\n' }, { remove: ['old.js'] }),
  });
  await issue.say('/plan');
  expect(lastWord(issue)).toMatch(
    /`delete`: .* \| medium \| `old.js` \|\n\| `protected`: .* \| high \| `CODEOWNERS` \|/,
  );
  await issue.say('/approve', 'writer');

  expect(issue.pull).toBeDefined();
  expect(world.record('issue-1').events).toContainEqual(
    expect.objectContaining({ type: 'integrated', allowedBy: ['writer'] }),
  );
});

test('diffs that need more are held, one comment asks for all, and /approve runs no agent again', async () => {
  const { world, issue } = await unreviewed({
    files: { 'old.js': 'old\n', 'moved.js': 'moved\n' },
    config: { policy: { protect: ['deploy/**'] } },
  });
  const acts = {
    a: writes({ 'deploy/run.sh': 'x\n' }, { remove: ['old.js'] }),
    b: writes({ 'package.json': '{"type":"module","name":"x"}' }),
    c: writes({}, { shell: 'mv moved.js renamed.js' }),
  };
  world.script({
    planner: plans(Object.keys(acts).map((id) => subtask(id))),
    executor: ({ subtask }) => acts[subtask as keyof typeof acts],
  });
  const question = await planAndApprove(issue);

  for (const need of [/`delete`.*`old.js`/, /`protected`.*`deploy\/run.sh`/, /`install`.*`package.json`/])
    expect(question).toMatch(need);
  expect(issue.botComments.filter(({ body }) => body.includes('Permission needed'))).toHaveLength(1);
  expect(statusOf(issue).match(/needs permission/g)).toHaveLength(2);
  expect(issue.labels).toEqual(['ai-al-gaib:awaiting-approval']);
  expect(world.git('diff', '--name-status', 'main', BRANCH)).toBe('R100\tmoved.js\trenamed.js');

  await issue.say('/approve', 'reader');
  expect(issue.pull).toBeUndefined();
  await issue.say('/approve', 'writer');
  expect(executorRuns(world)).toHaveLength(3);
  expect([world.file(BRANCH, 'deploy/run.sh'), world.file(BRANCH, 'old.js')]).toEqual(['x\n', undefined]);
  const { events } = world.record('issue-1');
  expect(events.filter(({ type }) => type === 'approved' || type === 'granted').map(({ actor }) => actor)).toEqual([
    'maintainer',
    'writer',
  ]);
  expect(events.filter(({ type }) => type === 'integrated').map(({ allowedBy }) => allowedBy)).toEqual([
    ['rule'],
    ['writer'],
    ['writer'],
  ]);
});

test('a link that leaves the repository is refused, also by way of another link', async () => {
  const { world, issue } = await unreviewed({ config: { limits: { attempts: 5 } } });
  const shells = [
    'ln -s /etc/passwd link',
    'ln -s ../../outside src/link',
    'ln -s .. src/up && ln -s src/up/.. link',
    'ln -s .git/config link',
    'ln -s ../package.json src/link',
  ];
  world.script({ executor: ({ attempt }) => writes({}, { shell: shells[attempt - 1] }) });
  await planAndApprove(issue);

  expect(
    executorRuns(world).map(({ briefing }) => /A link leaves the repository: (\S+)\./.exec(briefing)?.[1]),
  ).toEqual([undefined, 'link', 'src/link', 'link', 'link']);
  expect(world.file(BRANCH, 'src/link')).toBe('../package.json');
});

test("mode: auto runs a writer's harmless plan, and still asks before a diff does more", async () => {
  const { world, issue } = await sample({ config: { mode: 'auto' } });
  world.script({ executor: { ...FIXES, remove: ['package.json'] } });
  const [plan] = await issue.say('/plan');
  expect(plan).toContain('Running now under `mode: auto`');
  expect(lastWord(issue)).toContain('Permission needed');
  expect(world.record('issue-1').events).toContainEqual(
    expect.objectContaining({ type: 'approved', auto: true, actor: 'maintainer' }),
  );

  await issue.say('/approve');
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
});

test("mode: auto waits on a stranger's issue, and says why", async () => {
  const { world } = await sample({ config: { mode: 'auto' } });
  const issue = world.openIssue({ title: 'Please', by: 'stranger' });
  expect(await issue.say('/plan')).toEqual([
    expect.stringMatching(/`mode: auto` does not apply[^]*write access[^]*`\/approve`/),
  ]);
  expect(executorRuns(world)).toEqual([]);
});
