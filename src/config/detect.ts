import { detectNode } from './detect-node.js';
import { detectPython } from './detect-python.js';
import type { Config } from './schema.js';
import { readRoot, type ProjectFiles, type Toolchain } from './toolchain.js';

/** Words that `sh` handles itself, so that PATH need not hold them. */
const SHELL_WORDS = new Set(
  'alias case cd command echo eval exec exit export false for if printf read set source test time trap true type ulimit umask unset until while'.split(
    ' ',
  ),
);

const TOOLCHAINS = new Set(['npm', 'pnpm', 'yarn', 'uv', 'go', 'cargo', 'make']);

/** The config's set-up and checks, or else detected ones. `programs` must be on PATH before the set-up runs. */
export async function detectCommands(
  repo: ProjectFiles,
  config: Config,
): Promise<{ setup?: string; checks: { name: string; command: string }[]; programs: string[] }> {
  const ownSetup = config.setup !== undefined;
  const found = ownSetup && config.checks ? [] : await detectToolchains(repo, ownSetup);
  // Many repositories use a second language only for tooling, so prefer the toolchain that has tests.
  const main = found.find(({ checks }) => checks.test) ?? found.find(({ checks }) => list(checks).length > 0);
  const installer = main && main.program !== 'make' ? main : found.find(({ setup }) => setup);

  const setup = config.setup ?? installer?.setup;
  const programs = [
    setup && (ownSetup ? leadingProgram(setup) : installer?.program),
    ...(config.checks ? Object.values(config.checks).map(toolchainOf) : [main?.program]),
  ];
  return {
    ...(setup ? { setup } : {}),
    checks: list(config.checks ?? main?.checks ?? {}),
    programs: [...new Set(programs.flatMap((program) => (program ? [program] : [])))],
  };
}

function list(checks: Toolchain['checks']): { name: string; command: string }[] {
  return Object.entries(checks).flatMap(([name, command]) => (command ? [{ name, command }] : []));
}

function leadingProgram(command: string): string | undefined {
  const word = /^\w[\w.+-]*(?=\s|;|&|$)(?!\s*\(|.*\|\|)/.exec(command)?.[0];
  return word && !SHELL_WORDS.has(word) ? word : undefined;
}

/** The toolchain that a check starts with. Other programs are not required up front, as set-up may install them. */
function toolchainOf(command: string): string | undefined {
  const program = leadingProgram(command);
  return program && TOOLCHAINS.has(program) ? program : undefined;
}

export async function detectToolchains(repo: ProjectFiles, ownSetup: boolean): Promise<Toolchain[]> {
  const found = await Promise.all([
    detectNode(repo),
    detectGo(repo),
    detectCargo(repo),
    detectPython(repo, ownSetup),
    detectMake(repo),
  ]);
  return found.filter((toolchain) => toolchain !== undefined);
}

async function detectGo(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('go.mod')) return undefined;
  const downloads = /^require\b/m.test(await readRoot(repo, 'go.mod')) && !repo.files.includes('vendor');
  return {
    program: 'go',
    setup: downloads ? 'go mod download' : undefined,
    checks: { vet: 'go vet ./...', test: 'go test ./...' },
  };
}

async function detectCargo(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('Cargo.toml')) return undefined;
  // Without a lockfile `cargo fetch` would write one.
  const locked = repo.files.includes('Cargo.lock');
  const workspace = /^\[workspace\]/m.test(await readRoot(repo, 'Cargo.toml'));
  const flags = `${workspace ? ' --workspace' : ''}${locked ? ' --locked' : ''}`;
  return {
    program: 'cargo',
    setup: locked ? 'cargo fetch --locked' : undefined,
    checks: { types: `cargo check${flags}`, test: `cargo test${flags}` },
  };
}

async function detectMake(repo: ProjectFiles): Promise<Toolchain | undefined> {
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => repo.files.includes(name));
  if (!file) return undefined;
  const rules = (await readRoot(repo, file)).matchAll(/^(\w[^:=#\n]*)::?(?![:=])/gm);
  const targets = new Set([...rules].flatMap(([, names = '']) => names.split(/\s+/)));
  const make = (...candidates: string[]): string | undefined => {
    const target = candidates.find((name) => targets.has(name));
    return target && `make ${target}`;
  };
  return { program: 'make', checks: { lint: make('lint'), types: make('typecheck'), test: make('test', 'check') } };
}
