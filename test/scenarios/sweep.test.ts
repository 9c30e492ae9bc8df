import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import type { World } from '../world/world.js';
import {
  BRANCH,
  executorRuns,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  rolesOf,
  sample,
  subtask,
  tick,
  writes,
  writesOwnFile,
} from './sample.js';

const writesOf = (world: World, from: number) =>
  world.github.calls.slice(from).filter(({ method, operation }) => method !== 'GET' && !operation.startsWith('git/'));

test('commands and labels whose events were lost are found, but none from before the installation', async () => {
  const { world, issue: old } = await sample({ config: { sweep: { tasks: 1 } } });
  old.comment('/plan');
  old.label('ai-al-gaib');
  expect(await tick(world)).toEqual([]);

  const [commented, labelled, asked] = [world.openIssue(), world.openIssue(), world.openIssue()];
  old.comment('An update.');
  commented.comment('/plan');
  labelled.label('ai-al-gaib');
  asked.comment('/help');
  asked.comment('/plan', 'stranger');
  expect([await tick(world), await tick(world)]).toEqual([['issue-2'], ['issue-3']]);
  expect([commented, labelled].map(lastWord)).toEqual(Array(2).fill(expect.stringContaining('### Plan')));
  expect([old.botComments.length, asked.botComments.length]).toEqual([0, 2]);

  const calls = world.github.calls.length;
  expect(await tick(world)).toEqual([]);
  expect(writesOf(world, calls)).toEqual([]);
});

test('a lost approval, review and merge are found; with shepherd: false, failed CI is only told of, once; the branch goes and the record stays', async () => {
  const { world, issue } = await sample({ config: { shepherd: false, sweep: { branchDays: 0, dashboard: true } } });
  await issue.say('/plan');
  issue.comment('/approve');
  expect(await tick(world)).toEqual(['issue-1']);
  const { pull } = issue;

  world.github.failCi(world.git('rev-parse', BRANCH), { job: 'ci', log: 'Error' });
  expect([await tick(world), await tick(world)]).toEqual([['issue-1'], []]);
  expect(pull?.botComments.map(({ body }) => body)).toEqual([expect.stringMatching(/CI has failed[^]*`\/retry`/)]);
  const dashboard = () =>
    world.github.issues.filter(({ title }) => title.includes('dashboard')).map(({ body }) => body);
  expect(dashboard()).toEqual([expect.stringMatching(/\| delivered \| `maintainer`, to review the pull request \|/)]);

  world.script({ executor: writes({ 'more.txt': 'x' }) });
  pull?.review({ state: 'CHANGES_REQUESTED', body: 'More.' });
  expect(await tick(world)).toEqual(['issue-1']);
  expect(executorRuns(world)).toHaveLength(2);

  pull?.data.reactions.push({ id: 1, content: '+1', by: 'maintainer', createdAt: world.github.now() });
  pull?.merge();
  expect([await tick(world), await tick(world)]).toEqual([['issue-1'], []]);
  expect(issue.labels).toEqual(['ai-al-gaib:done']);
  expect(world.git('for-each-ref', '--format=%(refname)', 'refs/ai-al-gaib', 'refs/heads/ai-al-gaib')).toBe(
    'refs/ai-al-gaib/sweep\nrefs/ai-al-gaib/tasks/issue-1',
  );
  expect(dashboard()).toEqual([
    expect.stringMatching(
      /None\.[^]*`scripted` \| 2 of 2 \(100%\) \| 2 \|[^]*1 merged, 0 closed[^]*\d+% of the full[^]*1 up, 0 down/,
    ),
  ]);
});

test('a pull request that is closed, reopened and merged counts once', async () => {
  const { world, issue } = await sample({ config: { journals: 'record', sweep: { dashboard: true } } });
  await planAndApprove(issue);
  for (const [act, pulls] of [
    ['close', '0 merged, 1 closed'],
    ['reopen', '0 merged, 0 closed'],
    ['merge', '1 merged, 0 closed'],
  ] as const) {
    issue.pull?.[act]();
    world.dispatch('issue-1');
    await world.settle();
    await tick(world);
    const dashboard = world.github.issues.find(({ title }) => title.includes('dashboard'));
    expect(dashboard?.body, act).toMatch(new RegExp(`\\| 1 of 1 \\(100%\\) \\| 1 \\|[^]*${pulls}`));
  }
});

