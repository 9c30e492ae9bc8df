import { expect, test } from 'vitest';
import { terminalLinks } from '../../src/hosts/cli/terminal/conversation.js';
import { statusComment } from '../../src/messages/status.js';
import { newLock } from '../../src/record/lock.js';
import { runsOf } from '../../src/state/effort.js';
import { effortIn, spentIn, statusOf } from '../../src/state/state.js';
import { limitsOf } from '../../src/state/task.js';
import { approved, requested, run, stateAfter, stateOf, TERMS } from './states.js';

const evidence = {
  ...{ base: 'b', head: 'h', verdict: 'verified', checks: [], findings: [], files: [] },
  crossRuns: { kind: 'off' },
};
const inspecting = {
  type: 'inspecting',
  inspection: { pull: 1, base: 'b', head: 'h', terms: TERMS, holdsFork: false, grants: [] },
};
const spent = { type: 'ran', run: run({ role: 'reviewer' }) };
const shown = [
  { type: 'inspected', evidence },
  { type: 'inspection-shown', comment: { at: '', id: 1 } },
];
const review = [inspecting, spent, ...shown];
const [opened, { request }] = requested();
const fixing = {
  type: 'fixing',
  terms: TERMS,
  base: 'b',
  request: { ...request, fixer: 'x', pull: { number: 1, branch: 'theirs', head: 'h', fork: false } },
};

test.each([
  ['a third review', [...review, ...review, inspecting, spent], 1],
  ['a fix after two reviews', [...review, ...review, fixing], 0],
  ['a review during a fix', [fixing, spent, inspecting], 0],
  ['a fix that a review came between', [fixing, spent, ...review], 1],
  ['a second fix', [fixing, spent, fixing], 0],
])('%s has a budget of its own', (_, events, runs) => {
  expect(runsOf(effortIn(stateOf('pull-1', [opened, ...events])))).toHaveLength(runs);
});

test.each([
  ['is shown', shown],
  ['is cancelled', [{ type: 'stopped', stop: { kind: 'cancelled', how: 'command' } }]],
  ['is interrupted first', [{ type: 'stopped', stop: { kind: 'interrupted' } }, { type: 'resumed' }, ...shown]],
])('an inspection that %s leaves a stopped round as it was', (_, events) => {
  const stopped = [...approved(), { type: 'stopped', stop: { kind: 'subtasks' } }];
  const state = stateAfter(...stopped, inspecting, spent, ...events);
  expect([statusOf(state), state.round]).toEqual(['blocked', stateAfter(...stopped).round]);
});

test('a raised budget holds through a later /retry, and ends with its round', () => {
  const retry = (budget?: number) => ({
    type: 'resumed',
    by: { actor: 'ann', limits: TERMS.limits, sandbox: TERMS.sandbox, redo: [], budget },
  });
  const dollars = (...events: object[]) => limitsOf(stateAfter(...events).round, TERMS.limits).dollars;
  expect([
    dollars(...requested(), retry(25)),
    dollars(...approved(), retry(25), retry()),
    dollars(...approved(), retry(1)),
    dollars(...approved(), retry(25), { type: 'ended', how: 'closed' }, { type: 'requested', request }),
  ]).toEqual([25, 25, 10, 10]);
});

test("a waiver of a branch's rules holds for that branch alone", () => {
  const by = { actor: 'ann', limits: TERMS.limits, sandbox: TERMS.sandbox, redo: [] };
  const waives = [
    { type: 'stopped', stop: { kind: 'rules', problems: [] } },
    { type: 'resumed', by },
  ];
  const holds = (...events: object[]) => {
    const { waivedBranch, round } = stateAfter(...events);
    return waivedBranch === round.onto.name;
  };
  const nextRound = [
    { type: 'ended', how: 'closed' },
    { type: 'requested', request },
  ];
  expect([
    holds(...approved(), ...waives),
    holds(...approved(), ...waives, ...nextRound),
    holds(opened, fixing, ...waives, fixing),
  ]).toEqual([true, false, true]);
});

test("what a review's lost run has spent is still told of when the inspection is over", () => {
  const lost = { type: 'spending', runs: [run({ role: 'reviewer' })] };
  expect(spentIn(stateOf('pull-1', [opened, inspecting, lost, ...shown]))).toHaveLength(1);
});

test.each([
  [
    'a run holds the task',
    [{ type: 'claimed', claim: { id: 'l', kind: 'job', until: '' } }],
    /`a`.*running[^]*`b`.*waiting/,
  ],
  ['no run does', [], /`a`.*waiting[^]*`b`.*waiting/],
])('/status says which subtask is running while %s', (_, events, rows) => {
  expect(statusComment({ state: stateAfter(...approved(), ...events), links: terminalLinks('') })).toMatch(rows);
});

test('a request after a report has a fresh budget, and the same branch', () => {
  const state = stateAfter(...requested(), spent, { type: 'concluded', summary: 's', report: 'r' }, requested()[1]);
  expect([spentIn(state), state.round.report, state.round.onto.name]).toEqual([[], undefined, 'ai-al-gaib/issue-1']);
});

test.each([
  ['the same run renews its lease', 'one', 1],
  ['another run begins', 'two', 0],
])('failures that are believed once %s', (_, id, believed) => {
  const claimed = (id: string) => ({ type: 'claimed', claim: { ...newLock('lease', 1), id } });
  const result = {
    name: 'test',
    command: 'x',
    tree: 't',
    conditions: 'c',
    outcome: 'failed',
    ms: 1,
    output: '',
    refusedHosts: [],
    commit: 'c',
  };
  expect(stateAfter(opened, claimed('one'), { type: 'checked', result }, claimed(id)).checked.size).toBe(believed);
});
