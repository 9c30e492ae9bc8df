import { accessSync, constants, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import type { Dirent } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';

export interface Link {
  path: string;
  target: string;
}

export const within = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);

/** Gives undefined in place of an error, so that a file that we may not read counts as one that does not exist. */
export function ifThere<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export const entriesOf = (folder: string): Dirent[] =>
  ifThere(() => readdirSync(folder, { withFileTypes: true })) ?? [];

export const textOf = (file: string): string => ifThere(() => readFileSync(file, 'utf8')) ?? '';

export const isProgram = (file: string): boolean =>
  ifThere(() => {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  }) ?? false;

/** The folders of a PATH. Relative ones are left out, because a repository's files could then be run as tools. */
export const foldersOf = (path: string | undefined): string[] => [...new Set(path?.split(':').filter(isAbsolute))];

export const findProgram = (name: string, path: string | undefined): string | undefined =>
  foldersOf(path)
    .map((folder) => join(folder, name))
    .find(isProgram);

/** Like realpath, but also gives each link on the way, since the sandbox needs them all for the path to work. */
export function follow(path: string): { real: string; links: Link[] } | undefined {
  const links: Link[] = [];
  const parts = (isAbsolute(path) ? path : join(process.cwd(), path)).split('/');
  let real = '/';
  for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
    const next = part === '..' ? dirname(real) : join(real, part);
    const stats = ifThere(() => lstatSync(next, { throwIfNoEntry: false }));
    if (!stats || links.length > 40) return undefined;
    if (!stats.isSymbolicLink()) {
      real = next;
      continue;
    }
    const target = readlinkSync(next);
    links.push({ path: next, target });
    parts.unshift(...target.split('/'));
    if (isAbsolute(target)) real = '/';
  }
  return { real, links };
}

export const realPaths = (paths: readonly (string | undefined)[]): string[] =>
  paths.flatMap((path) => (path ? (follow(path)?.real ?? []) : []));
