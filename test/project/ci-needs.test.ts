import { describe, expect, test } from 'vitest';
import { CI, detect, found, job, node, workflow } from './projects.js';

const read = (jobs: object, files: Record<string, string> = node(), config = {}) =>
  detect({ ...files, [CI]: workflow(jobs) }, config);

describe('services', () => {
  const source = { file: CI, job: 'a' };
  const db = { image: 'postgres:16', env: { POSTGRES_PASSWORD: 'pw' }, ports: ['5433:5432'] };
  const started = { name: 'db', image: 'postgres:16', env: { POSTGRES_PASSWORD: 'pw' }, port: 5433 };

  test('the usual tests get those of a job whose tests an action runs', async () => {
    const jobs = { lint: job(['npm run lint']), a: job([{ uses: 'org/ci/test@v1' }], { services: { db } }) };
    expect((await read(jobs)).services).toEqual([{ ...started, source: { file: 'package.json' } }]);
  });

  test("a job's tests keep its variables, after the steps that fill the database", async () => {
    const steps = [
      'npm ci',
      'until pg_isready; do sleep 1; done',
      'createdb test',
      'npm run db:test:migrate',
      { run: 'npm test', env: { URL: 'postgres://localhost:${{ job.services.db.ports[5432] }}' } },
    ];
    const { checks, services, skipped } = await read({ a: job(steps, { services: { db } }) });
    expect(checks.map(({ command, kind }) => [command, kind])).toEqual([
      ['createdb test', 'build'],
      ['npm run db:test:migrate', 'build'],
      ['URL=postgres://localhost:5433 npm test', 'test'],
    ]);
    expect([services, skipped]).toEqual([[{ ...started, source }], undefined]);
  });

  test.each([
    [{ services: { a: { image: 'redis', ports: [6379] }, b: { image: 'redis', ports: ['6379/tcp'] } } }, [6379, 6380]],
    [{ services: { a: { image: 'mysql', ports: ['33060:33060', '127.0.0.1:3307:3306'] } } }, [3307]],
    [{ services: { db }, container: 'node:22' }, [5432]],
    [{ services: { a: 'redis:7', off: { image: "${{ matrix.db && 'mongo' || '' }}" } } }, [undefined]],
  ])('the ports of %j', async (fields, ports) => {
    expect((await read({ a: job(['npm test'], fields) })).services?.map(({ port }) => port)).toEqual(ports);
  });

  test('the same tests against a server are a check of their own', async () => {
    const { checks } = await read({ unit: job(['npm test']), a: job(['npm test'], { services: { db } }) });
    expect(checks.map(({ source }) => source?.job)).toEqual(['unit', 'a']);
  });

  test("the config's own checks get them, unless it shares the port", async () => {
    const jobs = { a: job(['npm test'], { services: { db } }) };
    const config = { setup: 'true', checks: { test: 'make test' } };
    const { services, checks } = await read(jobs, node(), config);
    expect(services).toEqual([{ ...started, source: checks[0].source }]);
    const shared = await read(jobs, node(), { sandbox: { ports: [5433] } });
    expect([shared.services, shared.checks[0].source]).toEqual([undefined, source]);
  });
});

