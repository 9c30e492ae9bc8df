import * as z from 'zod';
import { readText, readToml, type ProjectFiles } from './files.js';
import { MAKE_PYTHON, type Toolchain } from './toolchain.js';

const REQUIREMENTS = /^(((dev|test)[-_])?requirements([-_](dev|tests?))?|requirements\/(dev|tests?|testing))\.txt$/;
const ROOT_TESTS = /^(pytest\.ini|conftest\.py|test_[^/]*\.py|[^/]*_test\.py)$/;
const TESTS = /^tests?\/.*\.py$|(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const FOR_DEVELOPERS = ['dev', 'test', 'tests', 'testing', 'lint'];

const table = z.record(z.string(), z.unknown());
const optional = <T extends z.ZodType>(shape: T) => shape.optional().catch(undefined);
const Poetry = z.object({
  group: optional(z.record(z.string(), z.object({ optional: z.boolean().optional() }))),
  extras: optional(table),
});
const Project = z.object({
  project: optional(z.object({ 'optional-dependencies': optional(table) })),
  'build-system': optional(table),
  'dependency-groups': optional(table),
  tool: optional(z.object({ ruff: optional(table), poetry: optional(Poetry) })),
});

const forDevelopers = (named: object = {}): string[] => FOR_DEVELOPERS.filter((name) => name in named);

/**
 * Where pip's packages go. 'worktree': into `.venv`. 'path': where CI's own commands find them. 'unknown': the config
 * has its own `setup`, which may or may not create `.venv`.
 */
export type PythonPlace = 'worktree' | 'path' | 'unknown';

const PYTHON = { worktree: '.venv/bin/python', path: 'python', unknown: 'PATH="$PWD/.venv/bin:$PATH" python3' };

export async function detectPython(repo: ProjectFiles, place: PythonPlace): Promise<Toolchain | undefined> {
  const has = (file: string): boolean => repo.files.includes(file);
  const requirements = repo.files.filter((file) => REQUIREMENTS.test(file)).sort();
  const file =
    ['pyproject.toml', 'setup.py', ...requirements].find(has) ?? repo.files.find((path) => ROOT_TESTS.test(path));
  if (!file) return undefined;

  const { project, tool, ...rest } = Project.parse(await readToml(repo, 'pyproject.toml'));
  const declared = await Promise.all(
    ['pyproject.toml', ...requirements, 'setup.cfg', 'tox.ini'].map((name) => readText(repo, name)),
  );
  const tested =
    repo.files.some((path) => ROOT_TESTS.test(path) || TESTS.test(path)) ||
    declared.some((text) => /\bpytest\b/.test(text));
  const linted = has('ruff.toml') || has('.ruff.toml') || tool?.ruff !== undefined;
  const extras = forDevelopers(project?.['optional-dependencies'] ?? tool?.poetry?.extras);
  const groups = forDevelopers(rest['dependency-groups']);
  const tools = [...(linted ? ['ruff'] : []), ...(tested ? ['pytest'] : [])];
  const found = (program: string, setup: string | undefined, run: (tool: string) => string): Toolchain => ({
    language: 'python',
    file,
    program,
    setup,
    checks: { lint: linted ? `${run('ruff')} check` : undefined, test: tested ? run('pytest') : undefined },
  });
  const flags = (flag: string, values: readonly string[]): string => values.map((name) => ` ${flag} ${name}`).join('');
  const notLocked = async (lockfile: string): Promise<string[]> => {
    const text = await readText(repo, lockfile);
    return tools.filter((name) => !text.includes(`\nname = "${name}"\n`));
  };

  if (has('uv.lock')) {
    const missing = await notLocked('uv.lock');
    const setup = `uv sync --frozen${flags('--extra', extras)}${flags('--group', groups)}`;
    return found(
      'uv',
      setup,
      (name) => `uv run --no-sync ${missing.includes(name) ? `--with ${name} ` : ''}python -m ${name}`,
    );
  }
  if (has('poetry.lock') || tool?.poetry) {
    const asked = forDevelopers(tool?.poetry?.group).filter((name) => tool?.poetry?.group?.[name]?.optional);
    const missing = has('poetry.lock')
      ? await notLocked('poetry.lock')
      : tools.filter((name) => !new RegExp(`^${name} *=|"${name}\\b`, 'm').test(declared[0] ?? ''));
    const install = `poetry install --no-interaction${flags('--extras', extras)}${flags('--with', asked)}`;
    const setup = missing.length > 0 ? `${install} && poetry run pip install ${missing.join(' ')}` : install;
    return found('poetry', setup, (name) => `poetry run python -m ${name}`);
  }

  const installable = has('setup.py') || project !== undefined || rest['build-system'] !== undefined;
  const packages =
    flags('-r', requirements) +
    (installable ? (extras.length > 0 ? ` -e '.[${extras.join(',')}]'` : ' -e .') : '') +
    flags('--group', groups) +
    tools.map((name) => ` ${name}`).join('');
  const pip = `${PYTHON[place]} -m pip install`;
  const setup = [
    place === 'path' ? MAKE_PYTHON : 'python3 -m venv .venv',
    // pip learned `--group` in 25.1.
    ...(groups.length > 0 ? [`${pip} 'pip>=25.1'`] : []),
    pip + packages,
  ];
  return found('python3', packages ? setup.join(' && ') : undefined, (name) => `${PYTHON[place]} -m ${name}`);
}
