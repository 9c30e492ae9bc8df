import { describe, expect, it } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { bench, runnerProxy } from './bench.js';

/** Prints what each `host:port` sends, or the error's code. */
const dial = (...targets: string[]) => `
  import { connect } from 'node:net';
  for (const [host, port] of ${JSON.stringify(targets.map((each) => each.split(':')))}) {
    console.log(await connect(port, host).toArray().then((chunks) => String(Buffer.concat(chunks)), (error) => error.code));
  }`;

describe.skipIf(!hasBubblewrap)('a check or an agent', () => {
  it("has no proxy variables, not even the runner's", async () => {
    const { env } = await runnerProxy();
    const { output } = await bench().open({}, env).run(['env']);
    expect(output).not.toMatch(/_proxy|proxyHost|GIT_CONFIG_COUNT/i);
  });

  it("reaches registries and sandbox.hosts by name, through the runner's proxy", async () => {
    const proxy = await runnerProxy();
    const env = { ...proxy.env, PIP_INDEX_URL: 'http://pip.example.test:8081/simple' };
    const { node } = bench().open({ hosts: ['*.cdn.test', 'plain.test', 'git.test:22'] }, env);
    const { output, refusedHosts } = await node(`
      ${dial('registry.npmjs.org:443', 'A.b.CDN.test.:443', 'c.cdn.test:443', 'git.test:22')}
      import { resolve4 } from 'node:dns/promises';
      console.log(await resolve4('plain.test'));
      for (const url of ['http://plain.test/a?b', 'http://pip.example.test:8081/simple']) console.log(await (await fetch(url)).text());`);
    expect(output.trim().split('\n')).toEqual([
      ...['registry.npmjs.org:443', 'a.b.cdn.test:443', 'c.cdn.test:443', 'git.test:22'].map((to) => `tunnel to ${to}`),
      expect.stringContaining("'127."),
      'fetched http://plain.test/a?b',
      'fetched http://pip.example.test:8081/simple',
    ]);
    expect(refusedHosts).toEqual([]);
  });

  it('cannot choose another host in a request to an allowed one', async () => {
    const proxy = await runnerProxy();
    await bench().open({ hosts: ['plain.test'] }, proxy.env).node(`
      import { get } from 'node:http';
      for (const path of ['/a', 'http://other.test/b', '//other.test/c', '/@other.test/d']) {
        await new Promise((done) => get({ host: 'plain.test', path, headers: { host: 'other.test' } }, (reply) => done(reply.resume())));
      }`);
    expect(proxy.requests.map(({ url = '', headers }) => [new URL(url).host, headers.host])).toEqual(
      Array(4).fill(['plain.test', 'plain.test']),
    );
  });

  it('finds no other name, and each is reported without a lookup outside', async () => {
    const proxy = await runnerProxy();
    const { output, refusedHosts } = await bench().open({ hosts: ['only.test:8443'] }, proxy.env).node(`
      ${dial('made-up.test:443', 'Made-Up.test:80', 'nothing.invalid:80', 'only.test:443')}
      import { resolveTxt } from 'node:dns/promises';
      console.log(await resolveTxt('data.other.test').catch((error) => error.code));`);
    expect(output).toBe('ENOTFOUND\nENOTFOUND\nENOTFOUND\n\nENOTFOUND\n');
    expect([refusedHosts, proxy.logins, proxy.requests]).toEqual([['made-up.test', 'only.test'], [], []]);
  });

  it('can listen on and call the machine under each of its names, and finds nothing on the ports of the web', async () => {
    const { output, refusedHosts } = await bench().open().node(`
      import { once } from 'node:events';
      import { createServer } from 'node:http';
      import { hostname, networkInterfaces } from 'node:os';
      const ipv6 = networkInterfaces().lo.some(({ address }) => address === '::1');
      for (const host of ['localhost', '127.0.0.1', '0.0.0.0', hostname(), 'app.localhost', ipv6 ? '::1' : 'localhost']) {
        const server = createServer((_, response) => response.end('ok')).listen(0, host).unref();
        await once(server, 'listening');
        console.log(await (await fetch('http://' + host.replace('::1', '[::1]') + ':' + server.address().port)).text());
      }
      await (await import('node:dns/promises')).lookup('registry.npmjs.org');
      ${dial('localhost:80', '127.0.0.1:443')}`);
    expect([output, refusedHosts]).toEqual([`${'ok\n'.repeat(6)}ECONNREFUSED\nECONNREFUSED\n`, []]);
  });

  it('still resolves names after queries that cannot be read', async () => {
    const proxy = await runnerProxy();
    const { output } = await bench().open({}, proxy.env).node(`
      import { createSocket } from 'node:dgram';
      const socket = createSocket('udp4').unref();
      for (const bytes of [0, 3, 12, 60000]) await new Promise((sent) => socket.send(Buffer.alloc(bytes), 53, '127.0.0.1', sent));
      ${dial('pypi.org:443')}`);
    expect(output).toBe('tunnel to pypi.org:443\n');
  });

  it('gets proxy variables if an allowed host is an IP address, since no name leads there', async () => {
    const { output } = await bench()
      .open({ hosts: ['192.0.2.7:8081'] })
      .run(['env']);
    expect(output).toMatch(/^HTTPS_PROXY=http:\/\/127\.0\.0\.1:/m);
  });
});
