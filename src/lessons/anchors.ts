// Ties a lesson to code by what its lines say, so that it outlives moved lines, a squash and a rename.
import { matcher } from '../change/paths.js';
import type { Repository } from '../git/repository.js';
import type { Anchor } from '../task/lesson.js';
import { hashOf } from '../text/hash.js';

const SAMPLE = 8;
const LARGEST_FILE = 2_000_000;

/** Spacing does not count, and neither does a line such as `});` or `else`, which any code has. */
const hashesOf = (lines: readonly string[]): Set<string> =>
  new Set(
    lines
      .map((line) => line.replace(/\s+/g, ''))
      .filter((line) => line.length > 4 && /[\p{L}\p{N}]/u.test(line))
      .map((line) => hashOf(line).slice(0, 8)),
  );

const sampleOf = (hashes: Iterable<string>): string[] => [...hashes].sort().slice(0, SAMPLE);

/** `merged` is the file as it was merged. Undefined if none of the `lines` got that far. */
export function anchorOf(path: string, lines: readonly string[], merged: string): Anchor | undefined {
  const [own, all] = [hashesOf(lines), hashesOf(merged.split('\n'))];
  const kept = [...own].filter((hash) => all.has(hash));
  return own.size > 0 && kept.length === 0 ? undefined : { path, lines: sampleOf(kept), file: sampleOf(all) };
}

/** Gives a function that tells which of `wanted`, which may be patterns, holds the code of one of `anchors` at `commit`. */
export async function finderAt(
  repository: Repository,
  commit: string,
  wanted: readonly string[],
  anchors: readonly Anchor[],
): Promise<(anchor: Anchor) => string | undefined> {
  const paths = [...new Set([...wanted, ...anchors.map(({ path }) => path)])];
  const sizes = await repository.sizes(paths.map((path) => `${commit}:${path}`));
  const existing = new Set(paths.filter((_, at) => sizes[at] !== undefined));
  const read = [...existing].filter(matcher(wanted));
  const blobs = await repository.blobs(
    read.map((path) => `${commit}:${path}`),
    LARGEST_FILE,
  );
  const hashes = new Map(read.map((path, at) => [path, hashesOf(String(blobs[at] ?? '').split('\n'))]));
  const holds = (path: string, sample: readonly string[], share: number): boolean =>
    hashes.has(path) && sample.filter((hash) => hashes.get(path)?.has(hash)).length >= sample.length * share;
  const renamed = (file: readonly string[]): string[] =>
    file.length > 0 ? read.filter((path) => holds(path, file, 3 / 4)) : [];
  return ({ path, lines, file }) =>
    (existing.has(path) ? [path] : renamed(file)).find((now) => holds(now, lines, 1 / 2));
}
