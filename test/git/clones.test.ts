import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixedToken } from '../../src/git/credentials.js';
import { Remote } from '../../src/git/remote.js';
import { commitTree, storeBlob, withEntries } from '../../src/git/trees.js';
import { Worktree } from '../../src/git/worktree.js';
import { git } from '../world/github/repository.js';
import { scenario } from '../world/scenario.js';
import { repositoryFor, sh } from './bench.js';

const MAIN = 'refs/heads/main';
const FILES = 400;
const COMMITS = 300;
/** Each old commit is itself, a folder and a file. */
const RECENT_OBJECTS = 3 * 35;

/** A server with a long history, a clone of it, and our repository beside that. */
async function cloned(flags: string, { local = false } = {}) {
  const world = await scenario();
  const { root, github, token } = world;
  const server = github.repository.path;
  const file = (path: string) => `M 100644 inline ${path}\ndata 65\n${randomBytes(32).toString('hex')}\n`;
  const commit = (at: number) =>
    `commit ${MAIN}\ncommitter a <a@example.com> ${String(2e9 + at)} +0000\ndata 0\n` +
    (at > 0
      ? file('log.txt')
      : `from ${MAIN}^0\n${Array.from({ length: FILES }, (_, n) => file(`src/${String(n)}`)).join('')}`);
  git(server, ['fast-import', '--quiet'], Array.from({ length: COMMITS }, (_, at) => commit(at)).join(''));
  world.git('tag', 'v1', 'main~100');
  sh(root, `git clone -q ${flags} file://${server} clone`);
  const clone = join(root, 'clone');
  const repository = await repositoryFor(root, clone);
  await repository.bytes(['config', 'fetch.unpackLimit', '1']);
  world.git('config', 'receive.unpackLimit', '1');
  const remote = local
    ? new Remote(repository, clone)
    : new Remote(
        repository,
        github.cloneUrl,
        fixedToken(() => token.value),
      );
  const packed = (dir: string) => Number(/in-pack: (\d+)/.exec(git(dir, ['count-objects', '-v']))?.[1]);
  const worktreeAt = async (tip: string) => {
    const worktree = await Worktree.create(repository, join(root, 'w'), tip);
    await worktree.restore(tip);
    return (script: string) => sh(worktree.folders.tree, script);
  };
  /** Gives the number of objects that pushing one new file sends. */
  const pushOn = async (parent: string) => {
    const tree = await withEntries(repository, parent, [{ path: 'new.txt', blob: await storeBlob(repository, 'new') }]);
    const to = await commitTree(repository, tree, [parent], 'New');
    const before = packed(server);
    expect(await remote.push([{ ref: 'refs/heads/ours', to }])).toEqual({ outcome: 'pushed' });
    return packed(server) - before;
  };
  return { world, clone, repository, remote, worktreeAt, pushOn, fetched: () => packed(repository.dir) };
}

test.each([
  ['depth 1', '--depth=1', 0],
  ['no old files', '--filter=blob:none --no-tags', 0],
  ['no old folders', '--filter=tree:0 --no-tags', 0],
  ['depth 1 and a sparse checkout', '--depth=1 --filter=blob:none --sparse', FILES + 1],
])(
  'a clone with %s gets recent history and what else it lacks, and pushes only what is new',
  async (_, flags, lacks) => {
    const { world, remote, worktreeAt, pushOn, fetched } = await cloned(flags);
    const tip = (await remote.fetchOnce(MAIN)) ?? '';
    expect(fetched()).toBe(lacks);
    void remote.addHistory(MAIN);
    const job = await worktreeAt(tip);
    expect(job('ls src | wc -l; git log -p log.txt | grep -c ^commit; git blame src/1 | wc -l')).toBe(
      `${String(FILES)}\n30\n1`,
    );
    expect(fetched()).toBeLessThan(lacks + RECENT_OBJECTS);

    world.push('main', { 'moved.txt': 'on' });
    world.git('tag', '-d', 'v1');
    expect(await pushOn(tip)).toBeLessThan(5);
  },
);

test('a base that has merged an old branch does not bring the whole history', async () => {
  const { world, remote, fetched, pushOn } = await cloned('--depth=1');
  const approved = world.git('rev-parse', 'main');
  world.git('branch', 'old', 'main~10');
  const side = world.push('old', { 'side.txt': 'x' });
  world.git('update-ref', MAIN, world.git('commit-tree', '-m', 'Merge', '-p', 'main', '-p', side, 'old^{tree}'));

  expect(await remote.fetchOnce(MAIN)).toBe(world.git('rev-parse', 'main'));
  expect(fetched()).toBeLessThan(RECENT_OBJECTS + 3 * 10);
  expect(await pushOn(approved)).toBeLessThan(5);
});

test('a branch that forked long ago gets the history back to its fork, and a later fetch does not cut that', async () => {
  const { world, repository, remote, fetched } = await cloned('--depth=1');
  world.git('branch', 'old', 'main~50');
  const head = world.push('old', { 'side.txt': 'x' });
  await remote.fetch('refs/heads/old');
  const tip = (await remote.fetch(MAIN)) ?? '';
  await remote.connect(tip, head);
  await remote.fetch(MAIN);

  expect(await repository.text(['merge-base', tip, head])).toBe(world.git('rev-parse', 'main~50'));
  expect(fetched()).toBeLessThan(3 * COMMITS * 0.6);
});

test.each([
  ['a full clone', '', 'false'],
  ['a partial clone', '--filter=blob:none', 'false'],
  ['a deep clone', '--depth=150', 'true'],
])('in %s a job reaches the tag, and a push after the base has moved is small', async (_, flags, shallow) => {
  const { world, remote, worktreeAt, pushOn } = await cloned(flags);
  const tip = (await remote.fetchOnce(MAIN)) ?? '';
  await remote.addHistory(MAIN);
  const job = await worktreeAt(tip);
  expect(job('git describe --tags --abbrev=0; git rev-parse --is-shallow-repository')).toBe(`v1\n${shallow}`);

  world.push('main', { 'moved.txt': 'on' });
  world.git('tag', '-d', 'v1');
  expect(await pushOn(tip)).toBeLessThan(5);
});

test.each(['--filter=blob:none', '--filter=tree:0', '--filter=blob:none --sparse', '--depth=1'])(
  "in a terminal, the user's clone with %s serves any of its commits, and takes our branch",
  async (flags) => {
    const { clone, remote, worktreeAt, pushOn, fetched } = await cloned(flags, { local: true });
    sh(clone, `git branch old ${flags.includes('depth') ? 'HEAD' : 'HEAD~7'}`);
    const tip = (await remote.fetchOnce('refs/heads/old')) ?? '';
    expect((await worktreeAt(tip))('ls src | wc -l; wc -c < log.txt')).toBe(`${String(FILES)}\n65`);
    await pushOn(tip);
    expect([sh(clone, 'git show ours:new.txt; git status --short'), fetched()]).toEqual(['new', 0]);
  },
);

test('listing refs sits out a server error, as a fetch does', async () => {
  const { world, remote } = await cloned('--depth=1');
  world.github.intercept({ match: 'git/refs', status: 500 });
  expect((await remote.tips([MAIN])).get(MAIN)).toBe(world.git('rev-parse', 'main'));
});
