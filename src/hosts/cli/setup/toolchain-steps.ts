import { readText, type ProjectFiles } from '../../../config/stacks/files.js';
import { readManifest } from '../../../config/stacks/node.js';
import { findStacks } from '../../../config/stacks/stacks.js';

/** The lines of workflow steps that install every language in the root: a Makefile or a script may call any of them. */
export async function toolchainSteps(repo: ProjectFiles): Promise<string[]> {
  const found = await findStacks(repo, 'worktree');
  return (await Promise.all(found.map(({ program }) => stepsFor(program, repo)))).flat();
}

// Caches are off, because set-up runs in the sandbox with a home of its own and would never fill them.
async function stepsFor(program: string, repo: ProjectFiles): Promise<string[]> {
  switch (program) {
    case 'npm':
    case 'pnpm':
    case 'yarn':
      return nodeSteps(program, repo);
    case 'uv':
      return [...(await pythonSteps(repo)), ...uses('astral-sh/setup-uv@v7', 'enable-cache: false')];
    case 'python3':
      return pythonSteps(repo);
    case 'go':
      return uses('actions/setup-go@v6', 'go-version-file: go.mod, cache: false');
    case 'cargo':
      return ['- run: rustup toolchain install # the one in rust-toolchain.toml, else the default'];
    default:
      return [];
  }
}

const uses = (action: string, inputs: string): string[] => [`- uses: ${action}`, `  with: { ${inputs} }`];

async function versionFile(repo: ProjectFiles, names: readonly string[], tool: RegExp): Promise<string | undefined> {
  const own = names.find((name) => repo.files.includes(name));
  return own ?? (tool.test(await readText(repo, '.tool-versions')) ? '.tool-versions' : undefined);
}

async function pythonSteps(repo: ProjectFiles): Promise<string[]> {
  const declared = /^requires-python *=/m.test(await readText(repo, 'pyproject.toml')) ? 'pyproject.toml' : undefined;
  const file = (await versionFile(repo, ['.python-version'], /^python\s/m)) ?? declared;
  return uses('actions/setup-python@v6', file ? `python-version-file: ${file}` : "python-version: '3.x'");
}

async function nodeSteps(manager: string, repo: ProjectFiles): Promise<string[]> {
  const manifest = await readManifest(repo);
  const declared = (manifest?.volta.node ?? manifest?.engines.node) ? 'package.json' : undefined;
  const file = (await versionFile(repo, ['.nvmrc', '.node-version'], /^node(js)?\s/m)) ?? declared;
  const version = file ? `node-version-file: ${file}` : 'node-version: 24';
  const node = uses('actions/setup-node@v6', `${version}, package-manager-cache: false`);
  if (manager === 'npm') return node;

  // Corepack is not used: Node 25 has dropped it, and it would download the manager again in each sandbox.
  const pinned = /^\w+@(\d+\.\d+\.\d+(-[\w.]+)?)/.exec(manifest?.packageManager ?? '')?.[1];
  const spec = manager === 'pnpm' ? `pnpm@${pinned ?? (await pnpmOfLockfile(repo))}` : await yarnPackage(pinned, repo);
  return [...node, `- run: npm install --global ${spec}${pinned ? ' # as in package.json' : ''}`];
}

/** A frozen install refuses the lockfile format of an older pnpm. */
async function pnpmOfLockfile(repo: ProjectFiles): Promise<string> {
  const format = /^lockfileVersion: *['"]?(\d+)/m.exec(await readText(repo, 'pnpm-lock.yaml'))?.[1];
  return format === '5' ? '7' : format === '6' ? '8' : '10';
}

/** The npm package that provides Yarn. `yarn` is version 1, which starts a later release if `yarnPath` names one. */
async function yarnPackage(pinned: string | undefined, repo: ProjectFiles): Promise<string> {
  if (pinned) return pinned.startsWith('1.') ? `yarn@${pinned}` : `@yarnpkg/cli-dist@${pinned}`;
  const berry = /^__metadata:/m.test(await readText(repo, 'yarn.lock'));
  return berry && !/^yarnPath:/m.test(await readText(repo, '.yarnrc.yml')) ? '@yarnpkg/cli-dist@4' : 'yarn@1';
}
