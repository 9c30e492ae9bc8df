import type { PathChange } from '../change/files.js';
import { hunksIn, type Hunk } from '../change/lines.js';
import type { Repository } from './repository.js';
import { storeBlob, type Entry } from './trees.js';

export interface FileChange extends PathChange {
  before: Entry;
  after: Entry;
}

const STATUS: Record<string, PathChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const DIFF = ['diff-tree', '-r', '-M', '-l5000'];

export async function changesBetween(repository: Repository, from: string, to: string): Promise<FileChange[]> {
  const raw = await repository.about([from, to], [...DIFF, '-z', '--raw', from, to]);
  const fields = raw.split('\0').slice(0, -1).reverse();
  const next = (): string => fields.pop() ?? '';
  const changes: FileChange[] = [];
  while (fields.length > 0) {
    const [oldMode, mode, oldBlob, blob, letter = ''] = next().slice(1).split(' ');
    const status = STATUS[letter.charAt(0)] ?? 'modified';
    const oldPath = next();
    const path = status === 'renamed' ? next() : oldPath;
    changes.push({
      status,
      path,
      from: status === 'renamed' ? oldPath : undefined,
      before: status === 'added' ? { path } : { path: oldPath, mode: oldMode, blob: oldBlob },
      after: status === 'deleted' ? { path } : { path, mode, blob },
    });
  }
  return changes;
}

/** The entries that take `changes` back. */
export const undoing = (changes: readonly FileChange[]): Entry[] => [
  ...changes.flatMap(({ from, path }) => (from ? [{ path }] : [])),
  ...changes.map(({ before }) => before),
];

/** Exact: applying it to `from` gives `to`, with binary files, modes and links. */
export const patchBetween = (repository: Repository, from: string, to: string): Promise<Buffer> =>
  repository.bytes([...DIFF, '-p', '--binary', '--full-index', from, to]);

/** For reading. */
export const diffBetween = (repository: Repository, from: string, to: string, except: string): Promise<string> =>
  repository.text([...DIFF, '-p', from, to, '--', `:(exclude)${except}`]);

export async function lineCounts(
  repository: Repository,
  from: string,
  to: string,
): Promise<{ path: string; added: number; removed: number }[]> {
  const stats = await repository.about([from, to], [...DIFF, '-z', '--numstat', from, to]);
  return [...stats.matchAll(/([\d-]+)\t([\d-]+)\t(?:\0[^\0]*\0)?([^\0]*)\0/g)].map(([, added, removed, path = '']) => ({
    path,
    added: Number(added) || 0,
    removed: Number(removed) || 0,
  }));
}

/** Where a file changed, in its old and its new lines. With `context` 3, these are the lines that a pull request shows. */
export async function hunksOf(repository: Repository, { before, after }: FileChange, context: number): Promise<Hunk[]> {
  if (!after.blob || after.mode === '160000') return [];
  const old = before.blob ?? (await storeBlob(repository, ''));
  return hunksIn(await repository.text(['diff', '--no-ext-diff', `-U${context}`, old, after.blob]));
}
