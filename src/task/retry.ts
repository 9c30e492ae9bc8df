import type { AttemptFailure } from './attempt.js';
import { isBusy, isShutOut } from './run.js';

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
  /** Agents whose vendor has already been waited for as long as we wait. */
  busy: readonly string[];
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

/** For a run that a busy vendor ended without the gateway having waited for it, as when streams keep breaking. */
const BACKOFF_MS = [5_000, 20_000, 60_000];
const BEFORE_FALLBACK = 2;
const FINAL = new Set<Try['failure']>(['blocked', 'no-changes', 'malformed']);

/** These say nothing about the work, so they use up no attempt. */
const isFree = ({ failure }: Try): boolean =>
  failure === 'stopped' || failure === 'budget' || isBusy(failure) || isShutOut(failure);

export const attemptsLeft = (tries: readonly Try[], limit: number): number =>
  limit - tries.filter((one) => !isFree(one)).length;

/** Who runs next and how; or the agents to wait for, if all are busy; or undefined when it is time to tell a person. */
export function nextTry(tries: readonly Try[], options: RetryRules): NextTry | { waitFor: string[] } | undefined {
  const last = tries.at(-1);
  const shrink = tries.filter(({ failure }) => failure === 'context').length;
  const usable = (name: string): boolean => options.available.includes(name) && !options.unusable.has(name);
  if (last?.failure === 'malformed' && !last.repair && usable(last.agent)) {
    return { agent: last.agent, repair: true, waitMs: 0, shrink };
  }
  if (FINAL.has(last?.failure) || (last?.failure === 'timeout' && !options.keepsWork)) return undefined;
  if (attemptsLeft(tries, options.attempts) <= 0) return undefined;

  const preferred = [options.agent, ...options.fallback].filter(usable);
  const candidates = preferred.length > 0 ? preferred : options.available.filter(usable);
  const refusals = (name: string): number => tries.filter((one) => one.agent === name && isBusy(one.failure)).length;
  const ready = candidates.filter((name) => !options.busy.includes(name) && refusals(name) <= BACKOFF_MS.length);
  const agent = ready.find((name) => refusals(name) < BEFORE_FALLBACK) ?? ready.at(-1);
  if (!agent) return candidates.length > 0 ? { waitFor: candidates } : undefined;
  const waits = isBusy(last?.failure) && last?.agent === agent;
  return { agent, repair: false, waitMs: waits ? (BACKOFF_MS[refusals(agent) - 1] ?? 0) : 0, shrink };
}
