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

test.each([
  [true, 'This was generated with AI'],
  [true, '**AI-assisted**  '],
  [true, 'I used generative AI tools (e.g. Copilot) to write this PR.'],
  [true, 'This PR was written in part or in whole by an LLM'],
  [true, 'Fully AI-generated'],
  [false, 'Partially AI-generated'],
  [false, 'This was **not** generated with AI'],
  [false, 'No AI was used'],
  [false, 'I didn’t use AI'],
  [false, 'Written without AI assistance'],
  [false, 'AI was used (not for code)'],
  [false, 'I have reviewed all AI-generated code'],
  [false, 'AI-assisted, and I understand every line'],
  [false, 'If I used AI, I have said so'],
  [false, 'This PR changes the AI code'],
  [false, 'AI generated 아님'],
  [false, 'Yes'],
])('it is %s that any change of ours ticks "%s"', (isTicked, label) => {
  const failing = content({ verdict: 'unverified' });
  expect(updatedBody(failing, newBody(failing, `- [ ] ${label}\r\n`)).includes('[x]')).toBe(isTicked);
});

test('a yes is ticked under the question whether AI was used, and under no other', () => {
  const boxes = '\n<!--\nBe honest.\n-->\n- [ ] Yes (please specify the tool)\n- [x] No\n';
  const template = `##### Was generative AI tooling used to co-author this PR?${boxes}Does it break anything?${boxes}`;
  expect(newBody(content(), template).match(/\[[ x]] \w+/g)).toEqual(['[x] Yes', '[ ] No', '[ ] Yes', '[ ] No']);
});

test("with a person's commits, the change is only partly made by AI", () => {
  const shared = { ...(content() as object), isShared: true } as never;
  expect(newBody(shared, '- [ ] Fully AI-generated\n- [ ] Partly AI-generated')).toMatch(/\[ ] Fully[^]*\[x] Partly/);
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
