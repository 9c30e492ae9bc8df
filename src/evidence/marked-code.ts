// Reads the code of a change for the search for gaps, and tells which of its marks were reached.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pause } from '../async/pause.js';
import type { Change } from '../change/change.js';
import type { NotRun } from '../change/results.js';
import { readChangedCode, type ChangedCode } from '../gaps/changed-code.js';
import { isBuilt, isFileLeftAlone } from '../gaps/left-alone.js';
import type { Reach } from '../gaps/plan.js';
import { contextOf, sizeOf, type Versions } from '../gaps/versions.js';
import { changesBetween, hunksOf } from '../git/diffs.js';
import { storeBlob, type Entry } from '../git/trees.js';
import { languageOf } from '../languages/all.js';
import { clean } from '../source/syntax/tokens.js';
import type { CheckRunner } from './check-runner.js';
import { textsOf } from './edited-files.js';
import { isCode } from './halves.js';

const MOST_FILES = 100;
const MOST_LINES = 5_000;

export interface MarkedCode {
  /** The marks are made here. */
  folder: string;
  files: ChangedCode[];
  /** Whether those are all the files of code that the change writes. */
  isWhole: boolean;
  unseen: NotRun[];
  /** The file, with this text. */
  entryOf: (file: ChangedCode, text: string) => Promise<Entry>;
  /** Whether the change also writes what may have been built from this file. */
  mayHaveCopy: (file: ChangedCode) => boolean;
  /** The marks that have been made so far. */
  reach: () => Promise<Reach>;
}

/** `lib/a/b.js` may be built from `src/a/b.ts`. */
const innerPathOf = (path: string): string =>
  path.replace(/(^|\/)(src|source|lib|cjs|esm?)\//, '/').replace(/\.\w+$/, '');

export async function readMarkedCode(
  { repository, signal, worktrees }: CheckRunner,
  { base, head }: Pick<Change, 'base' | 'head'>,
): Promise<MarkedCode> {
  const changes = (await changesBetween(repository, base, head)).filter(
    ({ path, before, after }) => isCode(path) && after.blob !== before.blob,
  );
  const written = changes.filter(({ after }) => after.blob);
  const sources = changes.filter(({ path, after }) => languageOf(path) && (after.mode?.startsWith('100') ?? true));
  const texts = await textsOf(
    repository,
    sources.slice(0, MOST_FILES).flatMap(({ before, after }) => [before, after]),
  );
  const versions: Versions[] = [];
  const unseen: NotRun[] = [];
  for (const [at, change] of sources.entries()) {
    const { path, status } = change;
    const [before = '', after = status === 'deleted' ? '' : undefined] = texts.slice(2 * at, 2 * at + 2);
    const language = languageOf(path);
    if (!language || isFileLeftAlone(path, after ?? '')) continue;
    const hunks: Versions['hunks'] = after
      ? await hunksOf(repository, change, 0)
      : [{ old: [1, before.split('\n').length], now: [0, -1] }];
    const file = { path, language, before: clean(before), after: clean(after ?? ''), hunks };
    if (after !== undefined && (!after || sizeOf([...versions, file]) <= MOST_LINES)) versions.push(file);
    else unseen.push({ what: path, why: 'the change is too large' });
  }

  const [folder, context] = [await worktrees.emptyFolder(), contextOf(versions)];
  const files: ChangedCode[] = [];
  for (const file of versions.filter(({ path }) => written.some((each) => each.path === path))) {
    await pause(signal);
    const code = await readChangedCode(file, context, join(folder, `${files.length}-`), files.length);
    if (code) files.push(code);
    else unseen.push({ what: file.path, why: 'its syntax could not be read' });
  }
  return {
    ...{ folder, files, unseen, isWhole: files.length === written.length },
    entryOf: async ({ path }, text) => ({
      ...{ path, mode: written.find((each) => each.path === path)?.after.mode },
      blob: await storeBlob(repository, text),
    }),
    mayHaveCopy: ({ path, language }) =>
      written.some(
        ({ path: other }) =>
          other !== path && language.files.test(other) && (isBuilt(other) || innerPathOf(other) === innerPathOf(path)),
      ),
    async reach() {
      const made = new Set(await readdir(folder));
      return (file, mark) => made.has(`${files.indexOf(file)}-${mark}`);
    },
  };
}
