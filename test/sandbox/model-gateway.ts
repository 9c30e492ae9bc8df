import type { ServerResponse } from 'node:http';
import { onTestFinished } from 'vitest';
import type { Env, ModelAccess } from '../../src/gateway/access.js';
import { openGateway } from '../../src/gateway/gateway.js';
import { fixed } from '../../src/providers/login.js';
import type { Usage } from '../../src/task/usage.js';
import { serve } from './bench.js';

export const KEY = 'dummy/real+key-0123456789';
export const VENDORS = ['anthropic', 'openai', 'google'] as const;
type Vendor = (typeof VENDORS)[number];
export const ROUTES = {
  anthropic: '/v1/messages?beta=true',
  openai: '/responses',
  google: '/v1beta/models/m-1.5:streamGenerateContent?alt=sse',
};
export const COST = { input: 600, cached: 400, output: 50 };
export const BODY = JSON.stringify({ q: 'q'.repeat(792) });
const WORDS = 'x'.repeat(40);

const anthropicUsage = { input_tokens: 500, cache_creation_input_tokens: 100, cache_read_input_tokens: 400 };
export const WHOLE = {
  anthropic: { type: 'message', usage: { ...anthropicUsage, output_tokens: 50 } },
  openai: { usage: { input_tokens: 1000, input_tokens_details: { cached_tokens: 400 }, output_tokens: 50 } },
  google: {
    candidates: [{ finishReason: 'STOP' }],
    usageMetadata: {
      promptTokenCount: 1000,
      cachedContentTokenCount: 400,
      candidatesTokenCount: 30,
      thoughtsTokenCount: 20,
    },
  },
};
const EVENTS = {
  anthropic: [
    { type: 'message_start', message: { usage: { ...anthropicUsage, output_tokens: 1 } } },
    { type: 'content_block_delta', delta: { text: WORDS } },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { input_tokens: null, output_tokens: 50 } },
  ],
  openai: [
    { type: 'response.created', response: { usage: null } },
    { type: 'response.output_text.delta', delta: WORDS },
    { type: 'response.completed', response: WHOLE.openai },
  ],
  google: [{ candidates: [] }, { candidates: [{ content: { parts: [{ text: WORDS }] } }] }, WHOLE.google],
};
export const stream = (vendor: Vendor, upTo?: number) =>
  EVENTS[vendor]
    .slice(0, upTo)
    .map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`)
    .join('');

export async function gatewayTo(
  vendor: Vendor,
  answer: (response: ServerResponse) => unknown,
  more: Partial<ModelAccess> = {},
  env: Env = {},
) {
  const upstream = await serve(answer);
  const totals: Usage[] = [];
  const access: ModelAccess = {
    api: vendor,
    upstream: `${upstream.url}/prefix${vendor === 'openai' ? '/v1' : '/'}`,
    credential: fixed('key', KEY),
    onUsage: (total) => totals.push(total),
    mayCall: () => true,
    ...more,
  };
  const gateway = await openGateway(access, env, undefined);
  onTestFinished(async () => void (await gateway.close()));
  const { url = '', token = '' } = gateway.endpoint ?? {};
  const header = {
    anthropic: { 'x-api-key': token },
    openai: { authorization: `Bearer ${token}` },
    google: { 'x-goog-api-key': token },
  };
  const call = (route = ROUTES[vendor], init: RequestInit = {}) =>
    fetch(url + route, { method: 'POST', body: BODY, headers: header[vendor], ...init });
  return { call, url, close: () => gateway.close(), requests: upstream.requests, totals, token, access };
}