test("a branch is kept for its days, and for good if it holds a person's unmerged commit", async () => {
  const { world, issue } = await sample({ config: { journals: 'record' } });
  const other = world.openIssue();
  for (const each of [issue, other]) await planAndApprove(each);
  world.push(BRANCH, { 'mine.txt': 'x' });
  for (const each of [issue, other]) each.pull?.close();
  await world.settle();
  const branches = () => world.git('branch', '--list', '--format=%(refname:short)', 'ai-al-gaib/*');
  await tick(world);
  expect(branches()).toBe(`${BRANCH}\nai-al-gaib/issue-2`);

  world.configure({ sweep: { branchDays: 0 } });
  await tick(world);
  expect(branches()).toBe(BRANCH);
});

test('a run that keeps dying is resumed three times, and then waits for a person', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      world.running[0]?.kill('SIGKILL');
      return FIXES;
    },
  });
  await planAndApprove(issue);
  for (let ticks = 0; ticks < 4; ticks++) expect(await tick(world)).toEqual(['issue-1']);

  expect([await tick(world), executorRuns(world).length]).toEqual([[], 4]);
  expect(lastWord(issue)).toContain('keep ending early');
});

test('a plan that nobody answers leaves the open list, and /plan brings it back', async () => {
  const { world, issue } = await sample({ config: { sweep: { planDays: 0 } } });
  const open = () => world.git('for-each-ref', '--format=%(refname)', 'refs/ai-al-gaib/open');
  await issue.say('/plan');
  await tick(world);
  expect([open(), issue.botComments.length]).toEqual(['', 1]);
  await issue.say('/plan');
  expect(open()).toBe('refs/ai-al-gaib/open/issue-1');
});

test('with 1,000 ended and 20 open tasks, an idle tick makes five calls and two for each, and fetches no ended record', async () => {
  const { world, issue } = await sample({ config: { journals: 'record' } });
  await planAndApprove(issue);
  const tip = world.git('rev-parse', 'refs/ai-al-gaib/tasks/issue-1');
  // Copies of one delivered task: the costliest kind, with reviews and CI to ask about.
  const refs = (kind: string, from: number, length: number) =>
    Array.from({ length }, (_, at) => `create refs/ai-al-gaib/${kind}/issue-${String(from + at)} ${tip}\n`);
  const create = (lines: string[]) =>
    execFileSync('git', ['update-ref', '--stdin'], { cwd: world.github.repository.path, input: lines.join('') });
  create([...refs('tasks', 100, 19), ...refs('open', 100, 19)]);
  await tick(world);
  const cost = async () => {
    const before = world.github.calls.length;
    expect([await tick(world), writesOf(world, before)]).toEqual([[], []]);
    return world.github.calls.slice(before).map(({ operation }) => operation);
  };
  const few = await cost();
  create(refs('tasks', 1_000, 1_000));

  expect(await cost()).toEqual(few);
  expect(few.filter((operation) => !operation.startsWith('git/')).length).toBeLessThanOrEqual(5 + 2 * 20);
});

test("once there are enough runs, the planner is told each agent's record", async () => {
  const { world, issue } = await sample({ config: { journals: 'record' } });
  world.script({
    planner: plans(['a', 'b', 'c', 'd', 'e'].map((id) => subtask(id, { kind: 'docs' }))),
    executor: writesOwnFile,
  });
  await planAndApprove(issue);
  issue.pull?.merge();
  await world.settle();
  await tick(world);
  await world.openIssue().say('/plan');

  const [first, second] = world.runs.filter(({ role }) => role === 'planner');
  expect(rolesOf(world).at(-1)).toBe('planReviewer');
  expect(first?.briefing).not.toContain("The agents' record");
  expect(second?.briefing).toContain('scripted, on subtasks of kind docs: finished 5 of 5, in 1.0 attempts each');
});
