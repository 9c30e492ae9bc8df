import { kindOf } from '../languages/kinds.js';
import type { Change } from '../change/change.js';
import { isLockfile } from '../change/files.js';
import type { Repository } from '../git/repository.js';
import { storeBlob, type Entry } from '../git/trees.js';
import { changesInlineTests } from '../guardian/inline.js';
import { splitFile } from '../languages/split.js';
import { namedByCommands } from './commands-run.js';
import type { ChangedFile } from './edited-files.js';

/** A change in two halves. Each, laid over the base, makes the tree of one cross-run. */
export interface Halves {
  /** With `isConfig`, the file can change how any test runs. */
  tests: (ChangedFile & { isConfig: boolean })[];
  code: Entry[];
  /** Source files whose own embedded tests changed, and could not be taken apart. */
  inseparable: string[];
}

/** Docs and lockfiles go with the code, and need no proof. */
export const isCode = (path: string): boolean => kindOf(path) === 'code' && !isLockfile(path);

export const hasCode = ({ code }: Halves): boolean => code.some(({ path }) => isCode(path));

/** `runsRust` says that Rust's tests are reported one by one, so that taking its files apart can be checked. */
export async function halvesOf(
  repository: Repository,
  change: Change,
  files: readonly ChangedFile[],
  runsRust: boolean,
): Promise<Halves> {
  const halves: Halves = { tests: [], code: [], inseparable: [] };
  const named = await namedByCommands(repository, change);
  for (const file of files) {
    const { path, entry, before, after } = file;
    const kind = kindOf(path);
    const isPackage = /(^|\/)package\.json$/.test(path);
    // A check may start the program itself, which stays code.
    const isNamed = named.paths.has(path) && !isPackage && !/(^|\/)(src|lib)\//.test(path);
    if (kind === 'test' || kind === 'test-config' || isNamed) {
      halves.tests.push({ ...file, isConfig: kind !== 'test' });
      continue;
    }
    const hasTests = await changesInlineTests(path, before, after);
    const split = isPackage || (hasTests && runsRust) ? await splitFile(path, before, after, named) : undefined;
    const holding = async (text: string): Promise<Entry> => ({ ...entry, blob: await storeBlob(repository, text) });
    if (!split) {
      halves.code.push(entry);
      if (hasTests) halves.inseparable.push(path);
      continue;
    }
    halves.tests.push({ ...file, entry: await holding(split.tests), isConfig: split.isConfig });
    if (split.code !== undefined) halves.code.push(await holding(split.code));
  }
  return halves;
}
