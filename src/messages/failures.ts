import { leftOutText } from '../change/left-out.js';
import type { CheckResult } from '../change/results.js';
import type { Limits } from '../change/terms.js';
import { runsOf, type Effort } from '../state/effort.js';
import { roundOf, spentIn, type Worked } from '../state/state.js';
import { rejectionOf, type Attempt, type Rejection } from '../task/attempt.js';
import { overrun, spendOf } from '../task/budget.js';
import type { AgentFailure, Run } from '../task/run.js';
import { progressIn, type Work } from '../task/work.js';
import { code, inline } from '../text/escape.js';
import { budgetLine, count, money, name, names, spendLine, utcTime } from './format.js';
import type { Links } from './links.js';
import { testLines } from './tests.js';

export const OUTCOME: Record<CheckResult['outcome'], string> = {
  passed: 'passed',
  flaky: 'flaky: failed, then passed',
  failed: 'failed',
  missing: 'failed: command not found',
  timeout: 'timed out',
  'no-setup': 'did not run: set-up failed',
  rewrote: 'failed: it rewrote tracked files',
  worse: 'failed: tests were broken or lost',
  disturbed: 'could not run',
  'no-part': 'did not run in any part',
  absent: 'is not among its checks',
  spared: 'was not needed',
};

const WHAT: Record<AgentFailure, string> = {
  auth: 'had its key refused',
  credit: 'has no credit left',
  'spending-cap': "reached its account's spending cap",
  model: 'was refused its model',
  'usage-limit': "reached its subscription's usage limit",
  'rate-limit': "hit its vendor's rate limit",
  outage: 'found its vendor overloaded or down',
  context: 'ran out of context',
  timeout: 'timed out',
  stopped: 'was stopped',
  budget: 'was stopped at the budget',
  malformed: 'gave no usable answer',
  crash: 'failed',
};

export function runFailure({ agent, failure }: Run): string {
  if (!failure) return `${name(agent)} answered.`;
  return `${name(agent)} ${WHAT[failure.kind]}. ${inline(failure.detail, 600)}`.trim();
}

/** The fix for a failure that is not about the work. */
export function fixFor({ agent, failure }: Run, keySource = 'its key'): string | undefined {
  switch (failure?.kind) {
    case 'auth':
      return keySource.endsWith(' login')
        ? `Renew or correct ${keySource}`
        : `Put a valid key in the secret behind ${keySource}`;
    case 'credit':
      return `Add credit to the account behind ${keySource}`;
    case 'spending-cap':
      return `Raise the spending cap of the account behind ${keySource}, or wait until it is renewed`;
    case 'model':
      return `Set ${name(`agents.${agent}.model`)} to a model that ${keySource} may use`;
    case 'timeout':
      return 'Raise `limits.agentMinutes`';
    default:
      return undefined;
  }
}

function rejectionText({ kind, detail, check, tests }: Rejection): string {
  if (kind === 'no-changes') return 'reported success but made no changes.';
  if (check) {
    const files = check.outcome === 'rewrote' ? ` (${names(check.rewrote ?? [])})` : '';
    const what = `made a change, and the check ${name(check.name)} ${OUTCOME[check.outcome]}${files}`;
    return `${[what, ...(tests ? testLines(tests) : [])].join('. ')}.`;
  }
  const what =
    { conflict: 'that conflicts with the branch', weakened: 'that weakens tests' }[kind as string] ??
    'that was refused';
  return `made a change ${what}. ${inline(detail, 600)}`;
}

export function attemptText(attempt: Attempt): string {
  const { run, outcome } = attempt;
  const rejection = rejectionOf(attempt);
  if (rejection) return `${name(run.agent)} ${rejectionText(rejection)}`;
  if (outcome.kind === 'unproven')
    return `${name(run.agent)} made a change ${outcome.onlyGaps ? 'with gaps, and was asked to close them' : 'that no test shows, and was asked to add one'}.`;
  if (outcome.kind === 'blocked')
    return `${name(run.agent)} answered that it is blocked: ${inline(run.result?.summary ?? '', 600)}`;
  return runFailure(run);
}

export function droppedNote(links: Links, work: Work | undefined): string | undefined {
  const [first, ...others] = progressIn(work).flatMap(({ subtask, done }) => (done?.dropped ? subtask.id : []));
  return (
    first &&
    `⚠️ **Dropped:** someone took ${names([first, ...others], 10)} off the branch, so that work is not in the change. ${links.command('retry', `from ${first}`)} does it again.`
  );
}

/** The files that these attempts wrote, and that their diffs do not hold. */
export function leftOutNote(attempts: readonly Attempt[]): string | undefined {
  const files = attempts.flatMap(({ run }) => run.work.leftOut ?? []);
  if (files.length === 0) return undefined;
  return `⚠️ **Not committed:** ${leftOutText(files.slice(0, 8), name)}${files.length > 8 ? ' There are more.' : ''}`;
}

export const afterWait = (links: Links, until: string): string =>
  links.github
    ? `nothing. The first sweep after ${utcTime(until)} goes on by itself. ${links.command('retry')} tries at once.`
    : `${links.command('retry')}, after ${utcTime(until)}.`;

/** What the gateway has refused in this round. */
export const refusalsNote = (state: Worked, moreHosts: readonly string[] = []): string =>
  [refusedHostsNote(state, moreHosts), refusedToolsNote(state)].filter(Boolean).join(' ');

export function refusedToolsNote(state: Worked): string | false {
  const tools = [...new Set(spentIn(state).flatMap(({ refusedTools = [] }) => refusedTools))];
  return (
    tools.length > 0 &&
    `The sandbox refused model requests that held ${names(tools, 10)}, with which the vendor would have reached other hosts for the agent.`
  );
}

/** With the line that would allow them. */
function refusedHostsNote(state: Worked, more: readonly string[]): string | undefined {
  const allowed = roundOf(state)?.work?.terms.sandbox.hosts ?? [];
  const jobs = [...spentIn(state), ...state.checked.values()];
  const hosts = [...new Set([...more, ...jobs.flatMap(({ refusedHosts }) => refusedHosts)])]
    .filter((host) => !allowed.includes(host))
    .slice(0, 10);
  if (hosts.length === 0) return undefined;
  const line = `sandbox: { hosts: [${[...allowed, ...hosts].map((host) => JSON.stringify(host)).join(', ')}] }`;
  return `The sandbox refused ${names(hosts, 10)}. If you trust ${hosts.length > 1 ? 'them' : 'it'}, set ${code(line)} in the config.`;
}

export function overspend(effort: Effort, limits: Limits): string {
  const spend = spendOf(runsOf(effort));
  const { tokens, dollars } = overrun(spend, limits);
  const over = [tokens > 0 && count(tokens, 'token'), dollars > 0 && money(dollars)].filter(Boolean);
  const overshoot =
    over.length > 0 ? ` That is ${over.join(' and ')} over, because a call that has begun is paid in full.` : '';
  return `The limit is ${budgetLine(limits)}. Spent: ${spendLine(spend)}.${overshoot}`;
}
