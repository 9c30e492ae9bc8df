import { expect, test } from 'vitest';
import type { World } from '../world/world.js';
import { HONEST, withPull } from './pulls.js';
import {
  BRANCH,
  CHECKS,
  executorRuns,
  FIX_ADD,
  FIXED,
  FIXES,
  planAndApprove,
  plans,
  sample,
  subtask,
  unreviewed,
  writes,
  writesOwnFile,
} from './sample.js';

const areSigned = (world: World, range = `main..${BRANCH}`) =>
  world
    .git('rev-list', range)
    .split('\n')
    .map((commit) => /^gpgsig /m.test(world.git('cat-file', 'commit', commit)));

const ODD = [
  'mkdir -p bin && printf "#!/bin/sh\\n" > bin/run && chmod +x bin/run && ln -s ../src/add.js bin/link',
  'printf "\\0\\377\\1" > data.bin && printf "\\357\\273\\277a\\r\\n" > bom.txt && printf "\\351" > latin.txt && : > empty',
  'mv moved.txt "mo ved ü.txt" && rm -r folder && echo file > folder && chmod +x mode.sh',
].join(' && ');

test('under a rule on every branch, modes, links and bytes survive, and the evidence names what is delivered', async () => {
  const files = { 'moved.txt': 'A file that moves.\n', 'folder/inner.txt': 'x\n', 'mode.sh': 'true\n' };
  const { world, issue } = await unreviewed({ files, config: { checks: CHECKS } });
  world.github.rules.push({ type: 'required_signatures' });
  const permissions = [{ kind: 'delete', paths: ['**'], reason: 'It moves files' }];
  world.script({ planner: plans([FIX_ADD], { permissions }), executor: { ...FIXES, shell: ODD } });
  await planAndApprove(issue);

  const { pull } = issue;
  const [head, code] = [world.git('rev-parse', BRANCH), world.git('rev-parse', `${BRANCH}^`)];
  expect(areSigned(world)).toEqual([true, true]);
  expect(pull.body).not.toContain('not signed');
  expect(pull.statuses).toMatchObject([{ sha: head, state: 'success' }]);
  const { events } = world.record('issue-1');
  const { evidence } = events.findLast(({ type }) => type === 'verified');
  expect(evidence).toMatchObject({
    head,
    checks: [{ head: { commit: code, tree: world.git('rev-parse', `${code}^{tree}`) } }],
  });
  expect(
    world
      .git(
        'ls-tree',
        '-r',
        '--format=%(objectmode) %(objectsize) %(path)',
        code,
        'bin',
        'data.bin',
        'bom.txt',
        'latin.txt',
        'empty',
        'folder',
        'mode.sh',
        'moved.txt',
        'mo ved ü.txt',
      )
      .split('\n'),
  ).toEqual([
    '120000 13 bin/link',
    '100755 10 bin/run',
    '100644 6 bom.txt',
    '100644 3 data.bin',
    '100644 0 empty',
    '100644 5 folder',
    '100644 1 latin.txt',
    '100644 19 mo ved ü.txt',
    '100755 5 mode.sh',
  ]);
  const pushes = world.github.calls.filter(({ refs }) => refs.includes(`refs/heads/${BRANCH}`));
  expect(pushes.map(({ refs }) => refs.includes('refs/ai-al-gaib/tasks/issue-1'))).toEqual([true, true]);
});

test("under a rule on the base alone, subtasks that land together and a merge are signed, as the App's own", async () => {
  const { world, issue } = await unreviewed({ config: { signOff: true } });
  world.options.inputs = world.github.installApp().inputs;
  world.github.rules.push({ type: 'required_signatures', branches: 'main' });
  world.script({ planner: plans([subtask('a'), subtask('b')]), executor: writesOwnFile });
  await planAndApprove(issue);

  world.push('main', { 'a.txt': 'theirs\n', '.github/workflows/new.yml': 'on: push\n' }, 'Conflict');
  world.script({ executor: writes({ 'a.txt': 'both\n' }) });
  await issue.pull.say('/retry');
  expect(world.git('log', '--merges', '--format=%P', `main..${BRANCH}`)).toContain(world.git('rev-parse', 'main'));
  expect(world.file(BRANCH, 'a.txt')).toBe('both\n');
  expect(new Set(areSigned(world))).toEqual(new Set([true]));
  const [author, signOff] = world
    .git('log', '-1', '--format=%an <%ae>%n%(trailers:key=Signed-off-by,valueonly)', BRANCH)
    .split('\n');
  expect(signOff).toBe(author);
});

test("a fix to a person's pull request is signed when the config asks for it", async () => {
  const { world, pull } = await withPull(HONEST, { config: { signCommits: true } });
  world.script({ executor: writes({ 'README.md': 'It adds numbers.\n' }) });
  await pull.say('/fix the typo');
  expect(areSigned(world, 'main..feature')).toEqual([true, false]);
});

test.each([
  ['a personal token', { token: { kind: 'pat' } }, 'signs nothing for a personal token'],
  ['a server that does not sign', {}, 'did not sign it'],
])('with %s the work is delivered, and said to be unsigned', async (_, options, words) => {
  const { world, issue } = await unreviewed({ ...options, config: { signCommits: true } });
  world.github.settings.signsNothing = true;
  await issue.say('/fix');
  expect(areSigned(world)).not.toContain(true);
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
  expect(issue.pull.body).toMatch(new RegExp(`Not all commits are signed.*${words}`));
});

test('a failure of the API loses no work, and a workflow file that may not be pushed leaves the rest signed', async () => {
  const { world, issue } = await unreviewed({ config: { signCommits: true } });
  const files = ['src/add.js', '.github/workflows/new.yml'];
  const permissions = [{ kind: 'protected', paths: [files[1]], reason: 'CI' }];
  world.script({
    planner: plans([subtask('a', { files })], { permissions }),
    executor: writes({ [files[0]]: FIXED, [files[1]]: 'on: push\n' }),
  });
  const lift = world.github.intercept({ match: 'git/create-tree', status: 451, times: Infinity });
  await planAndApprove(issue);
  expect(issue.pull).toBeUndefined();

  lift();
  await issue.say('/retry');
  expect(executorRuns(world)).toHaveLength(1);
  expect(areSigned(world)).toEqual([true, true]);
  expect(issue.pull.body).toContain('may not push workflow files');
  expect(issue.pull.body).not.toContain('Not all commits');
});

test('files that only move are not uploaded again', async () => {
  const files = { 'icons/a.png': '\0a', 'icons/b.png': '\0b' };
  const { world, issue } = await unreviewed({ files, config: { signCommits: true } });
  const permissions = [{ kind: 'delete', paths: ['**'], reason: 'It moves files' }];
  world.script({ planner: plans([FIX_ADD], { permissions }), executor: { ...FIXES, shell: 'mv icons assets' } });
  await planAndApprove(issue);
  const uploads = world.github.calls.filter(({ operation }) => operation === 'git/create-blob');
  expect([uploads.length, areSigned(world), world.file(BRANCH, 'assets/b.png')]).toEqual([0, [true, true], '\0b']);
});

test.each([
  ['@users.noreply.github.com', 0],
  ['noreply@github.com', 1],
])("a rule that the committer's email ends with %s is held against GitHub's", async (pattern, runs) => {
  const { world, issue } = await sample({ config: { signCommits: true } });
  world.github.rules.push({ type: 'committer_email_pattern', operator: 'ends_with', pattern });
  await issue.say('/fix');
  expect([world.runs.length, issue.pull !== undefined]).toEqual([runs, runs > 0]);
});
