import { expect, test } from 'vitest';
import { changesBetween, undoing } from '../../src/git/diffs.js';
import { treeOf, withEntries } from '../../src/git/trees.js';
import { checkedOut, sh } from './bench.js';

const NAMES = ['plain', 'é/caf\\351', 'caf\\350', 'caf\\351', '\\364\\217\\273\\251'];
const writing = (text: string) => NAMES.map((name) => `echo ${text} > $'${name}'`).join('\n');

test('a name that is not UTF-8 still stands for its file', async () => {
  const { repository, commit, clone, worktree, job } = await checkedOut(`mkdir é; ${writing('old')}`);
  const head = sh(clone, `${writing('new')}; git commit -qam New; git rev-parse HEAD`);
  const changes = await changesBetween(repository, commit, head);

  expect(await Promise.all(changes.map(({ path }) => repository.file(head, path)))).toEqual(NAMES.map(() => 'new\n'));
  expect(await withEntries(repository, head, undoing(changes))).toBe(await treeOf(repository, commit));

  job(writing('new'));
  expect((await worktree.rewritten()).sort()).toEqual(changes.map(({ path }) => path).sort());
  expect(await worktree.snapshot(() => false)).toBe(await treeOf(repository, head));
});
