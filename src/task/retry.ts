import type { AttemptFailure } from './attempt.js';

export interface Try {
  agent: string;
  repair: boolean;
  failure?: AttemptFailure;
}

export interface RetryRules {
  agent: string;
  /** `roles.fallback`, for rate limits and outages. */
  fallback: readonly string[];
  /** Every agent that has a key. Any of them may stand in for one whose key is refused. */
  available: readonly string[];
  unusable: ReadonlySet<string>;
  attempts: number;
  /** An executor's partial diff gives the next attempt a start. Other roles would only run out of time again. */
  keepsWork: boolean;
}

export interface NextTry {
  agent: string;
  repair: boolean;
  waitMs: number;
  /** How often the context was too long: each time halves the briefing. */
  shrink: number;
}

const BACKOFF_MS = [5_000, 20_000, 60_000];
const FINAL = new Set<Try['failure']>(['blocked', 'no-changes', 'malformed']);
/** These say nothing about the work, so they use up no attempt. */
const FREE = new Set<Try['failure']>(['stopped', 'budget', 'auth', 'credit']);

const isBusy = ({ failure }: Try): boolean => failure === 'rate-limit' || failure === 'outage';

export const attemptsLeft = (tries: readonly Try[], limit: number): number =>
  limit - tries.filter(({ failure }) => !FREE.has(failure)).length;

/** Who runs next and how, or undefined when it is time to tell a person. */
export function nextTry(tries: readonly Try[], options: RetryRules): NextTry | undefined {
  const last = tries.at(-1);
  const shrink = tries.filter(({ failure }) => failure === 'context').length;
  const usable = (name: string): boolean => options.available.includes(name) && !options.unusable.has(name);
  if (last?.failure === 'malformed' && !last.repair && usable(last.agent)) {
    return { agent: last.agent, repair: true, waitMs: 0, shrink };
  }
  if (FINAL.has(last?.failure) || (last?.failure === 'timeout' && !options.keepsWork)) return undefined;
  const left = attemptsLeft(tries, options.attempts);
  if (left <= 0) return undefined;

  const preferred = [options.agent, ...options.fallback].filter(usable);
  const candidates = preferred.length > 0 ? preferred : options.available.filter(usable);
  const refusals = (name: string): number => tries.filter((one) => one.agent === name && isBusy(one)).length;
  // A busy agent gets one more go after a wait, unless that would leave no attempt for its fallback.
  const patience = left > 1 ? 2 : 1;
  const agent = candidates.find((name) => refusals(name) < patience) ?? candidates.at(-1);
  if (!agent) return undefined;
  const waits = last && isBusy(last) && last.agent === agent;
  const waitMs = waits ? (BACKOFF_MS[Math.min(refusals(agent), BACKOFF_MS.length) - 1] ?? 0) : 0;
  return { agent, repair: false, waitMs, shrink };
}
