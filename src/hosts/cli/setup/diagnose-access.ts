// Whether a workflow gives the Action what its agents, its MCP servers and signed commits need.
import { cliOf, CLIS } from '../../../agents/roster.js';
import { chatKeyVariable } from '../../../agents/routes.js';
import { speaksAcp } from '../../../config/agents.js';
import type { Config } from '../../../config/schema.js';
import { CLOUDS } from '../../../providers/clouds.js';
import { federationVariables } from '../../../providers/federation.js';
import { either, note, problem, type Diagnostic } from './diagnostic.js';
import { mayAskForIdentity, type ActionStep, type Workflow } from './workflow.js';

const inputsOf = (clis: typeof CLIS): string[] => clis.flatMap((cli) => cli.keys.map(({ input }) => input));
const passKey = (clis: typeof CLIS): string => `Pass ${either(inputsOf(clis))} from a repository secret.`;

export function writtenKeys({ step }: ActionStep): Diagnostic[] {
  return [...inputsOf(CLIS), 'github-token', 'app-private-key']
    .filter((input) => step.with?.[input]?.trim() && !step.with[input].includes('${{'))
    .map((input) =>
      problem(
        `\`${input}\` is written into the file. If that is a real key, revoke it. Pass a repository secret, as \`\${{ secrets.NAME }}\`.`,
      ),
    );
}

/** What the step has been given, as far as the file shows. */
interface Given {
  job: string;
  has: (variable: string | undefined) => boolean;
  /** The earlier step that uses this action. */
  stepWith: (action: string) => ActionStep['step'] | undefined;
  checksOutAfter: (step: ActionStep['step']) => boolean;
  /** Empty if the job may ask for its identity. */
  identity: Diagnostic[];
}

function givenTo({ name, job, step }: ActionStep, workflow: Workflow): Given {
  const env = { ...workflow.env, ...job.env, ...step.env };
  const before = job.steps.slice(0, job.steps.indexOf(step));

  return {
    job: name,
    has: (variable) =>
      variable !== undefined && (Boolean(env[variable]?.trim()) || before.some(({ run }) => run.includes(variable))),
    stepWith: (action) => before.find(({ uses }) => uses.toLowerCase().startsWith(`${action}@`)),
    checksOutAfter: (earlier) =>
      before
        .slice(before.indexOf(earlier))
        .some(({ uses, with: inputs }) => uses.startsWith('actions/checkout@') && !inputs?.path),
    identity: mayAskForIdentity(job, workflow)
      ? []
      : [problem(`Job \`${name}\` logs in with OIDC. Give it the permission \`id-token: write\`.`)],
  };
}

/** With these inputs, AWS's login action starts from something other than GitHub's token. */
const OTHER_IDENTITIES = ['role-chaining', 'web-identity-token-file', 'force-skip-oidc'];

const mayEndEarly = (action: string, variables: readonly string[]): Diagnostic =>
  note(
    `The login of \`${action}\` may end before a long run does. Give the Action ${variables.map((name) => `\`${name}\``).join(' and ')} under \`env\`, and it renews the login itself.`,
  );

