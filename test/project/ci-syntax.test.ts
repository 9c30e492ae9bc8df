import { describe, expect, test } from 'vitest';
import { CI, detect, found, job, node, PYTHON, workflow } from './projects.js';

test('the steps of a parallel group run in order', async () => {
  const parallel = [{ run: 'npm run build' }, { run: 'npm run unit' }, { uses: 'acme/scan@v1' }];
  expect(await found({ a: job([{ parallel }, { later: 'x' }]) })).toMatchObject({
    commands: ['npm run build', 'npm run unit'],
    reasons: ['is an action, which only GitHub can run', 'is a kind of step that cannot be read'],
  });
});

test.each([
  ['npm start', [], false],
  ['npm run start:test', [], false],
  ['npm run build', [{ cancel: 'it' }], false],
  ['npm run build', [], true],
  ['node links.js', [{ wait: ['other', 'it'] }], true],
  ['node links.js', [{ 'wait-all': null }], true],
])('the background step %s, before %j', async (run, end, ends) => {
  expect(await found({ a: job([{ id: 'it', run, background: true }, 'npm run unit', ...end]) })).toMatchObject(
    ends
      ? { commands: [run, 'npm run unit'], reasons: [] }
      : {
          reasons: expect.arrayContaining([
            'stays running in the background',
            'needs the server that an earlier step starts',
          ]),
        },
  );
});

describe('a matrix from another job', () => {
  const steps = ['npm run lint', 'npm test --workspace packages/${{ matrix.package }}'];
  const list = '${{ fromJSON(needs.list.outputs.it) }}';

  test.each([list, { package: list }, { node: [22], include: list }])('%j is not taken for empty', async (matrix) => {
    expect(await found({ a: job(steps, { strategy: { matrix } }) })).toMatchObject({
      commands: ['npm run lint', 'npm test'],
      reasons: ['needs a value that only GitHub has', 'runs only in CI'],
    });
  });

  test('is read if that job writes it out', async () => {
    const outputs = { it: '${{ steps.set.outputs.it }}' };
    const jobs = {
      list: { outputs, steps: [{ id: 'set', run: `echo 'it=["a","b"]' >> "$GITHUB_OUTPUT"` }] },
      a: job(steps, { needs: 'list', strategy: { matrix: { package: list } } }),
    };
    expect(await found(jobs)).toMatchObject({
      commands: ['npm run lint', 'npm test --workspace packages/a', 'npm test --workspace packages/b'],
      reasons: [],
    });
  });
});

test.each([
  ['echo "DIR=src" >> $GITHUB_ENV', ['npm run lint -- src', 'npm test']],
  ['echo "DIR=$(ls)" >> $GITHUB_ENV', ['npm test']],
])('an expression sees what %s set', async (step, commands) => {
  const result = await found({ a: job([step, 'npm run lint -- ${{ env.DIR }}', 'npm test']) });
  expect(result.commands.map((command) => command.replace('DIR=src ', ''))).toEqual(commands);
});

test.each(['./', '$/'])('%s names this repository, and a local action is never taken for plumbing', async (prefix) => {
  const steps = [{ uses: `${prefix}setup` }, { uses: `${prefix}cache` }, 'npm run unit'];
  const files = {
    ...node(),
    '.github/workflows/shared.yml': workflow({ inner: job(steps) }, { on: 'workflow_call' }),
    'setup/action.yml': 'runs: { using: composite, steps: [{ run: npm ci --force, shell: bash }] }',
    'cache/action.yml': 'runs: { using: node24, main: index.js }',
  };
  expect(await found({ a: { uses: `${prefix}.github/workflows/shared.yml` } }, files)).toMatchObject({
    setup: 'npm ci --force',
    commands: ['npm run unit'],
    reasons: ['is an action, which only GitHub can run'],
  });
});

test.each([
  [['cmake -B ${{ github.workspace }}/out'], '${{ github.workspace }}/out'],
  [['mkdir out', { run: 'cmake ..', 'working-directory': 'out' }], 'out'],
  [
    [
      { id: 's', run: 'echo "dir=${{ github.workspace }}/out" >> "$GITHUB_OUTPUT"' },
      'cmake -B ${{ steps.s.outputs.dir }}',
    ],
    '${{ steps.s.outputs.dir }}',
  ],
])('tests run in the folder that %j makes', async (steps, folder) => {
  const { commands, reasons } = await found({ a: job([...steps, { run: 'ctest', 'working-directory': folder }]) }, {});
  expect([commands.length, commands[1], reasons]).toEqual([2, expect.stringContaining('cd out && ctest'), []]);
});

describe("programs from a set-up action or the runner's image", () => {
  const dotnet = [{ uses: 'actions/setup-dotnet@v4' }, 'dotnet restore', 'dotnet test'];
  const just = [{ uses: 'extractions/setup-just@v3' }, 'just test'];

  test.each([
    [dotnet, { 'src/a.csproj': '' }, 'dotnet restore', 'dotnet'],
    [dotnet, { ...node(), 'a.sln': '' }, 'dotnet restore', 'dotnet'],
    [['composer install', 'composer test'], { 'composer.json': '' }, 'composer install', 'composer'],
    [[{ uses: 'erlef/setup-beam@v1' }, 'mix deps.get', 'mix test'], { 'mix.exs': '' }, 'mix deps.get', 'mix'],
    [['sbt test'], { 'build.sbt': '' }, undefined, 'sbt'],
    [just, { justfile: '' }, undefined, 'just'],
  ])('%j run, and the machine must have the program', async (steps, files, setup, program) => {
    expect(await found({ a: job(steps) }, files)).toMatchObject({
      setup,
      commands: [steps.at(-1)],
      programs: [program],
      reasons: [],
    });
  });

  test('a project that can be tested without one does not come to need it', async () => {
    expect(await found({ a: job(just) })).toMatchObject({
      commands: ['npm test'],
      programs: ['npm'],
      reasons: ['needs just, which an action installs'],
    });
  });
});

