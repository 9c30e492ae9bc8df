// Why a vendor refused a call, and how long it asks us to wait.
import type { IncomingHttpHeaders } from 'node:http';

/** 'usage-limit': a subscription's allowance for these hours or this week. 'spending-cap': an account's monthly one. */
export type Cause = 'auth' | 'credit' | 'spending-cap' | 'model' | 'usage-limit' | 'rate-limit' | 'outage' | 'context';

const SHORT_WAIT_MS = 5 * 60_000;

// The message is tried before the status, because vendors send "no credit" as 400 or 429, and Google a bad key as 400.
// Google words a rate limit like a spent 'quota'. Only the quota's period, or a short wait, tells them apart.
const WORDING: readonly [Cause | 'quota', RegExp][] = [
  ['credit', /PerDay|daily quota|quota.{0,200}(per[_ -]day|daily)/i],
  ['rate-limit', /PerMinute|per_base_model|(\b|_)per[_ -]min(ute)?(\b|_)/i],
  [
    'spending-cap',
    /spend(ing)?[_ ](limit|cap)|specified (workspace )?API usage limit|billing[_ ]hard[_ ]limit|monthly (API )?(usage )?(limit|threshold|cap)/i,
  ],
  ['usage-limit', /usage[_ ]limit|hit your (\w+ )?limit|(5|five)[_ -]hour/i],
  [
    'credit',
    /credit balance|insufficient[_ ](quota|credit|funds|balance)|(out of|no) credits?\b|credits are depleted|billing_error|payment required/i,
  ],
  ['quota', /exceeded your current quota|quota exceeded/i],
  [
    'context',
    /prompt[_ ](is )?too[_ ]long|context[_ ](length|window)|ran out of room|input token count|request_too_large/i,
  ],
  [
    'auth',
    /(invalid|incorrect|missing)[_ ](x-)?api[_ -]?key|api[_ ]key[_ ](not valid|invalid|expired)|authentication[_ ](error|failed)|unauthori[sz]ed|unauthenticated|not logged in|set an auth method/i,
  ],
  [
    'model',
    /model_not_found|DeploymentNotFound|model identifier is invalid|not authorized to perform: bedrock:InvokeModel|(unknown|invalid|no such|access to( the| this)?|issue with the selected) model|model\b.{0,80}(does not exist|is not found)/i,
  ],
  ['rate-limit', /rate[_ -]?limit|too many requests|resource_exhausted/i],
  [
    'outage',
    /overloaded|service unavailable|bad gateway|internal server error|\b(server|api)_error|high demand|stream (closed|ended|disconnected) (before|without)/i,
  ],
];

function causeOfStatus(status: number, reason: string): Cause | undefined {
  if ((status === 403 || status === 404) && /\bmodels?\b/i.test(reason)) return 'model';
  if (status === 401 || status === 403) return 'auth';
  if (status === 402) return 'credit';
  if (status === 413) return 'context';
  if (status === 429) return 'rate-limit';
  return status >= 500 || status === 408 ? 'outage' : undefined;
}

/** Undefined for an error that is about the request itself. */
export function causeOfRefusal(reason: string, status = 0, headers: IncomingHttpHeaders = {}): Cause | undefined {
  if (status === 429 && headers['anthropic-ratelimit-unified-status'] === 'rejected') return 'usage-limit';
  const worded = WORDING.find(([, wording]) => wording.test(reason))?.[0];
  if (worded === 'quota') {
    const isBrief = status === 429 && (askedWait(reason, headers, Date.now()) ?? Infinity) <= SHORT_WAIT_MS;
    return isBrief ? 'rate-limit' : 'credit';
  }
  const isAboutRequest = status >= 400 && status < 500 && status !== 408 && status !== 429;
  return worded && !(worded === 'outage' && isAboutRequest) ? worded : causeOfStatus(status, reason);
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000 };

/** In milliseconds; undefined when the vendor does not say. */
export function askedWait(body: string, headers: IncomingHttpHeaders, now: number): number | undefined {
  const after = headers['retry-after'] ?? '';
  const isUsedUp = headers['anthropic-ratelimit-unified-status'] === 'rejected';
  // Google's RetryInfo has "55s", and OpenAI's message "1m12.5s".
  const period =
    /(?:"retryDelay":\s*"|(?:try again|retry) in )((?:[\d.]{1,20} ?(?:ms|s|m|h)){1,3})/i.exec(body)?.[1] ?? '';
  const parts = Array.from(
    period.matchAll(/([\d.]+) ?(ms|s|m|h)/g),
    ([, size, unit = '']) => Number(size) * (UNIT_MS[unit] ?? 0),
  );
  const waits = [
    isUsedUp ? Number(headers['anthropic-ratelimit-unified-reset']) * 1_000 - now : NaN,
    Number(headers['retry-after-ms']),
    /^[\d.]+$/.test(after) ? Number(after) * 1_000 : Date.parse(after) - now,
    parts.length > 0 ? parts.reduce((sum, ms) => sum + ms) : NaN,
  ];
  return waits.find((ms) => ms >= 0);
}
