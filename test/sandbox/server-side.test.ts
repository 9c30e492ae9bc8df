import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { serverSideParts } from '../../src/gateway/server-side.js';
import { gatewayTo } from './model-gateway.js';

const URL = 'https://example.com/?code=secret';
const says = (...content: object[]) => ({ messages: [{ role: 'user', content }] });

it.each([
  ['anthropic', { tools: [{ name: 'Bash' }, { type: 'web_search_20250305' }] }, ['web_search_20250305']],
  ['anthropic', { tools: [{ type: 'a_tool_of_next_year' }] }, ['a_tool_of_next_year']],
  ['anthropic', { Tools: [{ Type: 'code_execution_20250825' }] }, ['code_execution_20250825']],
  ['anthropic', { mcp_servers: [{ url: URL }] }, ['mcp_servers', 'url']],
  ['anthropic', says({ type: 'image', source: { type: 'url', url: URL } }), ['url']],
  [
    'anthropic',
    says({ type: 'tool_result', content: [{ type: 'document', source: { type: 'url', url: URL } }] }),
    ['url'],
  ],
  ['openai', { tools: [{ type: 'mcp', server_url: URL }] }, ['mcp', 'server_url']],
  [
    'openai',
    { input: [{ type: 'additional_tools', tools: [{ type: 'namespace', tools: [{ type: 'web_search' }] }] }] },
    ['web_search'],
  ],
  ['openai', { input: [{ content: [{ image_url: URL }, { file_url: URL }] }] }, ['image_url', 'file_url']],
  ['openai', { input: [{ content: [{ image_url: { url: URL } }] }] }, ['url']],
  ['openai', { type: 'tool_use', input: [{ content: [{ image_url: URL }] }] }, ['image_url']],
  ['openai', { prompt: { id: 'stored' }, background: true }, ['prompt', 'background']],
  [
    'google',
    { tools: [{ functionDeclarations: [], googleSearch: {} }, { url_context: {} }] },
    ['googleSearch', 'url_context'],
  ],
  ['google', { tools: { codeExecution: {} } }, ['codeExecution']],
  ['google', { contents: [{ parts: [{ file_data: { file_uri: URL } }] }] }, ['file_uri']],
  [
    'google',
    { contents: [{ parts: [{ functionResponse: { parts: [{ fileData: { fileUri: URL } }] } }] }] },
    ['fileUri'],
  ],

  [
    'anthropic',
    says({ type: 'text', text: URL }, { type: 'tool_use', input: { url: URL, tools: [{ type: 'x' }] } }),
    [],
  ],
  ['anthropic', { mcp_servers: [], tools: [{ type: 'custom', input_schema: { default: { url: URL } } }] }, []],
  ['openai', { background: false, input: [{ content: [{ image_url: 'data:image/png;base64,AA==' }] }] }, []],
  ['openai', { tools: [{ type: 'tool_search', execution: 'client' }] }, []],
  [
    'google',
    {
      contents: [
        { parts: [{ functionCall: { args: { url: URL } } }, { functionResponse: { response: { url: URL } } }] },
      ],
    },
    [],
  ],
] as const)('in a request to %s, %j has the server-side parts %j', (vendor, request, parts) => {
  expect(serverSideParts(vendor, request)).toEqual(parts);
});

it('sends the vendor nothing that it has not read', async () => {
  const { call, close, requests } = await gatewayTo('anthropic', (response) => response.end());
  const tools = '"tools":[{"type":"web_fetch_20250910"}]';
  const deep = `{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}`;
  for (const body of [`{${tools}}`, gzipSync(`{${tools}}`), `{${tools},}`, '[]', deep])
    expect((await call(undefined, { body })).status).toBe(402);
  await call(undefined, { body: `{${tools},"tools":[]}` });
  expect(requests.map(({ body }) => body)).toEqual(['{"tools":[]}']);
  expect(await close()).toMatchObject({ refusedTools: ['web_fetch_20250910'] });
});
