import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fixed } from '../../src/providers/login.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench, serve } from './bench.js';
import { BODY, COST, gatewayTo, KEY, ROUTES, stream, VENDORS, WHOLE } from './model-gateway.js';

/** Gives a function that ends the gateway's wait for a word from the vendor, as its four minutes would. */
function silenceAlarm() {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  return () => timers.mock.calls.findLast(([, ms]) => ms === 240_000)![0]();
}

describe.each(VENDORS)('the gateway for %s', (vendor) => {
  it('swaps the token for the key, below the base URL', async () => {
    const { call, requests, token } = await gatewayTo(vendor, (response) => response.end(stream(vendor)));
    expect(await (await call()).text()).toBe(stream(vendor));
    const headers = {
      anthropic: { 'x-api-key': KEY },
      openai: { authorization: `Bearer ${KEY}` },
      google: { 'x-goog-api-key': KEY },
    };
    const url = `/prefix${vendor === 'openai' ? '/v1' : ''}${ROUTES[vendor]}`;
    expect(requests).toMatchObject([{ url, headers: headers[vendor], body: BODY }]);
    expect(JSON.stringify(requests)).not.toContain(token);
  });

  it("passes only this vendor's model routes, and only with this job's token", async () => {
    const { call, requests } = await gatewayTo(vendor, (response) => response.end());
    const others = VENDORS.filter((each) => each !== vendor).map((each) => ROUTES[each]);
    for (const route of [
      ...others,
      '/v1/files',
      '/v1/messages/batches',
      '/responses/..%2Ffiles',
      '/v1beta/models/..%2Fa:generateContent',
    ]) {
      expect([route, (await call(route)).status]).toEqual([route, 404]);
    }
    expect((await call(undefined, { method: 'DELETE' })).status).toBe(404);
    expect((await call(undefined, { headers: { 'x-api-key': 'another' } })).status).toBe(401);
    expect(requests).toEqual([]);
  });

  it.each<[string, (response: ServerResponse) => unknown]>([
    ['a stream', (response) => response.end(stream(vendor))],
    [
      'a stream in odd pieces',
      (response) => [
        ...(stream(vendor).match(/[^]{1,7}/g) ?? []).map((piece) => response.write(piece)),
        response.end(),
      ],
    ],
    ['a compressed stream', (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(stream(vendor)))],
    ['a plain reply', (response) => response.end(JSON.stringify(WHOLE[vendor], null, 2))],
  ])('counts %s', async (_, answer) => {
    const { call, close, totals } = await gatewayTo(vendor, answer);
    await Promise.all([1, 2].map(async () => (await call()).text()));
    const usage = { input: 2 * COST.input, cached: 2 * COST.cached, output: 2 * COST.output };
    expect(await close()).toEqual({ usage, refusedHosts: [] });
    expect(totals.at(-1)).toEqual(usage);
  });

  // Only Anthropic tells the input first. The rest is estimated at four characters a token.
  const CUT = vendor === 'anthropic' ? { ...COST, output: 10 } : { input: 200, cached: 0, output: 10 };

  it('counts a stream that the vendor cuts, and passes the cut on', async () => {
    let open: ServerResponse | undefined;
    const { call, close } = await gatewayTo(vendor, (response) => (open = response).write(stream(vendor, 2)));
    const reader = (await call()).body?.getReader();
    await reader?.read();
    open?.destroy();
    await expect(reader?.read()).rejects.toThrow();
    expect(await close()).toMatchObject({ usage: CUT, modelError: { status: 502 } });
  });

  it('counts a stream that is open when the job ends', async () => {
    const { call, close } = await gatewayTo(vendor, (response) => response.write(stream(vendor, 2)));
    await (await call()).body?.getReader().read();
    expect(await close()).toEqual({ usage: CUT, refusedHosts: [] });
  });

  it('counts a call that has no reply yet when the job ends', async () => {
    const vendorHasIt = new EventEmitter();
    const { call, close } = await gatewayTo(vendor, () => vendorHasIt.emit('call'), {
      prices: { input: 5, output: 9 },
    });
    call().catch(() => undefined);
    await once(vendorHasIt, 'call');
    expect((await close()).usage).toEqual({ input: 200, cached: 0, output: 0, dollars: 0.001, about: true });
  });

  it('refuses calls once the budget is spent, in a form that is not retried', async () => {
    let left = 1;
    const { call, close, requests } = await gatewayTo(vendor, (response) => response.end(stream(vendor)), {
      mayCall: () => left-- > 0,
    });
    await (await call()).text();
    const refusal = await call();
    expect([refusal.status, refusal.headers.get('x-should-retry'), requests.length]).toEqual([
      vendor === 'anthropic' ? 402 : 400,
      'false',
      1,
    ]);
    expect(await refusal.json()).toMatchObject({ error: { message: 'AI Al-Gaib: the budget is spent.' } });
    expect(await close()).toMatchObject({ usage: COST, modelError: 'budget' });
  });
});

