import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { allows, parseHost } from '../../src/gateway/addresses.js';
import { proxyFor } from '../../src/gateway/upstream.js';
import { hasBubblewrap } from '../world/tools.js';
import { askProxy, bench, listen, runnerProxy, serve } from './bench.js';

describe.skipIf(!hasBubblewrap)("a job's network", () => {
  it('is loopback alone, with only the ports of sandbox.ports joined to the machine', async () => {
    const echo = () => listen(createServer({ allowHalfOpen: true }, (socket) => socket.pipe(socket)));
    const [listed, other] = [await echo(), await echo()];
    const { output } = await bench().open({ ports: [listed.port] }).node(`
      import { connect } from 'node:net';
      import { networkInterfaces } from 'node:os';
      console.log(Object.keys(networkInterfaces()).join());
      for (const port of [${String(listed.port)}, ${String(other.port)}]) {
        const reply = connect(port, 'localhost').end(Buffer.alloc(3e6)).toArray();
        console.log(await reply.then((chunks) => Buffer.concat(chunks).length, (error) => error.code));
      }`);
    expect(output).toBe('lo\n3000000\nECONNREFUSED\n');
  });

  it('leaves the output streams blocking once it is used, as shells, C and Python expect', async () => {
    const { port } = await listen(createServer((socket) => socket.end('hello')));
    const flags = 'for fd in 1 2; do echo $(( $(sed -n "s/^flags://p" /proc/$$/fdinfo/$fd) & 04000 )); done';
    const { output } = await bench()
      .open({ ports: [port] })
      .run(['bash', '-c', `cat </dev/tcp/127.0.0.1/${String(port)}; echo; ${flags}`]);
    expect(output).toBe('hello\n0\n0\n');
  });

  it("reaches registries and sandbox.hosts through the runner's proxy, whose login it never sees", async () => {
    const proxy = await runnerProxy();
    const env = { ...proxy.env, PIP_INDEX_URL: 'https://me:pw@pip.example.test:8443/simple' };
    const targets = ['registry.npmjs.org:443', 'pip.example.test:8443', 'a.b.cdn.test:443'];
    const { node } = bench().open({ hosts: ['*.cdn.test', 'plain.test', 'closed.test'] }, env);
    const result = await node(
      askProxy(...targets.map((each) => `CONNECT ${each}`), 'GET http://plain.test/a?b', 'CONNECT closed.test:443'),
      { isSetup: true },
    );
    expect(result.output.trim().split('\n')).toEqual([
      ...targets.map((each) => `tunnel to ${each}`),
      'fetched http://plain.test/a?b',
      "The sandbox could not reach this host: the runner's proxy answered 407",
    ]);
    const logins = [...proxy.logins, proxy.requests[0]?.headers['proxy-authorization']];
    expect([new Set(logins), result.refusedHosts]).toEqual([new Set([`Basic ${btoa('me:p@ss')}`]), []]);
  });

  it('is refused other hosts, each listed once as the entry that would allow it', async () => {
    const [proxy, local] = [await runnerProxy(), await serve((response) => response.end())];
    const { output, refusedHosts } = await bench()
      .open({ hosts: ['listed.test'] }, proxy.env)
      .node(
        askProxy(
          'CONNECT Other.test:443',
          'GET http://other.test/',
          'CONNECT listed.test:22',
          `GET ${local.url}`,
          'CONNECT `a`.test:443',
        ),
        { isSetup: true },
      );
    expect(refusedHosts).toEqual(['other.test', 'listed.test:22', `127.0.0.1:${String(local.port)}`]);
    expect(output).toContain('add other.test to sandbox.hosts');
    expect([proxy.logins, proxy.requests, local.requests]).toEqual([[], [], []]);
  });

  it('has no model route for set-up and checks', async () => {
    expect((await bench().open().node(askProxy('POST /v1/messages'), { isSetup: true })).output).toBe(
      'This job has no such access.\n',
    );
  });

  it("carries a real npm ci, from the registry in the user's npmrc and without its token", async () => {
    const { at, place, write, open } = bench();
    write('package/package.json', JSON.stringify({ name: 'answer', version: '1.0.0' }));
    write('package/index.js', 'module.exports = "forty-two";');
    execFileSync('tar', ['czf', 'answer.tgz', 'package'], { cwd: at('.') });
    const tarball = readFileSync(at('answer.tgz'));
    const registry = await serve((response) => response.end(tarball));
    write('home/.npmrc', `registry=${registry.url}\n${registry.url.slice('http:'.length)}/:_authToken=SECRET\n`);
    const sample = { name: 'sample', dependencies: { answer: '1.0.0' } };
    const locked = {
      version: '1.0.0',
      resolved: 'https://registry.npmjs.org/answer/-/answer-1.0.0.tgz',
      integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}`,
    };
    write(join(place.tree, 'package.json'), JSON.stringify(sample));
    write(
      join(place.tree, 'package-lock.json'),
      JSON.stringify({ lockfileVersion: 3, packages: { '': sample, 'node_modules/answer': locked } }),
    );

    const { output } = await open().sh(`npm ci --no-audit --no-update-notifier && node -p 'require("answer")'`);
    expect(output).toMatch(/added 1 package[^]*forty-two/);
    expect(registry.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ['/answer/-/answer-1.0.0.tgz', undefined],
    ]);
  });
});

it('leaves the network direct without a sandbox', async () => {
  const { url } = await serve((response) => response.end('direct'));
  expect(
    (await bench().open({ enabled: false }).node(`console.log(await (await fetch('${url}')).text())`)).output,
  ).toBe('direct\n');
});

it.each([
  ['example.com', 'example.com:443', true],
  ['example.com', 'example.com:80', true],
  ['example.com', 'example.com:22', false],
  ['example.com', 'a.example.com:443', false],
  ['example.com', 'example.com.other.test:443', false],
  [' HTTPS://Example.COM./ ', 'example.com:443', true],
  ['example.com:8443', 'example.com:8443', true],
  ['example.com:8443', 'example.com:443', false],
  ['*.example.com', 'a.b.example.com:443', true],
  ['*.example.com', 'example.com:443', false],
  ['*.example.com', 'badexample.com:443', false],
  ['bücher.example', 'xn--bcher-kva.example:443', true],
])('the host entry %j allows %s: %s', (entry, target, allowed) => {
  const [host = '', port] = target.split(':');
  expect(allows([parseHost(entry) ?? expect.fail()], { host, port: Number(port) })).toBe(allowed);
});

it.each([
  ['', 'api.example.com', true],
  ['', 'localhost', false],
  ['*', 'api.example.com', false],
  ['other.test, .Example.com', 'api.example.com', false],
  ['example.com', 'badexample.com', true],
  ['example.com:443', 'example.com', false],
  ['example.com:8443', 'example.com', true],
  ['192.0.2.0/24', '192.0.2.7', false],
  ['192.0.2.0/24', '198.51.100.7', true],
])("with NO_PROXY=%j the runner's proxy is used for %s: %s", (NO_PROXY, host, used) => {
  const proxy = proxyFor({ host, port: 443 }, true, { HTTPS_PROXY: 'proxy.test:3128', NO_PROXY });
  expect(proxy?.href).toBe(used ? 'http://proxy.test:3128/' : undefined);
});
