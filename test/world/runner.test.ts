import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { git } from './github/repository.js';
import { scenario } from './scenario.js';
import type { Act, WorldOptions } from './world.js';

// The least that plays both stages: `work` runs the configured agent and posts what it printed.
const STAND_IN = `
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
const { env } = process;
const event = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH));
console.log(env.GITHUB_EVENT_NAME, 'key=' + env['INPUT_OPENAI-API-KEY'], 'host=' + env.VITEST);
if (env.INPUT_STAGE === 'listen') {
  const tasks = event.comment?.body.startsWith('/') ? ['issue-' + event.issue.number] : [];
  appendFileSync(env.GITHUB_OUTPUT, 'tasks<<END\\n' + JSON.stringify(tasks) + '\\nEND\\n');
} else {
  const [program, ...args] = JSON.parse(env.AGENT);
  const agentEnv = { PATH: env.PATH, AI_AL_GAIB_ROLE: 'executor', AI_AL_GAIB_SUBTASK: 'fix', AI_AL_GAIB_ATTEMPT: '2' };
  const { stdout, status } = spawnSync(program, args, { input: 'Do it.', env: agentEnv, encoding: 'utf8' });
  await fetch(env.GITHUB_API_URL + '/repos/' + env.GITHUB_REPOSITORY + '/issues/1/comments', {
    method: 'POST',
    headers: { authorization: 'token ' + env['INPUT_GITHUB-TOKEN'] },
    body: JSON.stringify({ body: status + ' ' + stdout.trim() }),
  });
  appendFileSync(env.GITHUB_STEP_SUMMARY, 'Done');
}`;

async function standIn(options?: WorldOptions) {
  const world = await scenario({ files: { 'old.txt': 'old' }, ...options });
  const config = parse(world.configText()) as { agents: { scripted: { command: string[] } } };
  world.options.env = { AGENT: JSON.stringify(config.agents.scripted.command) };
  world.options.bundle = join(world.root, 'action.mjs');
  writeFileSync(world.options.bundle, STAND_IN);
  world.script({ executor: { print: 'ok' } });
  return { world, issue: world.openIssue() };
}

test('each event is listened to, and each key gets one job with a checkout and the model keys', async () => {
  const { world, issue } = await standIn({ defaultBranch: 'trunk', inputs: { 'openai-api-key': 'dummy' } });
  const head = world.push('trunk', { 'more.txt': 'more' });
  for (const body of ['/plan', 'Thanks', '/approve']) issue.comment(body);
  const jobs = await world.settle();
  const listened = (tasks: string) => ({ log: 'issue_comment key=undefined host=undefined\n', outputs: { tasks } });
  expect(jobs).toMatchObject([
    ...['["issue-1"]', '[]', '["issue-1"]'].map(listened),
    { stage: 'work', task: 'issue-1', code: 0, log: 'issue_comment key=dummy host=undefined\n', summary: 'Done' },
  ]);
  expect(jobs.map(({ workspace }) => existsSync(join(workspace, '.git')))).toEqual([false, false, false, true]);
  const workspace = jobs[3]?.workspace ?? '';
  expect(git(workspace, ['rev-list', 'trunk'])).toBe(head);
  expect(git(workspace, ['config', '--list'])).not.toContain('extraheader');
});

test('listen runs for a tick and for a dispatch, with a token that cannot set a status', async () => {
  const { world } = await standIn();
  world.cron();
  world.dispatch('issue-1');
  const [tick, dispatch] = await world.settle();
  expect(tick?.log).toMatch(/^schedule /);
  expect(dispatch).toMatchObject({ stage: 'listen', task: 'issue-1' });
  expect(world.github.tokens.map(({ permissions }) => permissions.statuses)).toEqual(['write', 'none', 'none']);
});

test('a checkout can be full and keep its credentials', async () => {
  const { world } = await standIn({ checkout: { full: true, persistCredentials: true } });
  world.push('main', { 'more.txt': 'more' });
  const { workspace } = await world.startJob({ stage: 'work', task: 'issue-1' }).done;
  expect(git(workspace, ['rev-list', '--count', 'HEAD'])).toBe('2');
  expect(git(workspace, ['config', '--list'])).toContain('extraheader');
});

test('a scripted agent acts in order, and its run is recorded', async () => {
  const { world, issue } = await standIn();
  const files = { write: { 'src/new.txt': 'new' }, remove: ['old.txt'] };
  world.script({ executor: ({ subtask }) => ({ ...files, shell: 'ls >&2', answer: { subtask }, exit: 3 }) });
  expect(await issue.say('/approve')).toEqual(['3 {"subtask":"fix"}']);
  expect(world.runs).toEqual([
    { agent: 'scripted', role: 'executor', subtask: 'fix', attempt: 2, briefing: 'Do it.', shellOutput: 'src\n' },
  ]);
  expect(readFileSync(join(world.jobs[1]?.workspace ?? '', 'src/new.txt'), 'utf8')).toBe('new');
});

test('a command given while an agent works waits for its concurrency group', async () => {
  const { world, issue } = await standIn();
  world.script({
    async executor(): Promise<Act> {
      world.script({ executor: { print: 'second' } });
      await issue.say('/cancel');
      return { print: 'first' };
    },
  });
  expect(await issue.say('/approve')).toEqual(['0 first', '0 second']);
});

test('a job can be killed, and an event dropped', async () => {
  const { world, issue } = await standIn();
  world.script({
    executor() {
      world.running[0]?.kill('SIGKILL');
      return {};
    },
  });
  expect(await issue.say('/approve')).toEqual([]);
  expect(world.jobs[1]).toMatchObject({ code: null, signal: 'SIGKILL' });
  issue.comment('/retry');
  world.dropEvents();
  expect(await world.settle()).toEqual([]);
});

test('a script that throws fails the test', async () => {
  const { world, issue } = await standIn();
  world.script({ executor: () => Promise.reject(new Error('wrong briefing')) });
  await issue.say('/approve');
  await expect(world.close()).rejects.toThrow('wrong briefing');
});

test('the config can be verbatim or absent, and a record is read from its ref', async () => {
  const world = await scenario({ config: 'label: x' });
  expect(world.file('main', '.github/ai-al-gaib.yml')).toBe('label: x');
  world.configure(null, { 'events.jsonl': '{"type":"one"}\n' });
  expect(world.record('issue-1').events).toEqual([]);
  world.git('update-ref', 'refs/ai-al-gaib/tasks/issue-1', 'main');
  expect(world.record('issue-1')).toMatchObject({ files: ['events.jsonl'], events: [{ type: 'one' }] });
});
