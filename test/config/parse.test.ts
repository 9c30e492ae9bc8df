import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseConfig } from '../../src/config/parse.js';
import { Config } from '../../src/config/schema.js';
import { decode } from '../../src/text/decode.js';
import { EVERYTHING } from './example.js';

function config(text) {
  const result = parseConfig(text);
  if (!result.ok) throw new Error(result.problems.join('\n'));
  return result.config;
}

test('a full file parses, and its checks keep their order', () => {
  expect(Object.keys(config(EVERYTHING).checks)).toEqual(['types', 'lint', 'test']);
  expect(config(decode(Buffer.from(`\uFEFF${EVERYTHING.replaceAll('\n', '\r\n')}`)))).toEqual(config(EVERYTHING));
});

test.each([undefined, '', '# nothing\n', '---\n', 'limits:\nroles:\nagents:\nchecks:\npolicy:\n  commands:\n'])(
  '%j gives the defaults',
  (text) => expect(config(text)).toEqual(Config.parse({})),
);

test.each([
  ['mode: Auto', { mode: 'auto' }],
  ['agents:\n  Claude:\nroles: { planner: CLAUDE }', { agents: { claude: {} }, roles: { planner: 'claude' } }],
  ['checks:\n\u00A0\u00A0test:\u00A0npm\u00A0test', { checks: { test: 'npm test' } }],
  ['setup: make # 2 minutes\nlimits:\n  parallel: 1 #2 is too many', { setup: 'make', limits: { parallel: 1 } }],
  ['base: 기능/a+b#1', { base: '기능/a+b#1' }],
  ["setup: ''\nchecks: {}", { setup: '', checks: {} }],
  ['agents:\n  claude: &a { model: x }\n  codex: { <<: *a }', { agents: { codex: { model: 'x' } } }],
])('%j is understood', (text, expected) => expect(config(text)).toMatchObject(expected));

const bomb = [...'abcdefgh'].map(
  (name, i) => `${name}: &${name} [${Array(9).fill(i ? `*${'abcdefgh'[i - 1]}` : 'x')}]`,
);

