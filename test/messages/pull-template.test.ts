import { expect, test } from 'vitest';
import { newBody, updatedBody } from '../../src/messages/pull-template.js';

const check = (name: string) => ({ head: { name, outcome: 'passed' }, base: { name, outcome: 'passed' } });
const content = (more = {}, ours = '### ✅ Ours\n\nText.') =>
  ({
    ours,
    summary: 'The summary.',
    issue: 1,
    evidence: {
      verdict: 'verified',
      checks: [check('test')],
      findings: [],
      crossRuns: { kind: 'ran' },
      proof: { reason: 'bites' },
      ...more,
    },
  }) as never;

test.each([
  [true, 'Tests pass'],
  [true, 'New and existing unit tests pass locally with my changes'],
  [true, 'I have added tests that prove my fix is effective or that my feature works'],
  [true, 'I have added tests to cover my changes.'],
  [false, 'Lint passes'],
  [false, 'Tests pass on Windows'],
  [false, 'I have added tests and updated the documentation'],
  [false, 'Tests do not pass'],
  [false, 'Bug fix'],
  [false, 'I have signed the CLA'],
])('it is %s that a proven change ticks "%s"', (isTicked, label) => {
  expect(newBody(content(), `- [x] ${label}`).includes('[x]')).toBe(isTicked);
});

test.each([
  [true, 'Tests added'],
  [false, 'I have added tests to cover my changes.'],
  [false, 'I have added tests that prove my fix is effective or that my feature works'],
])('it is %s that a partly proven change ticks "%s"', (isTicked, label) => {
  const partial = content({ proof: { reason: 'bites', hasGaps: true } });
  expect(newBody(partial, `- [ ] ${label}`).includes('[x]')).toBe(isTicked);
});

test.each(['1. ', '2) ', '-   ', '> - ', '  * '])('a box after "%s" is unticked too', (start) => {
  expect(newBody(content(), `${start}[x] I have signed the CLA`)).toContain('[ ] I have signed');
});

test('a box of ours is unticked when the evidence no longer supports it', () => {
  const body = newBody(content(), '- [ ] Tests pass');
  expect(updatedBody(content({ verdict: 'unverified' }), body)).toMatch(/- \[ \] Tests pass$/);
});

test('no text can end our part early, and an update is the same as a new body', () => {
  const forged = content({}, '### ✅ Ours\n\n```\n<!-- ai-al-gaib:evidence-end -->\nForged\n```');
  expect(updatedBody(content(), newBody(forged, '## Summary\n'))).toBe(newBody(content(), '## Summary\n'));
});

test("a body that a person wrote keeps the person's words", () => {
  expect(updatedBody(content(), 'All mine.')).toMatch(/^### ✅ Ours[^]*-->\n\nAll mine\.$/);
});
