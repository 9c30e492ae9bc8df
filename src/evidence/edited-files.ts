import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import { changesBetween, type FileChange } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import { mayHoldTests } from '../guardian/inline.js';
import { kindOf } from '../languages/kinds.js';

const MAX_SOURCE_BYTES = 2_000_000;

/** The text of each entry. One that is gone or very large has none. */
export async function textsOf(repository: Repository, entries: readonly Entry[]): Promise<(string | undefined)[]> {
  const names = entries.map(({ blob }) => blob ?? '');
  return (await repository.blobs(names, MAX_SOURCE_BYTES)).map((blob) => blob?.toString());
}

/** By path. A file that is missing or very large is empty. */
export async function textsAt(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const entries = paths.map((path) => ({ path, blob: `${commit}:${path}` }));
  const texts = await textsOf(repository, entries);
  return new Map(paths.map((path, at) => [path, texts[at] ?? '']));
}

/** One file on both sides of a change. A rename can cross the line between tests and code, so its two ends go separately. */
export interface ChangedFile {
  path: string;
  entry: Entry;
  isNew: boolean;
  /** The path that it had, if it was moved here. */
  from?: string;
  before?: string;
  after?: string;
}

export async function changedFiles(
  repository: Repository,
  { base, head }: Pick<Change, 'base' | 'head'>,
): Promise<ChangedFile[]> {
  const changes = base === head ? [] : await changesBetween(repository, base, head);
  const ends = changes
    .filter(({ path }) => !isJournal(path))
    .flatMap(({ from, path, before, after }): Pick<FileChange, 'before' | 'after' | 'from'>[] =>
      from
        ? [
            { before, after: { path: from } },
            { before: { path }, after, from },
          ]
        : [{ before, after }],
    );
  const texts = await textsOf(
    repository,
    ends.flatMap(({ before, after }) => [before, after]),
  );
  return ends.map(({ before, after, from }, at) => ({
    from,
    path: after.path,
    entry: after,
    isNew: !before.blob,
    before: texts[2 * at],
    after: texts[2 * at + 1],
  }));
}

/** The files that hold tests, or may. */
export const withTests = (files: readonly ChangedFile[]): ChangedFile[] =>
  files.filter(
    ({ path, before, after }) => kindOf(path) === 'test' || mayHoldTests(path, before) || mayHoldTests(path, after),
  );