describe('toolchains', () => {
  const uses = (action: string, inputs = {}) => ({ uses: action, with: inputs });

  test.each([
    [uses('actions/setup-node@v4', { 'node-version': 20 }), { '.nvmrc': '18' }, { node: '20' }],
    [
      uses('actions/setup-node@v4', { 'node-version-file': './v' }),
      { v: '\uFEFF# a\r\nv22.1.0 \r\n' },
      { node: '22.1.0' },
    ],
    [
      uses('actions/setup-go@v5', { 'go-version-file': 'go.mod' }),
      { 'go.mod': 'go 1.22\ntoolchain go1.24.1' },
      { go: '1.24.1' },
    ],
    [uses('actions/setup-java@v4', { 'java-version': '17\n25\n' }), {}, { java: '25' }],
    [uses('astral-sh/setup-uv@v5', { 'python-version': '3.12', version: '0.5' }), {}, { python: '3.12' }],
    [uses('dtolnay/rust-toolchain@1.80'), {}, { rust: '1.80' }],
    [uses('dtolnay/rust-toolchain@master', { toolchain: 'stable' }), {}, { rust: 'stable' }],
    [
      uses('dtolnay/rust-toolchain@stable'),
      { 'rust-toolchain.toml': '[toolchain]\nchannel = "1.85"' },
      { rust: '1.85' },
    ],
    [
      uses('actions/setup-node@v4', { 'node-version': '${{ vars.NODE }}' }),
      { '.node-version': 'lts/*' },
      { node: 'lts/*' },
    ],
    ['true', { '.tool-versions': 'nodejs 22.2.0\njava temurin-21.0.2' }, { node: '22.2.0', java: '21.0.2' }],
    ['true', { 'mise.toml': '[tools]\npython = ["3.13"]', 'go.mod': 'go 1.22' }, { python: '3.13', go: '>=1.22' }],
    ['true', { 'pyproject.toml': '[project]\nrequires-python = ">=3.11"', '.nvmrc': '$(id)' }, { python: '>=3.11' }],
  ])('%j with %j', async (step, files, toolchains) => {
    const jobs = { a: job([step, 'npm test']) };
    expect((await read(jobs, { ...node(), ...files })).toolchains).toEqual(toolchains);
    expect((await read(jobs, { ...node(), ...files }, { setup: 'a', checks: { b: 'c' } })).toolchains).toEqual(
      toolchains,
    );
  });

  test('of a matrix the newest release is used, and one line names the rest', async () => {
    const include = [{ os: 'ubuntu-latest', node: 27, experimental: true }];
    const matrix = { os: ['ubuntu-latest', 'windows-latest'], node: [20, 24, 22], include };
    const steps = [uses('actions/setup-node@v4', { 'node-version': '${{ matrix.node }}' }), 'npm test'];
    expect(await read({ a: job(steps, { 'runs-on': '${{ matrix.os }}', strategy: { matrix } }) })).toMatchObject({
      toolchains: { node: '24' },
      skipped: [{ what: 'the rest of its matrix (os windows-latest; node 20, 22, 27)', reason: 'runs only in CI' }],
    });
    expect((await read({ a: job(steps, { strategy: { matrix: { node: ['16', '*'] } } }) })).toolchains).toEqual({
      node: '*',
    });
  });

  test("a container's image gives the version, and other tests that run on it say so", async () => {
    const jobs = {
      a: job(['npm test'], { container: 'node:24-slim' }),
      b: job(['npm run e2e'], { container: 'node:20' }),
    };
    expect(await read(jobs)).toMatchObject({
      checks: [{ command: 'npm test' }, { command: 'npm run e2e' }],
      toolchains: { node: '24' },
      skipped: [{ what: 'the run on Node 20' }],
    });
  });

  test('tests that stand in for those on a nightly Rust do not ask for it', async () => {
    const jobs = { a: job([uses('dtolnay/rust-toolchain@nightly'), 'cargo test']) };
    expect((await read(jobs, { 'Cargo.toml': '' })).toolchains).toBeUndefined();
  });

  test('a Go that CI pins, and that go.mod has outgrown, is named', async () => {
    const jobs = { a: job([{ uses: 'actions/setup-go@v6', with: { 'go-version': '1.22' } }, 'go test ./...']) };
    const skippedWith = async (go: string) => (await read(jobs, { 'go.mod': `module m\n\ngo ${go}\n` })).skipped;
    expect([await skippedWith('1.22.1'), await skippedWith('1.24')]).toMatchObject([undefined, [{ what: 'Go 1.22' }]]);
  });

  test('a job for another version is named', async () => {
    const jobs = {
      first: job([uses('dtolnay/rust-toolchain@1.63'), 'cargo test --lib']),
      second: job([uses('dtolnay/rust-toolchain@stable'), 'cargo test']),
    };
    expect(await read(jobs, { 'Cargo.toml': '' })).toMatchObject({
      checks: [{ command: 'cargo test' }],
      toolchains: { rust: 'stable' },
      skipped: [{ source: { job: 'first' }, reason: 'runs on Rust 1.63' }],
    });
  });
});

test('a tool that is installed by way of a variable is there, and asking for it is no check', async () => {
  const install = 'TOOL=gotest.tools/gotestsum@v1\ngo install "$TOOL" || go get "$TOOL"\ncommand -v gotestsum';
  const { commands } = await found({ a: job([install, 'gotestsum --format=dots ./...']) }, { 'go.mod': 'module a\n' });
  expect(commands).toEqual(['gotestsum ./...']);
});

test('a script with no #! line runs in bash', async () => {
  const files = { 'ci/test.sh': 'touch a{b,c}\n', 'ci/lint.sh': '#!/bin/sh\neslint .\n' };
  const { commands } = await found({ a: job(['ci/lint.sh', 'ci/test.sh']) }, files);
  expect(commands).toEqual(['ci/lint.sh', 'bash ci/test.sh']);
});
