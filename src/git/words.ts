import type { Repository } from './repository.js';

/** Those of `texts`, each of one line, that stand as whole words in a commit's text files or in its paths. */
export async function wordsAt(repository: Repository, commit: string, texts: readonly string[]): Promise<string[]> {
  // On standard input, because any process can read a command line.
  const input = texts.join('\n');
  const [found, paths] = await Promise.all([
    repository.text(['grep', '-I', '-F', '-w', '-o', '-h', '-f', '-', commit, '--'], { input, alsoFine: 1 }),
    repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]),
  ]);
  const inFiles = new Set(found.split('\n'));
  const spaced = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]/gu, ' $& ')} `;
  const inPaths = spaced(paths);
  return texts.filter((text) => inFiles.has(text) || inPaths.includes(spaced(text)));
}
