import { expect, test } from 'vitest';
import {
  attemptsOf,
  BRANCH,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  rolesOf,
  sample,
  subjectsOn,
  subtask,
  tick,
  unreviewed,
  writesOwnFile,
} from './sample.js';

test('a /revise that was waiting does not undo a /cancel', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      issue.comment('/revise smaller');
      issue.comment('/cancel');
      return { hang: true };
    },
  });
  await planAndApprove(issue);

  expect(rolesOf(world)).toEqual(['planner', 'planReviewer', 'executor']);
  expect(issue.botComments.map(({ body }) => body)).toContainEqual(
    expect.stringContaining('cancelled before that change was begun'),
  );
  expect(issue.labels).toEqual(['ai-al-gaib:cancelled']);
});

test.each(['SIGTERM', 'SIGKILL'] as const)(
  '/revise after %s plans again, and does not run the old plan first',
  async (signal) => {
    const { world, issue } = await unreviewed();
    world.script({
      executor: () => {
        world.running[0]?.kill(signal);
        return { hang: true };
      },
    });
    await planAndApprove(issue);
    await issue.say('/revise do something else');

    expect(attemptsOf(world)).toEqual(['fix-add1']);
    expect(lastWord(issue)).toContain('### Plan, revision 2');
  },
);

test('/status brings a dead run back', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      if (world.runs.length === 3) world.running[0]?.kill('SIGKILL');
      return FIXES;
    },
  });
  await planAndApprove(issue);
  expect((await issue.say('/status'))[0]).toContain('If the run has died, a new one takes over now');
  expect(issue.pull).toBeDefined();
});

test('a new plan keeps the finished subtasks that it holds, and undoes those that it drops', async () => {
  const { world, issue } = await unreviewed();
  world.script({
    planner: plans([subtask('keep'), subtask('drop'), subtask('hard')]),
    executor: (run) =>
      run.subtask === 'hard' ? { answer: { status: 'blocked', summary: 'No.' } } : writesOwnFile(run),
  });
  await planAndApprove(issue);
  world.script({ planner: plans([subtask('keep'), subtask('easy')]) });
  await issue.say('/revise drop one, and go the easy way');
  expect(lastWord(issue)).toMatch(/and kept:\*\* `keep`\n.*to be undone:\*\* `drop`/);
  await issue.say('/approve');

  expect(attemptsOf(world).sort()).toEqual(['drop1', 'easy1', 'hard1', 'keep1']);
  expect(world.git('diff', '--name-only', 'main', BRANCH, '--', '*.txt')).toBe('easy.txt\nkeep.txt');
});

test('a pull request that a person opened for us is heard and taken over', async () => {
  const { world, issue } = await unreviewed();
  world.github.settings.actionsMayCreatePulls = false;
  await planAndApprove(issue);
  const pull = world.openPull({ head: BRANCH });

  world.script({ executor: writesOwnFile });
  pull.review({ state: 'CHANGES_REQUESTED', body: 'More.' }, 'writer');
  await world.settle();
  expect(attemptsOf(world)).toEqual(['fix-add1', 'revision-11']);
  expect(pull.botComments.at(-1)?.body).toContain('Ready for your review: #2');
  expect(pull.body).toContain('Closes #1');
});

test('a pull request that is closed and reopened keeps its branch and its task', async () => {
  const { world, issue } = await unreviewed({ config: { sweep: { branchDays: 0 } } });
  await planAndApprove(issue);
  issue.pull?.close();
  await world.settle();
  issue.pull?.reopen();
  await tick(world);
  world.script({ executor: writesOwnFile });

  expect(await issue.pull?.say('/revise more')).toEqual([expect.stringContaining('Ready for your review: #2')]);
  expect([attemptsOf(world), issue.labels]).toEqual([['fix-add1', 'revision-11'], ['ai-al-gaib:delivered']]);
});

test('the answer to a blocked revision adds to its request, with its question and its diff', async () => {
  const { world, issue } = await sample();
  await planAndApprove(issue);
  const asks = { write: { 'half.txt': 'half\n' }, answer: { status: 'blocked', summary: 'Which name?' } };
  world.script({ executor: (run) => (run.attempt === 1 ? asks : writesOwnFile(run)) });
  await issue.say('/revise rename the helper');
  await issue.say('/revise call it y');

  expect(world.runs.findLast(({ role }) => role === 'executor')?.briefing).toMatch(
    /rename the helper[^]*call it y[^]*Which name\?[^]*\+half/,
  );
  expect(subjectsOn(world)).toContainEqual(expect.stringMatching(/^fix: change /));
});

test("a plan's tags reach the executor, and its approver sees them", async () => {
  const { world, issue } = await sample();
  const description = 'Add <meta name="robots" content="noindex"> to the page.<!-- HIDDEN -->';
  world.script({ planner: plans([subtask('a', { description })]), executor: writesOwnFile });
  await planAndApprove(issue);

  expect(world.runs[2]?.briefing).toContain('Add <meta name="robots" content="noindex"> to the page.\n');
  expect(world.record('issue-1').read('plan.md').split('### a')[1]).toMatch(/Add (&lt;|\\<)meta name="robots"/);
});

test('a branch that is refused for being behind a changed workflow takes the base in', async () => {
  const path = '.github/workflows/ci.yml';
  const { world, issue } = await unreviewed({ files: { [path]: 'on: push\n' }, config: { journals: 'record' } });
  world.github.settings.refusesStaleWorkflows = true;
  world.script({
    planner: plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]),
    executor: (run) => {
      world.push('main', { [path]: `on: ${run.subtask ?? ''}\n` });
      return writesOwnFile(run);
    },
  });
  await planAndApprove(issue);

  expect(attemptsOf(world)).toEqual(['a1', 'b1']);
  expect(subjectsOn(world)).toEqual(['chore: do a', 'chore: merge the base', 'chore: do b']);
  expect(issue.pull?.body).not.toContain(path);
});
