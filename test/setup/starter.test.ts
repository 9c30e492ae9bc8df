import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { detectCommands } from '../../src/project/detect.js';
import { parseConfig } from '../../src/config/parse.js';
import { Config } from '../../src/config/schema.js';
import { diagnoseWorkflow } from '../../src/hosts/cli/setup/diagnose-workflow.js';
import { serviceSteps, starterConfig, starterVerifying, starterWorkflow } from '../../src/hosts/cli/setup/starter.js';
import { CI, job, workflow as ciOf } from '../project/projects.js';
import { hasActionlint } from '../world/tools.js';

const WORKFLOW = readFileSync('templates/workflow.yml', 'utf8');
const CONFIG = readFileSync('templates/config.yml', 'utf8');

const repoOf = (files: Record<string, string>) => ({ files: Object.keys(files), read: async (path) => files[path] });
const manifest = (more = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'vitest' }, dependencies: { a: '1' }, ...more }),
});
const node = (version = { 'node-version': 24 } as object) => ({
  uses: 'actions/setup-node@v6',
  with: { ...version, 'package-manager-cache': false },
});
const global = (spec: string) => [node(), { run: `npm install --global ${spec}` }];
const python = (inputs: object) => ({ uses: 'actions/setup-python@v6', with: inputs });
const java = (inputs: object) => ({ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...inputs } });
const GO = { uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod', cache: false } };
const BERRY = { 'yarn.lock': '__metadata:\n  version: 8\n' };
const ci = (steps: (string | object)[], fields = {}) => ({ [CI]: ciOf({ a: job(steps, fields) }) });
const DOTNET = { uses: 'actions/setup-dotnet@v4', with: { 'dotnet-version': '8.0.x' } };

const STACKS: [string, Record<string, string>, object[]][] = [
  ['nothing', {}, []],
  ['npm', { ...manifest(), 'package-lock.json': '{}' }, [node()]],
  ['npm with .nvmrc', { ...manifest(), '.nvmrc': '22' }, [node({ 'node-version-file': '.nvmrc' })]],
  ['npm with engines', manifest({ engines: { node: '22' } }), [node({ 'node-version-file': 'package.json' })]],
  [
    'npm with asdf',
    { ...manifest(), '.tool-versions': 'nodejs 22.1.0' },
    [node({ 'node-version-file': '.tool-versions' })],
  ],
  ['npm, and asdf for another tool', { ...manifest(), '.tool-versions': 'ruby 3.3.0' }, [node()]],
  ['a broken package.json', { 'package.json': '{' }, [node()]],
  ['a pinned pnpm', manifest({ packageManager: 'pnpm@9.15.0+sha512.abc' }), global('pnpm@9.15.0')],
  ['a pin that is no version', manifest({ packageManager: 'pnpm@$(date)' }), global('pnpm@10')],
  ['an old pnpm lockfile', { ...manifest(), 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, global('pnpm@8')],
  ['Yarn 1', { ...manifest(), 'yarn.lock': '' }, global('yarn@1')],
  ['a pinned Yarn 4', { ...manifest({ packageManager: 'yarn@4.5.0' }), ...BERRY }, global('@yarnpkg/cli-dist@4.5.0')],
  ['a committed Yarn', { ...manifest(), ...BERRY, '.yarnrc.yml': 'yarnPath: .yarn/y.cjs' }, global('yarn@1')],
  ['pip', { 'requirements.txt': 'pytest' }, [python({ 'python-version': '3.x' })]],
  [
    'pip with extras',
    { 'pyproject.toml': '[project]\nrequires-python = ">=3.11"\n[project.optional-dependencies]\ndev = ["pytest"]' },
    [python({ 'python-version-file': 'pyproject.toml' })],
  ],
  [
    'uv',
    { 'pyproject.toml': '[tool.ruff]', 'uv.lock': '', '.python-version': '3.12' },
    [
      python({ 'python-version-file': '.python-version' }),
      { uses: 'astral-sh/setup-uv@v7', with: { 'enable-cache': false } },
    ],
  ],
  ['Go', { 'go.mod': 'module a' }, [GO]],
  ['Cargo', { 'Cargo.toml': '', 'Cargo.lock': '' }, [{ run: 'rustup toolchain install' }]],
  ['Bun', { ...manifest(), 'bun.lock': '' }, [node(), { uses: 'oven-sh/setup-bun@v2', with: { 'no-cache': true } }]],
  [
    'Poetry',
    { 'pyproject.toml': '[tool.poetry]', 'poetry.lock': '' },
    [python({ 'python-version': '3.x' }), { run: 'pipx install poetry --python python' }],
  ],
  ['Maven', { 'pom.xml': '' }, [java({ 'java-version': 21 })]],
  [
    'Gradle',
    { 'build.gradle.kts': '', gradlew: '', '.java-version': '17' },
    [java({ 'java-version-file': '.java-version' })],
  ],
  [
    'Bundler',
    { Gemfile: '', 'spec/a_spec.rb': '', '.ruby-version': '3.3' },
    [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': 'default' } }],
  ],
  [
    'two languages in subfolders',
    { 'backend/go.mod': 'module a', 'frontend/package.json': manifest()['package.json'], 'frontend/.nvmrc': '22' },
    [
      { ...GO, with: { ...GO.with, 'go-version-file': 'backend/go.mod' } },
      node({ 'node-version-file': 'frontend/.nvmrc' }),
    ],
  ],
  [
    'the versions of CI',
    {
      ...manifest({ engines: { node: '>=18' } }),
      ...ci([node({ 'node-version': 20 }), java({ 'java-version': 25 }), 'npm test']),
    },
    [node({ 'node-version': '20' }), java({ 'java-version': '25' })],
  ],
  [
    "CI's version file",
    { ...manifest(), '.nvmrc': 'v22', ...ci([node({ 'node-version-file': '.nvmrc' }), 'npm test']) },
    [node({ 'node-version-file': '.nvmrc' })],
  ],
  [
    "CI's Rust and Ruby",
    {
      'Cargo.toml': '',
      Gemfile: '',
      ...ci([
        { uses: 'dtolnay/rust-toolchain@1.85' },
        { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': '3.3' } },
        'cargo test',
      ]),
    },
    [
      { run: 'rustup toolchain install 1.85 --profile default && rustup default 1.85' },
      { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': '3.3' } },
    ],
  ],
  [
    "CI's own set-up action",
    ci([{ ...DOTNET, with: { ...DOTNET.with, token: '${{ secrets.A }}' } }, 'dotnet test']),
    [DOTNET],
  ],
  [
    "CI's servers",
    { ...manifest(), ...ci(['npm test'], { services: { a: { image: 'redis:7' }, b: { image: 'postgres' } } }) },
    [node(), { run: 'sudo apt-get update && sudo apt-get install -y redis-server' }],
  ],
  ['Make', { Makefile: 'test:\n\ttrue\n' }, []],
  ['Go with tooling in Node', { ...manifest({ scripts: {} }), 'go.mod': 'module a' }, [node(), GO]],
];

test.each(STACKS)(
  'for %s, the steps go in the marked place and the config says what was detected',
  async (_, files, steps) => {
    const repo = repoOf(files);
    const workflow = await starterWorkflow(WORKFLOW, repo);
    const expected = parse(WORKFLOW);
    expected.jobs.work.steps.splice(-2, 0, ...steps);
    expect(parse(workflow)).toEqual(expected);

    const { config } = parseConfig(await starterConfig(CONFIG, repo));
    const detected = await detectCommands(repo, Config.parse({}));
    const commandsOf = ({ setup, checks, programs }) => [
      setup,
      checks.map(({ name, command }) => [name, command]),
      programs,
    ];
    expect(commandsOf(await detectCommands(repo, config))).toEqual(commandsOf(detected));
    expect(diagnoseWorkflow(workflow.replaceAll('OWNER', 'acme'), config, detected.programs)).toEqual([]);
  },
);

const NODE = { uses: 'actions/setup-node@v6' };
const PATHS = { 'cache-dependency-path': 'a/x.lock\nb/*.lock' };

test.each([
  [manifest(), [{ ...NODE, with: { cache: 'npm', ...PATHS } }, 'npm test'], [{ cache: 'npm', ...PATHS }]],
  [manifest(), [{ ...NODE, with: { cache: '${{ vars.CACHE }}' } }, 'npm test'], [{ 'package-manager-cache': false }]],
  [
    manifest({ packageManager: 'pnpm@9.15.0' }),
    [{ ...NODE, with: { cache: 'pnpm' } }, 'pnpm test'],
    [{ 'package-manager-cache': false }, undefined, { cache: 'pnpm' }],
  ],
  [{ 'requirements.txt': 'pytest' }, [python({ cache: 'pip' }), 'pytest'], [{ cache: 'pip' }]],
  [{ 'pom.xml': '' }, [java({ cache: 'maven' }), 'mvn test'], [{ cache: 'maven' }]],
  [{ 'go.mod': 'module a' }, [{ uses: 'actions/setup-go@v5' }, 'go test ./...'], [{ cache: true }]],
  [{ 'go.mod': 'module a' }, [GO, 'go test ./...'], [{ cache: false }]],
])("only the workflow that verifies gets CI's caches: %#", async (files, steps, inputs) => {
  const repo = repoOf({ ...files, ...ci(steps) });
  const { on, jobs } = parse(
    await starterVerifying(readFileSync('templates/workflow-verify.yml', 'utf8'), repo, '1.0'),
  );
  expect(jobs.verify.steps.slice(1, -2).map((step) => step.with)).toMatchObject(inputs);
  expect(on.push.branches).toEqual(['1.0']);
  expect(await starterWorkflow(WORKFLOW, repo)).not.toMatch(/[ {]cache: (?!false)/);
});

test("the config names the commands of a project's files, but leaves those of its CI to be read for each task", async () => {
  const ci = { '.github/workflows/ci.yml': 'on: pull_request\njobs: { test: { steps: [run: npm test] } }' };
  expect(parseConfig(await starterConfig(CONFIG, repoOf(manifest()))).config.checks).toEqual({ test: 'npm test' });
  expect(await starterConfig(CONFIG, repoOf({ ...manifest(), ...ci }))).toBe(CONFIG);
});

test('a service that cannot be started is said, and no guessed check is written down', async () => {
  const repo = repoOf({
    ...manifest(),
    ...ci(['npm run db'], { services: { db: { image: 'mongo', ports: [27017] } } }),
  });
  expect(await starterConfig(CONFIG, repo)).toBe(CONFIG);
  expect(await serviceSteps(repo)).toEqual([
    `Job a of ${CI} needs the service db: start it in the workflow, and list port 27017 in sandbox.ports. Until then, its tests do not run.`,
  ]);
});

test.skipIf(!hasActionlint)('actionlint passes on the workflow of every stack', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'starter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [at, [, files]] of STACKS.entries())
    writeFileSync(join(folder, `${at}.yml`), await starterWorkflow(WORKFLOW, repoOf(files)));
  const paths = STACKS.map((_, at) => `${at}.yml`);
  const { status, stdout, stderr } = spawnSync('actionlint', paths, { cwd: folder, encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});

test("the config's commented examples parse once their # is gone", () => {
  const { config } = parseConfig(CONFIG.replace(/^# (?=\w+: )/gm, ''));
  expect(config).toMatchObject({ setup: './scripts/install', sandbox: { hosts: ['example.com'] } });
});
