import { expect, test } from 'vitest';
import { decide, wantsStop } from '../../src/decide/decide.js';
import { givesWay } from '../../src/decide/round.js';
import { approved, at, proposed, ran, requested, stateAfter, TERMS } from './states.js';

const evidence = (head: string) => ({
  ...{ base: 'base', head, verdict: 'verified', checks: [], findings: [], files: [] },
  crossRuns: { kind: 'off' },
});
const lands = (subtask: string, commit: string) => [
  { ...ran(1), run: { ...ran(1).run, work: { subtask, attempt: 1, parent: 'base' } } },
  { type: 'integrated', subtask, attempt: 1, commit, files: [], allowedBy: [] },
];
const delivers = (head: string) => [
  { type: 'verified', evidence: evidence(head), journals: 'record' },
  { type: 'delivered', pull: { number: 2, url: '' } },
];
const delivered = (shepherd?: boolean) => [
  ...approved().map((event) => (event.type === 'planned' ? { ...event, shepherd } : event)),
  ...lands('a', 'first'),
  ...lands('b', 'h0'),
  ...delivers('h0'),
];
const OPEN = delivered(true);

const conflict = (head = 'h0', followsOurs = false) => ({ is: 'conflict', head, tip: 't', files: ['a'], followsOurs });
const ci = (head = 'h0', { id = 1, wasRunAgain = false, isRedOnBase = false } = {}) => ({
  ...{ is: 'ci', head, isRedOnBase },
  runs: [{ id, name: 'CI', url: '', wasRunAgain }],
});
const met = (trouble: object, response: string) => ({ type: 'troubled', trouble, response });
/** So many conflicts, each repaired. The head is then `h<count>`. */
const repaired = (count: number, followsOurs = false) =>
  Array.from({ length: count }, (_, done) => [
    met(conflict(`h${done}`, followsOurs), 'repair'),
    ...lands(`merge-${done + 1}`, `h${done + 1}`),
    ...delivers(`h${done + 1}`),
  ]).flat();
const accepted = { type: 'accepted', actor: 'ann', commit: 'h0', text: '', cause: 'review-9' };
const revised = [
  { type: 'feedback', about: 'pull', actor: 'ann', text: 'More.' },
  ...lands('revision-1', 'r'),
  ...delivers('r'),
];
const rejectedBy = (reviewer: string, cause = 'review-10') =>
  revised.with(0, { ...revised[0], cause, revision: { threads: [], ci: [], reviewer } });
const inbox = (more: object) => ({ orders: [], closed: false, pull: 'open', shepherds: true, ...more });

test.each([
  ['a conflict', OPEN, conflict(), 'repair'],
  ['a conflict, for a plan from before plans covered that', delivered(), conflict(), 'not-covered'],
  ['a conflict, for a plan that was made with shepherd: false', delivered(false), conflict(), 'not-covered'],
  ['a conflict after an approval', [...OPEN, accepted], conflict(), 'approved'],
  [
    'a conflict whose repair an approval has cut short',
    [...OPEN, met(conflict(), 'repair'), accepted],
    conflict(),
    'approved',
  ],
  [
    'a conflict after the approver has asked for changes',
    [...OPEN, accepted, ...rejectedBy('ann')],
    conflict('r'),
    'repair',
  ],
  [
    'a conflict after another has asked for changes',
    [...OPEN, accepted, ...rejectedBy('bob')],
    conflict('r'),
    'approved',
  ],
  [
    'a conflict after an approval that was read before an older request for changes',
    [...OPEN, accepted, ...rejectedBy('ann', 'review-8')],
    conflict('r'),
    'approved',
  ],
  ['a conflict that has been told of', [...OPEN, met(conflict(), 'approved')], conflict(), 'rest'],
  ['a conflict of an older head', OPEN, conflict('first'), 'rest'],
  ['a conflict in a stopped task', [...OPEN, { type: 'stopped', stop: { kind: 'failing' } }], conflict(), 'rest'],
  ['a third conflict', [...OPEN, ...repaired(2)], conflict('h2'), 'repair'],
  ['a fourth conflict', [...OPEN, ...repaired(3)], conflict('h3'), 'too-often'],
  [
    'a fourth conflict, after a person has asked for more',
    [...OPEN, ...repaired(3), ...revised],
    conflict('r'),
    'repair',
  ],
  ['the ninth conflict with other tasks of ours', [...OPEN, ...repaired(8, true)], conflict('h8', true), 'repair'],
  ['failed CI', OPEN, ci(), 'rerun'],
  ['CI that has failed again', [...OPEN, met(ci(), 'rerun')], ci(), 'repair'],
  ['another run that fails for the first time', [...OPEN, met(ci(), 'rerun')], ci('h0', { id: 2 }), 'rerun'],
  ['CI that a person has run again', OPEN, ci('h0', { wasRunAgain: true }), 'repair'],
  ['CI that is red on the base too', OPEN, ci('h0', { isRedOnBase: true }), 'red-on-base'],
  ["failed CI on a person's commit", [...OPEN, { type: 'moved', head: 'p', base: 'base' }], ci('p'), 'not-our-commit'],
  ['failed CI after an approval', [...OPEN, accepted], ci(), 'approved'],
  ['failed CI after three repairs', [...OPEN, ...repaired(3)], ci('h3'), 'too-often'],
])('%s', (_, events, trouble, expected) => {
  const step = decide(stateAfter(...events), inbox({ troubles: [trouble] }));
  expect(step.response ?? step.do).toBe(expected);
});

