import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { parsePlanFile } from '../../briefing/plan-file.js';
import type { Config } from '../../config/schema.js';
import { work } from '../../engine/work.js';
import { Worktrees } from '../../evidence/worktrees.js';
import { isBranchName } from '../../git/ref-name.js';
import { paragraphs } from '../../messages/format.js';
import { unreadableRecord } from '../../messages/replies.js';
import { planDocument } from '../../record/documents.js';
import { loadTask } from '../../record/load.js';
import { RECORDS } from '../../task/files.js';
import { planProblems, type Plan } from '../../task/plan.js';
import { decode } from '../../text/decode.js';
import { configIn, failure, terminalHost } from './host.js';
import { inRepository, type Printed } from './local.js';
import { askOn } from './terminal/ask.js';
import { resultOf, testsOf } from './terminal/result.js';
import { converse, openingOrders, type CliRequest } from './terminal/session.js';

export interface TaskOptions {
  task?: string;
  planner?: string;
  executor?: string;
  tester?: string;
  take?: number;
  budget?: number;
  revise?: string;
  from?: string;
  yes?: boolean;
  sandbox: boolean;
  json: boolean;
}

/** What is wrong whatever the agents and checks are is refused here, before a task exists. */
async function planIn(path: string, config: Config): Promise<{ text: string; plan: Plan }> {
  const text = decode(await readFile(path));
  const parsed = parsePlanFile(text);
  if (!parsed.ok) throw failure(path, parsed.problems);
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

export const runTask = (verb: CliRequest['verb'], given: string | undefined, options: TaskOptions): Promise<Printed> =>
  inRepository(async (local) => {
    const settings = await configIn(local.root, options.sandbox);
    const config = verb === 'plan' ? { ...settings, mode: 'gated' as const } : settings;
    const file = verb === 'execute' ? await planIn(given ?? '', config) : undefined;
    const request = file?.plan.summary ?? given?.trim();
    if ((options.revise ?? options.from ?? options.budget) !== undefined && !options.task)
      throw new Error('--revise, --from and --budget need --task.');
    if (options.take && !options.from) throw new Error('--take needs --from.');
    const key = keyOf(options.task, request);

    // Standard output holds only the JSON, or only the plan file.
    const host = await terminalHost(local, config, {
      key,
      request: { text: request ?? '', plan: file?.text },
      quiet: options.json || verb === 'plan',
    });
    const { conversation, log: screen, signal } = host;
    const [loaded, changes] = await Promise.all([
      loadTask(host, key),
      local.ask('status', '--porcelain', '--untracked-files=no'),
    ]);
    if (!loaded.ok) throw new Error(unreadableRecord(loaded));
    const { state } = loaded;
    const cli = {
      ...options,
      verb,
      request,
      plan: file?.plan,
      yes: options.yes ?? false,
      arguments: { planner: options.planner, executor: options.executor, tester: options.tester },
    };
    const opening = openingOrders(cli, state);
    screen.info(`Task ${key}`);
    if (changes && state.round.stage === 'new') screen.warn('Uncommitted changes are not part of the task.');

    const worktrees = new Worktrees(host.repository, host.folder, host.caches);
    const input = askOn(process.stdin, process.stderr, signal);
    const outcome = await converse(cli, opening, {
      conversation,
      work: () => work(host, 'task', 'process', worktrees),
      ask: input.ask,
    }).finally(input.close);
    const problem = outcome.taken ? `Another run is working on ${key}.` : outcome.problem;
    if (problem) screen.info(`ai-al-gaib: ${problem}`);
    const result = resultOf(outcome.state, { quit: outcome.quit, planOnly: verb === 'plan' });
    if (outcome.quit ?? result.status === 'planned')
      screen.info(`Nothing more was run. To go on: ai-al-gaib run --task ${key}`);
    const plan = result.status === 'planned' ? outcome.state.round.proposal?.plan : undefined;
    const { report } = outcome.state.round;
    const ok = !problem && !outcome.refused && (result.status === 'delivered' || plan !== undefined);
    const get = async (path: string): Promise<string | undefined> =>
      local.repository.file((await host.remote.fetch(RECORDS + key)) ?? '', path);
    return {
      value: {
        ...result,
        tests: await testsOf(outcome.state, { get }),
        ...(!ok && result.status === 'delivered' && { status: 'blocked' }),
        plan,
        report: report && paragraphs(report.summary, report.report),
        error: problem ?? outcome.refused,
      },
      text: plan && planDocument(plan),
      ok,
    };
  });
