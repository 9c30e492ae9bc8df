import * as z from 'zod';
import { parsedAs } from '../../text/parsed.js';
import { readText, type ProjectFiles } from './files.js';
import type { Toolchain } from './toolchain.js';

const names = z.record(z.string(), z.unknown()).catch({});
const Manifest = z.object({
  packageManager: z.string().trim().toLowerCase().catch(''),
  scripts: names,
  dependencies: names,
  devDependencies: names,
  optionalDependencies: names,
  peerDependencies: names,
  workspaces: z.unknown().optional(),
  engines: names,
  devEngines: names,
  volta: names,
});
type Manifest = z.infer<typeof Manifest>;

const LOCKFILES = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['yarn.lock', 'yarn'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['bunfig.toml', 'bun'],
] as const;

export async function detectNode(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('package.json')) return undefined;
  const found = { language: 'node', file: 'package.json' } as const;
  const manifest = await readManifest(repo);
  // If package.json is broken, let set-up fail with npm's own message. Otherwise the work would pass as unverified.
  if (!manifest) return { ...found, program: 'npm', setup: 'npm install --no-package-lock', checks: {} };

  const { program, setup } = await installer(repo, manifest);
  const run = (...candidates: string[]): string | undefined => {
    const script = candidates.find((name) => isCheck(name, manifest.scripts));
    return script && (program === 'npm' && script === 'test' ? 'npm test' : `${program} run ${script}`);
  };
  const types = run('typecheck', 'type-check', 'check-types', 'check:types', 'types');
  const bunTests = program === 'bun' && repo.files.some((path) => /[._](test|spec)\.[cm]?[jt]sx?$/.test(path));
  const test = run('test') ?? (bunTests ? 'bun test' : undefined);
  const pinned = manifest.packageManager.startsWith(`${program}@`) ? packageOf(manifest.packageManager) : undefined;
  return {
    ...found,
    program,
    pinned,
    setup,
    checks: { lint: run('lint', 'lint:check', 'check:lint', 'lint-check', 'lint:ci'), types, test },
  };
}

export const readManifest = async (repo: ProjectFiles): Promise<Manifest | undefined> =>
  parsedAs(Manifest, await readText(repo, 'package.json'));

/** The npm package that provides a manager such as `yarn@4.5.0+sha512.abc`. `yarn` itself is only version 1. */
export function packageOf(manager: string): string | undefined {
  const [, name, version] =
    /^(npm|pnpm|yarn|bun)@[v^~]?(\d+(?:\.[\dx]+){0,2}(?:-[\w.]+)?|latest)(?:\+|$)/.exec(manager) ?? [];
  if (!name || !version) return undefined;
  return `${name === 'yarn' && parseInt(version) > 1 ? '@yarnpkg/cli-dist' : name}@${version}`;
}

export const isWorkspace = (repo: ProjectFiles, manifest: Manifest | undefined): boolean =>
  manifest?.workspaces !== undefined || repo.files.includes('pnpm-workspace.yaml');

/** `npm init` writes a test script that only fails, and a script that rewrites files is no check. */
function isCheck(name: string, scripts: Record<string, unknown>, callers: readonly string[] = []): boolean {
  const script = scripts[name];
  if (typeof script !== 'string' || script.trim() === '') return false;
  if (/\s--(no-fix|fix=false)(\s|$)/.test(script)) return true;
  const called = [...script.matchAll(/\b(?:npm run|(?:pnpm|yarn|bun)(?: run)?) ([\w:-]+)/g)].map(
    ([, other = '']) => other,
  );
  const repairs = (other: string): boolean =>
    name !== 'test' && other in scripts && !callers.includes(other) && !isCheck(other, scripts, [...callers, name]);
  return !/no test specified|\s--(fix|write)(\s|$)/i.test(script) && !called.some(repairs);
}

async function installer(repo: ProjectFiles, manifest: Manifest): Promise<Pick<Toolchain, 'program' | 'setup'>> {
  const has = (file: string): boolean => repo.files.includes(file);
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifest.packageManager)?.[1];
  const manager = declared ?? LOCKFILES.find(([file]) => has(file))?.[1];
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
  const needed =
    Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies }).length > 0 ||
    isWorkspace(repo, manifest);
  const use = (program: string, action: string): Pick<Toolchain, 'program' | 'setup'> =>
    needed ? { program, setup: `${program} ${action}` } : { program };

  if (manager === 'pnpm')
    return use('pnpm', `install ${has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`);
  if (manager === 'bun')
    return use('bun', `install ${has('bun.lock') || has('bun.lockb') ? '--frozen-lockfile' : '--no-save'}`);
  if (manager === 'yarn') {
    const berry = declared
      ? !manifest.packageManager.startsWith('yarn@1.')
      : has('.yarnrc.yml') || /^__metadata:/m.test(await readText(repo, 'yarn.lock'));
    if (!berry) return use('yarn', `install ${has('yarn.lock') ? '--frozen-lockfile' : '--no-lockfile'}`);
    // Yarn 2 and later must install before any script runs, and in CI it writes no lockfile unless it is told to.
    return { program: 'yarn', setup: `yarn install --${has('yarn.lock') ? 'immutable' : 'no-immutable'}` };
  }
  return use('npm', has('package-lock.json') || has('npm-shrinkwrap.json') ? 'ci' : 'install --no-package-lock');
}
