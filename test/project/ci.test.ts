import { describe, expect, test } from 'vitest';
import { CI, detect, found, job, node, PYTHON, workflow } from './projects.js';

test("CI's install, build and checks are used in order, and each says where it came from", async () => {
  const text = workflow({
    test: job(['npm ci --legacy-peer-deps', 'npm run build -w core', 'npm test && npm run check']),
  });
  const source = { file: CI, job: 'test' };
  for (const variant of [text, `\uFEFF${text.replaceAll('\n', '  \r\n')}`]) {
    expect(await detect({ ...node({ check: 'prettier --check .' }), [CI]: variant })).toEqual({
      setup: 'npm ci --legacy-peer-deps',
      setupSources: [source],
      checks: [
        { name: 'build', command: 'npm run build -w core', kind: 'build', source },
        { name: 'test', command: 'npm test', kind: 'test', source },
        { name: 'lint', command: 'npm run check', source },
      ],
      programs: ['npm'],
    });
  }
});

test.each([
  ['pnpm -r test', 'test'],
  ['npm test --workspaces', 'test'],
  ['pnpm --filter core run test', 'test'],
  ['yarn workspace core test', 'test'],
  ['yarn workspaces foreach -A run test', 'test'],
  ['npx turbo run test', 'test'],
  ['pnpm -r exec vitest run', 'test'],
  ['python runtests.py', 'test'],
  ['python scripts/check_links.py', 'check-links'],
  ['pnpm vitest run', 'test'],
  ['pnpm -r build', 'build'],
  ['npm run build --workspaces --if-present', 'build'],
  ['pnpm tsc --noEmit', 'types'],
  ['yarn prettier --check .', 'lint'],
])('%s is the check %s', async (command, name) => {
  const { commands, names } = await found({ a: job([command]) });
  expect([commands[0], names[0]]).toEqual([command, name]);
});

describe('which workflows are read', () => {
  const jobs = { a: job(['npm run unit']) };
  const isRead = async (files: Record<string, string>) =>
    (await detect({ ...node(), ...files })).checks[0].command === 'npm run unit';

  test.each([
    ['pull_request', true],
    [{ pull_request: { branches: ['main'], types: ['opened', 'synchronize'], paths: ['src/**'] } }, true],
    [{ push: { branches: ['main'] } }, true],
    [{ push: { tags: ['v*'] } }, false],
    [{ pull_request: { types: ['closed'] } }, false],
    [{ pull_request: { paths: ['docs/**', '*.md'] } }, false],
    [['pull_request_target', 'schedule', 'workflow_call'], false],
  ])('on: %j', async (on, read) => expect(await isRead({ [CI]: workflow(jobs, { on }) })).toBe(read));

  test('one for pushes counts only if none for pull requests tests', async () => {
    const files = { ...node(), '.github/workflows/a.yml': workflow(jobs, { on: 'push' }) };
    expect((await found({ test: job(['npm test']) }, files)).commands).toEqual(['npm test']);
    expect((await found({ lint: job(['npm run lint']) }, files)).commands).toEqual(['npm run lint', 'npm run unit']);
  });

  test('ours never does, and our job in another is left out', async () => {
    expect(await isRead({ '.github/workflows/ai-al-gaib.yml': workflow(jobs) })).toBe(false);
    const evidence = job(['npm run lint', { uses: 'acme/ai-al-gaib@v0' }]);
    expect(await found({ ...jobs, evidence })).toMatchObject({ commands: ['npm run unit'], reasons: [] });
  });

  test.each(['on: [', '', 'jobs: 3', 'a: &a [*a]'])('the broken %j is named, and the files decide', async (text) => {
    expect(await detect({ ...node(), [CI]: text })).toMatchObject({
      checks: [{ command: 'npm test' }],
      skipped: [{ source: { file: CI }, reason: 'is not a valid workflow' }],
    });
  });

  test('local workflows and actions are followed, with their inputs, and a loop of them ends', async () => {
    const on = { workflow_call: { inputs: { script: { default: 'test' }, flag: { default: '--ci' } } } };
    const steps = [{ uses: './.github/actions/install/' }, 'npm run ${{ inputs.script }} -- ${{ inputs.flag }}'];
    const again = { uses: './.github/workflows/shared.yml', with: { script: 'unit' } };
    const files = {
      ...node(),
      '.github/workflows/shared.yml': workflow({ inner: job(steps), again }, { on }),
      '.github/actions/install/action.yaml':
        'inputs: { flag: { default: --force } }\nruns: { using: composite, steps: [{ run: "npm ci ${{ inputs.flag }}", shell: bash }] }',
    };
    expect(await found({ again }, files)).toMatchObject({
      setup: 'npm ci --force',
      commands: ['npm run unit -- --ci'],
      files: ['.github/workflows/shared.yml'],
    });
  });
});

