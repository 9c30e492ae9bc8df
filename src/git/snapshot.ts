import type { LeftOut } from '../change/left-out.js';
import type { CheckedOut } from './checked-out.js';
import { changedSince, statOf } from './disk.js';
import { onDisk } from './names.js';
import { newFiles, stage } from './staging.js';

export interface SnapshotOptions {
  /** Ignored files to take all the same. */
  ignored?: readonly string[];
  /** Is told of each change that the tree cannot hold. */
  leftOut?: (file: LeftOut) => void;
}

interface Request extends SnapshotOptions {
  skips: (path: string) => boolean;
  /** What sweeping the folder has found. */
  special: readonly string[];
  nested: readonly string[];
}

/** Reads the files alone, so it does not matter what a job has committed, stashed or checked out with its own git. */
export async function snapshotOf(files: CheckedOut, request: Request): Promise<string> {
  const { skips, special, ignored = [], leftOut = () => undefined } = request;
  const tell = (paths: readonly string[], why: LeftOut['why']): void => {
    for (const path of paths) if (!skips(path)) leftOut({ path, why });
  };
  tell(special, 'special');
  tell(await inSubmodules(files), 'submodule');
  tell(await notRepositories(files, request.nested), 'name');

  const index = await files.index.copy();
  const [changes, untracked] = await Promise.all([files.changes(), newFiles(index, skips)]);
  const deleted = changes.deleted.filter((path) => !special.includes(path));
  await index.update(['--force-remove'], deleted);
  // A folder that has taken a file's place is listed only once the file has left the index.
  const added = deleted.length > 0 ? await newFiles(index, skips) : untracked;
  for (const file of await stage(index, [...changes.written, ...added, ...ignored])) leftOut(file);
  return (await index.git(['write-tree'])).toString().trim();
}

async function inSubmodules(project: CheckedOut): Promise<string[]> {
  const lists = (await project.present()).map(async ({ prefix, files }) => {
    const { index } = files;
    const paths: string[] = [];
    for (const folder of await files.filledByJobs())
      paths.push(...(await changedSince(index.tree, folder, index.file)));
    if (files !== project) {
      const [{ deleted, written }, others] = await Promise.all([files.changes(), index.others('--exclude-standard')]);
      paths.push(...deleted, ...written, ...others);
    }
    return paths.map((path) => prefix + path);
  });
  return (await Promise.all(lists)).flat();
}

/** A `.git` that `git init` made is nobody's work. Any other may be. */
async function notRepositories({ index }: CheckedOut, nested: readonly string[]): Promise<string[]> {
  const heads = await Promise.all(nested.map((path) => statOf(onDisk(index.tree, `${path}/HEAD`))));
  return nested.filter((_, at) => !heads[at]);
}
