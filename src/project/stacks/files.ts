import { posix } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod';
import { parsedAs } from '../../text/parsed.js';

export interface ProjectFiles {
  /** The path of every file. */
  files: readonly string[];
  /** As `decode` gives it. */
  read(path: string): Promise<string | undefined>;
}

/** The file's text, or '' if there is no such file. */
export async function readText(repo: ProjectFiles, path: string): Promise<string> {
  const text = repo.files.includes(path) ? await repo.read(path) : undefined;
  return text ?? '';
}

/** A broken file counts as empty. The tool that it belongs to explains the mistake better than we could. */
export const readToml = async (repo: ProjectFiles, path: string): Promise<Record<string, unknown>> =>
  parsedAs(z.looseObject({}), await readText(repo, path), parse) ?? {};

/** One folder of the project, as if it were the root. */
export function inFolder(repo: ProjectFiles, folder: string): ProjectFiles {
  if (folder === '.') return repo;
  return {
    files: repo.files.flatMap((path) => (path.startsWith(`${folder}/`) ? [path.slice(folder.length + 1)] : [])),
    read: (path) => repo.read(posix.join(folder, path)),
  };
}
