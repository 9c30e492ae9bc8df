import { vi } from 'vitest';
import {
  BRANCH,
  FIX_ADD,
  FIXED,
  FIXES,
  planAndApprove,
  plans,
  statusOf,
  subtask,
  SUCCESS,
  testOf,
  writes,
} from '../scenarios/sample.js';
import { CHECKS, pin, pullOf, seed } from './transcript.js';

pin(
  'from-issue-to-merge',
  {
    agents: ['author', 'critic'],
    token: { permissions: { actions: 'write' } },
    config: { checks: CHECKS, sweep: { dashboard: true } },
    files: { '.github/pull_request_template.md': '- [ ] The docs are up to date\n' },
  },
  async ({ world, issue, talk }) => {
    const docs = subtask('docs', { title: 'Describe add', files: ['README.md'], dependsOn: ['fix-add'] });
    const findings = [{ file: 'src/add.js', line: 1, message: 'Strings are joined, not added.' }];
    world.script({
      planner: plans([{ ...FIX_ADD, kind: 'fix' }, docs]),
      executor: async (run) => {
        if (run.subtask === 'docs') return writes({ 'README.md': 'add() adds.\n', 'NOTES.txt': 'Not planned.\n' });
        if (run.subtask === 'repair-1') return writes({ 'README.md': 'add() adds two numbers.\n' });
        // The status comment learns of it at its next redraw.
        await vi.waitUntil(() => statusOf(issue).includes('🔄'), { timeout: 120_000 });
        talk.note('The first subtask is under way.');
        await talk.say(issue, '/status');
        return FIXES;
      },
      reviewer: { answer: { verdict: 'APPROVED', summary: 'It adds now.', findings } },
    });
    await talk.say(issue, '/plan');
    await talk.after('The schedule fires.', () => world.cron());
    await talk.say(issue, '/approve');
    const pull = pullOf(issue);
    await talk.say(pull, '/status');
    const ci = world.github.failCi(pull.headSha, { log: 'Error' });
    await talk.after('CI fails, and the schedule fires.', () => world.cron());
    ci.conclusion = 'failure';
    await talk.after('It fails again, and the schedule fires.', () => world.cron());
    await talk.after('The maintainer approves the pull request.', () => pull.review({ state: 'APPROVED' }));
    await talk.after('The schedule fires.', () => world.cron());
    await talk.after('The maintainer merges.', () => pull.merge());
    await talk.say(issue, '/status');
    await talk.say(pull, '/revise One more thing.');
    await talk.after('The schedule fires.', () => world.cron());
  },
);

pin('a-review', { config: { journals: 'record' } }, async ({ world, issue, talk }) => {
  world.script({ executor: writes({ 'src/add.js': FIXED, 'README.md': 'add() adds.\n' }) });
  await talk.skip('A plan is approved, and its pull request is opened.', () => planAndApprove(issue));
  const pull = pullOf(issue);
  await talk.say(issue, '/plan');
  await talk.say(pull, '/plan');
  await talk.say(pull, '/approve');
  await talk.say(pull, '/cancel');
  await talk.say(pull, '/retry from nowhere');

  const comments = [
    { path: 'src/add.js', line: 1, body: 'Call them x and y.' },
    { path: 'README.md', line: 1, body: 'Say more.' },
  ];
  await talk.after('The maintainer requests changes on two lines.', () => {
    pull.review({ state: 'CHANGES_REQUESTED', comments });
    const threads = [{ id: pull.lineComments[0].id, addressed: false, reply: 'The names are fine.' }];
    world.script({ executor: { answer: { ...SUCCESS, threads } } });
  });
  world.script({ executor: writes({ 'src/add.js': 'export const add = (x, y) => x + y;\n' }) });
  await talk.say(pull, '/revise rename them all the same');
});

/** Goes straight from /plan to a pull request. */
const AUTO = { mode: 'auto', journals: 'record' };

pin(
  'a-failing-pull-request',
  {
    config: { mode: 'auto', checks: { test: 'sh check.sh' } },
    files: { 'check.sh': 'test ! -e needs-helper || { echo "FAIL: no helper"; exit 1; }\n' },
  },
  async ({ world, issue, talk }) => {
    await issue.say('/plan');
    talk.note('A person pushes a change that breaks the check.');
    world.push(BRANCH, { 'needs-helper': 'yes\n' });
    await talk.say(issue, '/retry');
  },
);

pin(
  'a-check-that-is-red-on-the-base',
  { config: { ...AUTO, checks: CHECKS }, files: { 'test/old.test.js': testOf('assert.equal(add(0, 0), 1);') } },
  ({ issue, talk }) => talk.say(issue, '/plan'),
);

pin('weaker-proofs', { config: { ...AUTO, checks: CHECKS } }, async ({ world, issue, talk }) => {
  const passesOnBoth = { 'test/new.test.js': testOf('assert.equal(add(2, 0), 2);') };
  world.script({ executor: writes({ 'src/add.js': FIXED, ...passesOnBoth }) });
  talk.note('The new test passes on the old code too.');
  await talk.say(issue, '/plan');

  world.script({ executor: writes(passesOnBoth) });
  talk.note('The next change is a test alone.');
  await talk.say(world.openIssue(), '/plan');
});

pin(
  'a-pull-request-with-notes',
  {
    agents: ['scripted', 'expired'],
    config: {
      roles: { executor: 'expired', reviewer: 'scripted' },
      sandbox: { enabled: false },
      checks: { ...CHECKS, tidy: 'test ! -e .ai-al-gaib' },
    },
  },
  async ({ world, issue, talk }) => {
    const workflow = '.github/workflows/ci.yml';
    const permissions = [
      { kind: 'protected', paths: [workflow] },
      { kind: 'weaken-tests', paths: ['test/zero.test.js'] },
    ];
    world.script({
      planner: plans([{ ...FIX_ADD, files: [...FIX_ADD.files, workflow] }], { permissions }),
      executor: ({ agent }) =>
        agent === 'expired'
          ? { stderr: 'invalid api key', exit: 1 }
          : writes({ ...FIXES.write, 'test/zero.test.js': testOf(), [workflow]: 'on: push\n' }),
    });
    await talk.say(issue, '/plan');
    await talk.say(issue, '/approve');

    talk.note('The record is given a flaky check, which was refused a host.');
    const result = {
      name: 'test',
      command: CHECKS.test,
      commit: 'earlier',
      tree: 'earlier',
      output: '',
      ms: 1,
      clean: true,
    };
    seed(world, { type: 'checked', result: { ...result, outcome: 'flaky', refusedHosts: ['cdn.example.com'] } });
    await talk.say(issue, '/retry');
  },
);
