import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { causeOfRefusal, type Cause } from '../gateway/causes.js';
import type { AgentFailure } from '../task/run.js';
import { LONGEST_SECRET } from '../text/secrets.js';
import { readAnswer } from './answer.js';

export interface Failure {
  outcome: Exclude<AgentFailure, 'malformed'>;
  detail: string;
  /** When a busy vendor is worth asking again. It is set if the run has already waited as long as it should. */
  until?: string;
}

const SENTENCES: Record<Cause, string> = {
  auth: 'The key or login was refused',
  credit: 'The account has no credit or quota left',
  'spending-cap': "The account's spending cap was reached",
  model: 'The model does not exist, or this key may not use it',
  'usage-limit': "The subscription's usage limit was reached",
  'rate-limit': "The vendor's rate limit was reached",
  outage: 'The model is overloaded or cannot be reached',
  context: "The conversation does not fit the model's context window",
};

export function oneLine(text: string, limit: number): string {
  const line = stripVTControlCharacters(text.slice(0, limit * 8))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > limit ? `${line.slice(0, limit)}…` : line;
}

/** The end of a program's output, where it says why it died. */
export function lastLines(output: string): string {
  const text = output.trimEnd();
  const end = text.slice(-400);
  return oneLine(end === text ? end : end.slice(end.indexOf('\n') + 1), 400);
}

const Said = z.object({ error: z.object({ message: z.string() }) });
const ErrorBody = z.union([Said, z.object({ response: Said }).transform(({ response }) => response)]);

/** The message in a vendor's error body, or the text as it is. It is cut later, once its secrets are hidden. */
export function vendorMessage(reason: string): string {
  const body = readAnswer(reason, ErrorBody);
  return oneLine(body.ok ? body.value.error.message : reason, LONGEST_SECRET);
}

/** Recognises a failure of the model's service from an error's text and its HTTP status. */
export function classify(reason: string, status?: number): Failure | undefined {
  const code = status ?? Number(/\b(?:HTTP|status|API Error)[: ]+([45]\d\d)\b/i.exec(reason)?.[1]);
  const cause = causeOfRefusal(reason, code);
  return cause && failureFor(cause, reason, status);
}

export function failureFor(cause: Cause, reason: string, status?: number): Failure {
  const message = vendorMessage(reason);
  return {
    outcome: cause,
    detail: `${SENTENCES[cause]}${status ? ` (HTTP ${status})` : ''}${message ? `: ${message}` : '.'}`,
  };
}

export const STOPPED: Failure = { outcome: 'stopped', detail: 'The run was stopped before the agent answered.' };

export function timedOut(ms: number): Failure {
  const limit = ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${Math.round(ms / 100) / 10} s`;
  return { outcome: 'timeout', detail: `The agent did not answer within ${limit}.` };
}
