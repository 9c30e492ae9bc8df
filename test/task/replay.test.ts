import { expect, test } from 'vitest';
import { unreadableRecord } from '../../src/messages/replies.js';
import { needsWaiting, nextMove } from '../../src/task/progress.js';
import { replay } from '../../src/state/replay.js';
import { approved, ran, requested, run, stateAfter } from './states.js';

const line = (event: object) => JSON.stringify({ v: 1, at: 't', ...event });

function adviceFor(...lines: string[]) {
  const loaded = replay('issue-1', lines.join('\n'));
  return loaded.ok ? 'readable' : unreadableRecord(loaded);
}

test.each([
  ['format version', { v: 2, type: 'released' }],
  ['event type', { type: 'sealed' }],
  ['stop kind', { type: 'stopped', stop: { kind: 'daily-limit' } }],
  ['way of cancelling', { type: 'stopped', stop: { kind: 'cancelled', how: 'deleted' } }],
  ['reply', { type: 'replied', actor: 'ann', reply: 'from-a-fork' }],
  ['role', { type: 'ran', run: run({ role: 'auditor' }) }],
  ['permission', { type: 'granted', actor: 'ann', needs: [{ kind: 'internet', paths: [] }] }],
  ['verdict of a review', { type: 'plan-reviewed', opinion: { verdict: 'LEFT_OUT', summary: 's' } }],
])('a record with an unknown %s is from a newer release', (_, event) => {
  // The first entry would be damage by itself.
  const advice = adviceFor(line({ type: 'ended' }), line(event));
  expect(advice).toMatch(/entry 2 .* from a newer release/);
  expect(advice).not.toMatch(/repair|delete the ref/i);
});

test.each([
  ['half a line', '{"v":1,'],
  ['no type', line({})],
  ['no version', JSON.stringify({ at: 't', type: 'sealed' })],
  ['a missing field', line({ type: 'ended' })],
  ['a number for a word', line({ type: 'stopped', stop: { kind: 7 } })],
  ['a review with no agent', line({ type: 'plan-reviewed', opinion: { verdict: 'APPROVED', summary: 's' } })],
  ['a pull request with no work', line({ type: 'adopted', pull: { number: 2, url: 'u' } })],
])('a record with %s is damaged', (_, damaged) => {
  expect(adviceFor(...requested().map(line), damaged)).toMatch(/entry 3 .* Repair that line/);
});

const rejection = { kind: 'test', detail: 'd' };

test.each([
  [{ type: 'rejected', rejection }, 'rejected', { do: 'check', attempt: { number: 2 } }],
  [{ type: 'held', needs: [] }, 'needs-permission', { do: 'check', attempt: { number: 2 } }],
  [{ type: 'integrated', commit: 'c', files: [], allowedBy: [] }, 'landed', { do: 'rest' }],
])('%j reaches the attempt that it names, and not the newest', (event, outcome, move) => {
  const progress = stateAfter(...approved(), ran(1), ran(2), {
    ...event,
    subtask: 'a',
    attempt: 1,
  }).round.work.subtasks.get('a');
  expect(progress.attempts.map(({ outcome }) => outcome.kind)).toEqual([outcome, 'unchecked']);
  expect(nextMove(progress)).toMatchObject(move);
});

test('withheld files and answered threads belong to the attempt that is named', () => {
  const first = { subtask: 'a', attempt: 1 };
  const events = [
    { type: 'withheld', paths: ['w'], patch: 'p', ...first },
    { type: 'answered', ...first },
  ];
  const { attempts } = stateAfter(...approved(), ran(1), ran(2), ...events).round.work.subtasks.get('a');
  expect(attempts.map(({ withheld, threadsAnswered }) => [withheld?.patch, threadsAnswered])).toEqual([
    ['p', true],
    [undefined, undefined],
  ]);
});

test('an executor that is blocked stays blocked when its partial diff is refused', () => {
  const refused = { type: 'rejected', subtask: 'a', attempt: 1, rejection };
  const [attempt] = stateAfter(...approved(), ran(1, 'blocked'), refused).round.work.subtasks.get('a').attempts;
  expect(attempt.outcome).toEqual({ kind: 'blocked', rejection });
});

const of = (attempt: number, event: object) => ({ ...event, subtask: 'a', attempt });
const held = { type: 'held', needs: [{ kind: 'install', paths: ['package.json'] }] };
const cutShort = { type: 'ran', run: { ...ran(2).run, result: undefined, failure: { kind: 'budget', detail: 'd' } } };
const checks = (number: number) => ({ do: 'check', attempt: { number } });

test.each([
  ['has not begun', [], { do: 'attempt', improves: { number: 1 } }, 0],
  ['has ended well', [ran(2)], checks(2), 0],
  ['was blocked', [ran(2, 'blocked')], checks(1), 0],
  ['ran out of money', [cutShort], checks(1), 0],
  ['broke a check', [ran(2), of(2, { type: 'rejected', rejection })], checks(1), 0],
  ['needs a permission', [ran(2), of(2, held)], checks(1), 0],
  ['needs a permission, as the work before it does', [ran(2), of(2, held), of(1, held)], { do: 'rest' }, 2],
])('a job that finds that the extra turn %s goes on from there', (_, events, move, needs) => {
  const gaps = [{ kind: 'unrun', file: 'a.js', line: 1, reason: 'r' }];
  const asked = of(1, { type: 'unproven', proof: { reason: 'bites', hasGaps: true }, gaps, onlyGaps: true });
  const progress = stateAfter(...approved(), ran(1), asked, ...events).round.work.subtasks.get('a');
  expect(nextMove(progress)).toMatchObject(move);
  expect([progress.hadExtraTurn, needsWaiting(progress).length]).toEqual([true, needs]);
});
