import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The text of a script in runtime/. This file and every bundle lie two folders below the package's root. */
export const runtimeScript = (name: string): string =>
  readFileSync(join(dirname(fileURLToPath(import.meta.url)), '..', '..', 'runtime', name), 'utf8');
