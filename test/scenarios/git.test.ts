import { expect, test } from 'vitest';
import { sh, SUBMODULES } from '../git/bench.js';
import {
  BRANCH,
  executorRuns,
  FIX_ADD,
  FIXED,
  FIXES,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subtask,
  unreviewed,
  workingCopy,
  writes,
} from './sample.js';

test("set-up installs a hook, an agent uses git freely, and the checks see set-up's git and not the agent's", async () => {
  const check = [
    'test "$(git config core.hooksPath)" = .githooks',
    'test -z "$(git config agent.was; git stash list; git status --short)"',
    'git describe --tags | grep ^v1',
    'git diff --name-only origin/main...HEAD',
    'git remote get-url origin | grep -x git@example.com:acme/app.git',
    'grep deep lib/deep/d.txt',
  ];
  const terminal = await workingCopy({
    config: { setup: 'git config core.hooksPath .githooks', checks: { test: check.join(' && ') } },
  });
  sh(
    terminal.repo,
    `${SUBMODULES}; git commit -m More; git tag v1; git remote add origin git@example.com:acme/app.git`,
  );
  const shell =
    'git config agent.was here && git stash -q && git stash apply -q && git commit -qam Mine && echo worked';
  terminal.script({ executor: writes({ 'a.txt': 'new\n' }, { shell }) });

  expect(await terminal.json('execute', terminal.planFile([subtask('a')]), '--task', 'x')).toMatchObject({
    verdict: 'verified',
  });
  expect(terminal.runs[0]?.shellOutput).toBe('worked\n');
  expect(terminal.git('show', 'ai-al-gaib/x:a.txt')).toBe('new');
  expect(terminal.git('config', '--local', '--list')).not.toMatch(/hookspath|agent/);
});

test('a planned file in a submodule fails the attempt, and the next one is told why', async () => {
  const terminal = await workingCopy();
  sh(terminal.repo, `${SUBMODULES}; git commit -m More`);
  terminal.script({
    executor: ({ attempt }) => writes({ 'a.txt': 'new', ...(attempt === 1 && { 'lib/l.txt': 'new' }) }),
  });
  await terminal.json('execute', terminal.planFile([subtask('a', { files: ['a.txt', 'lib/l.txt'] })]));
  expect(terminal.runs[1]?.briefing).toContain('lib/l.txt is in a submodule, which is another repository.');
});

test('planned files are committed though ignored, litter is not, and the rest is named to people', async () => {
  const { world, issue } = await unreviewed({
    files: { '.gitignore': 'dist/\nout/\n*.log\n', 'dist/index.js': 'old\n', 'pkg/dist/index.js': 'old\n' },
  });
  const files = [...FIX_ADD.files, 'dist/part.js', 'pkg/**', 'test/named.log', 'out/*.js'];
  const taken = ['dist/part.js', 'pkg/dist/new/a.js', 'test/named.log'];
  const written = [...taken, 'dist/other.js', 'out/a.js', 'test/debug.log', 'pkg/node_modules/a.js'];
  world.script({
    planner: plans([{ ...FIX_ADD, files }]),
    executor: writes(
      { 'src/add.js': FIXED, ...Object.fromEntries(written.map((path) => [path, 'new\n'])) },
      { shell: 'truncate -s 200M core; mkfifo src/.gitignore' },
    ),
  });
  await planAndApprove(issue);

  expect(world.git('diff', '--name-only', 'main', BRANCH, '--', ':!.ai-al-gaib').split('\n')).toEqual(
    [...taken, 'src/add.js'].sort(),
  );
  const note =
    '⚠️ **Not committed:** `dist/other.js` is ignored by git. `out/a.js` is ignored by git. `src/.gitignore` is a pipe, a socket or a device. `core` is too large: the limit is 50 MB for all the files of an attempt.\n';
  expect(issue.pull?.body).toContain(note);
  expect(statusOf(issue)).toContain(note);
});

test('a file that needs a filter is refused and not stored, and the next attempt gets the rest', async () => {
  const { world, issue } = await unreviewed({
    files: { '.gitattributes': '*.enc filter=git-crypt\n', 'old.enc': 'cipher\n' },
  });
  world.script({
    executor: ({ attempt }) =>
      attempt === 1
        ? writes({ 'src/add.js': FIXED, 'new.enc': 'plain words\n' }, { shell: 'mkfifo pipe' })
        : { ...FIXES, shell: 'mv old.enc moved.enc' },
  });
  await planAndApprove(issue);

  const briefing = executorRuns(world)[1]?.briefing;
  expect(briefing).toContain('new.enc must go through the filter "git-crypt"');
  expect(briefing).toContain('pipe is a pipe');
  expect(briefing).toContain(`+${FIXED}`);
  expect(world.git('log', '--all', '-p')).not.toContain('plain words');
  expect(world.file(BRANCH, 'moved.enc')).toBe('cipher\n');
});

test('a file whose old and new versions are too large together is named, and the rest is kept', async () => {
  const terminal = await workingCopy({ files: { 'data.bin': '\0'.repeat(30 * 2 ** 20) } });
  terminal.script({ executor: writes({ 'a.txt': 'new' }, { shell: 'echo more >> data.bin' }) });
  const { stdout, stderr } = await terminal.start(['execute', terminal.planFile([subtask('a')]), '--task', 'x']).done;
  expect(stdout + stderr).toMatch(/data\.bin\S* is too large/);
  expect(terminal.git('diff', '--name-only', 'main', 'ai-al-gaib/x', '--', ':!.ai-al-gaib')).toBe('a.txt');
});

test('with a checkout of depth 1, a planner can read recent history, and a check can compare with the base', async () => {
  const { world, issue } = await sample({ config: { checks: { test: 'git log origin/main..HEAD && git diff main' } } });
  world.push('main', { 'notes.txt': 'x\n' }, 'Add notes');
  const shell = 'git log --format=%s; git blame --porcelain src/add.js | grep ^summary';
  world.script({ planner: { ...plans([FIX_ADD]), shell } });
  await planAndApprove(issue);

  expect(world.runs[0]?.shellOutput).toBe('Add notes\nStart the project\nsummary Start the project\n');
  expect(issue.pull?.body).toMatch(/^### ✅ Checks pass/);
});

test("a file that an agent leaves in a submodule's folder cannot make a check pass", async () => {
  const terminal = await workingCopy({
    config: { checks: { test: 'test ! -e a.txt || test -e lib/helper' }, limits: { attempts: 1 } },
  });
  sh(terminal.repo, `${SUBMODULES}; git commit -m More`);
  terminal.script({ executor: writes({ 'a.txt': 'a\n', 'lib/helper': '' }) });
  const result = await terminal.json('execute', terminal.planFile([subtask('a')]));
  expect(result).toMatchObject({ status: 'blocked', branch: null, subtasks: [{ status: 'failed' }] });
});
