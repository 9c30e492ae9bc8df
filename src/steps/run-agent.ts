import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { AgentRun } from '../agents/agent.js';
import { readAnswer } from '../agents/answer.js';
import type { Draft } from '../briefing/briefing.js';
import { digestOf } from '../briefing/digest.js';
import type { BriefingInput } from '../briefing/drafts.js';
import { withFrontMatter } from '../record/documents.js';
import type { JobFolders } from '../sandbox/job.js';
import { isSpent } from '../task/budget.js';
import type { Run, Stop } from '../task/facts.js';
import { nextTry, type NextTry, type Try } from '../task/retry.js';
import type { Role } from '../task/roles.js';
import { present } from '../task/state.js';
import { tokensOf } from '../task/usage.js';
import { clip } from '../text/escape.js';
import { brief } from './brief.js';
import { termsInForce, type Context } from './parts.js';

export interface Question<T> {
  role: Role;
  schema: z.ZodType<T>;
  /** The whole text is the answer's `summary`. */
  prose?: boolean;
  draft: (input: BriefingInput) => Promise<Draft>;
  /** The answer as Markdown. */
  report(answer: T): string;
  subtask?: { id: string; dependsOn: readonly string[] };
}

export type Turn = NextTry & { place: JobFolders; attempt: number; previous?: Run };

export interface Asked<T> {
  run: Run;
  /** For the record: the briefing, and the result or the answer that could not be read. */
  files: Record<string, string | Buffer>;
  /** The start of the paths of this run's files under attempts/. */
  stem: string;
  answer?: T;
}

/** Who runs next, once any wait is over and that agent is installed. Undefined when the tries are used up. */
export async function takeTurn(
  context: Context,
  agent: string,
  tries: readonly Try[],
  keepsWork: boolean,
): Promise<NextTry | Stop | undefined> {
  const { config, roster, task, signal } = context;
  const { limits } = termsInForce(context);
  signal.throwIfAborted();
  const available = [...roster.available.keys()];
  const next = nextTry(tries, {
    agent,
    fallback: config.roles.fallback,
    available,
    unusable: task.state.unusable,
    attempts: limits.attempts,
    keepsWork,
  });
  if (!next) return undefined;
  if (next.waitMs > 0) context.log.info(`Waiting ${next.waitMs / 1000} s before ${next.agent} is asked again.`);
  await sleep(next.waitMs, undefined, { signal });
  // A CLI that holds to what is left may stop just short of the limit.
  if (isSpent(context.meter.spend(), limits) || tries.at(-1)?.failure === 'budget') return { kind: 'budget' };
  const problem = await roster.available.get(next.agent)?.prepare();
  return problem ? { kind: 'not-ready', problems: [problem] } : next;
}

/** One agent run. The caller records it, before anything else is done with it. */
export async function runAgent<T extends { summary: string }>(
  context: Context,
  question: Question<T>,
  turn: Turn,
): Promise<Asked<T>> {
  const { meter, redactor, log } = context;
  const { limits, sandbox, policy } = termsInForce(context);
  const agent = present(context.roster.available.get(turn.agent), `agent ${turn.agent}`);
  const label = question.subtask?.id ?? question.role;
  const { folder, text: briefing, whole } = await brief(context, question.draft, turn);
  await context.announced;
  const { number, reading } = meter.begin();
  log.info(`[${label}] ${agent.name} starts${turn.repair ? ' a repair turn' : ` attempt ${turn.attempt}`}`);
  const outcome = await agent.run({
    role: question.role,
    briefing,
    sandbox: context.sandbox(sandbox),
    folders: turn.place,
    readable: [folder],
    subtask: question.subtask?.id,
    attempt: turn.attempt,
    schema: question.prose ? undefined : z.toJSONSchema(question.schema, { target: 'draft-7' }),
    denyCommands: policy.commands.deny,
    timeoutMs: limits.agentMinutes * 60_000,
    signal: context.signal,
    onUsage: (usage) => void (reading.usage = usage),
    mayCall: () => !isSpent(meter.spend(), limits),
    dollarsLeft: limits.dollars - (meter.spend().dollars ?? 0),
    log: (line) => {
      log.info(`[${label}] ${line}`);
    },
  });
  reading.usage = outcome.usage;

  const name = `${String(number).padStart(2, '0')}-${agent.name}-${label}`;
  const stem = `attempts/${name}`;
  const { usage, ms, model } = outcome;
  const run: Run = {
    role: question.role,
    agent: agent.name,
    vendor: agent.vendor,
    model,
    usage,
    ms,
    refusedHosts: outcome.refusedHosts.map(redactor.line),
    briefing: { path: `${stem}.briefing.md`, characters: briefing.length, whole },
    repair: turn.repair,
  };
  const files: Asked<T>['files'] = { [run.briefing.path]: briefing };
  const read = await answerOf(context, outcome, question);
  log.info(`[${label}] ${agent.name} ${'answer' in read ? 'answered' : `failed (${read.kind}): ${read.detail}`}`);
  if (!('answer' in read)) {
    run.failure = {
      kind: read.kind,
      detail: read.detail,
      answer: read.text === undefined ? undefined : `${stem}.answer.txt`,
    };
    if (run.failure.answer) files[run.failure.answer] = read.text ?? '';
    return { run, files, stem };
  }

  const { answer } = read;
  const status = 'status' in answer && answer.status === 'blocked' ? 'blocked' : 'success';
  const body = question.report(answer);
  const facts = { agent: agent.name, role: question.role, model, cliVersion: outcome.version, status };
  const measured = { tokens: tokensOf(usage), dollars: usage.dollars, seconds: Math.round(ms / 100) / 10 };
  const document = withFrontMatter({ ...facts, ...measured, dependencies: question.subtask?.dependsOn ?? [] }, body);
  run.result = digestOf(`results/${name}.md`, document, body, { status, summary: answer.summary });
  return { run, files: { ...files, [run.result.path]: document }, stem, answer };
}

/** Agents' text is redacted here, once, before anything stores or shows it. */
async function answerOf<T>(
  { redactor }: Context,
  outcome: AgentRun,
  { schema, prose }: Question<T>,
): Promise<{ answer: T } | (Omit<NonNullable<Run['failure']>, 'answer'> & { text?: string })> {
  const short = async (text: string, most: number): Promise<string> => clip(await redactor.prose(text), most);
  if (outcome.outcome !== 'answered') return { kind: outcome.outcome, detail: await short(outcome.detail, 2_000) };
  const read = readAnswer(prose ? JSON.stringify({ summary: outcome.text }) : outcome.text, schema);
  if (!read.ok) {
    return {
      kind: 'malformed',
      detail: await short(read.problem, 2_000),
      text: await short(outcome.text.slice(-200_000), 200_000),
    };
  }
  const redact = async (value: unknown): Promise<unknown> => {
    if (typeof value === 'string') return redactor.prose(value);
    if (Array.isArray(value)) return Promise.all(value.map(redact));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      await Promise.all(Object.entries(value).map(async ([key, item]) => [key, await redact(item)] as const)),
    );
  };
  // A secret in an id, say, leaves an answer that no longer fits.
  const redacted = schema.safeParse(await redact(read.value));
  return redacted.success
    ? { answer: redacted.data }
    : { kind: 'malformed', detail: 'It holds what looks like a secret.', text: '' };
}