describe('the gateway', () => {
  it("sends Claude's OAuth token as a bearer", async () => {
    const { call, requests } = await gatewayTo('anthropic', (response) => response.end(), {
      credential: fixed('subscription', `${KEY}\n`),
    });
    await call();
    expect(requests[0]?.headers).toMatchObject({
      authorization: `Bearer ${KEY}`,
      'anthropic-beta': 'oauth-2025-04-20',
    });
    expect(requests[0]?.headers).not.toHaveProperty('x-api-key');
  });

  it('does not charge for counting tokens', async () => {
    const { call, close } = await gatewayTo('anthropic', (response) => response.end('{"input_tokens":9}'));
    expect(await (await call('/v1/messages/count_tokens')).json()).toEqual({ input_tokens: 9 });
    expect((await close()).usage).toEqual({ input: 0, cached: 0, output: 0 });
  });

  it('neither follows a redirect nor passes it on', async () => {
    const elsewhere = await serve((response) => response.end());
    const { call, close } = await gatewayTo('openai', (response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    expect([(await call()).status, elsewhere.requests]).toEqual([400, []]);
    expect((await close()).modelError).toMatchObject({ body: expect.stringContaining('redirect') });
  });

  it.each([400, 200])('takes the key out of a reply with status %i', async (status) => {
    const { call, close } = await gatewayTo('openai', (response) => {
      response.writeHead(status, { 'x-echo': KEY, 'retry-after': '3' }).write(`bad key ${KEY.slice(0, 9)}`);
      setTimeout(() => response.end(`${KEY.slice(9)} ${encodeURIComponent(KEY)} ${btoa(KEY)}`), 20);
    });
    const reply = await call();
    const body = 'bad key [redacted] [redacted] [redacted]';
    expect([reply.status, reply.headers.get('x-echo'), reply.headers.get('retry-after'), await reply.text()]).toEqual([
      status,
      null,
      '3',
      body,
    ]);
    expect((await close()).modelError).toEqual(status === 200 ? undefined : { status, body });
  });

  it('forgets an error once a later call works', async () => {
    const statuses = [400, 200];
    const { call, close } = await gatewayTo('anthropic', (response) =>
      response.writeHead(statuses.shift() ?? 0).end(stream('anthropic')),
    );
    await (await call()).text();
    await (await call()).text();
    expect(await close()).toEqual({ usage: COST, refusedHosts: [] });
  });

  it('ends a call that gets no headers', async () => {
    const { call, close } = await gatewayTo('openai', silenceAlarm());
    expect((await call()).status).toBe(504);
    expect(await close()).toMatchObject({ modelError: 'silence', usage: { input: 200, output: 0 } });
  });

  it('does not charge for a call that was never sent', async () => {
    const ring = silenceAlarm();
    const mute = createServer((socket) => socket.once('data', ring)).listen(0, '127.0.0.1');
    onTestFinished(() => void mute.close());
    await once(mute, 'listening');
    const upstream = `https://127.0.0.1:${(mute.address() as AddressInfo).port}`;
    const { call, close } = await gatewayTo('openai', () => undefined, { upstream });
    expect([(await call()).status, (await close()).usage]).toEqual([504, { input: 0, cached: 0, output: 0 }]);
  });

  it('ends a stream that goes silent', async () => {
    const { call, close } = await gatewayTo('anthropic', (response) => response.write(stream('anthropic', 1)));
    const ring = silenceAlarm();
    const reader = (await call()).body!.getReader();
    await reader.read();
    ring();
    await expect(reader.read()).rejects.toThrow();
    expect(await close()).toMatchObject({ modelError: 'silence', usage: { input: 600 } });
  });

  it('says so when the base URL is no address', async () => {
    const { call } = await gatewayTo('openai', () => undefined, { upstream: 'api.example.com' });
    expect(await (await call()).text()).toContain('base URL is no http(s) address');
  });

  it.for([true, false])('serves a job that never sees the key, with sandbox.enabled %s', async (enabled, { skip }) => {
    skip(enabled && !hasBubblewrap);
    const { access } = await gatewayTo('openai', (response) => response.end(stream('openai')));
    const script = `const { BASE, TOKEN } = process.env;
      fetch(BASE + '/responses', { method: 'POST', headers: { authorization: 'Bearer ' + TOKEN }, body: '{}' })
        .then(async (reply) => console.log(await reply.text(), process.env))`;
    const result = await bench()
      .open({ enabled })
      .start({
        model: access,
        launch: (endpoint) => ({
          command: [process.execPath, '-e', script],
          env: { BASE: endpoint?.url ?? '', TOKEN: endpoint?.token ?? '' },
        }),
      });
    expect(result).toMatchObject({ code: 0, usage: COST });
    expect(result.output).toContain('response.completed');
    expect(result.output).not.toContain(KEY);
  });
});
