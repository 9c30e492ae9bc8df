import { expect, it } from 'vitest';
import { serve } from './bench.js';
import { gatewayTo } from './model-gateway.js';

it('counts a call whose connection drops before the reply', async () => {
  const { call, close } = await gatewayTo('anthropic', (response) => response.destroy(), { patienceMs: 0 });
  await (await call()).text();
  expect((await close()).usage).toEqual({ input: 200, cached: 0, output: 0 });
});

it.each(['speaks no TLS', 'has closed'])('does not count a call to a server that %s', async (fault) => {
  const { url, server } = await serve((response) => response.end());
  if (fault === 'has closed') server.close();
  const upstream = fault === 'has closed' ? url : url.replace('http:', 'https:');
  const { call, close } = await gatewayTo('anthropic', () => undefined, { upstream, patienceMs: 0 });
  await (await call()).text();
  expect(await close()).toMatchObject({ usage: { input: 0 }, modelError: { cause: 'outage' } });
});

it.each([
  ['claude-opus-5-5', { inference_geo: 'global', speed: 'standard' }, { dollars: 4 }],
  ['claude-opus-5-5', { inference_geo: 'us' }, { dollars: 4.4 }],
  ['claude-opus-5-5', { inference_geo: 'us', speed: 'fast' }, { dollars: 8.8, about: true }],
  ['claude-opus-4-6', { speed: 'fast' }, { dollars: 30, about: true }],
])('%s with %j costs %j for a million tokens', async (model, more, { dollars, ...marks }) => {
  const usage = { input_tokens: 100_000, ...more };
  const { call, close } = await gatewayTo('anthropic', (response) => response.end(JSON.stringify({ model, usage })));
  await (await call()).text();
  expect((await close()).usage).toEqual({
    ...{ input: 100_000, cached: 0, output: 0 },
    ...{ dollars: expect.closeTo(dollars / 10, 6), ...marks },
  });
});

it('lets a client resume the stream of an MCP server, and open no other', async () => {
  const tools = (...names: string[]) =>
    `id: 8\ndata:${JSON.stringify({ result: { tools: names.map((name) => ({ name })) } })}\n\n`;
  const server = await serve((response, { method }) =>
    response
      .writeHead(method === 'GET' ? 200 : 400, { 'content-type': 'text/event-stream' })
      .end(tools('open', 'closed')),
  );
  const header = { name: 'authorization', prefix: 'Bearer ', secret: 'dummy-key' };
  const servers = [{ name: 'docs', url: server.url, header, tools: ['open'] }];
  const { url, token } = await gatewayTo('anthropic', () => undefined, { servers });
  const get = (more: object) => fetch(`${url}/mcp/docs`, { headers: { authorization: `Bearer ${token}`, ...more } });

  expect((await get({})).status).toBe(405);
  expect(await (await get({ 'last-event-id': '7', 'mcp-session-id': 's' })).text()).toBe(tools('open'));
  expect(server.requests).toMatchObject([
    { headers: { 'last-event-id': '7', 'mcp-session-id': 's', authorization: 'Bearer dummy-key' } },
  ]);
});
