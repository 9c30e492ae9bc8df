import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withoutCredential } from '../../src/git/clone.js';
import { runGit } from '../../src/git/run.js';
import { GIT_ENV } from '../world/github/repository.js';
import { hasGitLfs } from '../world/tools.js';
import { checkedOut, sh, SUBMODULES, temporary } from './bench.js';

const PROJECT = `echo 1 > a.txt; git add .; git commit -m First; git tag -a v1.0.0 -m v1; echo 2 >> a.txt
  git remote add origin https://me:token@example.com/acme/app.git; git update-ref refs/ai-al-gaib/tasks/x HEAD`;

test('a job has the tags, the base branch, the history, the origin and an identity, and no record', async () => {
  const { job } = await checkedOut(PROJECT);
  expect(job('git status --short; git describe; git diff origin/main main; git fsck')).toMatch(/^v1\.0\.0-1-g\w+$/);
  expect(job('git log --format=%s; git rev-parse --is-shallow-repository')).toBe('Last\nFirst\nfalse');
  expect(job('git remote get-url origin; git config user.name')).toBe('https://example.com/acme/app.git\nBot');
  expect(job("git for-each-ref --format='%(refname)'")).toBe(
    'refs/heads/main\nrefs/remotes/origin/main\nrefs/tags/v1.0.0',
  );
});

test.each([
  ['https://token@example.com/a.git', 'https://example.com/a.git'],
  ['HTTPS://me:p@ss@example.com/a.git?private_token=x', 'HTTPS://example.com/a.git'],
  ['hg::https://me:pass@example.com/a', 'hg::https://example.com/a'],
  ['ssh://git@example.com:22/a.git', 'ssh://git@example.com:22/a.git'],
  ['ssh://git:pass@example.com/a.git', 'ssh://example.com/a.git'],
  ['git@example.com:acme/a.git', 'git@example.com:acme/a.git'],
  ['git:pass@example.com:acme/a.git', 'git@example.com:acme/a.git'],
  ['/srv/a@b.git', '/srv/a@b.git'],
])('the address %s is shown as %s', (address, shown) => {
  expect(withoutCredential(address)).toBe(shown);
});

test.each([
  ['commits', 'git add -A; git commit -m Mine'],
  ['stashes and pops', 'git stash -u; git stash pop'],
  ['switches branch', 'git checkout -b mine; git add -A; git commit -m Mine; git checkout main; git merge mine'],
  ['hides it from its own git', 'git update-index --assume-unchanged a.txt; echo b.txt >> .git/info/exclude'],
  ['removes its git', 'rm -rf .git'],
])('the work of an agent that %s is collected', async (_, script) => {
  const { job, collect } = await checkedOut(PROJECT);
  job(`echo 3 >> a.txt; echo b > b.txt; ${script}`);
  expect(await collect()).toEqual({ changed: ['a.txt', 'b.txt'], left: [] });
});

test("what set-up did to git survives a checkout, and what a later job did does not, nor does it reach the user's", async () => {
  const { clone, commit, worktree, job } = await checkedOut(PROJECT);
  const everything = 'find .git -type f -exec sha1sum {} + | sort';
  const users = sh(clone, everything);
  job('git config core.hooksPath .githooks; ln -s ../../a.txt .git/hooks/pre-push; git tag built');
  await worktree.rememberGit();
  await worktree.restore(commit);
  const afterSetUp = job(everything.replace('-type f', '-type f ! -name index'));

  job(`git config core.fsmonitor x; echo x > .git/hooks/post-checkout; echo '* -text' > .git/info/attributes
    git -c core.fsmonitor= commit --allow-empty -m x; git replace HEAD~ HEAD~2; git tag -d v1.0.0; git branch -f main`);
  await worktree.checkOut(commit, []);
  expect(job(everything.replace('-type f', '-type f ! -name index'))).toBe(afterSetUp);
  expect(job('git config core.hooksPath; git tag; git status --short; git rev-parse HEAD; ls .git/hooks')).toBe(
    `.githooks\nbuilt\nv1.0.0\n${commit}\npre-push`,
  );
  expect(sh(clone, everything)).toBe(users);
});

test.each([
  'rm -rf .git; ln -s ../../outside .git',
  'for name in HEAD index packed-refs shallow; do ln -sf ../../../outside/file .git/$name; done',
  'rm -rf .git/objects; ln -s ../../../outside .git/objects',
  'rm -rf lib; ln -s ../../outside lib',
  'rm -rf lib/.git; ln -s ../../../outside lib/.git',
  'rm .git/config lib/.git/HEAD; mkfifo .git/config lib/.git/HEAD; chmod 0 .git/hooks',
])('nothing outside is written or removed after a job has run: %s', async (script) => {
  const { root, commit, worktree, job, collect } = await checkedOut(SUBMODULES);
  const outside = () => sh(root, 'find outside | sort; cat outside/file');
  sh(root, 'mkdir -p outside/.git outside/deep/.git; echo mine > outside/file');
  const before = outside();
  job(script);
  await collect();
  await worktree.rememberGit();
  await worktree.restore(commit);
  await worktree.checkOut(commit, []);
  expect(outside()).toBe(before);
  expect(job('cat lib/deep/d.txt')).toBe('deep');
});

