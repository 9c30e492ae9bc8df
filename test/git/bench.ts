import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { LeftOut } from '../../src/change/left-out.js';
import { Repository } from '../../src/git/repository.js';
import { Worktree } from '../../src/git/worktree.js';
import { GIT_ENV } from '../world/github/repository.js';
import { scratchFolder } from '../world/scratch.js';

const FILE_URLS = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'protocol.file.allow', GIT_CONFIG_VALUE_0: 'always' };

/** Runs a script, and gives its output. */
export const sh = (cwd: string, script: string, env: NodeJS.ProcessEnv = { ...GIT_ENV, ...FILE_URLS }) =>
  execFileSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();

export function temporary() {
  const root = scratchFolder('git-');
  onTestFinished(() => {
    rmSync(root, { recursive: true, force: true });
  });
  return root;
}

export const repositoryFor = (root: string, checkout?: string) =>
  Repository.create({
    folder: mkdtempSync(join(root, 'run-')),
    env: { PATH: GIT_ENV.PATH, HOME: root },
    identity: { name: 'Bot', email: 'bot@example.com' },
    checkout,
  });

/** A clone that `script` fills and that is then committed, and a worktree of it. */
export async function checkedOut(script: string) {
  const root = temporary();
  const clone = join(root, 'clone');
  mkdirSync(clone);
  const commit = sh(
    clone,
    `{ git init -b main; ${script}\ngit diff --cached --quiet && git add -A; git commit --allow-empty -m Last; } >&2; git rev-parse HEAD`,
  );
  const repository = await repositoryFor(root, clone);
  repository.branches.set('main', commit);
  const worktree = await Worktree.create(repository, join(root, 'w'), commit);
  await worktree.restore(commit);
  const { tree, home } = worktree.folders;
  /** With no identity or settings but those of the job's own git. */
  const job = (lines: string, cwd = tree) =>
    sh(cwd, lines, { PATH: GIT_ENV.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' });
  const collect = async () => {
    const left: LeftOut[] = [];
    const made = await worktree.snapshot(() => false, { leftOut: (file) => left.push(file) });
    const changed = await repository.list(['diff-tree', '-r', '-z', '--name-only', commit, made]);
    return { changed, left: left.map(({ path, why }) => `${path}: ${why}`).sort() };
  };
  return { root, clone, commit, repository, worktree, job, collect };
}

/** `lib` is a submodule, and `lib/deep` is one of its own. */
export const SUBMODULES = `
  git init -q ../deep; (cd ../deep; echo deep > d.txt; git add .; git commit -m Deep)
  git init -q ../lib; (cd ../lib; echo lib > l.txt; git submodule add ../deep deep; git add .; git commit -m Lib; git tag v3)
  git submodule add ../lib lib; git submodule update --init --recursive; echo a > a.txt; git add .`;
