import { posix } from 'node:path';
import { pathsOf } from '../../change/files.js';
import { MAX_CHANGED_MB, overLimit } from '../../change/left-out.js';
import { matcher } from '../../change/paths.js';
import type { FileChange } from '../../git/diffs.js';
import { pointedAt } from '../../git/lfs.js';
import type { Repository } from '../../git/repository.js';
import type { Worktree } from '../../git/worktree.js';
import type { Redactor } from '../../text/redact.js';

const LINK = '120000';

/** A patch can be reversed, so it holds what it removes too. */
async function megabytesOf(repository: Repository, changes: readonly FileChange[]): Promise<number[]> {
  const sizes = await repository.sizes(
    changes.flatMap(({ before, after }) =>
      before.blob === after.blob ? ['', ''] : [before.blob ?? '', after.blob ?? ''],
    ),
  );
  return changes.map((_, at) => ((sizes[2 * at] ?? 0) + (sizes[2 * at + 1] ?? 0)) / 2 ** 20);
}

/** The changes that have to go, so that the others are within the limit. */
export async function tooLarge(repository: Repository, changes: readonly FileChange[]): Promise<FileChange[]> {
  const megabytes = await megabytesOf(repository, changes);
  return overLimit(changes, (_, at) => megabytes[at] ?? 0);
}

/** Why a diff may not even be stored: it is too large, or its added lines hold a secret. */
export async function whyNotStore(
  repository: Repository,
  changes: readonly FileChange[],
  scanner: { redactor: Redactor; fixtures: readonly string[] },
): Promise<string | undefined> {
  const written = changes.filter(({ after }) => after.blob !== undefined);
  const megabytes = (await megabytesOf(repository, changes)).reduce((sum, size) => sum + size, 0);
  if (megabytes > MAX_CHANGED_MB) {
    return `The changed files hold ${Math.ceil(megabytes)} MB, and the limit is ${MAX_CHANGED_MB} MB. The diff was not stored.`;
  }

  const blobs = await repository.blobs(written.flatMap(({ before, after }) => [before.blob ?? '', after.blob ?? '']));
  // eslint-disable-next-line @typescript-eslint/require-await -- the scanner takes a stream
  async function* addedText(): AsyncGenerator<{ path: string; added: string }> {
    for (const [index, { path }] of written.entries()) {
      const old = new Set(blobs[2 * index]?.toString().split('\n'));
      const lines = blobs[2 * index + 1]?.toString().split('\n') ?? [];
      // A replaced private key keeps its first and last line, and is not recognised without them.
      yield { path, added: lines.filter((line) => !old.has(line) || /-----(BEGIN|END) /.test(line)).join('\n') };
    }
  }
  const secrets = await scanner.redactor.scan(addedText(), matcher(scanner.fixtures));
  if (secrets.length === 0) return undefined;
  const where = secrets.map(({ path, kind }) => `${path} (${kind})`).join(', ');
  return `The diff adds what looks like a secret, so it was not stored: ${where}. A fake one can be allowed by listing its file under policy.secretFixtures.`;
}

/** The changes whose files git would pass through a filter program, which we never run. Committed raw, they would be wrong. */
export async function needFilters(
  repository: Repository,
  worktree: Worktree,
  changes: readonly FileChange[],
): Promise<(FileChange & { reason: string })[]> {
  const written = changes.filter(({ after }) => after.mode?.startsWith('100'));
  const filters = await worktree.filtersOf(pathsOf(written));
  // A file that only moved, or became executable, has been through its filter already.
  const filtered = written.filter(
    ({ path, before, after }) =>
      filters.has(path) && (before.blob !== after.blob || filters.get(before.path) !== filters.get(path)),
  );
  const blobs = await repository.blobs(filtered.map(({ after }) => after.blob ?? ''));
  return filtered.flatMap((change, at) => {
    const filter = filters.get(change.path) ?? '';
    if (filter === 'lfs' && (blobs[at]?.length === 0 || pointedAt(blobs[at]))) return [];
    const reason =
      filter === 'lfs'
        ? 'belongs in Git LFS, where nothing can be uploaded from here'
        : `must go through the filter "${filter}" that .gitattributes names, and no filter is run here`;
    return [{ ...change, reason: `${change.path} ${reason}.` }];
  });
}

/** Links in `tree` that this diff makes lead out of the repository or into .git, also by way of other links. */
export async function escapingLinks(
  repository: Repository,
  tree: string,
  changes: readonly FileChange[],
): Promise<string[]> {
  if (!changes.some(({ before, after }) => after.mode === LINK || before.mode === LINK)) return [];
  const entries = (await repository.list(['ls-tree', '-r', '-z', tree])).filter((line) => line.startsWith(LINK));
  const blobs = await repository.blobs(entries.map((line) => line.split(/[ \t]/)[2] ?? ''));
  const links = new Map(entries.map((line, index) => [line.slice(line.indexOf('\t') + 1), String(blobs[index])]));
  const touched = new Set(changes.map(({ path }) => path));
  return [...links.keys()].filter((path) => {
    const { escapes, via } = follow(path, links);
    return escapes && via.some((step) => touched.has(step));
  });
}

function follow(path: string, links: ReadonlyMap<string, string>): { escapes: boolean; via: string[] } {
  const via: string[] = [];
  const at: string[] = [];
  const ahead = path.split('/');
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (part === '' || part === '.') continue;
    if (part.toLowerCase() === '.git' || (part === '..' && at.pop() === undefined)) return { escapes: true, via };
    if (part === '..') continue;
    const here = [...at, part].join('/');
    const target = links.get(here);
    if (target === undefined) at.push(part);
    // Forty is where Linux gives up on a loop.
    else if (via.push(here) > 40 || posix.isAbsolute(target)) return { escapes: true, via };
    else ahead.unshift(...target.split('/'));
  }
  return { escapes: false, via };
}
