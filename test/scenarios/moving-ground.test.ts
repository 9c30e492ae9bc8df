// The plan, the branch and the base change under a task.
import { expect, test } from 'vitest';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  lastWord,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subjectsOn,
  subtask,
  tick,
  unreviewed,
  writes,
  writesOwnFile,
} from './sample.js';

const TWO = plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]);
const RECORD_ONLY = { config: { journals: 'record' } };
const filesOn = (world, branch = BRANCH) => world.git('ls-tree', '-r', '--name-only', branch).split('\n');

test.each([{ files: ['a.txt', 'more.txt'] }, { acceptance: ['It keeps the test.'] }])(
  'a held diff is not delivered once the subtask has %j',
  async (change) => {
    const { world, issue } = await unreviewed();
    world.script({
      planner: plans([subtask('a')]),
      executor: writes({ 'a.txt': 'old\n' }, { remove: ['src/add.js'] }),
    });
    expect(await planAndApprove(issue)).toContain('Permission needed');
    world.script({ planner: plans([subtask('a', change)]), executor: writes({ 'a.txt': 'new\n' }) });
    await issue.say('/revise Delete nothing.');
    await issue.say('/approve');

    expect([world.file(BRANCH, 'a.txt'), filesOn(world)]).toEqual(['new\n', expect.arrayContaining(['src/add.js'])]);
    expect(executorRuns(world)[1]?.briefing).toMatch(/Your earlier diff[^]*\+old/);
  },
);

test('a branch that is left over is named in the plan and left alone, and its commits reach no pull request', async () => {
  const { world, issue } = await unreviewed();
  const old = world.push(BRANCH, { 'unapproved.txt': 'x' });
  await issue.say('/plan');
  expect(lastWord(issue)).toContain('`ai-al-gaib/issue-1-r2`, because `ai-al-gaib/issue-1` exists already');
  world.push(`${BRANCH}-r2`, { 'unapproved.txt': 'x' });
  await issue.say('/approve');

  expect([issue.pull?.head, world.git('rev-parse', BRANCH)]).toEqual([`${BRANCH}-r3`, old]);
  expect(filesOn(world, `${BRANCH}-r3`)).not.toContain('unapproved.txt');
});

test.each(['while an agent works', 'after delivery'])(
  'when the base is rewritten %s, the work moves to the new base',
  async (when) => {
    const { world, issue } = await sample({ files: { 'leak.txt': 'oops\n' } });
    const isEarly = when !== 'after delivery';
    world.script({
      planner: TWO,
      executor: (run) => {
        if (isEarly && run.subtask === 'b') world.purge('main', 'leak.txt');
        return writesOwnFile(run);
      },
    });
    await planAndApprove(issue);
    if (!isEarly) {
      world.purge('main', 'leak.txt');
      await issue.say('/retry');
    }

    expect(world.git('log', '--format=%h', BRANCH, '--', 'leak.txt')).toBe('');
    expect([subjectsOn(world), attemptsOf(world)]).toEqual([
      ['chore: do a', 'chore: do b', "docs: add the task's journals"],
      ['a1', 'b1'],
    ]);
    expect([issue.pulls.length, world.git('merge-base', 'main', BRANCH)]).toEqual([1, world.git('rev-parse', 'main')]);
    expect(world.runs.filter(({ role }) => role === 'reviewer')).toHaveLength(isEarly ? 1 : 2);
  },
);

test("a branch with a person's commits is not rebuilt for a rewritten base", async () => {
  const { world, issue } = await unreviewed({ files: { 'leak.txt': 'oops\n' } });
  await planAndApprove(issue);
  const theirs = world.push(BRANCH, { 'mine.txt': 'x' });
  world.purge('main', 'leak.txt');
  await issue.say('/retry');
  expect([lastWord(issue), world.git('rev-parse', BRANCH)]).toEqual([
    expect.stringContaining('Rebase it onto `main`'),
    theirs,
  ]);
});

test('a commit that a person drops while the next agent works stays dropped, and `/retry from` brings it back', async () => {
  const { world, issue } = await unreviewed(RECORD_ONLY);
  world.script({
    planner: TWO,
    executor: (run) => {
      if (run.subtask === 'b' && run.attempt === 1) world.reset(BRANCH, 'main');
      return writesOwnFile(run);
    },
  });
  await planAndApprove(issue);
  expect(subjectsOn(world)).toEqual(['chore: do b']);
  expect(statusOf(issue)).toMatch(/`a`.*dropped.*\n.*`b`.*done/);
  expect(issue.pull?.body).toContain('someone took `a` off the branch');

  await issue.say('/retry from a');
  expect(filesOn(world)).toEqual(expect.arrayContaining(['a.txt', 'b.txt']));
});

