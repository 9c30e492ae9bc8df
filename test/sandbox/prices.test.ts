import { expect, it } from 'vitest';
import { openPricer } from '../../src/gateway/prices.js';
import { gatewayTo, stream } from './model-gateway.js';

const CALL = { input: 100_000, cached: 50_000, output: 10_000 };
const price = await openPricer(undefined);

it.each([
  ['claude-opus-5-5', {}, 0.4 + 0.01 + 0.2],
  ['us.anthropic.claude-opus-5-5-v1:0', {}, 0.4 + 0.01 + 0.2],
  ['claude-opus-5-5', { cacheWrites: 100_000 }, 0.5 + 0.01 + 0.2],
  ['claude-opus-5-5', { cacheWrites: 100_000, hourWrites: 100_000 }, 0.8 + 0.01 + 0.2],
  ['openai/gpt-6-astra', {}, 1 + 0.05 + 0.5],
  ['gpt-6-astra', { serviceTier: 'priority' }, 2 + 0.1 + 1],
  ['gpt-6-astra', { input: 300_000 }, 6 + 0.1 + 0.75],
  ['my-deployment', { model: 'gpt-6-astra' }, 1 + 0.05 + 0.5],
  ['gemini-3.1-pro-preview', {}, 0.2 + 0.01 + 0.12],
])('%s with %j costs $%f', (model, more, dollars) => {
  const { input, cached, output } = { ...CALL, ...more };
  expect(price({ ...CALL, ...more }, model)).toEqual({ input, cached, output, dollars: expect.closeTo(dollars, 6) });
});

it.each([
  ['claude-opus-9-9', 'claude-opus-5-5'],
  ['claude-haiku-9[1m]', 'claude-haiku-5-5'],
  ['gpt-9.3-astra', 'gpt-6-astra'],
  ['gpt-9', 'gpt-6-astra'],
  ['gpt-9-nova', 'gpt-6-astra'],
  ['claude-mythos-5', 'claude-fable-5'],
  ['claude-prod', 'claude-fable-5'],
  ['claude', 'claude-fable-5'],
  ['gemini-prod', 'gemini-4-argon'],
  ['gemini-9-flash-lite-preview', 'gemini-3.5-flash-lite'],
])('%s, which the table lacks, costs about as much as %s', (model, relative) => {
  expect(price(CALL, model)).toEqual({ ...price(CALL, relative), about: true });
});

it.each(['home-made', '42', '', undefined])('%j has no family, and so no price', (model) => {
  expect(price(CALL, model)).toEqual(CALL);
});

it("the config's prices come first", async () => {
  const own = await openPricer({ input: 10, cacheWrite: 20, output: 0 });
  expect(own({ ...CALL, cacheWrites: 50_000 }, 'claude-opus-9')).toEqual({ ...CALL, dollars: 0.5 + 0.5 + 1 });
});

it('the gateway prices each call by its own model, with what it wrote to the cache', async () => {
  const { call, close } = await gatewayTo('anthropic', (response) => response.end(stream('anthropic')));
  for (const model of ['claude-opus-5-5', 'claude-sonnet-5'])
    await (await call(undefined, { body: JSON.stringify({ model }) })).text();
  const [opus, sonnet] = [500 * 4 + 100 * 5 + 400 * 0.2 + 50 * 20, 500 * 2 + 100 * 2.5 + 400 * 0.2 + 50 * 10];
  expect((await close()).usage).toEqual({
    input: 1200,
    cached: 800,
    output: 100,
    dollars: expect.closeTo((opus + sonnet) / 1e6, 9),
  });
});
