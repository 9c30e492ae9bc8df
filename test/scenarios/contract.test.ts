// The inputs, arguments and config keys that no other conversation is about.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git } from '../world/github/repository.js';
import {
  attemptsOf,
  BRANCH,
  lastWord,
  planAndApprove,
  plans,
  sample,
  subjectsOn,
  subtask,
  unreviewed,
  workingCopy,
  writes,
  writesOwnFile,
} from './sample.js';

test('base, language and each role follow the config, and /retry from redoes a subtask and its dependents', async () => {
  const roles = { planner: 'd', planReviewer: 'c', executor: 'b', reviewer: 'a' };
  const { world, issue } = await sample({
    agents: ['a', 'b', 'c', 'd'],
    config: { base: 'develop', language: 'ko', roles, journals: 'record' },
  });
  world.push('develop', { 'develop.txt': 'x' });
  world.script({
    planner: plans([subtask('x'), subtask('y', { dependsOn: ['x'] }), subtask('z', { dependsOn: ['y'] })]),
    executor: writesOwnFile,
  });
  await planAndApprove(issue);

  expect(Object.fromEntries(world.runs.map(({ role, agent }) => [role, agent]))).toEqual(roles);
  for (const { briefing } of world.runs) expect(briefing).toMatch(/language.*\bko\b/i);
  expect(issue.pull?.base).toBe('develop');

  await issue.pull?.say('/RETRY from Y');
  expect(attemptsOf(world)).toEqual(['x1', 'y1', 'z1', 'y2', 'z2']);
  expect(subjectsOn(world, 'develop').slice(3)).toEqual([
    expect.stringMatching(/^revert: /),
    'chore: do y',
    'chore: do z',
  ]);
});

test('each key of the policy holds a diff for a person', async () => {
  const terminal = await workingCopy({ config: { policy: { write: ['src/**'], protect: ['src/b.js'], maxFiles: 1 } } });
  terminal.script({ executor: writes({ 'src/b.js': '', 'docs/a.md': '' }) });
  const { status, stderr } = await terminal.json('execute', terminal.planFile([subtask('a')]));
  expect(status).toBe('blocked');
  expect(stderr.split('Permission needed')[1]).toMatch(
    /(?=[^]*`protected`.*docs\/a\.md)(?=[^]*`protected`.*src\/b\.js)[^]*many-files/,
  );
});

test('each key input offers its own agent and no other', async () => {
  const { world, issue } = await unreviewed({ agents: [] });
  const inputs = {
    'anthropic-api-key': 'claude',
    'claude-oauth-token': 'claude',
    'openai-api-key': 'codex',
    'gemini-api-key': 'gemini',
  };
  for (const [input, agent] of Object.entries(inputs)) {
    // The planner is settled first, so a complaint about the executor shows that the planner has its key.
    const other = agent === 'codex' ? 'gemini' : 'codex';
    issue.comment(`/plan planner=${agent} executor=${other}`);
    await world.startJob({ stage: 'work', task: 'issue-1', inputs: { [input]: 'a-dummy-key' } }).done;
    expect(lastWord(issue)).toContain(`The agent \`${other}\` has no key`);
  }
});

test('under a rule that lints commits and wants a sign-off, every commit passes; a submodule is not fetched, and a full clone stays full', async () => {
  const { world, issue } = await unreviewed({ config: { signOff: true }, checkout: { full: true } });
  const { repository, url } = world.github;
  const modules = `[submodule "private"]\npath = private\nurl = ${url}/example/private.git\n`;
  const link = `M 160000 ${'1'.repeat(40)} private\nM 100644 inline .gitmodules\ndata ${String(modules.length)}\n${modules}\n`;
  git(
    repository.path,
    ['fast-import', '--quiet'],
    `commit refs/heads/main\ncommitter a <a@example.com> 0 +0000\ndata 0\nfrom refs/heads/main^0\n${link}`,
  );
  const pattern = '^(fix|docs): [a-z][^\\n]{0,60}\\n[\\s\\S]*\\nSigned-off-by: ';
  world.github.rules.push({ type: 'commit_message_pattern', pattern });
  await planAndApprove(issue);

  expect(subjectsOn(world)).toEqual(['fix: fix add', "docs: add the task's journals"]);
  expect(world.git('ls-tree', BRANCH, 'private')).toMatch(/^160000 commit 1{40}/);
  for (const { workspace } of world.jobs) expect(existsSync(join(workspace, '.git/shallow'))).toBe(false);
});
