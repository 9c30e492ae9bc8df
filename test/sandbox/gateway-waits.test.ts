import { describe, expect, it } from 'vitest';
import { askedWait, causeOfRefusal } from '../../src/gateway/causes.js';
import { Patience } from '../../src/gateway/patience.js';
import { relay } from '../../src/gateway/relay.js';
import { BODY, COST, gatewayTo, stream, VENDORS } from './model-gateway.js';

const NOW = Date.parse('2030-01-01T00:00:00Z');

it.each([
  ['', { 'retry-after': '55' }, 55_000],
  ['', { 'retry-after': 'Tue, 01 Jan 2030 00:02:00 GMT' }, 120_000],
  ['', { 'retry-after-ms': '250', 'retry-after': '1' }, 250],
  ['{"retryDelay": "12.5s"}', {}, 12_500],
  ['Please try again in 1m2.5s.', {}, 62_500],
  ['Please try again in 20ms.', {}, 20],
  [
    '',
    { 'anthropic-ratelimit-unified-status': 'rejected', 'anthropic-ratelimit-unified-reset': String(NOW / 1000 + 60) },
    60_000,
  ],
  [
    '',
    { 'anthropic-ratelimit-unified-status': 'allowed', 'anthropic-ratelimit-unified-reset': String(NOW / 1000 + 60) },
    undefined,
  ],
  ['Try again in a while.', { 'retry-after': 'soon' }, undefined],
  ['', { 'retry-after': '-5' }, undefined],
])('%j with %j asks for a wait of %s ms', (body, headers, ms) => {
  expect(askedWait(body, headers, NOW)).toBe(ms);
});

const SPENT = 'You exceeded your current quota, please check your plan and billing details.';

it.each([
  [
    'Quota exceeded for aiplatform.googleapis.com/online_prediction_input_tokens_per_minute_per_base_model',
    {},
    'rate-limit',
  ],
  ["Quota exceeded for quota metric 'Generate Content API requests per minute'", {}, 'rate-limit'],
  ['Quota exceeded: tokens-per-min', {}, 'rate-limit'],
  ['Quota exceeded for online_prediction_concurrent_requests', { 'retry-after': '20' }, 'rate-limit'],
  [`${SPENT} Quota exceeded for metric: input_token_count. Please retry in 26.3s.`, {}, 'rate-limit'],
  [`${SPENT} Quota exceeded for metric: requests_per_model_per_day. Please retry in 26.3s.`, {}, 'credit'],
  ['Quota exceeded for requests_per_minute and for requests_per_day', {}, 'credit'],
  [`${SPENT} insufficient_quota`, { 'retry-after': '20' }, 'credit'],
  [SPENT, { 'retry-after': '36000' }, 'credit'],
  [SPENT, {}, 'credit'],
])('a 429 that says %j with %j is about %s', (message, headers, cause) => {
  expect(causeOfRefusal(message, 429, headers)).toBe(cause);
});

it.each([
  [429, 'Quota exceeded for aiplatform.googleapis.com/online_prediction_requests_per_base_model', 'rate-limit'],
  [403, 'x is not authorized to perform: bedrock:InvokeModelWithResponseStream on resource: haiku', 'model'],
  [403, 'x is not authorized to perform: bedrock:CallWithBearerToken', 'auth'],
  [400, 'The provided model identifier is invalid.', 'model'],
  [404, '{"error":{"code":"DeploymentNotFound"}}', 'model'],
])("a cloud's %i that says %j is about %s", (status, message, cause) => {
  expect(causeOfRefusal(message, status)).toBe(cause);
});

it.each([
  ['network_error: See https://aka.ms/msal.js.errors#network_error for details', 'outage'],
  ['The operation was aborted', 'outage'],
  ['getaddrinfo ENOTFOUND sts.example', 'outage'],
  ['invalid_client: AADSTS70021: No matching federated identity record found', 'auth'],
])('a login that fails with %j is about %s', async (message, cause) => {
  const credential = { secret: () => Promise.reject(new Error(message)) };
  expect(await relay({ credential } as never, undefined as never)).toMatchObject({ error: { cause } });
});

it('backs off for four minutes in all, and then names a time', () => {
  const patience = new Patience();
  const waits = [];
  let next = patience.next('outage', undefined, NOW);
  for (let now = NOW; 'waitMs' in next; next = patience.next('outage', undefined, (now += next.waitMs)))
    waits.push(next.waitMs / 1000);
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30, 30, 30, 30, 30]);
  expect(next).toEqual({ until: '2030-01-01T00:18:31.000Z' });
  patience.answered();
  expect(patience.next('rate-limit', 55_000, NOW + 1e6)).toEqual({ waitMs: 55_000 });
  expect(new Patience().next('rate-limit', 1e30, NOW)).toEqual({ until: '2030-01-08T00:00:00.000Z' });
});

describe.each(VENDORS)('the gateway for %s', (vendor) => {
  it('sends a refused call again, and the job sees only the answer', async () => {
    const statuses = [429, 503, 200];
    const { call, close, requests } = await gatewayTo(vendor, (response) => {
      const status = statuses.shift() ?? 0;
      response.writeHead(status, { 'retry-after-ms': '1' }).end(status === 200 ? stream(vendor) : '');
    });
    expect(await (await call()).text()).toBe(stream(vendor));
    expect(requests.map(({ body }) => body)).toEqual([BODY, BODY, BODY]);
    expect(await close()).toEqual({ usage: COST, refusedHosts: [] });
  });

  it('gives up on a vendor that stays down, and does not ask it again', async () => {
    const { call, close, requests } = await gatewayTo(vendor, (response) => response.writeHead(503).end(), {
      patienceMs: 0,
    });
    expect([(await call()).headers.get('x-should-retry'), (await call()).ok, requests.length]).toEqual([
      'false',
      false,
      1,
    ]);
    expect((await close()).modelError).toMatchObject({ status: 503, cause: 'outage', until: expect.any(String) });
  });

  it('lets many calls at once pass the budget by one call only', async () => {
    const { call, requests, totals } = await gatewayTo(vendor, (response) => response.end(stream(vendor)), {
      mayCall: () => totals.length === 0,
    });
    await Promise.all(Array.from({ length: 20 }, async () => (await call()).text()));
    expect(requests).toHaveLength(1);
  });
});

it.each([
  [403, 'This key may not use model small', 200],
  [529, 'Overloaded', 200],
  [401, 'invalid x-api-key', 402],
  [400, 'Your credit balance is too low', 402],
])('after %i "%s" for one model, a call to another gets %i', async (status, message, then) => {
  const { call, close, requests } = await gatewayTo(
    'anthropic',
    (response) => (requests.length === 2 ? response.writeHead(status).end(message) : response.end(stream('anthropic'))),
    { patienceMs: 0 },
  );
  const statuses = [];
  for (const model of ['main', 'small', 'small', 'main'])
    statuses.push((await call(undefined, { body: JSON.stringify({ model }) })).status);
  expect(statuses).toEqual([200, 402, 402, then]);
  expect((await close()).modelError === undefined).toBe(then === 200);
});
