// The files that are shipped beside the code.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file and every bundle lie two folders below the package's root. */
export const packagePath = (...parts: string[]): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', '..', ...parts);

/** The text of a script that runs inside the sandbox. */
export const runtimeScript = (name: string): string => readFileSync(packagePath('runtime', name), 'utf8');
