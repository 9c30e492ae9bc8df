import { readText, type ProjectFiles } from './files.js';
import type { Toolchain } from './toolchain.js';

const makefileOf = (repo: ProjectFiles): string | undefined =>
  ['GNUmakefile', 'makefile', 'Makefile'].find((name) => repo.files.includes(name));

/** The Makefile's targets in the order written, each with the targets that it needs and the lines that it runs. */
export async function readTargets(repo: ProjectFiles): Promise<Map<string, { needs: string[]; lines: string[] }>> {
  const text = (await readText(repo, makefileOf(repo) ?? '')).replaceAll('\\\n', ' ');
  const targets = new Map<string, { needs: string[]; lines: string[] }>();
  for (const [, names = '', needs = '', recipe = ''] of text.matchAll(
    /^(\w[^:=#\n]*)::?(?![:=])([^#\n]*).*((?:\n+\t.*)*)/gm,
  )) {
    for (const name of names.trim().split(/\s+/)) {
      const target = targets.get(name) ?? { needs: [], lines: [] };
      target.needs.push(...needs.split(/\s+/).filter(Boolean));
      target.lines.push(...recipe.split(/\n+\t[@+\s-]*/).filter(Boolean));
      targets.set(name, target);
    }
  }
  return targets;
}

export async function detectMake(repo: ProjectFiles): Promise<Toolchain | undefined> {
  const file = makefileOf(repo);
  if (!file) return undefined;
  const targets = await readTargets(repo);
  const make = (...candidates: string[]): string | undefined => {
    const target = candidates.find((name) => targets.has(name));
    return target && `make ${target}`;
  };
  const checks = { lint: make('lint'), types: make('typecheck'), test: make('test', 'check') };
  return { language: 'make', file, program: 'make', checks };
}
