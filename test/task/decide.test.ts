import { expect, test } from 'vitest';
import { decide, wantsStop } from '../../src/decide/decide.js';
import type { Order } from '../../src/task/inbox.js';
import { approved, at, proposed, requested, stateAfter } from './states.js';

const order = (name: string, more = {}, command = {}) =>
  ({
    id: name,
    actor: 'bob',
    moment: { at: at(20), id: 200 },
    authorised: true,
    edited: false,
    mixed: false,
    command: { name, text: '', arguments: {}, ...command },
    ...more,
  }) as Order;

const cancelled = { type: 'stopped', stop: { kind: 'cancelled', how: 'command' } };
const asking = [
  ...approved(),
  { type: 'stopped', stop: { kind: 'permission', needs: [{ kind: 'delete', paths: ['x'] }] } },
  { type: 'posted', notice: 'u-2', comment: { at: at(15), id: 150 } },
];

function outcome(history: object[], orders: Order[], closed = false) {
  const step = decide(stateAfter(...history), { orders, closed });
  if (step.do !== 'record') return step.do;
  return step.event.type === 'replied' ? step.event.reply : step.event.type;
}

test.each([
  ['nothing', [], [], 'rest'],
  ['a first /plan', [], [order('plan')], 'request'],
  ["a stranger's /plan", [], [order('plan', { authorised: false })], 'ignored'],
  ['a command from before the first trigger', [], [order('approve'), order('plan')], 'ignored'],
  ['a frozen request', requested(), [], 'plan'],
  ['/approve while planning', requested(), [order('approve')], 'not-latest'],
  ['a plan that waits', proposed(), [], 'rest'],
  ['/approve after the plan', proposed(), [order('approve')], 'approve'],
  ['/approve a second earlier', proposed(), [order('approve', { moment: { at: at(9), id: 200 } })], 'not-latest'],
  [
    '/approve earlier in the same second',
    proposed(),
    [order('approve', { moment: { at: at(10), id: 99 } })],
    'not-latest',
  ],
  ['/approve later in the same second', proposed(), [order('approve', { moment: { at: at(10), id: 101 } })], 'approve'],
  ['an edited /approve', proposed(), [order('approve', { edited: true })], 'edited'],
  ['/approve with a change', proposed(), [order('approve', { mixed: true })], 'ambiguous'],
  ['/approve with a /revise waiting', proposed(), [order('approve'), order('revise')], 'revise-waiting'],
  [
    "/approve with a stranger's /revise",
    proposed(),
    [order('approve'), order('revise', { authorised: false })],
    'approve',
  ],
  ['/approve after /cancel', [...proposed(), cancelled], [order('approve')], 'stopped'],
  [
    'a handled command',
    [...proposed(), { type: 'ignored', actor: 'bob', cause: 'approve' }],
    [order('approve')],
    'rest',
  ],
  ['approved work', approved(), [], 'execute'],
  ['/revise during the work', approved(), [order('revise', {}, { text: 'Less.' })], 'revise-plan'],
  ['/cancel behind a waiting /revise', approved(), [order('revise'), order('cancel')], 'cancelled-since'],
  ['/plan during the work', approved(), [order('plan')], 'running'],
  ['cancelled work', [...approved(), cancelled], [], 'rest'],
  ['/retry', [...approved(), cancelled], [order('retry')], 'resume'],
  ['/retry from nowhere', approved(), [order('retry', {}, { from: 'z' })], 'unknown-subtask'],
  ['/approve after a request for permission', asking, [order('approve')], 'granted'],
  [
    '/approve that was meant for the plan',
    asking,
    [order('approve', { moment: { at: at(12), id: 120 } })],
    'not-latest',
  ],
  ['auto', proposed({ auto: true }), [], 'approve'],
  ["auto on a stranger's issue", proposed({ auto: true, trusted: false }), [], 'rest'],
  ['auto with changes requested', proposed({ auto: true, verdict: 'REQUEST_CHANGES' }), [], 'rest'],
  ['auto with no review', proposed({ auto: true, verdict: 'NOT_REVIEWED' }), [], 'rest'],
  ['auto with a risky permission', proposed({ auto: true, plan: { permissions: [{ kind: 'delete' }] } }), [], 'rest'],
])('%s', (_, history, orders, expected) => {
  expect(outcome(history, orders)).toBe(expected);
});

test('/retry from a subtask takes its dependents with it', () => {
  const step = decide(stateAfter(...approved()), { orders: [order('retry', {}, { from: 'A' })], closed: false });
  expect(step).toMatchObject({ do: 'resume', redo: ['a', 'b'] });
});

test("only a writer's /cancel, or closing the issue, ends running agents", () => {
  const stops = (orders: Order[], closed = false) => wantsStop(stateAfter(...approved()), { orders, closed });
  expect([stops([order('cancel')]), stops([], true)]).toEqual([true, true]);
  expect([
    stops([order('cancel', { authorised: false })]),
    stops([order('cancel', { edited: true })]),
    stops([order('revise')]),
  ]).toEqual([false, false, false]);
  expect(outcome(approved(), [], true)).toBe('stopped');
});