test.each([
  ["runner.os == 'linux'", true],
  ["${{ runner.os == 'Windows' }}", false],
  ["github.event_name == 'schedule'", false],
  ["github.ref == 'refs/heads/main'", false],
  ["startsWith(github.ref, 'refs/tags/')", false],
  ["github.repository == 'acme/app' && !github.event.pull_request.draft", true],
  ["github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository", true],
  ["contains(github.event.pull_request.labels.*.name, 'full')", false],
  ["needs.changes.outputs.code == 'true'", true],
  ["steps.cache.outputs.cache-hit == 'true'", false],
  ["github.repository == 'me/x' && needs.changes.outputs.code == 'true'", true],
  ["github.event.pull_request.base.repo.owner.login == 'me' && !(vars.A == 'a' || vars.B != 'b')", true],
  ["contains(fromJSON(needs.changes.outputs.list), 'a') && github.run_attempt > 1", true],
  ["github.repository == 'me/x' && github.event_name == 'schedule'", false],
  ['failure()', false],
  ['${{ !cancelled() }}', true],
  [false, false],
])('if: %s', async (condition, runs) => {
  const { commands } = await found({ a: job([{ run: 'npm run lint', if: condition }, 'npm test']) });
  expect(commands.includes('npm run lint')).toBe(runs);
});

test.each([
  [{ os: ['windows-latest', 'ubuntu-latest'], node: [18, 22, 20, 'nightly'] }, ['ubuntu-latest 22']],
  [{ os: ['ubuntu-latest'], node: [20, 22], exclude: [{ node: 22 }] }, ['ubuntu-latest 20']],
  [
    {
      include: [
        { os: 'macos-14', node: 24 },
        { os: 'ubuntu-24.04', node: 20 },
      ],
    },
    ['ubuntu-24.04 20'],
  ],
  [{ os: ['ubuntu-latest'], node: [20, 22], include: [{ node: 22, part: 'x' }] }, ['ubuntu-latest 22 x']],
  [{ os: ['ubuntu-latest'], node: [20, 22], part: ['a', 'b'] }, ['ubuntu-latest 22 a', 'ubuntu-latest 22 b']],
])('of the matrix %j, one platform is used', async (matrix, entries) => {
  const run = 'npm test -- ${{ matrix.os }} ${{ matrix.node }} ${{ matrix.part }}';
  const { commands } = await found({ a: job([run], { 'runs-on': '${{ matrix.os }}', strategy: { matrix } }) });
  expect(commands).toEqual(entries.map((entry) => `npm test -- ${entry}`));
});

test('a check that runs on one entry chooses that entry, and an install does not', async () => {
  const steps = [
    { run: 'npm install -D mocha@2', if: 'matrix.node == 10' },
    { run: 'cp tests/old.txt tests/data.txt', if: 'matrix.node == 10' },
    { run: 'mkdir build', if: 'matrix.node == 10' },
    { run: 'npm run lint', if: 'matrix.node == 20' },
    'npm test',
  ];
  const result = await found({ a: job(steps, { strategy: { matrix: { node: [10, 20, 22] } } }) });
  expect(result).toMatchObject({ setup: 'npm ci', commands: ['npm run lint', 'npm test'] });
});

