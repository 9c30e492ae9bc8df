import { readRoot, type ProjectFiles, type Toolchain } from './toolchain.js';

const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_](dev|tests?))?\.txt$/;
const TESTS = /^(tests?|pytest\.ini|conftest\.py|test_.*\.py|.*_test\.py)$/;

/** `ownSetup` is true if the config has its own `setup`, which may or may not create `.venv`. */
export async function detectPython(repo: ProjectFiles, ownSetup: boolean): Promise<Toolchain | undefined> {
  const has = (file: string): boolean => repo.files.includes(file);
  const requirements = repo.files.filter((file) => REQUIREMENTS.test(file)).sort();
  const testFiles = repo.files.filter((file) => TESTS.test(file));
  const isPython = has('pyproject.toml') || has('setup.py') || testFiles.some((file) => file.includes('.'));
  if (!isPython && requirements.length === 0) return undefined;

  const project = await readRoot(repo, 'pyproject.toml');
  const declared = await Promise.all([...requirements, 'setup.cfg', 'tox.ini'].map((file) => readRoot(repo, file)));
  const tested = testFiles.length > 0 || [project, ...declared].some((text) => /\bpytest\b/.test(text));
  const linted = has('ruff.toml') || has('.ruff.toml') || /^\[tool\.ruff\b/m.test(project);
  const optional = project.split(/^\[/m).find((table) => table.startsWith('project.optional-dependencies]')) ?? '';
  const extras = ['dev', 'test', 'tests', 'testing'].filter((name) => new RegExp(`^${name} *=`, 'm').test(optional));

  if (has('uv.lock')) {
    const lockfile = await readRoot(repo, 'uv.lock');
    const run = (tool: string): string =>
      `uv run --no-sync ${lockfile.includes(`\nname = "${tool}"\n`) ? '' : `--with ${tool} `}python -m ${tool}`;
    return {
      program: 'uv',
      setup: ['uv sync --frozen', ...extras.map((name) => `--extra ${name}`)].join(' '),
      checks: { lint: linted ? `${run('ruff')} check` : undefined, test: tested ? run('pytest') : undefined },
    };
  }

  const installable = has('setup.py') || /^\[(project|build-system)\]/m.test(project);
  const packages = [
    ...requirements.map((file) => `-r ${file}`),
    ...(installable ? [extras.length > 0 ? `-e '.[${extras.join(',')}]'` : '-e .'] : []),
    ...(linted ? ['ruff'] : []),
    ...(tested ? ['pytest'] : []),
  ];
  // The system's folders are read-only, so packages go into the worktree.
  const python = ownSetup ? 'PATH="$PWD/.venv/bin:$PATH" python3' : '.venv/bin/python';
  return {
    program: 'python3',
    setup: packages.length > 0 ? `python3 -m venv .venv && ${python} -m pip install ${packages.join(' ')}` : undefined,
    checks: { lint: linted ? `${python} -m ruff check` : undefined, test: tested ? `${python} -m pytest` : undefined },
  };
}
