import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runWithReport } from '../../src/evidence/shell.js';
import type { Env } from '../../src/gateway/access.js';
import type { SandboxSettings } from '../../src/sandbox/job.js';
import { mountSmallDisk } from '../world/small-disk.js';
import { bench, serve } from './bench.js';

function checker(given: Partial<SandboxSettings> = {}, env: Env = {}) {
  const { open, place, write, at } = bench();
  const settings = { enabled: true, hosts: [], ports: [], env: [], ...given };
  const opened = open(settings, env);
  const shell = {
    sandbox: { ...opened, run: opened.start },
    settings: { ...settings, hosts: [...settings.hosts], ports: [...settings.ports], env: [], setup: undefined },
    timeoutMs: 60_000,
    signal: new AbortController().signal,
    redact: (text: string) => Promise.resolve(text),
  };
  const check = async (command: string) => {
    const { outcome, why } = (await runWithReport(shell, { folders: place }, command)).result;
    return [outcome, why].filter(Boolean).join(': ');
  };
  return { check, place, write, at };
}

/** A runner's proxy that answers for every host itself, with the status that the path or the host's name holds. */
async function statusProxy() {
  const statusIn = (text = '') => Number(/\b[2-5]\d\d\b/.exec(text)?.[0]);
  const proxy = await serve((response, { url }) => response.writeHead(statusIn(url)).end());
  proxy.server.on('connect', ({ url }, socket) => socket.end(`HTTP/1.1 ${String(statusIn(url))} No\r\n\r\n`));
  return { https_proxy: proxy.url, http_proxy: proxy.url };
}

const get = (url: string) =>
  `node -e 'process.exitCode = 1; fetch("${url}").then((reply) => process.exit(reply.ok ? 0 : 1))'`;

test.for([
  [get('http://api.test/503'), 'disturbed: api.test could not be reached'],
  [get('https://502.api.test/'), 'disturbed: 502.api.test could not be reached'],
  [`${get('http://api.test/503')} || true`, 'passed'],
  [get('http://api.test/404'), 'failed'],
  [get('https://403.api.test/'), 'failed'],
  [get('http://unlisted.test/503'), 'failed'],
  ['echo ENOSPC: No space left on device, ECONNREFUSED; false', 'failed'],
] as const)('%s is %s', async ([command, expected]) => {
  const { check } = checker({ hosts: ['api.test', '*.api.test'] }, await statusProxy());
  expect(await check(command)).toBe(expected);
});

test('a service is an outage while it is down, and not once it has answered again', async () => {
  const statuses = [500, 503, 503, 200];
  const { port, url, server } = await serve((response) => response.writeHead(statuses.shift() ?? 200).end());
  const { check } = checker({ ports: [port] });
  const down = `disturbed: localhost:${String(port)} could not be reached`;
  expect([await check(get(url)), await check(get(url))]).toEqual(['failed', down]);
  expect(await check(`${get(url)} || ${get(url)}; false`)).toBe('failed');
  server.close();
  expect(await check(get(url))).toBe(down);
});

test('a Go mirror that is down is an outage', async () => {
  const { check } = checker({}, { ...(await statusProxy()), GOPROXY: 'http://mirror.test/500' });
  expect(await check(get(`'"$GOPROXY"'/example.test/a/@v/list`))).toBe('disturbed: mirror.test could not be reached');
});

test('a failed assertion stays a failure, though a registry was down meanwhile', async () => {
  const { check, place, write } = checker({}, { ...(await statusProxy()), npm_config_registry: 'http://npm.test/' });
  write(join(place.tree, 'a.test.js'), "require('node:test')('adds', () => require('node:assert').equal(1, 2));");
  expect(await check(get('http://npm.test/503'))).toBe('disturbed: npm.test could not be reached');
  expect(await check(`${get('http://npm.test/503')} || node --test`)).toBe('failed');
});

test.for([
  ['cat /dev/zero > huge 2> /dev/null', true, 'disturbed: the disk was full'],
  ['cat /dev/zero > ~/huge 2> /dev/null', false, 'disturbed: the disk was full'],
  ['cat /dev/zero > huge || { rm huge; false; }', true, 'disturbed: the disk was full'],
  ['false', true, 'failed'],
  ['node --test', true, 'failed'],
] as const)('on a small disk, %s (sandbox: %s) is %s', async ([command, enabled, expected], { skip }) => {
  const { check, place, write, at } = checker({ enabled });
  const unmount = mountSmallDisk(at('disk'));
  if (!unmount) return skip('A small disk cannot be mounted here.');
  onTestFinished(unmount);
  for (const name of ['tree', 'home'] as const) mkdirSync((place[name] = at(`disk/${name}`)));
  write(join(place.tree, 'a.test.js'), "require('node:test')('saves', () => require('node:assert').fail('ENOSPC'));");
  expect(await check(command)).toBe(expected);
});
