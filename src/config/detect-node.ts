import * as z from 'zod';
import { readRoot, type ProjectFiles, type Toolchain } from './toolchain.js';

const names = z.record(z.string(), z.unknown()).catch({});
const Manifest = z.object({
  packageManager: z.string().catch(''),
  scripts: names,
  dependencies: names,
  devDependencies: names,
  optionalDependencies: names,
  peerDependencies: names,
  workspaces: z.unknown().optional(),
  engines: names,
  volta: names,
});
type Manifest = z.infer<typeof Manifest>;

const LOCKFILES = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['pnpm-workspace.yaml', 'pnpm'],
] as const;

export async function detectNode(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('package.json')) return undefined;
  const manifest = parseManifest(await readRoot(repo, 'package.json'));
  // If package.json is broken, let set-up fail with npm's own message. Otherwise the work would pass as unverified.
  if (!manifest) return { program: 'npm', setup: 'npm install --no-package-lock', checks: {} };

  const { program, setup } = await installer(repo, manifest);
  const run = (...candidates: string[]): string | undefined => {
    const script = candidates.find((name) => isCheck(manifest.scripts[name]));
    return script && (program === 'npm' && script === 'test' ? 'npm test' : `${program} run ${script}`);
  };
  const types = run('typecheck', 'type-check', 'check-types', 'check:types', 'types');
  return { program, setup, checks: { lint: run('lint'), types, test: run('test') } };
}

export function parseManifest(text: string): Manifest | undefined {
  try {
    return Manifest.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** `npm init` writes a test script that only fails, and a script that rewrites files is no check. */
function isCheck(script: unknown): boolean {
  return typeof script === 'string' && script.trim() !== '' && !/no test specified|\s--(fix|write)(\s|$)/i.test(script);
}

async function installer(repo: ProjectFiles, manifest: Manifest): Promise<Omit<Toolchain, 'checks'>> {
  const has = (file: string): boolean => repo.files.includes(file);
  const declared = /^(npm|pnpm|yarn)@/.exec(manifest.packageManager)?.[1];
  const manager = declared ?? LOCKFILES.find(([file]) => has(file))?.[1];
  const { dependencies, devDependencies, optionalDependencies, peerDependencies, workspaces } = manifest;
  const needed =
    Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies }).length > 0 ||
    workspaces !== undefined ||
    has('pnpm-workspace.yaml');
  const use = (program: string, action: string): Omit<Toolchain, 'checks'> =>
    needed ? { program, setup: `${program} ${action}` } : { program };

  if (manager === 'pnpm')
    return use('pnpm', `install ${has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`);
  if (manager === 'yarn') {
    const berry = declared
      ? !manifest.packageManager.startsWith('yarn@1.')
      : has('.yarnrc.yml') || /^__metadata:/m.test(await readRoot(repo, 'yarn.lock'));
    if (!berry) return use('yarn', `install ${has('yarn.lock') ? '--frozen-lockfile' : '--no-lockfile'}`);
    // Yarn 2 and later must install before any script runs, and that writes a lockfile. Without one, npm is used.
    if (has('yarn.lock')) return { program: 'yarn', setup: 'yarn install --immutable' };
  }
  return use('npm', has('package-lock.json') || has('npm-shrinkwrap.json') ? 'ci' : 'install --no-package-lock');
}
