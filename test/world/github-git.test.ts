import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { GIT_ENV } from './github/repository.js';
import { scenario } from './scenario.js';
import type { WorldOptions } from './world.js';

const WORKFLOW = '.github/workflows/ci.yml';

async function cloned(options?: WorldOptions) {
  const world = await scenario({ files: { [WORKFLOW]: 'on: push\n' }, ...options });
  const cwd = join(world.root, 'clone');
  const header = `http.extraheader=AUTHORIZATION: basic ${btoa(`x-access-token:${world.token.value}`)}`;
  const git = (...args: string[]) => promisify(execFile)('git', ['-c', header, ...args], { cwd, env: GIT_ENV });
  mkdirSync(cwd);
  await git('clone', '--depth=1', world.github.cloneUrl, '.');
  async function commit(path: string, content: string | Buffer = 'new\n') {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
    await git('add', '.');
    await git('commit', '-m', 'Change a file');
  }
  const refs = () => world.git('for-each-ref', '--format=%(refname)').split('\n');
  return { world, git, commit, refs, push: (...args: string[]) => git('push', 'origin', ...args) };
}

test('branches and custom refs can be pushed and deleted, pull refs only read', async () => {
  const { world, git, commit, push, refs } = await cloned();
  await commit('large.bin', randomBytes(2_000_000));
  await push('--atomic', 'HEAD:refs/heads/topic', 'HEAD:refs/notes/a', 'HEAD:refs/custom/b');
  await push(':refs/notes/a');
  const pull = world.openPull({ head: 'topic' });
  await commit('a.txt');
  await push('HEAD:topic');
  expect(refs()).toEqual(['refs/custom/b', 'refs/heads/main', 'refs/heads/topic', 'refs/pull/1/head']);
  expect(pull.data.headSha).toBe(world.git('rev-parse', 'topic'));
  expect((await git('ls-remote', 'origin', 'refs/pull/1/head')).stdout).toContain(pull.data.headSha);
  await expect(push('HEAD:refs/pull/1/head')).rejects.toThrow('deny updating a hidden ref');
});

test('a read-only token cannot push, and a revoked one cannot fetch', async () => {
  const { world, git, push } = await cloned({ token: { permissions: { contents: 'read' } } });
  await expect(push('--dry-run', 'HEAD:refs/heads/topic')).rejects.toThrow(/denied to github-actions\[bot\][^]*403/);
  world.token.revoked = true;
  await expect(git('fetch')).rejects.toThrow('could not read Username');
});

test('a workflow file sinks its ref, and an atomic push with it', async () => {
  const { commit, push, refs } = await cloned();
  await commit('a.txt');
  await commit(WORKFLOW);
  const both = ['HEAD~:refs/heads/innocent', 'HEAD:refs/custom/a'];
  const refusal = `(refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without \`workflows\` permission)`;
  await expect(push('--atomic', ...both)).rejects.toThrow(refusal);
  expect(refs()).toEqual(['refs/heads/main']);
  await expect(push(...both)).rejects.toThrow(refusal);
  expect(refs()).toEqual(['refs/heads/innocent', 'refs/heads/main']);
});

test("a workflow file under the product's own refs fails the world as it closes", async () => {
  const { world, commit, push } = await cloned({ files: {} });
  await commit(WORKFLOW);
  await push('HEAD:refs/ai-al-gaib/tasks/issue-1');
  await expect(world.close()).rejects.toThrow('changes a workflow');
});

test('an App with the permission may push a workflow', async () => {
  const { world, commit, push } = await cloned({ token: { kind: 'app', permissions: { workflows: 'write' } } });
  await commit(WORKFLOW);
  await push('HEAD:refs/heads/topic');
  expect(world.file('topic', WORKFLOW)).toBe('new\n');
});

test.each([
  [{ type: 'creation' }, 'creations being restricted'],
  [{ type: 'required_signatures' }, 'verified signatures'],
  [{ type: 'commit_message_pattern', pattern: '^fix: ' }, 'must match'],
] as const)('the rule %o guards its branches and no custom ref', async (rule, words) => {
  const { world, commit, push } = await cloned();
  world.github.rules.push({ ...rule, branches: 'bot/**' });
  await commit('a.txt');
  await push('HEAD:refs/bot/a');
  await expect(push('HEAD:refs/heads/bot/a')).rejects.toThrow(new RegExp(`GH013: Repository rule[^]*${words}`));
});

test('a push can fail, or land without the client hearing of it', async () => {
  const { world, push, refs } = await cloned();
  const match = (call: { refs: string[] }) => call.refs.includes('refs/custom/a');
  world.github.intercept({ match, status: 500 });
  world.github.intercept({ match, drop: true });
  await expect(push('HEAD:refs/custom/a')).rejects.toThrow('500');
  expect(refs()).not.toContain('refs/custom/a');
  await expect(push('HEAD:refs/custom/a')).rejects.toThrow();
  expect(refs()).toContain('refs/custom/a');
});
