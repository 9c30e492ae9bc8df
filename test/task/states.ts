import { Config } from '../../src/config/schema.js';
import { Event } from '../../src/task/events.js';
import { apply } from '../../src/state/replay.js';
import { emptyState } from '../../src/state/state.js';
import { upgrade } from '../../src/task/upgrade.js';

export const at = (second: number) => new Date(second * 1000).toISOString();

export const stateAfter = (...happenings: object[]) => stateOf('issue-1', happenings);

export function stateOf(key: string, happenings: object[]) {
  const state = emptyState(happenings.some((each) => 'counsel' in each) ? 'question' : 'task', key);
  for (const happening of happenings) apply(state, Event.parse(upgrade({ v: 1, at: at(0), ...happening })));
  return state;
}

const { policy, limits, sandbox } = Config.parse({});
export const TERMS = { checks: [], programs: [], crossRuns: true, policy, limits, sandbox };

export const requested = (trusted = true) => [
  { type: 'opened', uuid: 'u', key: 'issue-1' },
  { type: 'requested', request: { actor: 'ann', title: 't', arguments: {}, base: 'main', trusted, parts: [] } },
];

/** The plan comment is posted at second 10, with id 100. */
export const proposed = ({ auto = false, trusted = true, verdict = 'APPROVED', plan = {}, terms = {} } = {}) => [
  ...requested(trusted),
  {
    type: 'planned',
    hash: 'h',
    auto,
    terms: { ...TERMS, ...terms },
    plan: {
      summary: 's',
      subtasks: [
        { id: 'a', title: 't', agent: 'x' },
        { id: 'b', title: 't', agent: 'x', dependsOn: ['a'] },
      ],
      ...plan,
    },
  },
  { type: 'plan-reviewed', opinion: { verdict, summary: 's', agent: 'x', sameVendor: true } },
  { type: 'posted', notice: 'u-1', comment: { at: at(10), id: 100 } },
];

export const approved = (options = {}) => [
  ...proposed(options),
  { type: 'approved', actor: 'ann', auto: false, hash: 'h', base: 'base' },
];

export const run = (more = {}) => ({
  ...{ number: 1, role: 'executor', agent: 'x', vendor: 'v', ms: 1, refusedHosts: [], repair: false },
  usage: { input: 0, cached: 0, output: 0 },
  briefing: { path: 'b', characters: 1 },
  ...more,
});

/** An attempt at the subtask `a`. */
export const ran = (attempt: number, status = 'success') => ({
  type: 'ran',
  run: run({
    result: { path: 'r', hash: 'h', status, summary: 's', index: [] },
    work: { subtask: 'a', attempt, parent: 'base' },
  }),
});
