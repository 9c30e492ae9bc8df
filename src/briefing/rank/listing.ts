import { setImmediate } from 'node:timers/promises';
import { decodeNames } from '../../git/names.js';
import type { Repository } from '../../git/repository.js';
import { treeOf } from '../../git/trees.js';
import { markedIn, roleOf, type FileRole } from './files.js';

export interface File {
  path: string;
  blob: string;
  role: FileRole;
}

const DIFF_ENTRY = /:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g;

/** Lists the files that people edit. After the first commit it applies only a diff, which is quick in a large tree. */
export class Listing {
  private tree?: string;
  private readonly files = new Map<string, File>();

  /** The files at `commit`, sorted by path so that the order does not depend on which commits were listed before. */
  async at(repository: Repository, commit: string): Promise<File[]> {
    const from = this.tree ?? (await repository.text(['mktree'], { input: '' }));
    const tree = await treeOf(repository, commit);
    const diff = decodeNames(await repository.bytes(['diff-tree', '-r', '-z', '--no-renames', from, tree]));
    let seen = 0;
    for (const [, mode = '', blob = '', path = ''] of diff.matchAll(DIFF_ENTRY)) {
      const role = mode.startsWith('100') && roleOf(path);
      if (role) this.files.set(path, { path, blob, role });
      else this.files.delete(path);
      if (++seen % 2000 === 0) await setImmediate();
    }
    this.tree = tree;
    const attributes = this.files.has('.gitattributes') ? await repository.file(tree, '.gitattributes') : undefined;
    const isMarked = markedIn(attributes?.slice(0, 50_000) ?? '');
    return [...this.files.values()].filter(({ path }) => !isMarked(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  }
}