test.each([
  [
    [{ uses: 'actions-rs/cargo@v1', with: { command: 'test', args: '--all' } }],
    { 'Cargo.toml': '' },
    'cargo test --all',
  ],
  [['mvn -B'], { 'pom.xml': '<defaultGoal>clean verify</defaultGoal>' }, 'mvn -B'],
  [['uvx --python 3.15 --with tox-uv tox -e py'], PYTHON, 'uvx --with tox-uv tox -e py'],
  [['pip install hatch', 'hatch run test:python -m pip install a', 'hatch run test:cov'], PYTHON, 'hatch run test:cov'],
  [
    ['go test ./... | tee out.json || true\n./judge out.json'],
    { 'go.mod': '' },
    expect.stringMatching(/go test[^]*judge/),
  ],
  [['if [ -n "$OLD" ]; then nvm use 0.10; ln -s a b; fi', 'npm ci', 'npm run unit'], node(), 'npm run unit'],
])('the one check of %j', async (steps, files, command) => {
  const result = await found({ a: job(steps) }, files);
  expect(result).toMatchObject({ commands: [command], names: ['test'], reasons: [] });
  expect(result.setup ?? '').not.toContain('nvm');
});

test.each([
  ['pre-commit run -a', ''],
  ['sphinx-build -W docs out', 'intersphinx_mapping = {}'],
])("tox's environments are followed, to %s", async (command, settings) => {
  const files = { ...PYTHON, 'tox.ini': `[testenv:x]\ncommands =\n  ${command} {posargs}\n`, 'docs/conf.py': settings };
  expect(await found({ a: job(['pip install tox', 'tox -e x', 'tox -e py']) }, files)).toMatchObject({
    commands: ['tox -e py'],
    reasons: ['needs the internet'],
  });
});

test('of jobs that are copies for each version, the newest runs', async () => {
  const on = (version: number) =>
    job([{ uses: 'actions/setup-java@v5', with: { 'java-version': version } }, `mvn test -Drelease=${version}`]);
  expect(await found({ a: on(8), b: on(25), c: on(17) }, { 'pom.xml': '' })).toMatchObject({
    commands: ['mvn test -Drelease=25'],
    reasons: ['runs on Java 8', 'runs on Java 17'],
  });
});

test('a file that is named for releases may hold all of CI', async () => {
  const jobs = { mypy: job(['npm run types']), tests: job(['npm test']) };
  const { checks } = await detect({ ...node(), '.github/workflows/build-release.yml': workflow(jobs) });
  expect(checks.map(({ name }) => name)).toEqual(['types', 'test']);
});

test.each([
  [{ lint: 'eslint --fix .', 'lint:check': 'eslint .' }],
  [{ lint: 'eslint --fix .', 'lint:check': 'npm run lint -- --no-fix' }],
  [{ lint: 'npm run fix', fix: 'prettier --write .', 'lint:check': 'prettier --check .' }],
])('where `lint` repairs, `lint:check` is the check, with CI or without: %j', async (scripts) => {
  const ci = { [CI]: workflow({ a: job(['npm run lint:check', 'npm test']) }) };
  for (const files of [ci, {}])
    expect((await detect({ ...node(scripts), ...files })).checks[0]).toMatchObject({
      name: 'lint',
      command: 'npm run lint:check',
    });
});

test('a bare `tox` leaves out the environments that cannot run, and names them', async () => {
  const ini = '[tox]\nenvlist = flake8,hooks,py\n[testenv:hooks]\ncommands = pre-commit run -a\n';
  expect(
    await detect({ ...PYTHON, 'tox.ini': ini, [CI]: workflow({ a: job(['pip install tox', 'tox']) }) }),
  ).toMatchObject({
    checks: [{ name: 'test', command: 'tox -e flake8,py' }],
    skipped: [{ what: 'tox -e hooks', reason: 'needs the internet' }],
  });
});

test('checks keep their names when a step is added between them', async () => {
  const names = async (steps: string[]) =>
    (await found({ a: job(steps.map((options) => `cargo test ${options}`)) }, { 'Cargo.toml': '' })).names;
  expect(await names(['', '--features a'])).toEqual(['test', 'test-features-a']);
  expect(await names(['', '--doc', '--features a'])).toEqual(['test', 'test-doc', 'test-features-a']);
});

test("tox's settings are also read from TOML", async () => {
  const files = { ...PYTHON, 'tox.toml': '[env.lint]\ncommands = [["pre-commit", "run", { replace = "posargs" }]]' };
  expect((await found({ a: job(['pip install tox', 'tox run -f lint']) }, files)).reasons).toEqual([
    'needs the internet',
  ]);
});

test('a package that the job builds is installed by the check that uses it, not by set-up', async () => {
  const { setup, commands } = await found(
    { a: job(['gem build', 'gem install a-*.gem', 'ruby test.rb']) },
    { Gemfile: '' },
  );
  expect([setup?.includes('a-*.gem'), commands[1]]).toEqual([false, expect.stringMatching(/a-\*\.gem && ruby test/)]);
});
