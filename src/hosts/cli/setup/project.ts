import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProjectFiles } from '../../../project/stacks/files.js';
import { decode } from '../../../text/decode.js';

const WORKFLOWS = '.github/workflows';

export interface TextFile {
  path: string;
  text: string;
}

/** The working copy as it would be after `git add -A`. */
export interface Project extends ProjectFiles {
  root: string;
  workflows: TextFile[];
}

/** `listed` leaves out ignored files: an ignored lockfile never reaches the runner, so it must not choose `npm ci`. */
export async function readProject(root: string, listed: readonly string[]): Promise<Project> {
  const has = (path: string): boolean => existsSync(join(root, path));
  const read = async (path: string): Promise<string | undefined> =>
    has(path) ? decode(await readFile(join(root, path))) : undefined;
  const files = [...new Set(listed)].filter((path) => path && has(path));
  const entries = has(WORKFLOWS) ? await readdir(join(root, WORKFLOWS), { withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
    .map(({ name }) => `${WORKFLOWS}/${name}`);
  const workflows = await Promise.all(paths.sort().map(async (path) => ({ path, text: (await read(path)) ?? '' })));
  return { root, files, read, workflows };
}
