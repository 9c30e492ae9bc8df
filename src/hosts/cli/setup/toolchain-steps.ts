import { posix } from 'node:path';
import { stringify } from 'yaml';
import { distinct } from '../../../change/lists.js';
import { ALL_TOOLS, type Service } from '../../../change/terms.js';
import { detectCommands, readWorkflows } from '../../../project/detect.js';
import type { Ci } from '../../../project/ci/read.js';
import { Config } from '../../../config/schema.js';
import { inFolder, readText, type ProjectFiles } from '../../../project/stacks/files.js';
import { packageOf, readManifest } from '../../../project/stacks/node.js';
import { findStacks } from '../../../project/stacks/stacks.js';
import type { Language, Stack } from '../../../project/stacks/toolchain.js';
import { versionIn, type Tool } from '../../../project/stacks/versions.js';
import { engineOf } from '../../../sandbox/services/engines.js';

/** The lines of workflow steps that install every language that is found: a Makefile or a script may call any of them. */
export async function toolchainSteps(repo: ProjectFiles, { withCaches = false } = {}): Promise<string[]> {
  const config = Config.parse({});
  const stacks = await findStacks(repo, 'worktree');
  const { programs, services = [] } = await detectCommands(repo, config);
  const { toolchains, ruby, actions = [], caches = [] } = (await readWorkflows(repo, config)) ?? {};
  const cacheOf = (tool: string): string | undefined => (withCaches ? cacheInputs(caches, tool) : undefined);
  const asked: Partial<Record<Language, string>> = { ...toolchains, ruby };
  const all = [...stacks, ...ALL_TOOLS.flatMap((language) => (asked[language] ? { language, folder: '.' } : []))];
  const firsts = distinct(all, ({ language }) => language);
  const languages = await Promise.all(
    firsts.map(async ({ language, folder }) =>
      LANGUAGE_STEPS[language](repo, folder, asked[language], cacheOf(language)),
    ),
  );
  // CI may use a manager of which the project has no lockfile.
  const managers = [...new Set([...stacks.map(({ program }) => program), ...programs])];
  const stackOf = (program: string): Stack | undefined => stacks.find((stack) => stack.program === program);
  const others = [...actions.map(copied), ...serverPackages(services).map(installStep)];
  const managing = await Promise.all(managers.map((each) => managerSteps(each, repo, stackOf(each), cacheOf(each))));
  // setup-node asks the package manager where its cache is, so it runs a second time once that is installed.
  const late = (withCaches ? caches : [])
    .filter(asksManager)
    .map((step) => copied({ ...step, uses: 'actions/setup-node@v6' }));
  return [...languages, ...managing, ...late, ...others].flat();
}

const uses = (action: string, inputs: string): string[] => [`- uses: ${action}`, `  with: { ${inputs} }`];

/** A step of CI, without the inputs that only its own run knows. */
function copied(step: { uses: string; with: Record<string, string> }): string[] {
  const inputs = Object.entries(step.with).filter(([, value]) => !/[«$]/.test(value));
  const copy = { uses: step.uses, ...(inputs.length > 0 && { with: Object.fromEntries(inputs) }) };
  return stringify([copy], { lineWidth: 0 }).trimEnd().split('\n');
}

type Caching = Ci['caches'][number];

const asksManager = ({ with: { cache = '' } }: Caching): boolean => /^(pnpm|yarn)$/.test(cache);

/** What CI tells the action of this tool about caching, as inputs. Undefined if it leaves that off. */
function cacheInputs(caches: readonly Caching[], tool: string): string | undefined {
  const step = caches.find((each) => each.uses.includes(`/setup-${tool}@`));
  if (!step || asksManager(step)) return undefined;
  return Object.entries(step.with)
    .map(([name, value]) => `${name}: ${/^[\w./-]+$/.test(value) ? value : JSON.stringify(value)}`)
    .join(', ');
}

/** GitHub's Ubuntu image has PostgreSQL and MySQL. */
export const serverPackages = (services: readonly Service[]): string[] =>
  services.some(({ image }) => engineOf(image) === 'redis') ? ['redis-server'] : [];

