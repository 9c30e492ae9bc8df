import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { agentSecrets, createRoster } from '../agents/roster.js';
import { CONFIG_PATH, parseConfig } from '../config/parse.js';
import type { Config } from '../config/schema.js';
import { parsePlanFile } from '../context/plan-file.js';
import type { Host } from '../flows/context.js';
import { peek } from '../flows/task.js';
import { work } from '../flows/work.js';
import { isBranchName } from '../git/ref-name.js';
import { Remote } from '../git/remote.js';
import { planDocument } from '../messages/documents.js';
import { createRedactor } from '../sandbox/redact.js';
import { planProblems, type Plan } from '../task/plan.js';
import { askOn } from '../terminal/ask.js';
import { TerminalConversation } from '../terminal/conversation.js';
import { resultOf } from '../terminal/result.js';
import { Screen } from '../terminal/screen.js';
import { converse, openingOrders, type Wish } from '../terminal/session.js';
import { inRepository, type Printed } from './cli-local.js';
import { haltOnSignals, packagePath, sandboxes } from './wiring.js';

export interface TaskOptions {
  task?: string;
  planner?: string;
  executor?: string;
  revise?: string;
  from?: string;
  yes?: boolean;
  sandbox: boolean;
  json: boolean;
}

const NO_SANDBOX =
  'The sandbox is off. Agents and checks can read and change all that you can, your keys included, and use the network freely.';

const failure = (what: string, problems: readonly string[]): Error =>
  new Error([`${what} cannot be used:`, ...problems.slice(0, 20).map((problem) => `- ${problem}`)].join('\n'));

async function configIn(root: string, sandbox: boolean): Promise<Config> {
  const path = join(root, CONFIG_PATH);
  const parsed = parseConfig(existsSync(path) ? await readFile(path, 'utf8') : undefined);
  if (!parsed.ok) throw failure(CONFIG_PATH, parsed.problems);
  return sandbox ? parsed.config : { ...parsed.config, sandbox: { ...parsed.config.sandbox, enabled: false } };
}

/** What is wrong whatever the agents and checks are is refused here, before a task exists. */
async function planIn(path: string, config: Config): Promise<{ text: string; plan: Plan }> {
  const text = await readFile(path, 'utf8');
  const parsed = parsePlanFile(text);
  if ('problems' in parsed) throw failure(path, parsed.problems);
  const problems = planProblems(parsed.plan, { subtasks: config.limits.subtasks, checks: parsed.plan.fixes });
  if (problems.length > 0) throw failure(path, problems);
  return { text, plan: parsed.plan };
}

function keyOf(name: string | undefined, request: string | undefined): string {
  if (name === undefined) {
    if (!request) throw new Error('Give a request, or --task with the name of a task to go on with.');
    const words = request
      .slice(0, 200)
      .toLowerCase()
      .match(/\b[a-z]{1,12}\b/g) ?? ['task'];
    return [...words.slice(0, 3), randomBytes(2).toString('hex')].join('-');
  }
  const key = name.trim().normalize();
  if (/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,59}$/u.test(key) && isBranchName(key)) return key;
  throw new Error(
    `${JSON.stringify(name)} cannot name a task. Use up to 60 letters, digits, dots, dashes and underscores.`,
  );
}

export const runTask = (verb: Wish['verb'], given: string | undefined, options: TaskOptions): Promise<Printed> =>
  inRepository(async (local) => {
    const { root, folder, repository } = local;
    const { env } = process;
    const signal = haltOnSignals();
    const config = await configIn(root, options.sandbox);
    const file = verb === 'execute' ? await planIn(given ?? '', config) : undefined;
    const request = file?.plan.summary ?? given?.trim();
    if ((options.revise ?? options.from) !== undefined && !options.task)
      throw new Error('--revise and --from need --task.');
    const key = keyOf(options.task, request);

    const redactor = createRedactor([...agentSecrets(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);
    const screen = new Screen(process.stderr, redactor.line);
    // Standard output holds only the JSON, or only the plan file.
    const say = (text: string): void => {
      if (options.json || verb === 'plan') screen.print(text);
      else process.stdout.write(`${text}\n`);
    };
    const conversation = new TerminalConversation(
      key,
      repository.identity.name,
      { text: request ?? '', plan: file?.text },
      screen,
      say,
    );
    const toolCache = join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ai-al-gaib');
    const ownLogin = !config.sandbox.enabled;
    const host: Host = {
      key,
      config,
      configProblems: [],
      defaultBase: async () => (await local.ask('symbolic-ref', '-q', 'HEAD'))?.replace(/^refs\/heads\//, '') ?? 'HEAD',
      repository,
      remote: new Remote(repository, root),
      conversation,
      roster: createRoster({
        settings: config.agents,
        env,
        keys: 'environment',
        toolCache,
        folder,
        ownLogin,
        log: screen.info,
      }),
      redactor,
      sandbox: sandboxes({ env, folder, hidden: [root], log: screen.info }, redactor),
      folder,
      prompts: packagePath('templates', 'prompts'),
      log: screen,
      signal,
    };

    local.waitFor(host.sandbox(config.sandbox).problem());
    const [state, changes] = await Promise.all([
      peek(host),
      local.ask('status', '--porcelain', '--untracked-files=no'),
    ]);
    if (typeof state === 'string') throw new Error(state);
    const wish = {
      ...options,
      verb,
      request,
      plan: file?.plan,
      yes: options.yes ?? false,
      arguments: { planner: options.planner, executor: options.executor },
    };
    const opening = openingOrders(wish, state);
    screen.info(`Task ${key}`);
    if (ownLogin) screen.warn(NO_SANDBOX);
    if (changes && state.stage === 'new') screen.warn('Uncommitted changes are not part of the task.');

    const input = askOn(process.stdin, process.stderr, signal);
    const outcome = await converse(wish, opening, {
      conversation,
      work: () => work(host, 'process'),
      ask: input.ask,
    }).finally(input.close);
    const problem = outcome.taken ? `Another run is working on ${key}.` : outcome.problem;
    if (problem) screen.info(`ai-al-gaib: ${problem}`);
    const result = resultOf(outcome.state, { quit: outcome.quit, planOnly: verb === 'plan' });
    if (outcome.quit ?? result.status === 'planned')
      screen.info(`Nothing more was run. To go on: ai-al-gaib run --task ${key}`);
    const plan = result.status === 'planned' ? outcome.state.proposal?.plan : undefined;
    const ok = !problem && !outcome.refused && (result.status === 'delivered' || plan !== undefined);
    return {
      value: {
        ...result,
        ...(!ok && result.status === 'delivered' && { status: 'blocked' }),
        plan,
        error: problem ?? outcome.refused,
      },
      text: plan && planDocument(plan),
      ok,
    };
  });
