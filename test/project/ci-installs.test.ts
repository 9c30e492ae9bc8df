import { describe, expect, test } from 'vitest';
import { found, job, node, PYTHON } from './projects.js';

const GLOBAL = 'npm install --global --prefix ~/.local';
const VENV = 'python3 -m venv ~/.local';

test.each([
  [['npm i -g mocha', 'mocha'], node(), `${GLOBAL.replace('install', 'i')} mocha && npm ci`],
  [
    ['corepack enable', 'npm i -g pnpm', 'pnpm i', 'pnpm test'],
    node({}, { packageManager: 'pnpm@9.1.0' }),
    `${GLOBAL} pnpm@9.1.0 && pnpm i`,
  ],
  [
    [{ uses: 'pnpm/action-setup@v4', with: { version: 8 } }, 'pnpm i', 'pnpm test'],
    node(),
    `${GLOBAL} pnpm@8 && pnpm i`,
  ],
  [
    ['npm i -fg corepack', 'pnpm i', 'pnpm test'],
    node({}, { packageManager: 'pnpm@9.1.0' }),
    `${GLOBAL} pnpm@9.1.0 && pnpm i`,
  ],
  [['npm i -gf mocha', 'mocha'], node(), `${GLOBAL.replace('install', 'i')} -f mocha && npm ci`],
  [['npm config set fund false', 'npm ci', 'npm test'], node(), 'npm_config_fund=false npm ci'],
  [['pip install --user \\\n  ".[test]"', 'pytest -v'], PYTHON, `${VENV} && pip install -e ".[test]"`],
  [
    ['pipx install poetry', 'poetry install', 'poetry run pytest'],
    PYTHON,
    `${VENV} && pip install poetry && poetry install`,
  ],
  [['uv sync --python 3.13', 'uv run pytest'], PYTHON, 'uv sync'],
  [['pip install ruff', 'ruff check'], PYTHON, `${VENV} && pip install ruff && python -m pip install -e . pytest`],
  [
    ['make deps', 'make test'],
    { ...PYTHON, Makefile: 'deps:\n\tpip install -e .\ntest:\n\tpytest' },
    `${VENV} && make deps`,
  ],
  [
    ['go install a.test/richgo@v1', 'richgo test ./...'],
    { 'go.mod': 'module a' },
    'GOBIN=~/.local/bin go install a.test/richgo@v1',
  ],
  [['./gradlew build'], { 'build.gradle': '', gradlew: '#!/bin/sh\ncurl x' }, './gradlew --version'],
  [
    [{ uses: 'ruby/setup-ruby@v1' }, 'bundle exec rake'],
    { Gemfile: '' },
    'bundle config set --global path ~/.gems && bundle install',
  ],
])('the installs of %j work with read-only system folders', async (steps, files, setup) => {
  expect(await found({ a: job(steps) }, files)).toMatchObject({
    setup,
    reasons: [],
    names: expect.arrayContaining(['test']),
  });
});

describe('tools that a job installs', () => {
  const GO = { 'go.mod': 'module a' };
  const INSTALL = 'go install a.test/cmd/apidiff@latest';
  const unit = job(['go test ./...']);

  test('a job that compares with a named branch is skipped, with its tool', async () => {
    const other = { uses: 'actions/checkout@v4', with: { ref: 'master' } };
    const compat = { steps: [{ run: INSTALL }, other, ...job(['apidiff -w old .']).steps] };
    expect(await found({ compat, unit }, GO)).toMatchObject({
      setup: undefined,
      commands: ['go test ./...'],
      reasons: ['needs another checkout'],
    });
  });

  test.each([
    'github.head_ref',
    'github.ref',
    'github.event.pull_request.head.sha',
    'github.event.pull_request.head.ref',
  ])('but not one that checks out %s', async (ref) => {
    const steps = [{ uses: 'actions/checkout@v4', with: { ref: `\${{ ${ref} }}` } }, { run: 'go test -v ./...' }];
    expect((await found({ a: { steps } }, GO)).commands).toEqual(['go test -v ./...']);
  });

  test.each([
    [['go install a.test/goveralls@v1', 'go test ./...', 'goveralls -service=github'], GO, undefined],
    [['npm ci', 'npm i -g codecov@3', 'npm test', 'codecov'], node(), 'npm ci'],
    [['pip install coveralls', 'pip install -e .', 'pytest', 'coveralls'], PYTHON, `${VENV} && pip install -e .`],
  ])('one that only a skipped step of %j uses is left out', async (steps, files, setup) => {
    expect(await found({ a: job(steps) }, files)).toMatchObject({ setup, reasons: ['uploads a report'] });
  });

  test('set-up goes on without one that no test needs, and then only its check fails', async () => {
    const result = await found({ compat: job([INSTALL, 'apidiff .']), unit }, GO);
    expect(result).toMatchObject({
      setup: `(GOBIN=~/.local/bin ${INSTALL} || true)`,
      commands: ['apidiff .', 'go test ./...'],
    });
  });
});

