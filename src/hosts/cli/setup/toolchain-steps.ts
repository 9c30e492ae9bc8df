import { posix } from 'node:path';
import { detectCommands } from '../../../project/detect.js';
import { Config } from '../../../config/schema.js';
import { inFolder, readText, type ProjectFiles } from '../../../project/stacks/files.js';
import { packageOf, readManifest } from '../../../project/stacks/node.js';
import { findStacks } from '../../../project/stacks/stacks.js';
import type { Language, Stack } from '../../../project/stacks/toolchain.js';

/** The lines of workflow steps that install every language that is found: a Makefile or a script may call any of them. */
export async function toolchainSteps(repo: ProjectFiles): Promise<string[]> {
  const stacks = await findStacks(repo, 'worktree');
  const { programs } = await detectCommands(repo, Config.parse({}));
  const firsts = stacks.filter((stack) => stacks.find(({ language }) => language === stack.language) === stack);
  const languages = await Promise.all(firsts.map(async (stack) => LANGUAGE_STEPS[stack.language](repo, stack)));
  // CI may use a manager of which the project has no lockfile.
  const managers = [...new Set([...stacks.map(({ program }) => program), ...programs])];
  const stepsOf = (program: string): Promise<string[]> =>
    managerSteps(
      program,
      repo,
      stacks.find((stack) => stack.program === program),
    );
  return [...languages, ...(await Promise.all(managers.map(stepsOf)))].flat();
}

const uses = (action: string, inputs: string): string[] => [`- uses: ${action}`, `  with: { ${inputs} }`];

/** The first of these files in the stack's folder or the root, or else `.tool-versions` if it names the tool. */
async function versionFile(
  repo: ProjectFiles,
  { folder }: Stack,
  names: readonly string[],
  tool: RegExp,
): Promise<string | undefined> {
  const own = [...names.map((name) => posix.join(folder, name)), ...names].find((path) => repo.files.includes(path));
  return own ?? (tool.test(await readText(repo, '.tool-versions')) ? '.tool-versions' : undefined);
}

// Caches are off, because set-up runs in the sandbox with a home of its own and would never fill them.
const LANGUAGE_STEPS: Record<Language, (repo: ProjectFiles, stack: Stack) => Promise<string[]> | string[]> = {
  async node(repo, stack) {
    const manifest = await readManifest(inFolder(repo, stack.folder));
    const declared =
      (manifest?.volta.node ?? manifest?.engines.node) ? posix.join(stack.folder, 'package.json') : undefined;
    const file = (await versionFile(repo, stack, ['.nvmrc', '.node-version'], /^node(js)?\s/m)) ?? declared;
    const version = file ? `node-version-file: ${file}` : 'node-version: 24';
    return uses('actions/setup-node@v6', `${version}, package-manager-cache: false`);
  },
  async python(repo, stack) {
    const project = posix.join(stack.folder, 'pyproject.toml');
    const declared = /^requires-python *=/m.test(await readText(repo, project)) ? project : undefined;
    const file = (await versionFile(repo, stack, ['.python-version'], /^python\s/m)) ?? declared;
    return uses('actions/setup-python@v6', file ? `python-version-file: ${file}` : "python-version: '3.x'");
  },
  go: (_, { folder }) => uses('actions/setup-go@v6', `go-version-file: ${posix.join(folder, 'go.mod')}, cache: false`),
  rust: () => ['- run: rustup toolchain install # the one in rust-toolchain.toml, else the default'],
  async java(repo, stack) {
    const file = await versionFile(repo, stack, ['.java-version'], /^java\s/m);
    return uses(
      'actions/setup-java@v5',
      `distribution: temurin, ${file ? `java-version-file: ${file}` : 'java-version: 21'}`,
    );
  },
  async ruby(repo, stack) {
    const file = await versionFile(repo, stack, ['.ruby-version'], /^ruby\s/m);
    // `default` reads the version from those files, and `ruby` is the latest release.
    const folder = file && file.includes('/') ? `, working-directory: ${stack.folder}` : '';
    return uses('ruby/setup-ruby@v1', `ruby-version: ${file ? 'default' : 'ruby'}${folder}`);
  },
  make: () => [],
};

async function managerSteps(program: string, repo: ProjectFiles, stack: Stack | undefined): Promise<string[]> {
  // A detected set-up installs the declared version itself, but one that the config names does not.
  if (stack?.pinned && program !== 'npm') return [`- run: npm install --global ${stack.pinned} # as in package.json`];
  const files = inFolder(repo, stack?.folder ?? '.');
  switch (program) {
    // Corepack is not used: Node 25 has dropped it, and it would download the manager again in each sandbox.
    case 'pnpm':
      return [`- run: npm install --global pnpm@${await pnpmOfLockfile(files)}`];
    case 'yarn':
      return [`- run: npm install --global ${packageOf(`yarn@${await yarnOfLockfile(files)}`) ?? 'yarn'}`];
    case 'bun':
      return uses('oven-sh/setup-bun@v2', 'no-cache: true');
    case 'uv':
      return uses('astral-sh/setup-uv@v7', 'enable-cache: false');
    case 'poetry':
      return ['- run: pipx install poetry --python python'];
    default:
      return [];
  }
}

/** A frozen install refuses the lockfile format of an older pnpm. */
async function pnpmOfLockfile(repo: ProjectFiles): Promise<string> {
  const format = /^lockfileVersion: *['"]?(\d+)/m.exec(await readText(repo, 'pnpm-lock.yaml'))?.[1];
  return format === '5' ? '7' : format === '6' ? '8' : '10';
}

/** Version 1 starts a later release if `yarnPath` names one. */
async function yarnOfLockfile(repo: ProjectFiles): Promise<string> {
  const berry = /^__metadata:/m.test(await readText(repo, 'yarn.lock'));
  return berry && !/^yarnPath:/m.test(await readText(repo, '.yarnrc.yml')) ? '4' : '1';
}
