import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lazily } from '../async/once.js';
import { refsIn, runGit, settingsIn, type Env } from './run.js';

/** What we use of the user's own clone, or of the one that the workflow made. Its refs, index and files never change. */
export interface Clone {
  root: string;
  format: string;
  head?: string;
  /** Its folder of objects, and those that it borrows from in turn. */
  objects: string[];
  /** The commits whose parents it lacks. */
  shallow: string[];
  /** Whether it has commits whose files it lacks. */
  partial: boolean;
  /** Its folder of Git LFS files. */
  lfs?: string;
  /** With no credential. */
  origin?: string;
  /** Its tags and the branches of `origin`, by full name. */
  refs(): Promise<Map<string, string>>;
  /** Has a partial clone get objects from its own server with its owner's settings, as any git command there would. */
  fetchObjects(ids: readonly string[]): Promise<unknown>;
}

const FETCH_OBJECTS = [
  ...['-c', 'fetch.negotiationAlgorithm=noop', '-c', 'core.hooksPath=/dev/null', 'fetch', '--stdin'],
  ...['--filter=blob:none', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'],
];

export async function readClone(root: string, env: Env, ownersEnv: Env): Promise<Clone> {
  const git = (...args: string[]): Promise<Buffer> => runGit(args, root, env);
  const [facts, config] = await Promise.all([
    git('rev-parse', '--show-object-format', '--path-format=absolute', '--git-common-dir', '--revs-only', 'HEAD'),
    git('config', '--local', '--list', '-z').then(settingsIn),
  ]);
  const [format = '', dir = '', head] = facts.toString().trimEnd().split('\n');
  const lfs = resolve(dir, config.get('lfs.storage') ?? 'lfs', 'objects');
  const origin = config.get('remote.origin.url');
  const promisor =
    config.get('extensions.partialclone') ??
    [...config.keys()].map((key) => /^remote\.(.+)\.promisor$/.exec(key)?.[1]).find(Boolean);
  const listRefs = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags', 'refs/remotes/origin'];
  return {
    root,
    format,
    head,
    objects: await withBorrowed(join(dir, 'objects')),
    shallow: await linesOf(join(dir, 'shallow')),
    partial: promisor !== undefined,
    lfs: existsSync(lfs) ? lfs : undefined,
    origin: origin && withoutCredential(origin),
    refs: lazily(async () => refsIn((await git(...listRefs)).toString())),
    fetchObjects: (ids) => runGit([...FETCH_OBJECTS, '--', promisor ?? ''], root, ownersEnv, { input: ids.join('\n') }),
  };
}

/** None, if there is no such file. */
export const linesOf = async (file: string): Promise<string[]> =>
  existsSync(file) ? (await readFile(file, 'utf8')).split('\n').filter(Boolean) : [];

async function withBorrowed(objects: string): Promise<string[]> {
  const found = new Set([objects]);
  for (const folder of found) {
    const lines = await linesOf(join(folder, 'info/alternates'));
    for (const line of lines.filter((each) => !each.startsWith('#'))) found.add(resolve(folder, line));
  }
  return [...found];
}

/** A token can stand for the user's name, or in the query. Only SSH needs a name, which is no secret. */
export const withoutCredential = (address: string): string =>
  address.includes('://')
    ? address.replace(/:\/\/.*@/s, (login) => (/^ssh:\/\/[^:]*@/.test(address) ? login : '://')).replace(/[?#].*/s, '')
    : address.replace(/^([^:@/]+):[^@/]*@(?=[^/]+:)/, '$1@');
