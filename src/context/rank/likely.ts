import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/trees.js';

const LEFT_OUT = /(^|\/)(\.ai-al-gaib|node_modules|vendor|dist)\/|[.-]lock(\.json|\.yaml)?$|\.min\.\w+$/;

const words = (text: string): string[] =>
  (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? []).map((word) => word.toLowerCase());

/** The files that a request most likely concerns, best first. */
export async function likelyFiles(
  repository: Repository,
  commit: string,
  request: string,
  most: number,
): Promise<string[]> {
  const asked = new Set(words(request));
  const count = (text: string): number => new Set(words(text).filter((word) => asked.has(word))).size;
  const files = (await listFiles(repository, commit))
    .filter(({ path, size }) => size < 100_000 && !LEFT_OUT.test(path))
    .map((file) => ({ ...file, score: 3 * count(file.path) + (request.includes(file.path) ? 1000 : 0) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 500);
  const blobs = await repository.blobs(files.map(({ blob }) => blob));
  return files
    .map(({ path, score }, at) => ({ path, score: blobs[at]?.includes(0) ? 0 : score + count(String(blobs[at])) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ path }) => path);
}
