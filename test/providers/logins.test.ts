import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shortTermKey } from '../../src/providers/aws-key.js';
import { azure } from '../../src/providers/azure.js';
import { temporary } from '../git/bench.js';

/** No address, so that nothing can be asked there. */
const IDENTITY = { ACTIONS_ID_TOKEN_REQUEST_URL: 'none' };
const placeWith = (env: object) => ({ env: { ...IDENTITY, ...env }, onSecret: () => undefined });

test("the role of a runner's pod gives way to the keys that the login action has left", async () => {
  const pod = { AWS_ROLE_ARN: 'pod', AWS_WEB_IDENTITY_TOKEN_FILE: '/token' };
  const { secret } = await shortTermKey(
    'us-east-1',
    placeWith({ ...pod, AWS_ACCESS_KEY_ID: 'A', AWS_SECRET_ACCESS_KEY: 'b' }),
  );
  expect(secret).toMatch(/^bedrock-api-key-/);
});

test("in a workflow, `az` is asked at once, and comes before the identity of the runner's pod", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'az-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
  });
  const script = `#!/bin/sh\n: > ${folder}/asked\necho '{"accessToken":"from-az","expires_on":4000000000}'\n`;
  writeFileSync(join(folder, 'az'), script, { mode: 0o755 });
  const pod = { AZURE_CLIENT_ID: 'c', AZURE_TENANT_ID: 't', AZURE_FEDERATED_TOKEN_FILE: '/token' };
  const route = azure('openai', 'https://a.test', placeWith({ ...pod, PATH: folder, GITHUB_ACTIONS: 'true' }));
  await expect.poll(() => existsSync(join(folder, 'asked')), { timeout: 20_000 }).toBe(true);
  expect('credential' in route && (await route.credential.secret())).toBe('from-az');
});

test.for([
  ['https://a.openai.azure.com/openai/v1', 'https://cognitiveservices.azure.com/.default'],
  ['https://a.services.ai.azure.com/api/projects/b/openai/v1', 'https://ai.azure.com/.default'],
] as const)('%s takes a token for %s', async ([upstream, scope]) => {
  const folder = temporary();
  // Its token is the scope that it was asked for.
  const script = `#!/bin/sh\nprintf '{"accessToken":"%s","expires_on":4000000000}' "$4"\n`;
  writeFileSync(join(folder, 'az'), script, { mode: 0o755 });
  const route = azure('openai', upstream, placeWith({ PATH: folder }));
  expect('credential' in route && (await route.credential.secret())).toBe(scope);
});