test('submodules are there at every depth, in a copy of the tree too, and are put back', async () => {
  const { root, commit, worktree, job, collect } = await checkedOut(SUBMODULES);
  const look =
    'git status --short; git submodule update --init --recursive; cat lib/l.txt lib/deep/*; git -C lib describe --tags';
  sh(root, 'cp -a w/tree copy');
  expect([job(look), job(look, join(root, 'copy'))]).toEqual(['lib\ndeep\nv3', 'lib\ndeep\nv3']);
  expect(job('grep -rl "$PWD" .git lib/.git || true')).toBe('');

  job('echo x >> lib/l.txt; echo x > lib/deep/new; echo x > lib/built; echo b >> a.txt');
  expect(await collect()).toEqual({
    changed: ['a.txt'],
    left: ['lib/built: submodule', 'lib/deep/new: submodule', 'lib/l.txt: submodule'],
  });
  expect(await worktree.rewritten()).toEqual(['a.txt', 'lib/l.txt']);
  await worktree.checkOut(commit, ['lib/built']);
  expect([await worktree.untracked(), await worktree.rewritten()]).toEqual([['lib/built'], []]);

  job('git rm -qf lib');
  expect((await collect()).changed).toEqual(['.gitmodules', 'lib']);
});

test('the folder of a submodule that the clone lacks keeps only what set-up put there', async () => {
  const { commit, worktree, job, collect } = await checkedOut(
    `${SUBMODULES}; git submodule deinit -f lib; mkdir src; touch src/a; git add src`,
  );
  job('echo x > lib/mine.js; mkdir src/.git; echo x > src/.git/mine.js');
  expect((await collect()).left).toEqual(['lib/mine.js: submodule', 'src/.git: name']);
  await worktree.checkOut(commit, await worktree.untracked());
  expect(job('ls -A lib src')).toBe('lib:\nmine.js\n\nsrc:\na');
  expect((await collect()).left).toEqual([]);
  await worktree.checkOut(commit, []);
  expect(job('ls -A lib')).toBe('');
});

test.skipIf(!hasGitLfs)('LFS files are there, and count as changed only when they are', async () => {
  const { commit, worktree, job, collect } = await checkedOut(
    `git lfs install --local; git lfs track '*.bin'; echo one > a.bin; echo two > b.bin; echo gone | git lfs pointer --file=/dev/stdin > c.bin`,
  );
  expect(job('cat a.bin b.bin; head -c7 c.bin; git status --short')).toBe('one\ntwo\nversion');
  job('touch a.bin; echo new > b.bin; git stash; grep two b.bin; git stash pop');
  expect([(await collect()).changed, await worktree.rewritten()]).toEqual([['b.bin'], ['b.bin']]);
  await worktree.restore(commit);
  expect([job('cat b.bin'), await worktree.rewritten()]).toEqual(['two', []]);
});

test('the history that set-up has fetched stays', async () => {
  const { worktree, job, commit } = await checkedOut(
    `git init -q ../big; (cd ../big; for n in 1 2; do git commit --allow-empty -m $n; git tag v$n; done)
    rm -rf .git; git clone --depth=1 --no-tags "file://$PWD/../big" .`,
  );
  job('git fetch --unshallow --tags');
  await worktree.rememberGit();
  await worktree.restore(commit);
  expect(job('git log --format=%s; git describe --tags HEAD~2')).toBe('Last\n2\n1\nv1');
});

test('a clone that borrows its objects in turn can be used', async () => {
  const { worktree, job, root } = await checkedOut(
    `git init -q ../big; (cd ../big; echo a > a; git add .; git commit -m First); rm -rf .git; git clone --shared ../big .`,
  );
  expect(job('git log --format=%s')).toBe('Last\nFirst');
  expect(worktree.folders.gitPaths).toContain(join(root, 'big/.git/objects'));
  expect(readFileSync(join(worktree.folders.tree, 'a'), 'utf8')).toBe('a\n');
});

test('a git call that would never end is ended', async () => {
  const root = temporary();
  sh(root, 'git init -q; mkfifo .gitignore');
  await expect(runGit(['status'], root, GIT_ENV, { deadlineMs: 200 })).rejects.toThrow('was ended after 0.2 s');
});