test.each(['/status', 'the sweep'])(
  '%s finds a commit that was dropped after delivery, and not one that was reworded',
  async (finder) => {
    const { world, issue } = await unreviewed(RECORD_ONLY);
    world.script({ planner: TWO, executor: writesOwnFile });
    await planAndApprove(issue);
    world.reset(BRANCH, world.git('commit-tree', `${BRANCH}^^{tree}`, '-p', 'main', '-m', 'My own words'));
    if (finder === '/status') expect((await issue.say(finder)).join()).not.toContain('done');
    else await tick(world);

    expect(statusOf(issue)).toMatch(/`a`.*done.*\n.*`b`.*dropped/);
    expect(await tick(world)).toEqual([]);
    await issue.say('/retry');
    expect([subjectsOn(world), attemptsOf(world)]).toEqual([['My own words'], ['a1', 'b1']]);
  },
);

test.each(['main', 'develop'])('the task follows %s when it is renamed during a run', async (base) => {
  const { world, issue } = await unreviewed();
  world.push('develop', { 'develop.txt': 'x' });
  world.script({
    executor: (run) => {
      if (!world.github.renamed.size) world.renameBranch(base, 'trunk');
      return writesOwnFile(run);
    },
  });
  await issue.say(base === 'main' ? '/plan' : `/plan base=${base}`);
  await issue.say('/approve');
  await issue.pull?.say('/revise Add more.');
  expect([issue.pull?.base, attemptsOf(world)]).toEqual(['trunk', ['fix-add1', 'revision-11']]);
});

test('a held diff is not delivered once a subtask that it depends on has changed', async () => {
  const { world, issue } = await unreviewed();
  world.script({
    planner: TWO,
    executor: ({ subtask: id }) => writes({ [`${id}.txt`]: 'old\n' }, id === 'b' ? { remove: ['src/add.js'] } : {}),
  });
  expect(await planAndApprove(issue)).toContain('Permission needed');
  world.script({
    planner: plans([subtask('a', { description: 'Another way.' }), subtask('b', { dependsOn: ['a'] })]),
    executor: ({ subtask: id }) => writes({ [`${id}.txt`]: 'new\n' }),
  });
  await issue.say('/revise Do it another way.');
  await issue.say('/approve');
  expect([attemptsOf(world), world.file(BRANCH, 'b.txt')]).toEqual([['a1', 'b1', 'a2', 'b2'], 'new\n']);
});

test('a stopped task never brings back a purged file, and notices that its commits were dropped', async () => {
  const { world, issue } = await unreviewed({ files: { 'leak.txt': 'oops\n' } });
  world.script({
    planner: TWO,
    executor: (run) =>
      run.subtask === 'a'
        ? (world.purge('main', 'leak.txt'), writesOwnFile(run))
        : { answer: { status: 'blocked', summary: 'I cannot.' } },
  });
  await planAndApprove(issue);
  expect([filesOn(world).includes('a.txt'), filesOn(world).includes('leak.txt'), attemptsOf(world)]).toEqual([
    true,
    false,
    ['a1', 'b1'],
  ]);
  await tick(world);
  world.reset(BRANCH, 'main');
  await tick(world);
  expect([statusOf(issue), attemptsOf(world)]).toEqual([expect.stringContaining('/retry from a'), ['a1', 'b1']]);
});

test('commits that undo each other are not called dropped when a person rewords them', async () => {
  const { world, issue } = await unreviewed(RECORD_ONLY);
  world.script({
    planner: TWO,
    executor: (run) => (run.subtask === 'revision-1' ? writes({}, { remove: ['b.txt'] }) : writesOwnFile(run)),
  });
  await planAndApprove(issue);
  await issue.pull?.say('/revise We do not need b.txt.');
  if (world.file(BRANCH, 'b.txt')) await issue.pull?.say('/approve');
  const commits = world.git('rev-list', '--reverse', `main..${BRANCH}`).split('\n');
  const reword = (parent: string, commit: string) =>
    world.git('commit-tree', `${commit}^{tree}`, '-p', parent, '-m', 'Reworded');
  world.reset(BRANCH, commits.reduce(reword, 'main'));
  await tick(world);
  expect([commits.length, statusOf(issue).includes('/retry from')]).toEqual([3, false]);
});
