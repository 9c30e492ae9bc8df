// Reads the code of a change for the search for gaps, and tells which of its marks were reached.
import { readdir, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { pause } from '../async/pause.js';
import type { Change } from '../change/change.js';
import type { NotRun } from '../change/results.js';
import { readChangedCode, type ChangedCode, type Versions } from '../gaps/changed-code.js';
import { isBuilt, isFileLeftAlone } from '../gaps/left-alone.js';
import { contextOf, sizeOf, type Reach } from '../gaps/plan.js';
import { changesBetween, hunksOf } from '../git/diffs.js';
import { storeBlob, type Entry } from '../git/trees.js';
import { languageOf } from '../languages/all.js';
import { clean } from '../source/syntax/tokens.js';
import type { CheckRunner } from './check-runner.js';
import { textsOf } from './edited-files.js';
import { isCode } from './halves.js';
import { filesAt } from './terms.js';

const MOST_FILES = 100;
const MOST_LINES = 5_000;

export interface MarkedCode {
  /** The marks are made here. */
  folder: string;
  files: ChangedCode[];
  /** Whether those are all the files of code that the change writes. */
  isWhole: boolean;
  unseen: NotRun[];
  /** A file of the head, with this text. */
  entryOf: (file: ChangedCode, text: string) => Promise<Entry>;
  /** Whether the repository holds what may have been built from this file. */
  mayHaveCopy: (file: ChangedCode) => boolean;
  /** The marks that were made since it was last called. */
  takeMarks: () => Promise<Set<string>>;
}

export const reachOf =
  ({ files }: MarkedCode, made: readonly ReadonlySet<string>[]): Reach =>
  (file, mark) =>
    made.some((marks) => marks.has(`${files.indexOf(file)}-${mark}`));

export async function readMarkedCode(
  { repository, signal, worktrees }: CheckRunner,
  { base, head }: Change,
): Promise<MarkedCode> {
  const folder = await worktrees.emptyFolder();
  const changes = (await changesBetween(repository, base, head)).filter(({ path }) => isCode(path));
  const written = changes.filter(({ before, after }) => after.blob && after.blob !== before.blob);
  const inLanguages = written.filter(({ path, after }) => languageOf(path) && after.mode?.startsWith('100'));
  const deleted = changes.filter(({ path, status }) => status === 'deleted' && languageOf(path)).slice(0, MOST_FILES);
  const versions: Versions[] = [];
  const unread = inLanguages.slice(MOST_FILES).map(({ path }) => path);
  const texts = await textsOf(
    repository,
    inLanguages.slice(0, MOST_FILES).flatMap(({ before, after }) => [before, after]),
  );
  for (const [at, change] of inLanguages.slice(0, MOST_FILES).entries()) {
    const { path } = change;
    const [before = '', after, language] = [texts[2 * at], texts[2 * at + 1], languageOf(path)];
    if (!language || isFileLeftAlone(path, after ?? '')) continue;
    const file = {
      path,
      language,
      before: clean(before),
      after: clean(after ?? ''),
      hunks: await hunksOf(repository, change, 0),
    };
    if (after === undefined || sizeOf([...versions, file]) > MOST_LINES) unread.push(path);
    else versions.push(file);
  }

  const olds = await textsOf(
    repository,
    deleted.map(({ before }) => before),
  );
  const context = contextOf(
    versions,
    deleted.map(({ path }, at) => ({ path, before: olds[at] ?? '' })),
  );
  const files: ChangedCode[] = [];
  const unseen = unread.map((what) => ({ what, why: 'the change is too large' }));
  for (const file of versions) {
    await pause(signal);
    const code = await readChangedCode(file, context, join(folder, `${files.length}-`), files.length);
    if (code) files.push(code);
    else unseen.push({ what: file.path, why: 'its syntax could not be read' });
  }

  const built = (await filesAt(repository, head)).files.filter((path) => languageOf(path) && isBuilt(path));
  const stemOf = (path: string): string => posix.parse(path).name;
  return {
    ...{ folder, files, unseen, isWhole: files.length === written.length },
    entryOf: async ({ path }, text) => ({
      ...{ path, mode: written.find((each) => each.path === path)?.after.mode },
      blob: await storeBlob(repository, text),
    }),
    mayHaveCopy: ({ path, language }) =>
      built.some((other) => language.files.test(other)) ||
      written.some(
        (other) => other.path !== path && stemOf(other.path) === stemOf(path) && language.files.test(other.path),
      ),
    async takeMarks() {
      const names = await readdir(folder);
      await Promise.all(names.map((name) => rm(join(folder, name), { recursive: true, force: true })));
      return new Set(names);
    },
  };
}
