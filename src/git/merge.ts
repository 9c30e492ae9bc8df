import type { Repository } from './repository.js';

/** The merge of two commits. Where they conflict the tree holds markers, the same ones on every machine. Needs git 2.38. */
export async function mergeOf(
  repository: Repository,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const [tree, ...conflicts] = await repository.list(args, { alsoFine: 1 });
  if (!tree) throw new Error(`Git could not merge ${theirs} into ${ours}.`);
  return { tree, conflicts: [...new Set(conflicts.filter(Boolean))] };
}

export async function stillConflicted(
  repository: Repository,
  tree: string,
  paths: readonly string[],
): Promise<string[]> {
  const blobs = await repository.blobs(paths.map((path) => `${tree}:${path}`));
  return paths.filter((_, at) => /^(<{7}|>{7}) [0-9a-f]{40}/m.test(blobs[at]?.toString() ?? ''));
}
