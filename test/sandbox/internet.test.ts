import { isIP } from 'node:net';
import { describe, expect, it } from 'vitest';
import { openGuard, Refusal } from '../../src/gateway/guard.js';
import { isPublicHost } from '../../src/gateway/public.js';
import { forward, openTunnel } from '../../src/gateway/upstream.js';
import { hasBubblewrap } from '../world/tools.js';
import { askProxy, bench, runnerProxy, serve } from './bench.js';

// The tables in this file connect to nothing. The jobs name only loopback, or hosts that a loopback proxy answers for.

it.each([
  ...['github.com', 'GitHub.com.', 'cdn.example.test:8443', 'local.example.com', '10.example.com'],
  ...['8.8.8.8', '172.32.0.1', '100.128.0.1', '[2606:4700::1111]:8443'],
])('%s is public', (host) => {
  expect(isPublicHost(host)).toBe(true);
});

it.each([
  ...['10.1.2.3', '172.16.0.1', '172.31.255.255', '192.168.1.1:8080', '127.0.0.1', '127.9.9.9', '0.0.0.0', '0'],
  ...['169.254.169.254', '100.64.0.1', '100.100.100.200', '192.0.0.192', '168.63.129.16', '198.18.0.1'],
  ...['224.0.0.1', '255.255.255.255', '2130706433', '0x7f000001', '0177.0.0.1', '127.1', '0xa9.254.43518'],
  ...['10.0.0.1.', '10.0.0.1..', '１０.０.０.１', '10。0。0。1', '%31%30.0.0.1', 'public.test@10.0.0.1'],
  ...[
    '[::]',
    '[::1]',
    '[0:0:0:0:0:0:0:1]',
    '[fe80::1]',
    '[fe80::1%25eth0]',
    '[fd00:ec2::254]',
    '[fec0::1]',
    '[ff02::1]',
  ],
  ...['[::ffff:10.0.0.1]', '[::ffff:a9fe:a9fe]', '[::ffff:8.8.8.8]', '[::10.0.0.1]', '[::ffff:0:a00:1]'],
  ...['[64:ff9b::a00:1]', '[64:ff9b:1::1]', '[2002:a00:1::]', '[2001:0:a00:1::]'],
  ...[
    'localhost',
    'LOCALHOST.',
    'a.localhost',
    'metadata',
    'instance-data',
    'metadata.google.internal',
    'metadata.goog',
  ],
  ...['Metadata.Google.Internal.', 'metadata.google.internal..', 'printer.local', 'kubernetes.default.svc'],
  ...['*.example.com', ''],
])('%j is not public', (host) => {
  expect(isPublicHost(host)).toBe(false);
});

describe('a name, with the internet open,', () => {
  const PROXY = { HTTPS_PROXY: 'http://127.0.0.1:1' };
  const target = { host: 'a.test', port: 443 };
  const guardFor = (addresses: string[] | undefined, env = {}, hosts: { host: string }[] = []) => {
    const found = addresses?.map((address) => ({ address, family: isIP(address) }));
    const lookUp = () => (found ? Promise.resolve(found) : Promise.reject(new Error('not found')));
    return openGuard({ hosts, internet: true, lookUp }, env);
  };

  it.each([['10.0.0.1'], ['169.254.169.254'], ['::ffff:127.0.0.1'], ['fe80::1%eth0'], ['8.8.8.8', 'fd00::1']])(
    'is refused and reported if it resolves to %s, behind a proxy too',
    async (...addresses) => {
      for (const guard of [guardFor(addresses), guardFor(addresses, PROXY)]) {
        await expect(guard.admit(target, true)).rejects.toThrow(Refusal);
        expect([...guard.refused]).toEqual(['a.test']);
      }
    },
  );

  it('is admitted with the addresses that were checked', async () => {
    const { checked } = await guardFor(['8.8.8.8']).admit(target, true);
    expect(checked).toEqual([{ address: '8.8.8.8', family: 4 }]);
  });

  it('may resolve to anything if sandbox.hosts names it', async () => {
    expect(await guardFor(['10.0.0.1'], {}, [{ host: 'a.test' }]).admit(target, true)).toEqual(target);
  });

  it("is left to the runner's proxy if it does not resolve, but only if that proxy is used for it", async () => {
    expect(await guardFor(undefined, PROXY).admit(target, true)).toEqual(target);
    await expect(guardFor(undefined, PROXY).admit(target, false)).rejects.toThrow('not found');
    await expect(guardFor(undefined, { ...PROXY, NO_PROXY: '.test' }).admit(target, true)).rejects.toThrow('not found');
  });

  it('is not resolved again for the connection', async () => {
    const { port } = await serve((response) => response.end());
    // A second lookup would find 127.0.0.1, where the server listens.
    const checked = [{ address: '127.0.0.2', family: 4 }];
    const [to, signal] = [{ host: 'localhost', port, checked }, new AbortController().signal];
    await expect(openTunnel(to, {}, signal)).rejects.toThrow('ECONNREFUSED 127.0.0.2');
    const url = new URL(`http://localhost:${String(port)}`);
    await expect(forward(undefined, url, {}, { env: {}, signal, to })).rejects.toThrow('ECONNREFUSED 127.0.0.2');
  });
});

describe.skipIf(!hasBubblewrap)('sandbox.setup.internet', () => {
  const setup = { internet: true, env: [] };
  const DOWNLOAD = `console.log(await fetch('http://browsers.test/a.zip').then((reply) => reply.text(), (error) => error.cause.code));`;

  it('opens public hosts to set-up, by name and through its proxy, and to no other job', async () => {
    const { node } = bench().open({ setup }, (await runnerProxy()).env);
    expect(await node(DOWNLOAD + askProxy('CONNECT git.test:8443'), { isSetup: true })).toMatchObject({
      output: 'fetched http://browsers.test/a.zip\ntunnel to git.test:8443\n',
      refusedHosts: [],
    });
    expect(await node(DOWNLOAD)).toMatchObject({ output: 'ENOTFOUND\n', refusedHosts: ['browsers.test'] });
  });

  it('is off by default', async () => {
    const { node } = bench().open({}, (await runnerProxy()).env);
    expect(await node(DOWNLOAD, { isSetup: true })).toMatchObject({ refusedHosts: ['browsers.test'] });
  });

  it("keeps the runner's own ports closed", async () => {
    const [proxy, local] = [await runnerProxy(), await serve((response) => response.end())];
    const hosts = ['127.0.0.1', '0x7f.1', 'localhost', '[::ffff:127.0.0.1]', 'loopback.test'];
    const lines = hosts.flatMap((host) => [`CONNECT ${host}`, `GET http://${host}`]);
    const { output } = await bench()
      .open({ setup }, proxy.env)
      .node(askProxy(...lines.map((line) => `${line}:${String(local.port)}`)), { isSetup: true });
    expect(output.match(/refused this host, which is not public/g)).toHaveLength(lines.length);
    expect([proxy.logins, proxy.requests, local.requests]).toEqual([[], [], []]);
  });

  it('has git fetch over https what a lockfile names by its SSH address', async () => {
    const urls = [
      ...['git+ssh://git@github.com/a/b.git', 'ssh://git@github.com/a/b.git', 'ssh://git@github.com:22/a/b.git'],
      ...['git@github.com:a/b.git', 'git://github.com/a/b.git'],
    ];
    const { output } = await bench()
      .open({ setup })
      .sh(urls.map((url) => `git ls-remote --get-url ${url}`).join(';'), { isSetup: true });
    expect(output).toBe('https://github.com/a/b.git\n'.repeat(urls.length));
  });
});
