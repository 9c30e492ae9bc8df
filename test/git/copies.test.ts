import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeBlob } from '../../src/git/trees.js';
import { Worktree } from '../../src/git/worktree.js';
import { checkedOut, sh } from './bench.js';

test.each([
  ['a few files', 'mkdir deps; echo 1 > deps/a; git tag built', 'deps/a'],
  ['many files', 'mkdir deps; seq 300 | (cd deps; xargs touch); echo 1 > deps/a; git tag built', 'deps/a'],
  ['files among tracked ones', 'echo 1 > src/made; git tag built; ln -s x .git/hooks/pre-push', 'src/made'],
])('a copy has what set-up made, and nothing that a job wrote to another copy: %s', async (_, setup, made) => {
  const { root, commit, repository, worktree, job } = await checkedOut('mkdir src; echo a > src/a');
  job(setup);
  await worktree.rememberGit();
  await worktree.restore(commit);
  const installed = await worktree.untracked();
  for (const name of ['first', 'second']) {
    const copy = await Worktree.create(repository, join(root, name), commit);
    await copy.copyFrom(worktree, commit, installed);
    const { tree } = copy.folders;
    expect(job(`cat ${made} src/a; git tag; git status --short -uno`, tree)).toBe('1\na\nbuilt');
    job(`echo 2 >> ${made}; echo b >> src/a; git tag mine; git config user.name Job`, tree);
    await copy.rememberGit();
    await copy.remove();
  }
  expect(job(`cat ${made}; git tag; git config user.name; ls ../.. | grep -c 'first\\|second' || true`)).toBe(
    '1\nbuilt\nBot\n0',
  );
});

test('objects of any size are read in order, also those that are new, and a ref is read where it is now', async () => {
  const { repository, commit } = await checkedOut('seq 200000 > big; touch empty; echo a > a');
  const names = ['big', 'none', 'empty', '../a', 'a\nb', 'big', 'a'].map((path) => `${commit}:${path}`);
  const sizes = [1_288_895, undefined, 0, undefined, undefined, 1_288_895, 2];
  expect((await repository.blobs(names)).map((blob) => blob?.length)).toEqual(sizes);
  expect(await repository.sizes(names)).toEqual(sizes);

  const id = sh(repository.dir, 'printf new | git hash-object --stdin');
  expect(await repository.blobs([id])).toEqual([undefined]);
  for (const text of ['new', 'newer']) {
    const blob = await storeBlob(repository, text);
    await repository.bytes(['update-ref', 'refs/tags/latest', blob]);
    expect([...(await repository.blobs([blob])), ...(await repository.blobs(['latest']))].join()).toBe(
      `${text},${text}`,
    );
  }
});
