import type { Repository } from '../git/repository.js';
import { languageOf } from '../languages/all.js';
import type { Shell } from './shell.js';
import { filesAt } from './terms.js';

/** Tells of the system, and of the toolchain that jobs get for each language of `commit`. */
export async function versionsFor(repository: Repository, commit: string, { sandbox, signal }: Shell): Promise<string> {
  const { files } = await filesAt(repository, commit);
  const asks = [...new Set(files.map(languageOf))].flatMap((language) => language?.caches.askVersion ?? []).sort();
  return sandbox.ask(
    ['uname -m', 'cat /etc/os-release', ...asks].map((ask) => `${ask} 2>&1 || true`).join('\n'),
    signal,
  );
}
