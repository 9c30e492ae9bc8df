import { expect, test } from 'vitest';
import {
  BRANCH,
  CHECKS,
  executorRuns,
  FIX_ADD,
  FIXED,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subjectsOn,
  writes,
} from './sample.js';

test('an agent that claims a push and changes nothing gets no pull request', async () => {
  const { world, issue } = await sample();
  world.script({ executor: { answer: { status: 'success', summary: 'I pushed abc123.' } } });
  const comment = await planAndApprove(issue);

  expect(comment).toMatch(/### Stopped: `fix-add` made no changes[^]*\*\*Kept:\*\*[^]*\*\*Next:\*\* `\/retry`/);
  expect(comment).not.toContain('abc123');
  expect(issue.pull).toBeUndefined();
  expect(issue.labels).toEqual(['ai-al-gaib:blocked']);
  expect(world.jobs.at(-1)?.outputs).toMatchObject({ status: 'blocked', 'pull-request': '', branch: '' });
});

test('a blocked answer is never retried by itself, and its diff is kept', async () => {
  const { world, issue } = await sample();
  world.script({ executor: { ...FIXES, answer: { status: 'blocked', summary: 'The test and the issue disagree.' } } });
  const comment = await planAndApprove(issue);

  expect(executorRuns(world)).toHaveLength(1);
  expect(comment).toMatch(
    /is blocked[^]*The test and the issue disagree[^]*last diff of `fix-add`[^]*`\/revise <your answer>`/,
  );
  expect(statusOf(issue)).toContain('⛔ blocked');

  world.script({ executor: FIXES });
  await issue.say('/retry');
  expect(executorRuns(world).map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(issue.pull).toBeDefined();
});

test('a check that keeps failing stops with its output', async () => {
  const { world, issue } = await sample({ config: { checks: CHECKS, limits: { attempts: 2 } } });
  world.script({ executor: writes({ 'src/add.js': 'export const add = () => 7;\n' }) });
  const comment = await planAndApprove(issue);

  expect(comment).toMatch(
    /Attempt 1: .* the check `test` failed.\n- Attempt 2: [^]*7 == 1[^]*\*\*Kept:\*\* the \[last diff/,
  );
  expect(world.git('branch', '--list', BRANCH)).toBe('');
  expect(world.record('issue-1').files.filter((path) => path.endsWith('.diff'))).toHaveLength(2);
});

test('a missing tool is reported before any spend, and /retry goes on once it is settled', async () => {
  const { world, issue } = await sample({ config: { setup: 'no-such-tool install' } });
  expect(await issue.say('/plan')).toEqual([expect.stringContaining('`no-such-tool` is needed')]);
  expect(world.runs).toEqual([]);

  world.configure({ setup: 'echo no registry; exit 1' });
  await issue.say('/retry');
  await issue.say('/approve');
  expect(lastWord(issue)).toMatch(/Set-up .* failed, before any agent ran[^]*no registry[^]*`\/revise/);
  expect(executorRuns(world)).toEqual([]);
});

test('a bad config is reported with its line', async () => {
  const { world, issue } = await sample({ config: 'label: ai-al-gaib\nlimit:\n  attempts: 2\n' });
  expect(await issue.say('/plan')).toEqual([
    expect.stringMatching(/ai-al-gaib\.yml` cannot be used[^]*[Ll]ine 2.*limits/),
  ]);
  expect(world.jobs.map(({ stage }) => stage)).toEqual(['listen']);
});

test.each([
  ['contents', /has `contents: write`/],
  ['issues', /The token lacks a permission/],
])('a token that may only read %s is found out before any model is called', async (scope, message) => {
  const { world, issue } = await sample({ token: { permissions: { [scope]: 'read', 'pull-requests': 'read' } } });
  await issue.say('/plan');

  expect(world.runs).toEqual([]);
  expect(world.jobs.at(-1)).toMatchObject({ code: 1, log: expect.stringMatching(message) });
});

test('when Actions may not open pull requests, the branch is kept and /retry runs no agent', async () => {
  const { world, issue } = await sample();
  world.github.settings.actionsMayCreatePulls = false;
  const comment = await planAndApprove(issue);
  expect(comment).toContain('Allow GitHub Actions to create and approve pull requests');
  expect(comment).toContain(`/compare/main...${BRANCH}?expand=1`);
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);

  world.github.settings.actionsMayCreatePulls = true;
  await issue.say('/retry');
  expect(issue.pull).toBeDefined();
  expect(world.runs).toHaveLength(4);
  expect(subjectsOn(world)).toHaveLength(2);
});

test('a refused branch loses nothing', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      world.github.rules.push({ type: 'creation' });
      return FIXES;
    },
  });
  expect(await planAndApprove(issue)).toMatch(/The push was refused[^]*GH013[^]*finished diff of `fix-add`/);

  world.github.rules.length = 0;
  await issue.say('/retry');
  expect(executorRuns(world)).toHaveLength(1);
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
});

test('workflow files that the token may not push come as a patch beside the rest', async () => {
  const path = '.github/workflows/ci.yml';
  const { world, issue } = await sample();
  world.script({
    planner: plans([{ ...FIX_ADD, files: ['src/add.js', path] }], {
      permissions: [{ kind: 'protected', paths: [path] }],
    }),
    executor: writes({ 'src/add.js': FIXED, [path]: 'on: push\n' }),
  });
  expect(await issue.say('/plan')).toEqual([expect.stringContaining('the default token may not push them')]);
  await issue.say('/approve');

  expect([world.file(BRANCH, 'src/add.js'), world.file(BRANCH, path)]).toEqual([FIXED, undefined]);
  const patch = /Apply \[the patch\]\(\S+?(attempts\/\S+)\)/.exec(issue.pull?.body ?? '')?.[1];
  expect(world.record('issue-1').read(patch ?? '')).toMatch(
    /^diff --git a\/.github\/workflows\/ci.yml[^]*\+on: push\n$/,
  );
});

test('a file that belongs in Git LFS is refused', async () => {
  const { world, issue } = await sample({
    files: { '.gitattributes': '*.psd filter=lfs\n' },
    config: { limits: { attempts: 1 } },
  });
  world.script({ executor: writes({ 'art.psd': 'pixels' }) });
  expect(await planAndApprove(issue)).toContain('art.psd belongs in Git LFS');
});

test('a comment or pull request whose reply is lost is not made twice', async () => {
  const { world, issue } = await sample();
  for (const match of ['issues/create-comment', 'pulls/create', 'git/push'])
    world.github.intercept({ match, times: 1, drop: true });
  await planAndApprove(issue);

  expect(issue.botComments).toHaveLength(3);
  expect(issue.pulls).toHaveLength(1);
  expect(world.jobs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
});
