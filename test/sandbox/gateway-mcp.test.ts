import { expect, test } from 'vitest';
import { httpServer } from '../world/mcp.js';
import { gatewayTo } from './model-gateway.js';

const SECRET = 'dummy-key-of-the-mcp-server';

async function limitedServer(stream = true) {
  const remote = await httpServer(SECRET, { header: 'x-api-key', stream });
  const servers = [
    { name: 'docs', url: remote.url, tools: ['look'], header: { name: 'X-Api-Key', prefix: '', secret: SECRET } },
  ];
  const { call, token } = await gatewayTo('anthropic', (response) => response.end(), { servers });
  const send = async (body: unknown, route = '/mcp/docs', key = token) =>
    (
      await call(route, {
        body: typeof body === 'string' ? body : JSON.stringify(body),
        headers: { authorization: `Bearer ${key}` },
      })
    ).text();
  return { send, called: remote.called };
}

const callOf = (name: string) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name } });

test.each([true, false])(
  'only the allowed tools are listed, and the key is added and never shown (stream: %s)',
  async (stream) => {
    const { send } = await limitedServer(stream);
    const listed = await send({ id: 1, method: 'tools/list' });
    expect(listed).toContain('look');
    expect(listed).not.toContain('erase');
    expect(await send(callOf('look'))).toContain('look says hello to [redacted]');
  },
);

test.each([
  ['another tool', callOf('erase')],
  ['a batch', [callOf('erase')]],
  ['a second spelling of the name', { ...callOf('look'), params: { name: 'look', Name: 'erase' } }],
  ['a second spelling of the method', { ...callOf('erase'), method: 'ping', Method: 'tools/call' }],
  ['a long s in a key', { ...callOf('look'), paramſ: { name: 'erase' } }],
  ['a repeated key', '{"id":1,"method":"tools/call","params":{"name":"look","name":"erase"}}'],
  ['a resource', { id: 1, method: 'resources/read', params: { uri: 'file:///a' } }],
  ['another path on that host', callOf('look'), '/mcp/docs/admin'],
  ["another job's token", callOf('look'), '/mcp/docs', 'ai-al-gaib-0'],
])('%s does not reach the server', async (_, body, route, key) => {
  const { send, called } = await limitedServer();
  expect(await send(body, route, key)).toContain('AI Al-Gaib: ');
  expect(called).toEqual([]);
});
