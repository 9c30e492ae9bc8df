import { spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { hasTrigger } from '../../src/hosts/app/dispatch.js';
import { bundlePath } from '../world/bundles.js';

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' });
const GOOD = { APP_ID: '1', WEBHOOK_SECRET: 'secret', PRIVATE_KEY: String(key), HOST: '127.0.0.1', PORT: '0' };

test.each([
  [{ WEBHOOK_SECRET: undefined }, 'WEBHOOK_SECRET must'],
  [{ WEBHOOK_SECRET: ' ' }, 'WEBHOOK_SECRET must'],
  [{ APP_ID: 'my-app' }, 'APP_ID must'],
  [{ PRIVATE_KEY: undefined }, 'PRIVATE_KEY must'],
  [{ PRIVATE_KEY: String(key).replace(/\n.*\n/, '\n') }, 'PRIVATE_KEY must'],
  [{ PORT: 'http' }, 'PORT must'],
])('the App refuses to start with bad setting %#', (change, words) => {
  const env = { ...GOOD, ...change };
  const { status, stderr } = spawnSync(process.execPath, [bundlePath('app')], { env, timeout: 60_000 });
  expect({ status, stderr: String(stderr).slice(0, words.length) }).toEqual({ status: 1, stderr: words });
});

test.each([
  ['on: issue_comment', true],
  ['on: [push, issue_comment]', true],
  ['\uFEFF"on":\r\n  issue_comment:\r\n', true],
  ['on: { issue_comment: { types: created } }', true],
  ['on: { issue_comment: { types: [edited] } }', false],
  ['on:\n  # issue_comment:\n  workflow_dispatch:', false],
  ['on: [issue_comment', false],
  ['', false],
])('whether a new comment starts %j is %s', (text, starts) => {
  expect(hasTrigger(text, 'issue_comment', 'created')).toBe(starts);
});

test('a workflow with an alias that is not defined has no trigger', () => {
  expect(hasTrigger('on:\n  issues:\n  push: { branches: *main }\n', 'issues', 'labeled')).toBe(false);
});
