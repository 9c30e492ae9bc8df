import { readText, readToml, type ProjectFiles } from './files.js';
import type { Toolchain } from './toolchain.js';

export async function detectGo(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('go.mod')) return undefined;
  const vendored = repo.files.some((path) => path.startsWith('vendor/'));
  const downloads = /^require\b/m.test(await readText(repo, 'go.mod')) && !vendored;
  return {
    language: 'go',
    file: 'go.mod',
    program: 'go',
    setup: downloads ? 'go mod download' : undefined,
    checks: { vet: 'go vet ./...', test: 'go test ./...' },
  };
}

export async function detectCargo(repo: ProjectFiles): Promise<Toolchain | undefined> {
  if (!repo.files.includes('Cargo.toml')) return undefined;
  // Without a lockfile `cargo fetch` would write one.
  const locked = repo.files.includes('Cargo.lock');
  const workspace = 'workspace' in (await readToml(repo, 'Cargo.toml'));
  const flags = `${workspace ? ' --workspace' : ''}${locked ? ' --locked' : ''}`;
  return {
    language: 'rust',
    file: 'Cargo.toml',
    program: 'cargo',
    setup: locked ? 'cargo fetch --locked' : undefined,
    checks: { types: `cargo check${flags}`, test: `cargo test${flags}` },
  };
}

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

/** Maven and Gradle fetch dependencies as they build. Only their wrappers need a set-up, to download the tool. */
export function detectJava(repo: ProjectFiles): Toolchain | undefined {
  const file = ['pom.xml', ...GRADLE_FILES].find((name) => repo.files.includes(name));
  if (!file) return undefined;
  const [program, task] = file === 'pom.xml' ? ['mvn', '--batch-mode test'] : ['gradle', '--no-daemon test'];
  const found = { language: 'java', file } as const;
  if (!repo.files.includes(`${program}w`)) return { ...found, program, checks: { test: `${program} ${task}` } };
  return { ...found, program: 'java', setup: `./${program}w --version`, checks: { test: `./${program}w ${task}` } };
}
