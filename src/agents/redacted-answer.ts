import * as z from 'zod';
import type { AgentFailure } from '../task/run.js';
import type { Redactor } from '../text/redact.js';
import { LONGEST_SECRET } from '../text/secrets.js';
import type { AgentRun } from './agent.js';
import { readAnswer } from './answer.js';

/** Agents' text is redacted here, once, before anything stores or shows it. */
export async function redactedAnswer<T>(
  outcome: AgentRun,
  { schema, prose }: { schema: z.ZodType<T>; prose?: boolean },
  redactor: Redactor,
): Promise<{ ok: true; answer: T } | { ok: false; kind: AgentFailure; detail: string; text?: string }> {
  const { shorten: short } = redactor;
  if (outcome.outcome !== 'answered')
    return { ok: false, kind: outcome.outcome, detail: await short(outcome.detail, 600) };
  const read = readAnswer(prose ? JSON.stringify({ summary: outcome.text }) : outcome.text, schema);
  if (!read.ok) {
    return {
      ok: false,
      kind: 'malformed',
      detail: await short(read.problem, 2_000),
      text: (await redactor.prose(redactor.line(outcome.text).slice(-200_000 - LONGEST_SECRET))).slice(-200_000),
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
    ? { ok: true, answer: redacted.data }
    : { ok: false, kind: 'malformed', detail: 'It holds what looks like a secret.', text: '' };
}
