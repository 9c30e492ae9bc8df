// Finds the source file of a test, from the name of the binary that ran it.
import { posix } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod';
import type { Tree } from '../../runners/formats/read.js';
import { parsedAs } from '../../text/parsed.js';

const KINDS = ['lib', 'bin', 'test', 'bench', 'example'] as const;
const FOLDERS = { bin: 'src/bin', test: 'tests', bench: 'benches', example: 'examples' };

/** Something that Cargo builds. Its names are as `crateName` gives them. */
export interface Target {
  package: string;
  folder: string;
  kind: (typeof KINDS)[number];
  name: string;
  /** Its first source file. */
  root: string;
}

const Declared = z.object({ name: z.string().optional(), path: z.string().optional() });
const Several = z.array(Declared).default([]);
const Manifest = z.object({
  package: z.object({ name: z.string() }),
  lib: Declared.default({}),
  bin: Several,
  test: Several,
  bench: Several,
  example: Several,
});

export const crateName = (name: string): string => name.replaceAll('-', '_');

/** Each package's targets are in the order in which Cargo runs them. */
export async function targetsIn(tree: Tree): Promise<{ targets: Target[]; files: Set<string> }> {
  const paths = await tree.find(['**/*.rs', '**/Cargo.toml', '!**/target/**']);
  const files = new Set(paths);
  const targets = new Map<string, Target>();
  for (const file of paths.filter((path) => posix.basename(path) === 'Cargo.toml')) {
    const manifest = parsedAs(Manifest, await tree.read(file), parse);
    // A workspace, or a template that Cargo has not read either.
    if (!manifest) continue;
    const [folder, own] = [posix.dirname(file), crateName(manifest.package.name)];
    const add = (kind: Target['kind'], name: string, path: string): void => {
      const root = posix.join(folder, path);
      if (files.has(root) && !targets.has(root))
        targets.set(root, { package: own, folder, kind, name: crateName(name), root });
    };
    add('lib', manifest.lib.name ?? own, manifest.lib.path ?? 'src/lib.rs');
    for (const kind of KINDS) {
      if (kind === 'lib') continue;
      for (const { name, path } of manifest[kind]) if (name && path) add(kind, name, path);
      if (kind === 'bin') add(kind, own, 'src/main.rs');
      const start = posix.join(folder, FOLDERS[kind], '/');
      for (const path of paths.filter((each) => each.startsWith(start))) {
        const [rest, name] = /^([^/]+?)(?:\/main)?\.rs$/.exec(path.slice(start.length)) ?? [];
        if (name) add(kind, name, posix.join(FOLDERS[kind], rest ?? ''));
      }
    }
  }
  return { targets: [...targets.values()], files };
}

/** The file that holds the test `a::b::name`: that of the innermost module that has one. */
export function fileOf(name: string, { root }: Target, files: ReadonlySet<string>): string {
  const modules = name.split('::').slice(0, -1);
  const paths = modules.map((_, at) => posix.join(posix.dirname(root), ...modules.slice(0, at + 1)));
  const candidates = paths.reverse().flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]);
  return candidates.find((path) => files.has(path)) ?? root;
}