test.each([
  ['', 'tox -e py'],
  ['[tox]\nenvlist = py{310,311}, lint', 'tox -e py'],
  ['[tox]\nenv_list =\n  lint\n  3.12\n', 'tox -e py'],
  ['[tox]\r\nenvlist = flake8,docs,py\r\n[testenv:py39]\r\n', 'tox'],
])('with the tox.ini %j, `tox` is %s', async (ini, command) => {
  expect(await found({ a: job(['pip install coverage tox', 'tox']) }, { ...PYTHON, 'tox.ini': ini })).toMatchObject({
    setup: `${VENV} && pip install coverage tox`,
    commands: [command],
  });
});

test('a script that only prepares for a skipped action is no check, and its variables are dropped', async () => {
  const env = { CIBW_SKIP: 'cp38-*', PIP_DISABLE_PIP_VERSION_CHECK: 1, TZ: 'UTC' };
  const action = { uses: 'pypa/cibuildwheel@v3' };
  const jobs = {
    wheels: job(['pip install tomli-w', 'python scripts/use_setuptools.py', action], { env }),
    links: job(['python scripts/check_links.py', action]),
    tests: job(['pip install .', 'python -m unittest'], { env }),
  };
  expect(await found(jobs, PYTHON)).toMatchObject({
    setup: `${VENV} && TZ=UTC pip install -e .`,
    commands: ['python scripts/check_links.py', 'TZ=UTC python -m unittest'],
    reasons: [
      'is an action, which only GitHub can run',
      'only prepares for an action',
      'is an action, which only GitHub can run',
    ],
  });
});

test.each([
  ['rustup target add wasm32-unknown-unknown --toolchain stable', ['cargo test']],
  [{ uses: 'dtolnay/rust-toolchain@stable', with: { targets: 'thumbv7m-none-eabi' } }, ['cargo test']],
  ['rustup target add x86_64-unknown-linux-gnu', ['./test_wasm.js', 'cargo test']],
  ['rustup update && rustup default nightly', ['cargo check', 'cargo test']],
  ['rustup component add clippy', ['./test_wasm.js', 'cargo test']],
])('after %j, a script that may need another toolchain is skipped', async (step, commands) => {
  const result = await found({ a: job([step, './test_wasm.js', 'cargo test']) }, { 'Cargo.toml': '' });
  expect(result.commands).toEqual(commands);
  expect(result.reasons.includes('needs another toolchain')).toBe(!commands.includes('./test_wasm.js'));
});

test("where an install of the tests needs a value of GitHub's, the project's usual install makes up for it", async () => {
  const strategy = { matrix: { django: '${{ fromJSON(needs.list.outputs.versions) }}' } };
  const jobs = {
    list: job(['echo "versions=$(grep Django pyproject.toml | jq --slurp .)" >> $GITHUB_OUTPUT']),
    tests: job(['uv sync --no-install-package=django', 'uv pip install "${{ matrix.django }}"', '.venv/bin/pytest'], {
      needs: 'list',
      strategy,
    }),
  };
  const { setup, commands, reasons } = await found(jobs, { ...PYTHON, 'uv.lock': '' });
  expect(setup).toMatch(/uv sync --no-install-package=django && uv sync --inexact --frozen$/);
  expect(commands).toEqual(['.venv/bin/pytest']);
  expect(reasons).toContain('needs a value that only GitHub has');
});

test('a command that one job runs again with other variables is another check', async () => {
  const steps = [{ run: 'npm test', env: { DB: 'postgres' } }, 'npm test', 'npm test'];
  expect(await found({ a: job(steps) })).toMatchObject({ commands: ['DB=postgres npm test', 'npm test'], reasons: [] });
});

test.each([
  ['go mod tidy', true],
  ['cargo fmt --all', true],
  ['pip install black && black .', true],
  ['go mod tidy -diff', false],
  ['cargo fmt --all -- --check', false],
  ['go mod tidy\ngit diff --exit-code', false],
  ['test -z "$(go fmt ./...)"', false],
])('whether %j only repairs files, which fails nothing in CI: %s', async (step, isSkipped) => {
  const { reasons } = await found({ a: job([step, 'go test ./...']) }, { 'go.mod': 'module a\n' });
  expect(reasons.includes('rewrites files')).toBe(isSkipped);
});

test('a job that makes its own Go module does so in set-up, where it can download', async () => {
  const steps = ['go mod init example.com/a\ngo mod tidy\ngo test ./...'];
  expect(await found({ a: job(steps) }, { 'a.go': 'package a\n' })).toMatchObject({
    setup: 'go mod init example.com/a && go mod tidy',
    commands: ['go test ./...'],
    reasons: [],
  });
});

test('a module that a job makes on the side turns no check into set-up', async () => {
  const files = {
    'go.mod': 'module a\n',
    'smoke/main.go': 'package main\n',
    Makefile: 'smoke:\n\tgo mod init x\n\tgo run .\n',
  };
  const steps = [
    { run: 'go mod init x', 'working-directory': 'smoke' },
    'go mod tidy -diff',
    'make smoke',
    'go test ./...',
  ];
  expect((await found({ a: job(steps) }, files)).commands).toEqual([
    'cd smoke && go mod init x',
    'go mod tidy -diff',
    'make smoke',
    'go test ./...',
  ]);
});
