import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Config } from '../../src/config/schema.js';
import { diagnoseSchedule } from '../../src/hosts/cli/setup/diagnose-triggers.js';
import { diagnoseWorkflow } from '../../src/hosts/cli/setup/diagnose-workflow.js';

const TEMPLATE = readFileSync('templates/workflow.yml', 'utf8').replaceAll('OWNER', 'acme');

/** The template with no model key, and with these additions to its `work` job. */
function found(config: object, { env = {}, inputs = {}, login = undefined, identity = false, isFirst = false }) {
  const workflow = parse(TEMPLATE);
  const { steps, permissions } = workflow.jobs.work;
  const step = steps.find((each) => each.with?.stage === 'work');
  Object.assign(step, { env, with: { stage: 'work', task: step.with.task, ...inputs } });
  if (login) steps.splice(isFirst ? 0 : 1, 0, login);
  if (identity) permissions['id-token'] = 'write';
  return diagnoseWorkflow(stringify(workflow), Config.parse(config), []).map(
    ({ severity, text }) => `${severity}: ${text}`,
  );
}

const on = (provider: string, agent = 'claude') => ({
  agents: { [agent]: { provider, model: 'm', baseUrl: 'https://a.test' } },
});
const OPENCODE = { agents: { opencode: { model: 'qwen/qwen3-coder' } } };
const LOCAL = { agents: { opencode: { model: 'm', baseUrl: 'http://localhost:11434/v1' } } };
const ROLE = { AWS_ROLE_ARN: 'arn', AWS_REGION: 'eu-west-1' };
const AWS = { uses: 'aws-actions/configure-aws-credentials@v5', with: { 'role-to-assume': 'arn' } };
const GOOGLE = { uses: 'google-github-actions/auth@v3', with: { project_id: 'p' } };
const DOCS = { mcp: { docs: { url: 'https://a.test/mcp', keyVariable: 'DOCS_KEY' } } };

const HAIKU = { agents: { haiku: { use: 'claude', model: 'haiku' } }, roles: { executor: 'haiku' } };

test.each([
  [HAIKU, { inputs: { 'anthropic-api-key': '${{ secrets.A }}' } }, undefined],
  [HAIKU, { inputs: { 'openai-api-key': '${{ secrets.A }}' } }, /^problem: .*`haiku`.*no key.*anthropic-api-key/],
  [{ agents: { qwen: { use: 'opencode', model: 'm' } } }, {}, /^problem: `qwen` needs `OPENROUTER_API_KEY`/],
  [on('bedrock'), { env: ROLE, identity: true }, undefined],
  [on('bedrock'), { env: ROLE }, /^problem: .*`id-token: write`/],
  [on('bedrock'), { env: { AWS_ROLE_ARN: 'arn' }, identity: true }, /^problem: .*`AWS_REGION`/],
  [on('bedrock'), { login: AWS, identity: true }, /^note: .*may end before a long run does.*`AWS_ROLE_ARN`/],
  [
    on('bedrock'),
    { login: { ...AWS, with: { ...AWS.with, 'role-duration-seconds': 9000 } }, identity: true },
    undefined,
  ],
  [on('bedrock'), { inputs: { 'anthropic-api-key': '${{ secrets.A }}' } }, /^problem: .*does not log in there/],
  [on('vertex', 'gemini'), { login: GOOGLE, identity: true }, undefined],
  [on('vertex', 'gemini'), { login: GOOGLE }, /^problem: .*`id-token: write`/],
  [on('vertex'), { login: { uses: GOOGLE.uses }, identity: true }, /^problem: .*`GOOGLE_CLOUD_PROJECT`/],
  [on('vertex'), { login: GOOGLE, identity: true, isFirst: true }, /^problem: .*after the checkout/],
  [on('bedrock'), { login: { ...AWS, with: { ...AWS.with, 'role-chaining': true } } }, /^note: .*may end/],
  [on('azure', 'codex'), { env: { AZURE_CLIENT_ID: 'c' }, identity: true }, /^problem: .*`AZURE_TENANT_ID`/],
  [on('foundry'), { env: { ANTHROPIC_FOUNDRY_API_KEY: '${{ secrets.A }}' } }, undefined],
  [{}, { env: { ANTHROPIC_FEDERATION_RULE_ID: 'r', ANTHROPIC_ORGANIZATION_ID: 'o' }, identity: true }, undefined],
  [{}, { env: { OPENAI_IDENTITY_PROVIDER_ID: 'i' }, identity: true }, /^problem: .*`OPENAI_SERVICE_ACCOUNT_ID`/],
  [OPENCODE, { env: { OPENROUTER_API_KEY: '${{ secrets.A }}' } }, undefined],
  [OPENCODE, {}, /^problem: `opencode` needs `OPENROUTER_API_KEY`/],
  [LOCAL, {}, undefined],
  [
    { ...on('vertex'), roles: { tester: 'opencode' } },
    { login: GOOGLE, identity: true },
    /Set `agents.opencode.model`/,
  ],
  [{ ...LOCAL, ...DOCS }, {}, /^problem: The MCP server `docs` needs `DOCS_KEY`/],
  [{ ...LOCAL, signCommits: true }, {}, undefined],
  [{ ...LOCAL, signCommits: true }, { inputs: { 'github-token': '${{ secrets.PAT }}' } }, /^problem: .*personal token/],
])('with the config %j, a job with %j gets: %s', (config, job, words) => {
  expect(found(config, job)).toEqual(words ? [expect.stringMatching(words)] : []);
});

test("the sweep's workflow must be allowed to log in as well", () => {
  const withIdentity = (text: string) => text.replace('statuses: write', '$&, id-token: write');
  const main = { path: '.github/workflows/ai-al-gaib.yml', text: withIdentity(TEMPLATE) };
  const sweep = readFileSync('templates/workflow-sweep.yml', 'utf8');
  const called = (text: string) => diagnoseSchedule(main, [main, { path: 'sweep.yml', text }]);
  expect(called(sweep)).toMatchObject([
    { severity: 'problem', text: expect.stringContaining('In sweep.yml, add `id-token') },
  ]);
  expect(called(withIdentity(sweep))).toEqual([]);
});

test('a workflow that holds the schedule itself is told how to split it off', () => {
  const main = { path: '.github/workflows/ai-al-gaib.yml', text: TEMPLATE.replace('workflow_call:', 'schedule: []') };
  expect(diagnoseSchedule(main, [main])).toMatchObject([
    { severity: 'note', text: expect.stringMatching(/^No workflow calls it for the sweep.*with no `schedule`/) },
  ]);
});
