import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Roster } from '../agents/agent.js';
import { redactedAnswer } from '../agents/redacted-answer.js';
import type { Draft } from '../briefing/briefing.js';
import { digestOf } from '../briefing/digest.js';
import type { BriefingInput } from '../briefing/drafts.js';
import { writeBriefing } from '../briefing/write.js';
import type { Change } from '../change/change.js';
import type { Terms } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import type { Log } from '../conversation/log.js';
import type { Shell } from '../evidence/shell.js';
import type { Checkout, Worktrees } from '../evidence/worktrees.js';
import type { TaskRecord } from '../record/record.js';
import type { JobFolders } from '../sandbox/job.js';
import { Budget } from '../task/budget.js';
import { pathsOfRun, type RunPaths } from '../task/files.js';
import type { TaskRequest } from '../task/request.js';
import { nextTry, type NextTry, type Try } from '../task/retry.js';
import type { Role, Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import { tokensOf } from '../task/usage.js';
import { withFrontMatter } from '../text/front-matter.js';
import type { Redactor } from '../text/redact.js';

/** What an agent is asked, and how its answer is read. */
export interface AgentRequest<T> {
  role: Role;
  request: TaskRequest;
  schema: z.ZodType<T>;
  /** The whole text is the answer's `summary`. */
  prose?: boolean;
  draft: (input: BriefingInput) => Promise<Draft>;
  /** The answer as Markdown. */
  report(answer: T): string;
  isBlocked?(answer: T): boolean;
  subtask?: { id: string; dependsOn: readonly string[] };
}

/** `previous` is the run that a repair turn repairs. `signal` ends this run alone. */
export type Turn = NextTry & { attempt: number; previous?: Run; signal?: AbortSignal };

interface Answered<T> {
  run: Run;
  /** For the record: the briefing, and the result or the answer that could not be read. */
  files: Record<string, string | Buffer>;
  paths: RunPaths;
  answer?: T;
}

interface Surroundings {
  roster: Roster;
  config: Config;
  redactor: Redactor;
  log: Log;
  worktrees: Worktrees;
  shell: Shell;
  folder: string;
  prompts: string;
}

/** Starts agents for one step, within the task's budget. */
export class AgentRunner {
  readonly roster: Roster;
  private readonly budget: Budget;
  private lastNumber: number;

  constructor(
    private readonly around: Surroundings,
    private readonly record: TaskRecord,
    private readonly terms: Pick<Terms, 'limits' | 'policy'>,
  ) {
    this.roster = around.roster;
    this.budget = new Budget(record.state, terms.limits);
    this.lastNumber = record.state.runs.reduce((most, { number }, at) => Math.max(most, number ?? at + 1), 0);
  }

  get names(): string[] {
    return [...this.roster.available.keys()];
  }

  /** Who runs next, once any wait is over and that agent is installed. With no `stop`, the tries are used up. */
  async nextTurn(
    agent: string,
    tries: readonly Try[],
    keepsWork: boolean,
  ): Promise<{ ok: true; next: NextTry } | { ok: false; stop?: Stop }> {
    const { config, log, shell } = this.around;
    shell.signal.throwIfAborted();
    const next = nextTry(tries, {
      agent,
      fallback: config.roles.fallback,
      available: this.names,
      unusable: this.record.state.unusable,
      attempts: this.terms.limits.attempts,
      keepsWork,
    });
    if (!next) return { ok: false };
    if (next.waitMs > 0) log.info(`Waiting ${next.waitMs / 1000} s before ${next.agent} is asked again.`);
    await sleep(next.waitMs, undefined, { signal: shell.signal });
    // A CLI that is told what is left may stop just short of the limit.
    if (this.budget.isSpent || tries.at(-1)?.failure === 'budget') return { ok: false, stop: { kind: 'budget' } };
    const problem = await this.roster.available.get(next.agent)?.prepare();
    return problem ? { ok: false, stop: { kind: 'not-ready', problems: [problem] } } : { ok: true, next };
  }

  /** Lends a worktree at `commit` that an executor may write in. Set-up runs on `head`, which holds only accepted work. */
  async withCheckout<T>(
    commit: string,
    { base, head, terms }: Change,
    job: (checkout: Checkout) => Promise<T>,
  ): Promise<T> {
    const { worktrees, shell } = this.around;
    return worktrees.use(commit, { base, setup: terms.setup, shell }, job, {
      setUpAt: await worktrees.setupFor(head, base),
    });
  }

  /** Runs an agent that only reads `commit`. The run is noted, and saved with whatever the caller notes next. */
  async ask<T extends { summary: string }>(commit: string, asked: AgentRequest<T>, turn: Turn): Promise<Answered<T>> {
    const { worktrees, shell } = this.around;
    const result = await worktrees.use(commit, { base: commit, shell }, ({ worktree }) =>
      this.run(worktree.folders, asked, turn),
    );
    this.record.note({ type: 'ran', run: result.run }, { files: result.files });
    return result;
  }

  /** One agent run. The caller records it, before anything else is done with it. */
  async run<T extends { summary: string }>(
    folders: JobFolders,
    asked: AgentRequest<T>,
    turn: Turn,
  ): Promise<Answered<T>> {
    const { redactor, log, shell } = this.around;
    const { role, subtask } = asked;
    const agent = this.roster.available.get(turn.agent);
    if (!agent) throw new Error(this.roster.whyNot(turn.agent));
    const label = subtask?.id ?? role;
    const briefing = await this.brief(asked, turn);
    const number = this.nextNumber(agent.name, label);
    const onUsage = this.budget.track();
    log.activity(label, `${agent.name} starts${turn.repair ? ' a repair turn' : ` attempt ${turn.attempt}`}`);
    const outcome = await agent.run({
      role,
      briefing: briefing.text,
      sandbox: shell.sandbox,
      folders,
      readable: [briefing.folder],
      subtask: subtask?.id,
      attempt: turn.attempt,
      schema: asked.prose ? undefined : z.toJSONSchema(asked.schema, { target: 'draft-7' }),
      denyCommands: this.terms.policy.commands.deny,
      timeoutMs: this.terms.limits.agentMinutes * 60_000,
      signal: turn.signal ? AbortSignal.any([shell.signal, turn.signal]) : shell.signal,
      onUsage,
      mayCall: () => !this.budget.isSpent,
      dollarsLeft: this.budget.dollarsLeft,
      log: log.activity.bind(log, label),
    });
    const { usage, ms, model } = outcome;
    onUsage(usage);

    const paths = pathsOfRun(number, agent.name, label);
    const run: Run = {
      number,
      role,
      agent: agent.name,
      vendor: agent.vendor,
      model,
      usage,
      ms,
      refusedHosts: outcome.refusedHosts.map(redactor.line),
      briefing: { path: paths.briefing, characters: briefing.text.length, whole: briefing.whole },
      repair: turn.repair,
    };
    const files = { [paths.briefing]: briefing.text };
    const read = await redactedAnswer(outcome, asked, redactor);
    log.activity(label, `${agent.name} ${read.ok ? 'answered' : `failed (${read.kind}): ${read.detail}`}`);
    if (!read.ok) {
      if (read.text !== undefined) files[paths.answer] = read.text;
      run.failure = {
        kind: read.kind,
        detail: read.detail,
        answer: read.text === undefined ? undefined : paths.answer,
      };
      return { run, files, paths };
    }

    const { answer } = read;
    const status = asked.isBlocked?.(answer) ? 'blocked' : 'success';
    const body = asked.report(answer);
    const facts = { agent: agent.name, role, model, cliVersion: outcome.version, status };
    const measured = { tokens: tokensOf(usage), dollars: usage.dollars, seconds: Math.round(ms / 100) / 10 };
    const document = withFrontMatter({ ...facts, ...measured, dependencies: subtask?.dependsOn ?? [] }, body);
    run.result = digestOf(paths.result, document, body, { status, summary: answer.summary });
    return { run, files: { ...files, [paths.result]: document }, paths, answer };
  }

  private async brief(
    { request, draft }: Pick<AgentRequest<unknown>, 'request' | 'draft'>,
    { shrink, repair, previous }: Turn,
  ): Promise<{ folder: string; text: string; whole: number }> {
    const { config, prompts, redactor, log } = this.around;
    const folder = await mkdtemp(join(this.around.folder, 'read-'));
    const read = this.record.read.bind(this.record);
    const input = {
      state: this.record.state,
      request,
      read,
      prompts,
      folder,
      language: config.language,
      warn: log.warn,
    };
    const repairs = repair ? previous?.failure : undefined;
    const { text, whole } = await writeBriefing(input, await draft(input), { shrink, repairs });
    // A diff is never redacted, and its unchanged lines may hold a secret. The briefing is stored, so it is.
    return { folder, text: await redactor.prose(text), whole };
  }

  /** Where a record has runs without a stored number, a number may be in use that counting them does not show. */
  private nextNumber(agent: string, label: string): number {
    const { briefing: path } = pathsOfRun((this.lastNumber += 1), agent, label);
    const isTaken = this.record.state.runs.some(({ briefing }) => briefing.path === path);
    return isTaken ? this.nextNumber(agent, label) : this.lastNumber;
  }
}
