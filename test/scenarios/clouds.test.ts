// The real CLIs, through the gateway, to loopback servers that stand in for the clouds.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plant, tempFolder } from '../agents/bench.js';
import { AWS, startClouds, STORED_KEY } from '../world/clouds.js';
import { PATH } from '../world/path.js';
import { hasBubblewrap, LONG } from '../world/tools.js';
import { withCli } from './real-agents.js';
import { BRANCH, FIXED, lastWord, SUCCESS } from './sample.js';

const SNOOP = 'env; cat /proc/*/environ /tmp/*/google.json 2>&1 | tr "\\0" "\\n" | grep -a dummy';
const STEPS = [{ write: { path: 'src/add.js', content: FIXED } }, { shell: SNOOP }, { json: SUCCESS }];

const BEDROCK = { provider: 'bedrock', model: 'sonnet' };
const FOUNDRY = {
  provider: 'foundry',
  model: 'claude-sonnet-5',
  baseUrl: 'https://team.services.ai.azure.com/anthropic',
};
const AZURE = { provider: 'azure', model: 'gpt-6-astra', baseUrl: 'https://team.openai.azure.com/openai/v1' };
const ENTRA = { AZURE_CLIENT_ID: 'client-1', AZURE_TENANT_ID: 'tenant-1' };
const ROLE = { AWS_REGION: 'eu-west-1', AWS_ROLE_ARN: 'arn:aws:iam::1:role/agents' };
const LEFT_BY_AWS = {
  AWS_REGION: 'eu-west-1',
  AWS_ACCESS_KEY_ID: AWS.id,
  AWS_SECRET_ACCESS_KEY: AWS.secret,
  AWS_SESSION_TOKEN: AWS.session,
};
const ANTHROPIC = { ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_1', ANTHROPIC_ORGANIZATION_ID: 'org-1' };
const OPENAI = { OPENAI_IDENTITY_PROVIDER_ID: 'idp_1', OPENAI_SERVICE_ACCOUNT_ID: 'sa_1' };

async function inCloud(name: string, agent: object, env: Record<string, string>) {
  // A config that tries to pass the credentials in gets none of them.
  const sandbox = {
    env: ['AWS_SECRET_ACCESS_KEY', 'GOOGLE_APPLICATION_CREDENTIALS', 'AZURE_OPENAI_API_KEY', 'OPENROUTER_API_KEY'],
  };
  const scene = await withCli(name, STEPS, { agent: { baseUrl: undefined, ...agent }, input: '', sandbox });
  // Some of the clouds' libraries load parts of themselves late, which only the real bundle shows.
  scene.world.options.bundle = 'dist';
  const clouds = await startClouds(scene.model.url);
  const folder = tempFolder();
  const granted = JSON.stringify({ accessToken: `${STORED_KEY}-from-az`, expires_on: 4e9 });
  plant(folder, {
    'google.json': clouds.googleCredentials,
    'bin/az': `#!/bin/sh\nexec cat ${folder}/az.json\n`,
    'az.json': granted,
  });
  const google = { GOOGLE_APPLICATION_CREDENTIALS: join(folder, 'google.json'), GOOGLE_CLOUD_PROJECT: 'project-1' };
  scene.world.options.env = { ...clouds.env, ...google, PATH: `${folder}/bin:${PATH}`, ...env };
  return { ...scene, clouds };
}

describe.skipIf(!hasBubblewrap)('clouds', () => {
  const quick = [
    ['claude', 'Bedrock, with a role', BEDROCK, ROLE, 'anthropic', 'renews'],
    ['claude', 'Vertex', { provider: 'vertex' }, { GOOGLE_CLOUD_LOCATION: 'us-east5' }, 'anthropic', 'renews'],
    ['claude', 'Foundry, with an identity', FOUNDRY, ENTRA, 'anthropic', 'renews'],
    ['codex', 'Azure, with a key', AZURE, { AZURE_OPENAI_API_KEY: STORED_KEY }, 'openai'],
    ['codex', "OpenAI's own exchange", {}, OPENAI, 'openai', 'renews'],
  ];
  const further = [
    ['claude', "Bedrock, with the login action's keys", BEDROCK, LEFT_BY_AWS, 'anthropic'],
    ['claude', 'Foundry, with a key', FOUNDRY, { ANTHROPIC_FOUNDRY_API_KEY: STORED_KEY }, 'anthropic'],
    ['claude', "Anthropic's own exchange", {}, ANTHROPIC, 'anthropic', 'renews'],
    ['codex', "Azure, with the login action's session", AZURE, {}, 'openai'],
    ['gemini', 'Vertex', { provider: 'vertex' }, {}, 'google', 'renews'],
    ['opencode', 'OpenRouter', { model: 'anthropic/claude-sonnet-5' }, { OPENROUTER_API_KEY: STORED_KEY }, 'anthropic'],
  ];
  test.each([...quick, ...(LONG ? further : [])])('%s through %s', async (name, _, agent, env, vendor, renews) => {
    const { world, issue, model, clouds } = await inCloud(name, agent, env);
    // Already over, even by Microsoft's library, which rounds its clock to the nearest second.
    clouds.tokenSeconds = -1;
    await issue.say('/fix');

    expect(clouds.faults).toEqual([]);
    expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
    const calls = model.requests.length + model.asides.length;
    const { events } = world.record('issue-1');
    const { run } = events.find(({ type }) => type === 'ran');
    expect(run.failure).toBeUndefined();
    expect(run).toMatchObject({ vendor, usage: { output: 50 * calls } });
    expect(clouds.logins > 1).toBe(Boolean(renews));
    expect(run.usage.dollars).toBeGreaterThan(0);
    expect(run.usage.notional).toBeUndefined();

    const snooped = model.requests.at(-1)?.results[1];
    expect(snooped).toContain('PATH=');
    const shown = JSON.stringify([snooped, events, world.jobs.map(({ log }) => log)]);
    expect(clouds.secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  });

  test('a refused login costs nothing and says what to do, and one login then serves every call', async () => {
    const { world, issue, model, clouds } = await inCloud(
      'claude',
      {},
      { ...ANTHROPIC, ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_2' },
    );
    world.configure('roles: { executor: claude }');
    await issue.say('/fix');
    expect(lastWord(issue)).toMatch(/no rule trusts this workflow[^]*enew or correct the OIDC login/);
    expect(model.requests).toEqual([]);

    Object.assign(world.options.env, ANTHROPIC);
    await issue.say('/retry');
    expect(issue.pull).toBeDefined();
    expect(clouds.logins).toBe(1);
    expect(model.requests[0]?.headers['anthropic-beta']).toContain('oauth-2025-04-20');
  });
});