test.each([
  ['\nlimts:', 'Line 2: unknown key `limts`. The nearest key is `limits`.'],
  ['limits:\n  paralel: 2', 'Line 2: unknown key `limits.paralel`. The nearest key is `limits.parallel`.'],
  ['agents:\n  Claude:\n    BASEURL: x', /^Line 3: .* nearest key is `agents.Claude.baseUrl`/],
  ['limits:\nparallel: 2', /^Line 2: .* nearest key is `limits.parallel`/],
  ['maintenance:\n  - id: a\n    every: 1d\n    prompt: x\n    wen: y', /^Line 5: .*`maintenance.0.when`/],
  ['timezone: Mars/Base', /^Line 1: `timezone` must be a time zone/],
  ['roles:\n  planner: cloud', /^Line 2: `roles.planner` must name one of the agents: claude, codex, gemini/],
  ['roles:\n  fallback:\n    - codex\n    - x', /^Line 4: /],
  ['agents:\n  mine: { use: cursor }', /^Line 2: `agents.mine.use` .*claude/],
  ['agents:\n  mine: { use: claude, command: [a] }', /^Line 2: `agents.mine.use` cannot go with/],
  ['agents:\n  codex: { use: claude }', /^Line 2: `agents.codex.use` .*codex is built in/],
  ['agents:\n  mine: { use: codex, provider: bedrock }', /^Line 2: `agents.mine.provider` must be azure for codex/],
  ['agents:\n  mine: { use: opencode }', /^Line 2: `agents.mine` needs a `model`/],
  ['agents:\n  mine: { model: x }', /^Line 2: `agents.mine` needs a `command`/],
  ['agents:\n  codex: { provider: bedrock }', /^Line 2: `agents.codex.provider` must be azure for codex/],
  ['agents:\n  claude: { provider: Foundry, model: m }', /needs a `baseUrl`, such as https:/],
  ['agents:\n  opencode:', /`agents.opencode` needs a `model`/],
  ['agents:\n  claude: { keyVariable: KEY }', /only for opencode and other ACP agents/],
  ['mcp:\n  a: { url: "https://a.test", keyVariable: GITHUB_TOKEN }', /not be one of the run's own variables/],
  ['mcp:\n  a: { command: [a], keyVariable: KEY }', /agents could read the key/],
  ['mcp:\n  a: { tools: [b] }', /^Line 2: `mcp.a` needs either a `command` or a `url`/],
  ['agents:\n  ../x: { command: [a] }', /^Line 2: .* must be a letter/],
  ['limits: { parallel: 0 }', /must be above 0/],
  ['limits: { parallel: 1000 }', /must be at most 32/],
  ['limits: { attempts: 1.5 }', /must be a whole number/],
  ['limits: { dollars: .inf }', /must be a number/],
  ['limits: { tokens: "2000000" }', /must be a number, written with no quotes/],
  ['limits:\n  dollars: $7,50', /^Line 2: .* no quotes, commas or unit/],
  ['sweep: { planDays: -1 }', /must be at least 0/],
  ['```yaml\nmode: auto\nbase: main\n```', /^Line 1: this is a Markdown code fence/],
  ['agents:\n  claude:\n\tmodel: x\n  codex:', /^Line 3: not valid YAML: Tabs/],
  ['maintenance:\n  - id: a\n    every: 1d\n    prompt: Do as in #12', /^Line 4: `#` starts a comment/],
  ['maintenance: [{ id: a, every: 1d, prompt: Update, then test }]', /Text with a comma needs quotes/],
  ['mode: fast', /must be gated or auto/],
  ['signOff: yes', /must be true or false/],
  ['base: 1.10', /put it in quotes/],
  ['base: --force', /branch name/],
  ['checks:\n  lint:', /^Line 2: `checks.lint` needs a value/],
  ['checks:\n  b: x\n  1: y', /^Line 3: .* not only digits/],
  ['checks:\n  __proto__: x', /^Line 2: a key must be a plain name/],
  ['sandbox: { hosts: ["https://a.example"] }', /no scheme/],
  ['sandbox: { env: [A=b] }', /no value/],
  ['mode: auto\nmode: gated', /^Line 2: `mode` is given twice/],
  ['policy:\n  write: [**/*.ts]', /^Line 2: a value that starts with `\*` needs quotes/],
  ['limits:\n\tparallel: 2', /^Line 2: not valid YAML: Tabs/],
  ['mode: auto\n---\nmode: auto', /one YAML document/],
  ['- a', /^Line 1: the file must be a mapping/],
  ['m\0o\0', /UTF-8/],
  ['a: &a [*a]', /holds itself/],
  [bomb.join('\n'), /^Line 2: the aliases cannot be expanded/],
  ['!['.repeat(30_000), /nested too deeply/],
  ['#'.repeat(70_000), /larger than 64 KiB/],
])('mistake %# is named', (text, problem) => {
  expect(parseConfig(text).problems).toEqual([expect.stringMatching(problem)]);
});

test('a long list of problems is cut', () => {
  const { problems } = parseConfig(Array.from({ length: 30 }, (_, i) => `key${i}: 1`).join('\n'));
  expect(problems.slice(19)).toEqual([expect.stringMatching(/^Line 20:/), 'And 10 more.']);
});

test('no damage to a file makes the parser throw', () => {
  const damage = fc.tuple(fc.nat(EVERYTHING.length), fc.nat(20), fc.string({ maxLength: 4 }));
  fc.assert(
    fc.property(damage, ([at, length, text]) => {
      const result = parseConfig(EVERYTHING.slice(0, at) + text + EVERYTHING.slice(at + length));
      expect(result.problems?.[0] ?? 'Line 1: ').toMatch(/^Line \d+: /);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the manual describes every key, and its example parses', () => {
  const manual = readFileSync('docs/configuration.md', 'utf8');
  const rows = manual.split('\n').map((row) => row.split('|').map((cell) => cell.trim()));
  const check = (node, path) => {
    if (node.description) {
      const [, , shown, meaning] = rows.find((row) => row[1] === `\`${path.join('.')}\``) ?? [];
      expect(meaning, path.join('.')).toBe(node.description);
      if (shown)
        expect(shown).toBe(`\`${typeof node.default === 'string' ? node.default : JSON.stringify(node.default)}\``);
    } else for (const [key, child] of Object.entries(node.properties)) check(child, [...path, key]);
  };
  const schema = z.toJSONSchema(Config, { io: 'input' });
  check(schema, []);
  check(schema.properties.agents.additionalProperties, ['agents', '<name>']);
  expect(parseConfig(/```yaml\n([^`]*)/.exec(manual)[1]).ok).toBe(true);
});