const installStep = (name: string): string[] => [
  `- run: sudo apt-get update && sudo apt-get install -y ${name} # the sandbox starts its own for each trial`,
];

/** The first of these files in the folder or the root, or else `.tool-versions` if it names the tool. */
async function versionFile(
  repo: ProjectFiles,
  folder: string,
  names: readonly string[],
  tool: RegExp,
): Promise<string | undefined> {
  const own = [...names.map((name) => posix.join(folder, name)), ...names].find((path) => repo.files.includes(path));
  return own ?? (tool.test(await readText(repo, '.tool-versions')) ? '.tool-versions' : undefined);
}

/** CI's version comes first. A file that names the same one is better still, as the step then follows it. */
async function versionInput(
  repo: ProjectFiles,
  tool: Tool,
  { file, asked }: { file: string | undefined; asked: string | undefined },
): Promise<string | undefined> {
  if (file && (!asked || asked === (await versionIn(repo, file, tool)))) return `${tool}-version-file: ${file}`;
  return asked && `${tool}-version: '${asked}'`;
}

type Steps = (
  repo: ProjectFiles,
  folder: string,
  asked: string | undefined,
  cache: string | undefined,
) => Promise<string[]> | string[];

const joined = (...inputs: (string | undefined)[]): string => inputs.filter(Boolean).join(', ');

const LANGUAGE_STEPS: Record<Language, Steps> = {
  async node(repo, folder, asked, cache) {
    const manifest = await readManifest(inFolder(repo, folder));
    const declared = (manifest?.volta.node ?? manifest?.engines.node) ? posix.join(folder, 'package.json') : undefined;
    const file = (await versionFile(repo, folder, ['.nvmrc', '.node-version'], /^node(js)?\s/m)) ?? declared;
    const version = (await versionInput(repo, 'node', { file, asked })) ?? 'node-version: 24';
    return uses('actions/setup-node@v6', joined(version, cache ?? 'package-manager-cache: false'));
  },
  async python(repo, folder, asked, cache) {
    const project = posix.join(folder, 'pyproject.toml');
    const declared = /^requires-python *=/m.test(await readText(repo, project)) ? project : undefined;
    const file = (await versionFile(repo, folder, ['.python-version'], /^python\s/m)) ?? declared;
    const version = (await versionInput(repo, 'python', { file, asked })) ?? "python-version: '3.x'";
    return uses('actions/setup-python@v6', joined(version, cache));
  },
  async go(repo, folder, asked, cache) {
    const version = await versionInput(repo, 'go', { file: posix.join(folder, 'go.mod'), asked });
    return uses('actions/setup-go@v6', joined(version, cache ?? 'cache: false'));
  },
  rust: (repo, _, asked = '') =>
    /^[\w.-]+$/.test(asked) && !repo.files.some((path) => /^rust-toolchain(\.toml)?$/.test(path))
      ? [`- run: rustup toolchain install ${asked} --profile default && rustup default ${asked}`]
      : ['- run: rustup toolchain install # the one in rust-toolchain.toml, else the default'],
  async java(repo, folder, asked, cache) {
    const file = await versionFile(repo, folder, ['.java-version'], /^java\s/m);
    // The action's first version called Java 8 `1.8`.
    const version = await versionInput(repo, 'java', { file, asked: asked?.replace(/^1\./, '') });
    return uses('actions/setup-java@v5', joined('distribution: temurin', version ?? 'java-version: 21', cache));
  },
  async ruby(repo, folder, asked) {
    const file = await versionFile(repo, folder, ['.ruby-version'], /^ruby\s/m);
    // `default` reads the version from those files, and `ruby` is the latest release.
    const place = file && file.includes('/') ? `, working-directory: ${folder}` : '';
    return uses('ruby/setup-ruby@v1', `ruby-version: ${asked ? `'${asked}'` : file ? 'default' : 'ruby'}${place}`);
  },
  make: () => [],
};

async function managerSteps(
  program: string,
  repo: ProjectFiles,
  stack: Stack | undefined,
  cache: string | undefined,
): Promise<string[]> {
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
      return uses('astral-sh/setup-uv@v7', cache ?? 'enable-cache: false');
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
