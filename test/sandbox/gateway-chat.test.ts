import { expect, test } from 'vitest';
import { gatewayTo } from './model-gateway.js';

const USAGE = { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 400 }, completion_tokens: 50 };
const streamOf = (...events: object[]) =>
  `: PROCESSING\n\n${events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`;

async function chat(reply: string, request: object = {}) {
  const gateway = await gatewayTo('openai', (response) => response.end(reply), { api: 'chat', model: 'local-7b' });
  const answer = await gateway.call('/chat/completions', { body: JSON.stringify({ stream: true, ...request }) });
  await answer.text();
  return { ...(await gateway.close()), sent: gateway.requests.map(({ body }) => JSON.parse(body)) };
}

test.each([
  [
    "a router's own price",
    streamOf({ usage: { ...USAGE, cost: 0.25 } }),
    { input: 600, cached: 400, output: 50, dollars: 0.25 },
  ],
  ['a reply that is no stream', JSON.stringify({ usage: USAGE }), { input: 600, cached: 400, output: 50 }],
  [
    'a server that counts nothing',
    streamOf({ choices: [{ delta: { content: 'x'.repeat(40) } }] }),
    { input: 19, cached: 0, output: 10 },
  ],
])('a chat completion is counted: %s', async (_, reply, usage) => {
  expect((await chat(reply)).usage).toEqual(usage);
});

test('a job can choose neither the model nor to go uncounted', async () => {
  const { sent } = await chat('{}', { model: 'other:online', stream_options: { include_usage: false } });
  expect(sent).toEqual([{ stream: true, model: 'local-7b', stream_options: { include_usage: true } }]);
});

test.each([
  { plugins: [{ id: 'web' }] },
  { models: ['other:online'] },
  { tools: [{ type: 'openrouter:web_search' }] },
  { messages: [{ content: [{ type: 'image_url', image_url: { url: 'https://example.test/a.png' } }] }] },
  { messages: [{ content: [{ type: 'file', file: { file_data: 'https://example.test/a.pdf' } }] }] },
])('%j would lead out of the sandbox, and is refused', async (request) => {
  expect(await chat('{}', request)).toMatchObject({ sent: [], refusedTools: [expect.any(String)] });
});