test('shepherd: false also holds for a plan that was approved without it', () => {
  expect(decide(stateAfter(...OPEN), inbox({ troubles: [conflict()], shepherds: false })).response).toBe('not-covered');
});

const order = (command: object, authorised = true) => ({
  id: 'o',
  actor: 'ann',
  moment: { at: at(20), id: 1 },
  command,
  authorised,
});
const [revise, accept] = [
  { name: 'revise', text: 'Leave b out.' },
  { name: 'accept', commit: 'h0' },
];
const inspecting = {
  type: 'inspecting',
  inspection: { pull: 2, base: 'base', head: 'h0', terms: TERMS, holdsFork: false, grants: [] },
};
const repairing = [...OPEN, met(conflict(), 'repair')];

test.each([
  ['a /revise of the plan', approved(), order(revise), { startsNoMore: true, endsAgents: false }],
  ["a stranger's /revise", approved(), order(revise, false), { startsNoMore: false, endsAgents: false }],
  ['a /revise of the pull request', repairing, order(revise), { startsNoMore: false, endsAgents: false }],
  ['an approval during a repair', repairing, order(accept), { startsNoMore: true, endsAgents: true }],
  [
    'an approval during an inspection, which a stopped repair waits behind',
    [...repairing, { type: 'stopped', stop: { kind: 'subtasks' } }, inspecting],
    order(accept),
    { startsNoMore: false, endsAgents: false },
  ],
  [
    'an approval during a change that was asked for',
    [...OPEN, revised[0]],
    order(accept),
    { startsNoMore: false, endsAgents: false },
  ],
])('work under way, and %s', (_, events, given, expected) => {
  const [state, said] = [stateAfter(...events), inbox({ orders: [given] })];
  expect({ startsNoMore: givesWay(state, said), endsAgents: wantsStop(state, said) }).toEqual(expected);
});

const retried = { type: 'resumed', by: { actor: 'ann', limits: TERMS.limits, sandbox: TERMS.sandbox, redo: [] } };
const gaveUp = [...repairing, { type: 'stopped', stop: { kind: 'subtasks' } }];

test.each([
  ['/revise', revised[0]],
  ['/retry', retried],
])('an approval does not end what %s has asked for after a repair had stopped', (_, asked) => {
  expect(decide(stateAfter(...gaveUp, asked, accepted), inbox({})).do).toBe('execute');
});

test('a repair is told of once, also if /retry delivers it again', () => {
  const { notices } = stateAfter(...OPEN, ...repaired(1), retried, ...delivers('h1'));
  expect(notices.filter((notice) => notice.repaired)).toHaveLength(1);
});

test.each([
  ['at rest', OPEN],
  ['under repair', repairing],
])("a writer's approval of an earlier commit also ends unasked pushes, on a pull request %s", (_, events) => {
  const said = inbox({ orders: [order({ name: 'accept', commit: 'first', text: '' })], pullHead: 'h0' });
  const state = stateAfter(...events, decide(stateAfter(...events), said).event);
  expect([decide(state, { ...said, troubles: [conflict()] }).response, state.round.work.accepted]).toEqual([
    'approved',
    undefined,
  ]);
});

test('/retry budget= is taken while the planner has questions', () => {
  const state = stateAfter(...requested(), { type: 'asked', summary: 's', questions: ['Which?'] });
  const said = { orders: [order({ name: 'retry', budget: 20 })], closed: false };
  expect(decide(state, said)).toMatchObject({ do: 'resume', budget: 20 });
});

test("the base's result goes into the plan's comment, and not over the warning that it was edited", () => {
  const { notices } = stateAfter(
    ...proposed(),
    { type: 'replied', reply: 'plan-edited', actor: 'eve' },
    { type: 'posted', notice: 'u-2', comment: { at: at(11), id: 101 } },
    { type: 'base-checked', baseline: { checks: [] } },
  );
  expect(notices.at(-1)).toMatchObject({ kind: 'baseline', comment: { id: 100 } });
});
