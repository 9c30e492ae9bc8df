import { expect, test } from 'vitest';
import { findingsThatHold, lossesThatHold } from '../../src/change/acceptance.js';
import { acceptanceBy, consentIn, consentTo } from '../../src/change/permissions.js';
import type { Finding } from '../../src/change/results.js';

/** `a:vaguer@3` is a finding in file a on line 3. With a `~` before it, something only changed. */
const findings = (text: string): Finding[] =>
  [...text.matchAll(/(~?)(\w+):(\w+)(?:@(\d+))?/g)].map(([, changed, file = '', reason = '', line]) => ({
    ...{ file, reason, severity: changed ? 'changed' : 'weakened' },
    line: line ? Number(line) : undefined,
  }));

test.each([
  ['holds when its line moves', 'a:skipped@3', 'a:skipped@9', '', 'a:skipped@9'],
  ['holds beside a new one in its file', 'a:gone', 'a:gone a:skipped@3', 'a:skipped@3', 'a:gone'],
  ['is not for another file', 'a:gone', 'b:gone', '', ''],
  ['is not for what had only changed', '~a:gone', 'a:gone', '', ''],
  ['holds beside a later namesake', 'a:vaguer@3', 'a:vaguer@3 a:vaguer@4', 'a:vaguer@4', 'a:vaguer@3'],
  ['ends when namesakes cannot be told apart', 'a:vaguer@3', 'a:vaguer@3 a:vaguer@4', '', ''],
  ['ends when the same is done to it again', 'a:vaguer@3', 'a:vaguer@3', 'a:vaguer@3', ''],
  ['ends when it hides a later weakening', 'a:20more b:gone', 'a:20more b:gone', 'a:skipped@7', 'b:gone'],
  ['ends when its unreadable file is edited', 'a:unparsed@3', 'a:unparsed@3', '~a:missed@3', ''],
  ["holds when a new test's value changes", 'a:gone', 'a:gone', '~a:value@7', 'a:gone'],
])('an accepted finding %s', (_, then, now, since, held) => {
  expect(findingsThatHold(findings(then), findings(now), findings(since))).toEqual(findings(held));
});

test('an accepted loss holds for that test, and not for a further namesake', () => {
  const [a, b] = [{ path: ['a'] }, { path: ['b'] }];
  expect([lossesThatHold([a], [a, b]), lossesThatHold([a], [a, a])]).toEqual([[a], []]);
});

test('a lost test with no known file can be accepted, by itself or with all else', () => {
  const lost = { path: ['a'] };
  const grants = [
    consentTo({ findings: [], losses: [lost] }, 'w'),
    acceptanceBy('w'),
    { ...acceptanceBy('w'), paths: ['x'] },
  ];
  expect(grants.map((grant) => consentIn([grant]).toLoss(lost, []))).toEqual([true, true, false]);
});
