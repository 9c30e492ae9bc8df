// Later worktrees start with the caches that the base's run left. No agent has been in that run's worktree.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Terms } from '../change/terms.js';
import { copyEntries, isRealFolder, statOf } from '../git/disk.js';
import type { Repository } from '../git/repository.js';
import type { Worktree } from '../git/worktree.js';
import { callsOf } from './commands-run.js';

/** The folders of a home in which package managers and compilers keep their downloads and builds. */
const CACHES = ['.cache', '.npm', '.local', '.yarn', '.bun', '.node-gyp', 'go', '.cargo', '.m2', '.gradle', '.gem'];

export async function copyCaches({ folders: from }: Worktree, { folders: to }: Worktree): Promise<void> {
  await copyEntries(
    from.home,
    to.home,
    (await readdir(from.home)).filter((name) => CACHES.includes(name)),
  );
}

/** Cargo builds inside the tree. It builds the project's own crates again, since their files are newer than this copy. */
export async function copyBuilds({ folders: from }: Worktree, { folders: to }: Worktree): Promise<void> {
  const isCargos =
    (await isRealFolder(from.tree, 'target')) && (await statOf(join(from.tree, 'target/.rustc_info.json')));
  if (isCargos && !(await statOf(join(to.tree, 'target')))) await copyEntries(from.tree, to.tree, ['target']);
}

const BUILD_FLAGS =
  /^(-race|-cover(mode=\w+)?|-trimpath|-tags=[\w,]+|--(release|workspace|all|all-\w+|no-default-features))$/;

/** Commands that compile what the checks would, and run no test. */
export async function warmingCommands(repository: Repository, base: string, { checks }: Terms): Promise<string[]> {
  const calls = await callsOf(
    repository,
    base,
    checks.map(({ command }) => command),
  );
  const commands = calls.flatMap(({ line, folder }) => {
    const [program, verb, ...args] = line.split(' ');
    const flags = args.filter((arg) => BUILD_FLAGS.test(arg)).join(' ');
    if (verb !== 'test' || !/^[\w./-]+$/.test(folder)) return [];
    if (program === 'go') return [`cd ./${folder} && go test -exec=true ${flags} ./...`];
    return program === 'cargo' ? [`cd ./${folder} && cargo test --no-run ${flags}`] : [];
  });
  return [...new Set(commands)];
}