test('jobs are merged: one install, no check twice, linters first, and the main suite is `test`', async () => {
  const result = await found({
    e2e: job(['npm install', 'npm run build', 'npm run test:e2e']),
    unit: job(['npm ci', 'npm run build', 'npm test']),
    again: job(['npm ci', 'npm run test']),
    lint: job(['npm ci', 'npm run format:check', 'npm run lint', 'npm run absent --if-present']),
    old: job(['npm ci', 'npm install typescript@4', 'npm run types']),
    browser: job(['npm ci', 'npx playwright install', 'npx playwright test']),
    release: job(['npm ci', 'npm run bundle']),
    summary: { needs: 'unit', steps: [{ run: 'exit 1' }, { uses: 'acme/sum-up@v1' }] },
  });
  expect(result).toMatchObject({
    setup: 'npm ci',
    names: ['lint-format-check', 'lint', 'build', 'test', 'test-e2e'],
    reasons: ['needs a browser', 'installs other versions of the dependencies', 'is part of a release or a deployment'],
  });
});

describe('what is skipped', () => {
  const scripts = { format: 'prettier --write .', db: 'run-s db:*', 'db:up': 'docker compose up' };
  const files = {
    ...node(scripts),
    'ci/tools.sh': '#!/bin/sh\nsudo make install',
    Makefile: 'style: a\na:\n\t@golangci-lint run',
  };

  test.each([
    ['sudo apt-get install -y libvips', 'needs system packages or root'],
    ['ci/tools.sh', 'needs system packages or root'],
    ['npm run db', 'needs Docker'],
    ['npm publish', 'publishes or deploys'],
    ['npx codecov', 'uploads a report'],
    ['npm audit', 'asks an outside database'],
    ['go run golang.org/x/vuln/cmd/govulncheck@latest ./...', 'asks an outside database'],
    ['go tool govulncheck ./...', 'asks an outside database'],
    ['go run github.com/goreleaser/goreleaser/v2@v2.1.0 release', 'publishes or deploys'],
    ['npm publish --dry-run', 'tries out a release'],
    ['npm run lint -- --since origin/main', "needs the pull request's commits"],
    ['npm run format', 'rewrites files'],
    ['make style', 'needs golangci-lint, which no command of the job installs'],
    ['deno lint', 'needs deno, which no command of the job installs'],
    ['npm run lint -- ${{ secrets.KEY }}', 'needs a secret'],
    ['npm run lint -- ${{ github.sha }}', 'needs a value that only GitHub has'],
    ['npm run lint -- $GITHUB_BASE_REF', 'needs a value that only GitHub has'],
    [{ run: 'npm run test:live', env: { STRIPE_KEY: '${{ secrets.STRIPE }}' } }, 'needs the secret STRIPE_KEY'],
    [{ run: 'npm run lint', 'continue-on-error': true }, 'is allowed to fail'],
    [{ run: 'npm run lint', 'working-directory': 'elsewhere' }, 'runs in a folder that is not in the repository'],
    [{ run: 'print(1)', shell: 'python' }, 'is not a bash script'],
    [{ uses: 'golangci/golangci-lint-action@v6' }, 'is an action, which only GitHub can run'],
  ])('the step %j', async (step, reason) => {
    expect(await found({ a: job([step, 'npm test']) }, files)).toMatchObject({
      commands: ['npm test'],
      files: [CI],
      reasons: [reason],
    });
  });

  test.each([
    [{ 'runs-on': 'macos-14' }, [], 'runs on another system'],
    [{ environment: 'production' }, [], 'needs an environment on GitHub'],
    [{ uses: 'acme/ci/.github/workflows/node.yml@v1' }, [], 'calls a workflow of another repository'],
    [
      { services: { db: { image: 'mongo', ports: ['27017:27017'] } } },
      [],
      'needs the service db: start it in the workflow, and list port 27017 in sandbox.ports',
    ],
    [{}, ['npm start &'], 'needs the server that an earlier step starts'],
    [{}, ['sudo systemctl start mysql'], 'needs the server that an earlier step starts'],
    [
      {},
      [{ uses: 'acme/mongodb-action@v1' }],
      'needs the service mongo: start it in the workflow, and list its port in sandbox.ports',
    ],
    [{}, ['rustup default "$MSRV"'], 'needs another toolchain'],
    [{}, [{ uses: 'actions/download-artifact@v4' }], 'needs the files of another job'],
    [{}, [{ uses: 'dtolnay/rust-toolchain@nightly' }], 'needs another toolchain'],
    [{}, ["sed -i 's/src/dist/' vitest.config.ts"], 'runs on files that the job has edited'],
  ])("the tests of a job with %j %j, so the package's own are used", async (fields, steps, reason) => {
    const result = await found({ a: job([...steps, 'npm run test:ci'], fields) });
    expect(result).toMatchObject({ setup: 'npm ci', commands: ['npm test'], files: ['package.json'] });
    expect(result.reasons).toContain(reason);
  });

  test('an unknown command, after a download that it may need', async () => {
    const { commands } = await found({ a: job(['curl -O https://example.com/tool', './tool verify', 'npm test']) });
    expect(commands).toEqual(['npm test']);
  });

  test('not a test that has a token for uploading coverage', async () => {
    const env = { CODECOV_TOKEN: '${{ secrets.CODECOV_TOKEN }}' };
    expect((await found({ a: job([{ run: 'npm run test:ci\nnpx codecov', env }], { env }) })).commands).toEqual([
      'npm run test:ci',
    ]);
  });

  test('not a test whose service and secret the config shares', async () => {
    const env = { KEY: '${{ secrets.KEY }}', PORT: '${{ job.services.db.ports[5432] }}' };
    const jobs = {
      a: job([{ run: 'npm run test:db', env }], {
        services: { db: { image: 'postgis/postgis', ports: ['5432/tcp'] } },
      }),
    };
    const result = await found(jobs, node(), { sandbox: { ports: [5432], env: ['KEY'] } });
    expect(result).toMatchObject({ commands: ['PORT=5432 npm run test:db'], reasons: [] });
  });
});

