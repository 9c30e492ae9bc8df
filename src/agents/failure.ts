import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import type { AgentFailure } from '../task/run.js';
import { readAnswer } from './answer.js';

export interface Failure {
  outcome: Exclude<AgentFailure, 'malformed'>;
  detail: string;
}

type Cause = 'auth' | 'credit' | 'rate-limit' | 'outage' | 'context';

const SENTENCES: Record<Cause, string> = {
  auth: 'The key or login was refused',
  credit: 'The account has no credit or quota left',
  'rate-limit': "The vendor's rate limit was reached",
  outage: 'The model is overloaded or cannot be reached',
  context: "The conversation does not fit the model's context window",
};

// The message is tried before the status, because vendors send "no credit" as 400 or 429, and Google a bad key as 400.
// Google words its per-minute limit like a spent quota; only the quota's id tells them apart.
const WORDING: readonly [Cause, RegExp][] = [
  ['credit', /PerDay|daily quota/i],
  ['rate-limit', /PerMinute/],
  [
    'credit',
    /credit balance|insufficient[_ ](quota|credit|funds|balance)|(out of|no) credits?\b|credits are depleted|exceeded your current quota|quota exceeded|usage limit|billing_error|payment required/i,
  ],
  [
    'context',
    /prompt[_ ](is )?too[_ ]long|context[_ ](length|window)|ran out of room|input token count|request_too_large/i,
  ],
  [
    'auth',
    /(invalid|incorrect|missing)[_ ](x-)?api[_ -]?key|api[_ ]key[_ ](not valid|invalid|expired)|authentication[_ ](error|failed)|unauthori[sz]ed|unauthenticated|not logged in|set an auth method/i,
  ],
  ['rate-limit', /rate[_ -]?limit|too many requests|resource_exhausted/i],
  [
    'outage',
    /overloaded|service unavailable|bad gateway|internal server error|high demand|stream (closed|ended) (before|without)/i,
  ],
];

function causeOfStatus(status: number): Cause | undefined {
  if (status === 401 || status === 403) return 'auth';
  if (status === 402) return 'credit';
  if (status === 413) return 'context';
  if (status === 429) return 'rate-limit';
  return status >= 500 || status === 408 ? 'outage' : undefined;
}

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

const VendorError = z.object({ error: z.object({ message: z.string() }) });

/** The message in a vendor's error body, or the text as it is. */
export function vendorMessage(reason: string): string {
  const body = readAnswer(reason, VendorError);
  return oneLine(body.ok ? body.value.error.message : reason, 400);
}

/** Recognises a failure of the model's service from an error's text and its HTTP status. */
export function classify(reason: string, status?: number): Failure | undefined {
  const code = status ?? Number(/\b(?:HTTP|status|API Error)[: ]+([45]\d\d)\b/i.exec(reason)?.[1]);
  const cause = WORDING.find(([, wording]) => wording.test(reason))?.[0] ?? causeOfStatus(code);
  if (!cause) return undefined;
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
