import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gemini } from '../../src/agents/gemini.js';
import { install } from '../../src/agents/install.js';
import { plant, roster, tempFolder } from './bench.js';

const ROOT = 'node_modules/@google/gemini-cli';
const SUCCEED = `mkdir -p ${ROOT}/bundle && touch ${ROOT}/bundle/gemini.js`;

/** A stand-in for npm that notes each call and then runs `body`. */
function machine(body: string) {
  const folder = tempFolder();
  const npm = `#!/bin/sh\nPATH=/usr/bin:/bin\necho "$*" >> ${folder}/calls\nenv > ${folder}/env\n${body}\n`;
  plant(folder, { 'bin/npm': npm, calls: '' });
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const options = { env: { PATH: join(folder, 'bin') }, toolCache: join(folder, 'cache'), log: () => undefined };
  return { folder, options, read, calls: () => read('calls').split('\n').filter(Boolean) };
}

test('prepare installs one CLI, pinned, with the registry settings and no secret, and only once', async () => {
  const { options, read, calls } = machine(SUCCEED);
  const secrets = {
    GEMINI_API_KEY: 'SECRET',
    ANTHROPIC_API_KEY: 'SECRET',
    NODE_AUTH_TOKEN: 'SECRET',
    npm_config__auth: 'SECRET',
  };
  const env = {
    ...options.env,
    ...secrets,
    NPM_CONFIG_REGISTRY: 'https://registry.example',
    https_proxy: 'http://proxy.example',
  };
  const prepare = () =>
    roster({ ...options, env })
      .available.get('gemini')!
      .prepare();
  expect([await prepare(), await prepare()]).toEqual([undefined, undefined]);
  expect(calls()).toEqual([
    expect.stringMatching(`--prefix ${options.toolCache}/.* --ignore-scripts .* @google/gemini-cli@${gemini.version}$`),
  ]);
  expect(read('env')).not.toContain('SECRET');
  expect(read('env')).toContain('NPM_CONFIG_REGISTRY=https://registry.example');
  expect(read('env')).toContain('https_proxy=http://proxy.example');
});

test('racing installs end with one complete folder', async () => {
  const { options } = machine(`sleep 0.1; ${SUCCEED}`);
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => install(gemini, options)));
  expect(first).toHaveProperty('path');
  expect(others).toEqual([first, first]);
  expect(readdirSync(options.toolCache)).toHaveLength(1);
});

test('a failed install is tried once more', async () => {
  const { options } = machine(`mkdir "$0.failed" && exit 1; ${SUCCEED}`);
  expect(await install(gemini, options)).toHaveProperty('path');
});

test.each([
  ['fails', 'echo "npm error code E503" >&2; exit 1', 'E503', undefined],
  ['stalls', 'exec sleep 60', 'did not finish within 2 s', 2000],
  ['leaves the program out', 'true', 'installed no program', undefined],
])('when npm %s twice, the cause is named and nothing is left', async (_, body, cause, deadlineMs) => {
  const { options, calls } = machine(body);
  expect(await install(gemini, { ...options, deadlineMs })).toEqual({
    ok: false,
    problem: expect.stringContaining(cause),
  });
  expect(calls()).toHaveLength(2);
  expect(readdirSync(options.toolCache)).toEqual([]);
});

test('without npm it says so', async () => {
  const { options, folder } = machine('');
  expect(await install(gemini, { ...options, env: { PATH: folder } })).toEqual({
    ok: false,
    problem: expect.stringContaining('npm is not on PATH'),
  });
});

test.each([
  [gemini.version, 0],
  ['0.1.0', 1],
])('with version %s on PATH, npm runs %i times', async (version, times) => {
  const { folder, options, calls } = machine(SUCCEED);
  const root = join(folder, 'lib', ROOT);
  mkdirSync(root, { recursive: true });
  plant(root, { 'package.json': JSON.stringify({ name: gemini.package, version }), 'bundle/gemini.js': '' });
  symlinkSync(join(root, 'bundle/gemini.js'), join(folder, 'bin/gemini'));
  expect(await install(gemini, options)).toMatchObject({
    folder: expect.stringContaining(times ? options.toolCache : root),
  });
  expect(calls()).toHaveLength(times);
});
