import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { configJsonSchema } from '../../src/config/json-schema.js';
import { parseConfig } from '../../src/config/parse.js';
import { EVERYTHING } from './example.js';

const schema = JSON.parse(readFileSync('schema/config.json', 'utf8'));
const accepts = addFormats(new Ajv({ strict: true })).compile(schema);

test('schema/config.json is current: `npm run schema` rewrites it', () => {
  expect(schema).toEqual(configJsonSchema());
});

test.each([
  [EVERYTHING, true],
  ['{}', true],
  ['checks: { 단위 테스트: make test }', true],
  ['agents: { claude: { baseUrl: "https://example.com/v1" } }', true],
  ['limts: {}', false],
  ['limits: { paralel: 2 }', false],
  ['agents: { claude: { modle: x } }', false],
  ['mode: fast', false],
  ['journals: none', false],
  ['limits: { parallel: 0 }', false],
  ['maintenance: [{ id: a, every: weekly, prompt: x }]', false],
])('the schema and the parser agree on config %#', (text, valid) => {
  expect([accepts(parse(text)), parseConfig(text).ok]).toEqual([valid, valid]);
});