function cloudLogin(agent: string, provider: keyof typeof CLOUDS, given: Given, { limits }: Config): Diagnostic[] {
  const { job, has, stepWith, identity } = given;
  const { action, identity: own, secrets, needs } = CLOUDS[provider];
  const login = stepWith(action);
  const unset = (names: readonly string[]): Diagnostic[] =>
    names.flatMap((name) =>
      has(name) ? [] : problem(`\`${agent}\` uses ${provider}. Give the Action \`${name}\` under \`env\`.`),
    );
  if (has(own?.[0])) return [...identity, ...unset([...(own ?? []), ...(login ? [] : needs)])];
  if (secrets.some(has)) return unset(login ? [] : needs);
  if (!login) {
    const other = own ? `, or give the Action \`${own[0]}\` under \`env\`` : '';
    return [
      problem(
        `\`${agent}\` uses ${provider}, and job \`${job}\` does not log in there. Add \`${action}\` before the Action${other}.`,
      ),
    ];
  }
  const hasStoredKey = ['aws-access-key-id', 'credentials_json', 'creds'].some((input) => login.with?.[input]);
  const lastsMinutes = Number(login.with?.['role-duration-seconds'] ?? 3_600) / 60;
  const mayEnd = own && !hasStoredKey && lastsMinutes < limits.runMinutes;
  const inputs = login.with ?? {};
  const hasOtherIdentity =
    OTHER_IDENTITIES.some((input) => inputs[input] && inputs[input] !== 'false') ||
    inputs['auth-type']?.toUpperCase() === 'IDENTITY' ||
    (provider === 'bedrock' && !inputs['role-to-assume']);
  const namesProject = ['project_id', 'service_account', 'credentials_json'].some((input) => inputs[input]);
  return [
    ...(hasStoredKey || hasOtherIdentity ? [] : identity),
    ...(provider === 'vertex' && !namesProject ? unset(needs) : []),
    ...(provider === 'vertex' && given.checksOutAfter(login)
      ? [problem(`The checkout deletes the file that \`${action}\` leaves. Put that step after the checkout.`)]
      : []),
    ...(mayEnd ? [mayEndEarly(action, own)] : []),
  ];
}

/** Undefined when nothing at all is set up for this agent. */
function accessOf(agent: string, { step }: ActionStep, given: Given, config: Config): Diagnostic[] | undefined {
  const settings = config.agents[agent] ?? {};
  if (settings.provider) return cloudLogin(agent, settings.provider, given, config);
  if (speaksAcp(agent, settings))
    return settings.model ? keyFor(`\`${agent}\``, chatKeyVariable(settings), given) : undefined;
  const cli = cliOf(agent, config.agents);
  if (!cli || inputsOf([cli]).some((input) => step.with?.[input]?.trim())) return [];
  const variables = federationVariables(cli.vendor);
  if (!given.has(variables[0])) return undefined;
  return [...given.identity, ...variables.flatMap((variable) => keyFor(`\`${agent}\``, variable, given))];
}

const keyFor = (user: string, variable: string | undefined, { job, has }: Given): Diagnostic[] =>
  variable && !has(variable)
    ? [problem(`${user} needs \`${variable}\`. In job \`${job}\`, give it to the Action under \`env\`.`)]
    : [];

function signing({ step }: ActionStep, { signCommits }: Config): Diagnostic[] {
  const isStored = /secrets\.(?!GITHUB_TOKEN\b)/i.test(step.with?.['github-token'] ?? '') && !step.with?.['app-id'];
  const text =
    "`signCommits` is on, and GitHub signs nothing for a personal token. Use an App, or the workflow's own token.";
  return signCommits && isStored ? [problem(text)] : [];
}

export function diagnoseAccess(use: ActionStep, workflow: Workflow, config: Config): Diagnostic[] {
  const given = givenTo(use, workflow);
  const { fallback, ...roles } = config.roles;
  const named = Object.values(roles).flat();
  const agents = new Set([...CLIS.map(({ name }) => name), ...Object.keys(config.agents), ...fallback, ...named]);
  const found = [...agents].flatMap((agent) =>
    agent ? { agent, diagnostics: accessOf(agent, use, given, config) } : [],
  );
  const withoutKey = (agent: string): Diagnostic[] => {
    const cli = cliOf(agent, config.agents);
    const fix = cli
      ? `job \`${use.name}\` gives it no key. ${passKey([cli])}`
      : `it has no model. Set \`agents.${agent}.model\`.`;
    const text = `\`roles\` names \`${agent}\`, and ${fix}`;
    if (named.includes(agent)) return [problem(text)];
    return fallback.includes(agent) ? [note(text)] : [];
  };
  return [
    ...(found.some(({ diagnostics }) => diagnostics)
      ? found.flatMap(({ agent, diagnostics }) => diagnostics ?? withoutKey(agent))
      : [problem(`Job \`${use.name}\` gives the Action no model key. ${passKey(CLIS)}`)]),
    ...Object.entries(config.mcp).flatMap(([name, { keyVariable }]) =>
      keyFor(`The MCP server \`${name}\``, keyVariable, given),
    ),
    ...signing(use, config),
  ];
}
