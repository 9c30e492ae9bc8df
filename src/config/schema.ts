import * as z from 'zod';
import { MOST_RIVALS } from '../task/rivals.js';
import { AgentSettings, BUILT_IN, McpServer, mistakesIn, withSharedAccess } from './agents.js';
import { ChoreSettings } from './chores.js';
import { list, name, oneOf, text, variable, word } from './values.js';

/** The longest job that GitHub allows, on a self-hosted runner. */
const FIVE_DAYS = 5 * 24 * 60;

const script = z.string().trim().max(10_000);
const count = z.int().positive();
const amount = z.number().positive();
const minutes = amount.max(FIVE_DAYS);
const nameOrOff = z.union([name, z.literal(false)], "must be an agent's name, or false");
// Digits alone are refused: JavaScript lists such keys first, which would change the order of the checks.
const checkName = text.regex(
  /^(?!\d+$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:/+-]{0,59}$/u,
  'must be a name of up to 60 letters, digits, spaces or "_.:/+-", and not only digits',
);
const host = word.regex(/^(\*\.)?[a-z0-9_][a-z0-9_.-]*(:\d{1,5})?$/, 'must be a host name, with no scheme or path');

const branch = text.refine(
  (value) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)|^(@|HEAD)$/u.test(value),
  'must be a branch name that git accepts',
);

