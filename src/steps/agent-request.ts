import type * as z from 'zod';
import type { AgentRun } from '../agents/agent.js';
import { redactedAnswer } from '../agents/redacted-answer.js';
import type { Draft } from '../briefing/briefing.js';
import { digestOf } from '../briefing/digest.js';
import type { BriefingInput } from '../briefing/drafts.js';
import type { RunPaths } from '../task/files.js';
import type { TaskRequest } from '../task/request.js';
import type { Role, Run } from '../task/run.js';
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

export interface Answered<T> {
  run: Run;
  /** For the record: the briefing, the log, and the result or the answer that could not be read. */
  files: Record<string, string | Buffer>;
  paths: RunPaths;
  answer?: T;
}

/** Adds to a run that has ended its answer, or the reason why there is none. */
export async function withAnswer<T extends { summary: string }>(
  { run, files, paths }: Answered<T>,
  outcome: AgentRun,
  asked: AgentRequest<T>,
  redactor: Redactor,
): Promise<Answered<T>> {
  const read = await redactedAnswer(outcome, asked, redactor);
  if (!read.ok) {
    const { kind, detail, text } = read;
    const until = outcome.outcome === 'answered' ? undefined : outcome.until;
    if (text === undefined) return { run: { ...run, failure: { kind, detail, until } }, files, paths };
    return {
      run: { ...run, failure: { kind, detail, answer: paths.answer } },
      files: { ...files, [paths.answer]: text },
      paths,
    };
  }

  const { answer } = read;
  const { agent, role, model, usage, ms } = run;
  const status = asked.isBlocked?.(answer) ? 'blocked' : 'success';
  const body = asked.report(answer);
  const facts = { agent, role, model, cliVersion: outcome.version, status };
  const measured = { tokens: tokensOf(usage), dollars: usage.dollars, seconds: Math.round(ms / 100) / 10 };
  const document = withFrontMatter({ ...facts, ...measured, dependencies: asked.subtask?.dependsOn ?? [] }, body);
  const result = digestOf(paths.result, document, body, { status, summary: answer.summary });
  return { run: { ...run, result }, files: { ...files, [paths.result]: document }, paths, answer };
}
