import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import type { AddressInfo, Server, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Env } from '../../src/gateway/access.js';
import type { Job, Machine, SandboxSettings } from '../../src/sandbox/job.js';
import { openSandbox } from '../../src/sandbox/sandbox.js';
import { NO_NODE_MIRROR } from '../world/path.js';

/** A made-up machine in a temporary folder: a home, a checkout, and one run's folder with a worktree. */
export function bench() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-')));
  onTestFinished(() => {
    rmSync(root, { recursive: true, force: true });
  });
  const at = (path: string) => join(root, path);
  // Longer than the path of a Unix socket may be.
  const folder = at(`run-${'x'.repeat(110)}`);
  const place = { tree: join(folder, 'tree'), home: join(folder, 'home'), gitPaths: [] as string[] };
  for (const each of [place.tree, place.home, at('home'), at('checkout')]) mkdirSync(each, { recursive: true });
  const logged: string[] = [];

  const write = (path: string, text: string, mode = 0o644) => {
    const file = path.startsWith('/') ? path : at(path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  };

  const open = (settings: Partial<SandboxSettings> = {}, env: Env = {}, machine: Partial<Machine> = {}) => {
    const sandbox = openSandbox(
      { enabled: true, hosts: [], ports: [], env: [], ...settings },
      {
        env: { PATH: process.env.PATH, HOME: at('home'), ...NO_NODE_MIRROR, ...env },
        folder,
        hidden: [at('checkout')],
        // No test asks a real name server.
        lookUp: (name) =>
          name.startsWith('loopback.')
            ? Promise.resolve([{ address: '127.0.0.1', family: 4 }])
            : Promise.reject(new Error(`${name} was not found`)),
        log: (line) => logged.push(line),
        ...machine,
      },
    );
    const start = (job: Partial<Job> & Pick<Job, 'launch'>) =>
      sandbox.run({ folders: place, writable: true, timeoutMs: 120_000, signal: new AbortController().signal, ...job });
    const run = (command: string[], job: Partial<Job> = {}) => start({ launch: () => ({ command }), ...job });
    const sh = (script: string, job: Partial<Job> = {}) => run(['/bin/sh', '-c', script], job);
    const node = (script: string, job: Partial<Job> = {}) =>
      run([process.execPath, '--input-type=module', '-e', script], job);
    return { ...sandbox, start, run, sh, node };
  };

  const script = (path: string, body: string) => write(path, `#!/bin/sh\n${body}\n`, 0o755);
  return { root, at, folder, place, logged, write, script, open };
}

/** Listens on a free loopback port until the test ends. */
export async function listen(server: Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => socket.destroy())));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${String(port)}` };
}

export async function serve(answer: (response: http.ServerResponse, request: http.IncomingMessage) => unknown) {
  const requests: { url: string | undefined; headers: http.IncomingHttpHeaders; body: string }[] = [];
  const server = http.createServer((request, response) => {
    let body = '';
    request.on('data', (chunk: Buffer) => (body += chunk.toString()));
    request.on('end', () => {
      requests.push({ url: request.url, headers: request.headers, body });
      answer(response, request);
    });
  });
  return { ...(await listen(server)), server, requests };
}

/** The live processes that have `mark` in their command line. Linux only. */
export function processesWith(mark: string) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(mark);
    } catch {
      return false;
    }
  });
}

/** A length for `sleep` by which a test finds its own processes. */
export const markedSeconds = () => `60.${String(Math.random()).slice(2, 12)}`;

/** A runner's proxy that answers for every host itself, so that no name is ever looked up. */
export async function runnerProxy() {
  const proxy = await serve((response, request) => response.end(`fetched ${String(request.url)}`));
  const logins: (string | undefined)[] = [];
  proxy.server.on('connect', (request, socket) => {
    logins.push(request.headers['proxy-authorization']);
    socket.end(
      request.url?.startsWith('closed')
        ? 'HTTP/1.1 407 No\r\n\r\n'
        : `HTTP/1.1 200 OK\r\n\r\ntunnel to ${String(request.url)}`,
    );
  });
  const url = `http://me:p%40ss@127.0.0.1:${String(proxy.port)}`;
  return { ...proxy, logins, env: { HTTPS_PROXY: url, http_proxy: url } };
}

/** Prints the last line of the sandbox's proxy's answer to each request line. For a job with `isSetup`. */
export const askProxy = (...lines: string[]) => `
  import { connect } from 'node:net';
  for (const line of ${JSON.stringify(lines)}) {
    const socket = connect(new URL(process.env.HTTPS_PROXY).port, '127.0.0.1');
    socket.write(line + ' HTTP/1.0\\r\\n\\r\\n');
    console.log(Buffer.concat(await socket.toArray()).toString().trim().split('\\n').at(-1));
  }`;

/** A banner for esbuild, whose ES modules otherwise cannot run a CommonJS library. */
export const REQUIRE_IN_BUNDLE = {
  js: "const require = (await import('node:module')).createRequire(import.meta.url);",
};
