import { describe, expect, it } from 'vitest';
import { throughGoRoute } from '../../src/gateway/go-modules.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench, serve } from './bench.js';

it.each([
  ['https://proxy.golang.org,direct', 'http://127.0.0.1:7/go/0,direct'],
  ['https://a.test/go|http://b.test,file:///c,off', 'http://127.0.0.1:7/go/0|http://127.0.0.1:7/go/1,file:///c,off'],
  ['off', 'off'],
])('GOPROXY=%s becomes %s', (setting, routed) => {
  expect(throughGoRoute(setting, 7)).toBe(routed);
});

describe.skipIf(!hasBubblewrap)('the Go route', () => {
  const ZIP = '/example.com/!big/@v/v1.0.0+incompatible.zip';

  /** Runs `script` behind a loopback proxy that plays a mirror, which redirects to `location`, and a storage host. */
  async function download(location: string, script: string) {
    const internet = await serve((response, { url = '' }) => {
      if (url.endsWith('.zip')) response.writeHead(302, { location }).end();
      else if (url.startsWith('http://storage.test/')) response.end('module');
      else response.writeHead(410).end('gone');
    });
    const env = { http_proxy: internet.url, https_proxy: internet.url, GOPROXY: 'http://mirror.test/base/,direct' };
    const result = await bench().open({}, env).node(`
      const get = async (path, options) => {
        const reply = await fetch(process.env.GOPROXY.split(',')[0] + path, { ...options, redirect: 'manual' });
        console.log(reply.status, (await reply.text()).trim());
      };
      ${script}`);
    return { ...result, requests: internet.requests };
  }

  it('follows a redirect itself, with nothing from the job, and leaves that host closed', async () => {
    const { output, requests, refusedHosts } = await download(
      'http://storage.test/signed?key=1',
      `await get('${ZIP.replace('!', '%21')}', { headers: { 'x-data': 'mine' } });
       await get('/example.com/other/@v/list');
       await fetch('http://storage.test/signed').catch((error) => console.log(error.cause.code));`,
    );
    expect(output).toBe('200 module\n410 gone\nENOTFOUND\n');
    expect(requests.map(({ url }) => url)).toEqual([
      `http://mirror.test/base${ZIP}`,
      'http://storage.test/signed?key=1',
      'http://mirror.test/base/example.com/other/@v/list',
    ]);
    expect(JSON.stringify(requests)).not.toContain('mine');
    expect(refusedHosts).toEqual(['storage.test']);
  });

  it('takes nothing but a GET of a module', async () => {
    const paths = [`${ZIP}?data=1`, '/admin', '/a%2f..%2f..%2fb/@v/list', `7${ZIP}`];
    const { output, requests } = await download(
      '/',
      `await get('${ZIP}', { method: 'POST', body: 'data' }); for (const path of ${JSON.stringify(paths)}) await get(path);`,
    );
    expect([output.match(/^\d+/gm), requests]).toEqual([['405', '404', '404', '404', '404'], []]);
  });

  it.each([
    ['http://loopback.test/', /^403 .*not public/],
    ['ftp://storage.test/', /^502 .*away from https/],
    ['/again.zip', /^502 .*too many redirects/],
  ])('does not get to the end of a redirect to %s', async (location, answer) => {
    expect((await download(location, `await get('${ZIP}');`)).output).toMatch(answer);
  });
});
