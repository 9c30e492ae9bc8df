import { join } from 'node:path';
import { expect, test } from 'vitest';
import { agentSecrets, anonymous } from '../../src/agents/roster.js';
import { Config } from '../../src/config/schema.js';
import { bench, plant, roster } from './bench.js';

const MIXED = {
  'INPUT_GEMINI-API-KEY': ' g\r\n',
  'INPUT_OPENAI-API-KEY': ' ',
  CLAUDE_CODE_OAUTH_TOKEN: 'c',
  CODEX_API_KEY: 'o',
};

test.each([
  ['inputs', [['gemini', 'the `gemini-api-key` input']]],
  [
    'environment',
    [
      ['claude', 'the `CLAUDE_CODE_OAUTH_TOKEN` environment variable'],
      ['codex', 'the `CODEX_API_KEY` environment variable'],
    ],
  ],
] as const)('keys from the %s come from nowhere else', (keys, expected) => {
  const agents = [...roster({ keys, env: MIXED }).available.values()];
  expect(agents.map(({ name, keySource }) => [name, keySource])).toEqual(expected);
});

test("an agent with `use` has its CLI's vendor and key, and takes no role's default", () => {
  const agents = {
    haiku: { use: ' Claude', model: 'haiku' },
    mini: { use: 'codex' },
    flash: { use: 'gemini' },
    qwen: { use: 'opencode', model: 'qwen/qwen3-coder' },
  };
  const { available, whyNot } = roster({ env: MIXED, settings: Config.parse({ agents }).agents });
  expect([...available.values()].map(({ name, vendor }) => `${name} ${vendor}`)).toEqual([
    ...['claude anthropic', 'codex openai'],
    ...['haiku anthropic', 'mini openai'],
  ]);
  expect([whyNot('flash'), whyNot('qwen')]).toEqual([
    expect.stringMatching(/`flash` has no key.*GEMINI_API_KEY/),
    expect.stringMatching(/`qwen` cannot reach.*OPENROUTER_API_KEY/),
  ]);
});

test("it takes the built-in agent's cloud unless it names its own way, and never its model or prices", () => {
  const claude = { provider: 'bedrock', model: 'opus', prices: { input: 1, output: 1 } };
  const direct = { use: 'claude', baseUrl: 'https://a.test' };
  const { agents } = Config.parse({ agents: { claude, plain: { use: 'claude' }, direct } });
  expect(agents).toEqual({ claude, plain: { use: 'claude', provider: 'bedrock' }, direct });
});

test("a model's name would tell two advisors of one vendor apart", () => {
  expect(anonymous('I am Claude Opus, not Gemini 3 Flash.', 'Why?')).toBe('I am [a name] [a name], not [a name].');
});

test('every key is a secret, used or not', () => {
  expect(agentSecrets({ ...MIXED, OPENAI_API_KEY: 'p', PATH: '/bin' }).sort()).toEqual(['c', 'g', 'o', 'p']);
});

test('custom agents come first, also under a built-in name, and each is its own vendor', () => {
  const { available } = roster({ env: MIXED, settings: { codex: { command: ['a'] }, mine: { command: ['a'] } } });
  expect([...available.values()].map(({ vendor }) => vendor)).toEqual(['custom:codex', 'custom:mine', 'anthropic']);
});

test.each([
  ['inputs', undefined, /No agent has a key.*`anthropic-api-key`.*`gemini-api-key` input/],
  ['environment', 'codex', /`OPENAI_API_KEY` or `CODEX_API_KEY`.*--no-sandbox/],
  ['inputs', 'mine', /`agents.mine.command`/],
  ['inputs', 'constructor', /no agent named `constructor`. Use `claude`, `codex` or `gemini`/],
] as const)('with keys from the %s, whyNot(%s) gives the fix', (keys, name, fix) => {
  const { available, whyNot } = roster({ keys, settings: { mine: { model: 'x' } } });
  expect(available.size).toBe(0);
  expect(whyNot(name)).toMatch(fix);
});

test("a CLI with no key runs on the user's own login, and is ended if it lingers after its result", async () => {
  const { folder, assign } = bench(false);
  const usage =
    '"usage":{"input_tokens":5,"cache_creation_input_tokens":2,"cache_read_input_tokens":3,"output_tokens":4}';
  const result = `{"type":"result","subtype":"success","is_error":false,"result":"%s","total_cost_usd":0.25,${usage}}`;
  const seen = '"$HOME|$ANTHROPIC_API_KEY|$ANTHROPIC_BASE_URL|$CLAUDE_CONFIG_DIR"';
  plant(folder, { 'bin/claude': `#!/bin/sh\nprintf '${result}\\n' ${seen}\nsleep 600\n` });
  const env = { PATH: join(folder, 'bin'), HOME: join(folder, 'own') };
  expect(roster({ env, folder }).available.size).toBe(0);

  const { available } = roster({ env, folder, ownLogin: true });
  expect([...available.keys()]).toEqual(['claude']);
  expect(await available.get('claude')!.run(assign())).toMatchObject({
    outcome: 'answered',
    text: `${env.HOME}|||`,
    usage: { input: 7, cached: 3, output: 4, dollars: 0.25 },
  });
}, 20_000);

test("a run's totals on the user's own login are priced at the base rate, as about and notional", async () => {
  const { folder, assign } = bench(false);
  const stats = {
    input_tokens: 1_500_000,
    cached: 500_000,
    output_tokens: 20_000,
    models: { 'gemini-3.1-pro-preview': {} },
  };
  const events = [
    { type: 'message', role: 'assistant', content: 'Done.' },
    { type: 'result', status: 'success', stats },
  ];
  plant(folder, { 'bin/gemini': `#!/bin/sh\n${events.map((event) => `echo '${JSON.stringify(event)}'\n`).join('')}` });
  const { available } = roster({ env: { PATH: join(folder, 'bin') }, folder, ownLogin: true });
  expect((await available.get('gemini')!.run(assign())).usage).toEqual({
    input: 1_000_000,
    cached: 500_000,
    output: 20_000,
    dollars: expect.closeTo(2 + 0.1 + 0.24, 6),
    about: true,
    notional: true,
  });
});