test('a language whose tests are skipped gets its usual ones, beside the tests of another', async () => {
  const files = { 'api/go.mod': 'module a', 'web/package.json': node()['package.json'] };
  const inFolder = (folder: string) => ({ defaults: { run: { 'working-directory': folder } } });
  const jobs = {
    api: job(['go test -tags db ./...'], { ...inFolder('api'), services: { db: { image: 'mongo' } } }),
    web: job(['npm ci', 'npm test'], inFolder('./web/')),
  };
  expect(await found(jobs, files)).toMatchObject({
    setup: 'cd web && npm ci',
    commands: ['cd web && npm test', 'cd api && go test ./...'],
    names: ['test', 'test-api'],
    programs: ['npm', 'go'],
  });
});

test("a config's own setup or checks replace CI's", async () => {
  const jobs = { a: job(['npm ci --force', 'npm audit', 'npm run unit']) };
  expect(await found(jobs, node(), { setup: 'bin/setup' })).toMatchObject({
    setup: 'bin/setup',
    commands: ['npm run unit'],
  });
  expect(await found(jobs, node(), { checks: { a: 'b' } })).toMatchObject({
    setup: 'npm ci --force',
    commands: ['b'],
    reasons: ["is not among the config's checks"],
  });

  const python = { a: job(['pip install -e .', 'pytest']) };
  expect((await found(python, PYTHON, { setup: 'bin/setup' })).commands).toEqual([
    'PATH="$PWD/.venv/bin:$PATH" python3 -m pytest',
  ]);
  expect((await found(python, PYTHON, { checks: { a: '.venv/bin/pytest' } })).setup).toMatch(
    /^python3 -m venv \.venv /,
  );
});
