import { expect, test } from 'vitest';
import { detectCommands } from '../../src/project/detect.js';
import { Config } from '../../src/config/schema.js';
import { decode } from '../../src/text/decode.js';

const detect = (files, config = {}) =>
  detectCommands(
    { files: Object.keys(files), read: async (path) => files[path] && decode(Buffer.from(files[path])) },
    Config.parse(config),
  );
const node = (fields = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'vitest' }, dependencies: { a: '1' }, ...fields }),
});
const PROJECT = '[project]\nname = "a"\n[project.optional-dependencies]\ntest = ["pytest"]\n';
const GLOBAL = 'npm install --global --prefix ~/.local';
const GROUPS = 'project.name = "a"\n["dependency-groups"]\ntest = ["pytest"]\ndocs = []\n';
const BUNDLE = 'bundle config set --global path ~/.gems && bundle install';
const VENV = 'python3 -m venv .venv && .venv/bin/python -m pip install';

test.each([
  ['npm', { ...node(), 'package-lock.json': '' }, 'npm ci', 'npm test'],
  ['npm', node(), 'npm install --no-package-lock', 'npm test'],
  ['npm', node({ dependencies: {} }), undefined, 'npm test'],
  ['npm', node({ dependencies: {}, workspaces: ['a'] }), 'npm install --no-package-lock', 'npm test'],
  ['npm', { 'package.json': '\uFEFF{"scripts":\r\n{"test":"x"}}' }, undefined, 'npm test'],
  ['npm', { 'package.json': '{' }, 'npm install --no-package-lock', undefined],
  ['pnpm', { ...node(), 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', 'pnpm run test'],
  [
    'npm',
    { ...node({ packageManager: 'pnpm@9.0.0' }), 'yarn.lock': '' },
    `${GLOBAL} pnpm@9.0.0 && pnpm install --no-lockfile`,
    'pnpm run test',
  ],
  ['yarn', { ...node(), 'yarn.lock': '# v1' }, 'yarn install --frozen-lockfile', 'yarn run test'],
  ['yarn', { ...node(), 'yarn.lock': '\r\n__metadata:\r\n' }, 'yarn install --immutable', 'yarn run test'],
  [
    'npm',
    node({ packageManager: 'yarn@4.1.0' }),
    `${GLOBAL} @yarnpkg/cli-dist@4.1.0 && yarn install --no-immutable`,
    'yarn run test',
  ],
  [
    'uv',
    { 'pyproject.toml': PROJECT, 'uv.lock': '[[package]]\nname = "pytest"\n' },
    'uv sync --frozen --extra test',
    'uv run --no-sync python -m pytest',
  ],
  ['python3', { 'pyproject.toml': PROJECT }, `${VENV} -e '.[test]' pytest`, '.venv/bin/python -m pytest'],
  [
    'python3',
    { 'requirements.txt': '', 'tests/test_a.py': '' },
    `${VENV} -r requirements.txt pytest`,
    '.venv/bin/python -m pytest',
  ],
  ['go', { 'go.mod': 'module a\nrequire b v1.0.0' }, 'go mod download', 'go test ./...'],
  ['go', { 'go.mod': 'module a', ...node({ scripts: { lint: 'x' } }) }, undefined, 'go test ./...'],
  ['cargo', { 'Cargo.toml': '', 'Cargo.lock': '' }, 'cargo fetch --locked', 'cargo test --locked'],
  ['cargo', { 'Cargo.toml': '[workspace]' }, undefined, 'cargo test --workspace'],
  ['bun', { ...node(), 'bun.lock': '' }, 'bun install --frozen-lockfile', 'bun run test'],
  [
    'bun',
    { ...node({ scripts: {} }), 'bun.lockb': '', 'src/a.test.ts': '' },
    'bun install --frozen-lockfile',
    'bun test',
  ],
  ['npm', node({ packageManager: ' Bun@1.2.0 ' }), `${GLOBAL} bun@1.2.0 && bun install --no-save`, 'bun run test'],
  ['npm', node({ packageManager: 'npm@10.9.0', dependencies: {} }), `${GLOBAL} npm@10.9.0`, 'npm test'],
  [
    'npm',
    node({ packageManager: 'yarn@1.22.22+sha512.abc' }),
    `${GLOBAL} yarn@1.22.22 && yarn install --no-lockfile`,
    'yarn run test',
  ],
  [
    'poetry',
    {
      'pyproject.toml': '[tool.poetry.group.test]\r\noptional = true',
      'poetry.lock': '[[package]]\r\nname = "pytest"\r\n',
      'tests/test_a.py': '',
    },
    'poetry install --no-interaction --with test',
    'poetry run python -m pytest',
  ],
  [
    'poetry',
    { 'pyproject.toml': PROJECT, 'poetry.lock': '' },
    'poetry install --no-interaction --extras test && poetry run pip install pytest',
    'poetry run python -m pytest',
  ],
  [
    'python3',
    { 'pyproject.toml': GROUPS },
    `${VENV} 'pip>=25.1' && .venv/bin/python -m pip install -e . --group test pytest`,
    '.venv/bin/python -m pytest',
  ],
  [
    'uv',
    { 'pyproject.toml': GROUPS, 'uv.lock': '' },
    'uv sync --frozen --group test',
    'uv run --no-sync --with pytest python -m pytest',
  ],
  ['mvn', { 'pom.xml': '', 'core/pom.xml': '' }, undefined, 'mvn --batch-mode test'],
  ['java', { 'pom.xml': '', mvnw: '' }, './mvnw --version', './mvnw --batch-mode test'],
  ['gradle', { 'build.gradle': '' }, undefined, 'gradle --no-daemon test'],
  ['java', { 'settings.gradle.kts': '', gradlew: '' }, './gradlew --version', './gradlew --no-daemon test'],
  ['bundle', { Gemfile: '', 'spec/a_spec.rb': '' }, BUNDLE, 'bundle exec rspec'],
  ['bundle', { Gemfile: '', Rakefile: '', 'test/test_a.rb': '' }, BUNDLE, 'bundle exec rake test'],
  ['bundle', { Gemfile: '', 'bin/rails': '', 'test/models/a_test.rb': '' }, BUNDLE, 'bin/rails test'],
  ['make', { Makefile: '.PHONY: test\r\nall test: a\r\n\ttrue' }, undefined, 'make test'],
  ['make', { Makefile: 'test := 1\ncheck:\n\ttrue' }, undefined, 'make check'],
])('%s, case %#', async (program, files, setup, command) => {
  const found = await detect(files);
  expect([found.programs, found.setup]).toEqual([[program], setup]);
  expect(found.checks.find(({ name }) => name === 'test')?.command).toBe(command);
});

test.each([
  {},
  { tests: '', 'README.md': '' },
  node({ dependencies: {}, scripts: { test: 'echo "Error: no test specified" && exit 1', lint: 'eslint --fix .' } }),
])('nothing is found in %j', async (files) => expect(await detect(files)).toEqual({ checks: [], programs: [] }));

test('static checks come first', async () => {
  const { checks } = await detect(node({ scripts: { test: 'a', 'type-check': 'b', lint: 'c' } }));
  expect(checks.map(({ name }) => name)).toEqual(['lint', 'types', 'test']);
});

test('each language that has tests is checked, in its own folder', async () => {
  const manifest = node()['package.json'];
  const files = {
    'backend/go.mod': 'module a\nrequire b v1.0.0',
    'frontend/package.json': manifest,
    'frontend/package-lock.json': '',
    'examples/app/package.json': manifest,
    'docs/Gemfile': '',
  };
  expect(await detect(files)).toEqual({
    setup: '(cd backend && go mod download) && (cd frontend && npm ci)',
    setupSources: [{ file: 'backend/go.mod' }, { file: 'frontend/package.json' }],
    checks: [
      { name: 'vet', command: 'cd backend && go vet ./...', source: { file: 'backend/go.mod' } },
      { name: 'test', command: 'cd backend && go test ./...', kind: 'test', source: { file: 'backend/go.mod' } },
      {
        name: 'test-frontend',
        command: 'cd frontend && npm test',
        kind: 'test',
        source: { file: 'frontend/package.json' },
      },
    ],
    programs: ['go', 'npm'],
  });
});

test("a workspace's packages are left to its root", async () => {
  const { checks } = await detect({
    ...node({ workspaces: ['packages/*'] }),
    'packages/a/package.json': node()['package.json'],
  });
  expect(checks.map(({ command }) => command)).toEqual(['npm test']);
});

test("the config's checks get no set-up for a language that they do not use", async () => {
  const files = { ...node(), Gemfile: '', 'spec/a_spec.rb': '' };
  expect((await detect(files, { checks: { test: 'npm test' } })).programs).toEqual(['npm']);
  expect((await detect(files, { checks: { test: 'bundle exec rspec' } })).programs).toEqual(['npm', 'bundle']);
});

test("a Makefile's tests get the language's set-up", async () => {
  const found = await detect({ ...node({ scripts: {} }), Makefile: 'test:' });
  expect(found).toMatchObject({ setup: 'npm install --no-package-lock', programs: ['npm', 'make'] });
});

test.each([
  [{ setup: '' }, undefined, ['test'], ['npm']],
  [{ checks: {} }, 'npm install --no-package-lock', [], ['npm']],
  [{ setup: '', checks: { z: 'tox', a: 'b' } }, undefined, ['z', 'a'], []],
  [{ setup: 'bun install' }, 'bun install', ['test'], ['bun', 'npm']],
])('the config %j wins', async (config, setup, names, programs) => {
  const found = await detect(node(), config);
  expect([found.setup, found.checks.map(({ name }) => name), found.programs]).toEqual([setup, names, programs]);
});

test.each(['./setup.sh', 'bin/setup', 'CI=1 npm ci', 'cd web && npm ci', '$TOOL x', '(npm ci)', 'uv sync || true'])(
  'the set-up %j demands no program',
  async (setup) => expect((await detect({}, { setup })).programs).toEqual([]),
);