const isInRepository = (path: string): boolean => !/^[/~]|(^|\/)\.\.(\/|$)/.test(path);

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const ConfigFields = z.strictObject({
  label: text
    .max(50)
    .refine(
      (label) => !label.toLowerCase().startsWith('ai-al-gaib:'),
      'must not start with "ai-al-gaib:", because those labels show the status',
    )
    .default('ai-al-gaib')
    .describe('The label that starts a task.'),
  bareCommands: z.boolean().default(true).describe('Whether `/plan` works as well as `/ai-al-gaib plan`.'),
  mode: oneOf('gated', 'auto')
    .default('gated')
    .describe('`auto` skips the plan gate if a writer asked, the reviewer approved and nothing is risky.'),
  shepherd: z
    .boolean()
    .default(true)
    .describe('Whether an approved plan covers keeping its pull request mergeable and green.'),
  base: branch.optional().describe('The branch that work starts from. Default: the default branch.'),
  language: text.max(50).optional().describe("The language of the agents' prose. Default: the issue's own."),
  instructions: script.optional().describe('What every agent is told, in every role.'),
  timezone: text
    .refine(isTimeZone, 'must be a time zone such as UTC or Asia/Seoul')
    .default('UTC')
    .describe('The time zone of journal stamps.'),
  agents: z
    .record(name, AgentSettings.prefault({}))
    .default({})
    .overwrite(withSharedAccess)
    .describe('Settings by agent name.'),
  mcp: z.record(name, McpServer).default({}).describe('MCP servers by name.'),
  roles: z
    .strictObject({
      planner: name.optional().describe('The agent that plans.'),
      planReviewer: nameOrOff.optional().describe('The agent that reviews the plan; `false` for none.'),
      executor: z
        .union(
          [name, z.array(name).min(1).max(MOST_RIVALS)],
          `must be an agent's name, or a list of up to ${MOST_RIVALS}`,
        )
        .optional()
        .describe("The agent that does every subtask, or a list of rivals. Default: the planner's choice."),
      tester: nameOrOff.optional().describe('The agent that writes independent tests. Default: none.'),
      reviewer: nameOrOff.optional().describe('The agent that reviews the diff; `false` for none.'),
      advisor: name.optional().describe("The agent that answers `/ask`. Default: the planner's."),
      fallback: z.array(name).default([]).describe('The agents to try when one is unavailable.'),
    })
    .prefault({}),
  setup: script.optional().describe("The command that prepares a worktree; `''` for none. Default: detected."),
  checks: z
    .record(checkName, script.min(1))
    .optional()
    .describe('Commands by name, run in the order written; `{}` for none. Default: detected.'),
  testReports: z
    .union([text, list], 'must be a glob or a list of globs')
    .default([])
    .transform((globs) => [globs].flat())
    .pipe(z.array(z.string().refine(isInRepository, 'must be relative to the repository, and stay inside it')))
    .describe('Globs of the JUnit XML files that the checks write.'),
  limits: z
    .strictObject({
      parallel: count.max(32).default(3).describe('Subtasks that run at once.'),
      attempts: count.max(20).default(3).describe('Attempts at one subtask.'),
      subtasks: count.max(200).default(20).describe('Subtasks in one plan.'),
      agentMinutes: minutes.default(30).describe('Minutes for one agent run.'),
      checkMinutes: minutes.default(20).describe('Minutes for the set-up or one check.'),
      runMinutes: minutes.default(120).describe("Minutes for one run. Keep the job's `timeout-minutes` above it."),
      tokens: count.max(100_000_000_000).default(20_000_000).describe('Tokens for one task.'),
      dollars: amount.max(100_000).default(10).describe('Dollars for one task.'),
      dailyDollars: amount
        .max(1_000_000)
        .optional()
        .describe('Dollars for all tasks in one day, by UTC. Default: no limit.'),
    })
    .prefault({}),
  policy: z
    .strictObject({
      write: list.default(['**']).describe('Globs of the paths that agents may change.'),
      protect: list.default([]).describe('Globs of further paths that need a permission in the plan.'),
      maxFiles: count.max(100_000).default(100).describe('Files that may change without asking.'),
      secretFixtures: list.default([]).describe('Globs of the files that may hold text shaped like a token.'),
      commands: z
        .strictObject({ deny: list.default(['git push']).describe('Commands that the CLIs are told to refuse.') })
        .prefault({}),
    })
    .prefault({}),
  sandbox: z
    .strictObject({
      enabled: z.boolean().default(true).describe('Whether agents, set-up and checks run in the sandbox.'),
      hosts: z.array(host).default([]).describe('Hosts that may be reached, besides the package registries.'),
      ports: z.array(count.max(65_535)).default([]).describe("The runner's local ports that may be reached."),
      env: z.array(variable).default([]).describe('Names of the variables to pass in.'),
      setup: z
        .strictObject({
          internet: z.boolean().default(false).describe('Whether set-up alone may reach any public host.'),
          env: z.array(variable).default([]).describe('Names of the variables to pass to set-up alone.'),
        })
        .prefault({}),
    })
    .prefault({}),
  crossRuns: z
    .boolean()
    .default(true)
    .describe('Whether old tests run on the new code, new tests on the old, and the canary.'),
  signOff: z.boolean().default(false).describe('Whether commits carry a `Signed-off-by` line.'),
  signCommits: z
    .boolean()
    .default(false)
    .describe('Whether GitHub signs our commits even where no rule asks for that.'),
  journals: oneOf('branch', 'record')
    .default('branch')
    .describe("`record` keeps the journals off the pull request's branch."),
  maintenance: z
    .array(ChoreSettings)
    .max(50)
    .prefault([])
    .describe('Recurring chores: each a recipe in `use`, or an `id`, `every` and `prompt` of your own.'),
  sweep: z
    .strictObject({
      tasks: z.int().min(1).max(256).default(10).describe('Tasks that one tick hands out.'),
      pulls: count.max(100).default(3).describe('Open pull requests from chores, past which no more are planned.'),
      branchDays: z.number().min(0).default(7).describe("Days after a task's end until its branch is deleted."),
      planDays: z.number().min(0).default(30).describe('Days until a plan that nobody answered leaves the open list.'),
      dashboard: z.boolean().default(false).describe('Whether the sweep keeps a dashboard issue.'),
    })
    .prefault({}),
});

export const Config = ConfigFields.superRefine(({ agents, roles, maintenance }, context) => {
  const refuse = (path: (string | number)[], message: string): void => {
    context.addIssue({ code: 'custom', path, message });
  };
  const known = [...new Set([...BUILT_IN, ...Object.keys(agents)])];
  const unknown = `must name one of the agents: ${known.join(', ')}`;
  for (const [role, given] of Object.entries<string | string[] | false | undefined>(roles))
    for (const [index, agent] of [given].flat().entries())
      if (agent && !known.includes(agent)) refuse(['roles', role, ...(Array.isArray(given) ? [index] : [])], unknown);
  for (const [agent, settings] of Object.entries(agents))
    for (const { key, message } of mistakesIn(agent, settings))
      refuse(['agents', agent, ...(key ? [key] : [])], message);
  maintenance.forEach(({ id }, index) => {
    if (maintenance.findIndex((other) => other.id === id) < index) refuse(['maintenance', index, 'id'], 'is repeated');
  });
});
export type Config = z.infer<typeof Config>;
