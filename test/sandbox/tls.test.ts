import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { bench, listen, serve, REQUIRE_IN_BUNDLE } from './bench.js';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

it.skipIf(!hasOpenssl)(
  "calls a vendor over TLS through the runner's proxy, and only if its certificate is right",
  async () => {
    const { at, open } = bench();
    const certificate =
      'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=vendor.test -addext subjectAltName=DNS:vendor.test';
    execFileSync('openssl', certificate.split(' '), { cwd: at('.'), stdio: 'ignore' });
    const seen: unknown[] = [];
    const vendor = await listen(
      createServer({ key: readFileSync(at('key.pem')), cert: readFileSync(at('cert.pem')) }, (request, response) => {
        seen.push([request.headers.host, request.headers['x-api-key'], request.headers['proxy-authorization']]);
        response.end('{}');
      }),
    );
    const proxy = await serve((response) => response.end());
    proxy.server.on('connect', (_, near) => {
      near.write('HTTP/1.1 200 OK\r\n\r\n');
      near.pipe(connect(vendor.port, '127.0.0.1').on('error', () => near.destroy())).pipe(near);
    });

    // Node reads NODE_EXTRA_CA_CERTS only when it starts, so the gateway runs in a process of its own.
    const contents = `
    import { openGateway } from './gateway.js';
    for (const upstream of ['https://vendor.test', 'https://impostor.test']) {
      const access = { api: 'anthropic', upstream, credential: { kind: 'key', secret: async () => 'dummy-key' }, onUsage() {}, mayCall: () => true, patienceMs: 0 };
      const { endpoint, close } = await openGateway(access, { HTTPS_PROXY: 'http://me:pw@127.0.0.1:${String(proxy.port)}' });
      const reply = await fetch(endpoint.url + '/v1/messages', { method: 'POST', body: '{}', headers: { 'x-api-key': endpoint.token } });
      console.log(reply.status, await reply.text(), (await close()).modelError?.body ?? '');
    }`;
    const resolveDir = fileURLToPath(new URL('../../src/gateway', import.meta.url));
    await build({
      stdin: { contents, resolveDir },
      outfile: at('gateway.mjs'),
      bundle: true,
      platform: 'node',
      format: 'esm',
      banner: REQUIRE_IN_BUNDLE,
    });
    const { output } = await open({ enabled: false }, { NODE_EXTRA_CA_CERTS: at('cert.pem') }).run([
      process.execPath,
      at('gateway.mjs'),
    ]);
    expect(output).toMatch(/^200 \{\} \n402 .*does not match certificate/);
    expect(seen).toEqual([['vendor.test', 'dummy-key', undefined]]);
  },
);
