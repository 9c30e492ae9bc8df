import { expect, test } from 'vitest';
import { resultOf } from '../../src/hosts/cli/terminal/result.js';
import { currentEvidence } from '../../src/state/standing.js';
import { approved, requested, stateAfter, TERMS } from './states.js';

const evidence = {
  ...{ base: 'base', head: 'base', verdict: 'verified', checks: [], findings: [], files: [] },
  crossRuns: { kind: 'off' },
};
const verified = { type: 'verified', evidence, journals: 'record' };
const delivered = [...approved(), verified, { type: 'delivered' }];
const inspecting = {
  type: 'inspecting',
  inspection: { pull: 2, base: 'base', head: 'base', terms: TERMS, holdsFork: false, grants: [] },
};
const inspected = [
  inspecting,
  { type: 'inspected', evidence },
  { type: 'inspection-shown', comment: { at: '', id: 1 } },
];
const changes = { type: 'feedback', about: 'pull', actor: 'ann', text: 'More.' };
const merged = { type: 'ended', how: 'merged' };
const withdrawn = { type: 'status-set', status: { pull: 2, commit: 'base', onto: 'main', withdrawn: true } };
const deliveredAgain = [changes, verified, withdrawn, { type: 'delivered', pull: { number: 2, url: '' } }];
const stopped = { type: 'stopped', stop: { kind: 'agent' } };

test.each([
  ['nothing', 'verified', []],
  ['the merge', 'verified', [merged]],
  ['an inspection', 'verified', inspected],
  ['a request for changes that stops', undefined, [changes, stopped]],
  ['a change of base', undefined, [withdrawn]],
  ['a change of base and a second delivery for the old one', undefined, [withdrawn, ...deliveredAgain]],
  ['a new plan that stops', undefined, [requested()[1], stopped]],
  ['an inspection that stops', undefined, [...inspected, inspecting, stopped]],
  [
    'an inspection, the merge and a second round that stops',
    undefined,
    [...inspected, merged, requested()[1], stopped],
  ],
])('after a delivery and %s, the verdict is %s', (_, verdict, events) => {
  expect(currentEvidence(stateAfter(...delivered, ...events))?.verdict).toBe(verdict);
});

test("the terminal's JSON does not repeat the last verdict for changes that have stopped", () => {
  expect(resultOf(stateAfter(...delivered, changes, stopped))).toMatchObject({ verdict: 'unverified', proof: 'none' });
});
