import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitMessage, subjectOf, subjectOfWhole } from '../../src/messages/commits.js';
import { stamp } from '../../src/record/journal.js';

test.each([
  ['Return the sum.', 'Bug', 'fix: return the sum'],
  ['Fix the rounding of totals', undefined, 'fix: the rounding of totals'],
  ['Add a flag', undefined, 'feat: add a flag'],
  ['Docs(API): Explain paging', 'feat', 'docs(api): explain paging'],
  ['README needs work', 'anything', 'chore: readme needs work'],
  ['...', undefined, 'chore: update'],
])('%j of kind %s has the subject %j', (title, kind, subject) => {
  expect(subjectOf(title, kind)).toBe(subject);
});

test('whatever an agent writes, the message is conventional and has only our trailers', () => {
  const words = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('\n\n', 'Signed-off-by: x', 'closes #1', '[skip ci]', 'x'.repeat(150)),
  );
  const text = fc.array(words, { maxLength: 12 }).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(text, text, (title, body) => {
      const message = commitMessage({ subject: subjectOf(title), body, agent: 'claude' });
      expect(message).toMatch(/^[a-z]+(\(\S+\))?: .+\n\n([^]+\n\n)?Agent: claude\n$/);
      expect(message).not.toMatch(/^Signed-off-by:|closes\s+#1|\[skip\s+ci\]/im);
      expect(Math.max(...message.split('\n').map((line) => Array.from(line).length))).toBeLessThanOrEqual(100);
    }),
    { seed: 3 },
  );
});

test.each([
  ['UTC', '2026-07-01T00:30:05+00:00'],
  ['Asia/Kathmandu', '2026-07-01T06:15:05+05:45'],
  ['America/St_Johns', '2026-06-30T22:00:05-02:30'],
])('a journal stamp in %s', (zone, expected) => {
  expect(stamp(new Date('2026-07-01T00:30:05.900Z'), zone)).toBe(expected);
});

test.each([
  ['Export as CSV. First the writer moves.', ['refactor', 'feat', 'test'], 'feat: export as CSV'],
  ['refactor: export as CSV', ['refactor', 'Feature'], 'feat: export as CSV'],
  ['feat(cli): export as CSV', ['refactor', 'feat'], 'feat(cli): export as CSV'],
  ['Keep quotes, e.g. in names.', ['test', 'fix', 'docs'], 'fix: keep quotes, e.g. in names'],
  ['Add tests for the writer', ['test', 'refactor'], 'refactor: add tests for the writer'],
  ['Add an export', ['refactor', undefined], 'feat: add an export'],
])('the whole of "%s" with parts %j is %s', (summary, kinds, subject) => {
  const parts = kinds.map((kind) => ({ title: 'Do a part', kind }));
  expect(subjectOfWhole(summary, parts, 'conventional')).toBe(subject);
});
