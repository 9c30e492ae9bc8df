import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose } from '../../src/briefing/briefing.js';
import { digestOf } from '../../src/briefing/digest.js';
import { withFrontMatter } from '../../src/text/front-matter.js';

const prompt = readFileSync('templates/prompts/executor.md', 'utf8');
const FOLDER = `/${'long-folder/'.repeat(10)}read`;

test('apart from the request a briefing stays under 16,000 characters, and all that is cut can be read in a file', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(3_000), fc.nat(200_000)), { maxLength: 10 }), fc.nat(3), (lengths, shrink) => {
      const sections = lengths.map((length, at) => ({
        title: `Part ${String(at)}`,
        text: `a${'😀'.repeat(length >> 1)}`,
      }));
      const { text, files } = compose({ prompt, request: ['REQUEST'], sections, files: {} }, FOLDER, shrink);
      expect(text.length - 'REQUEST'.length).toBeLessThan(16_000);
      expect(text).not.toMatch(/\p{Surrogate}/u);
      for (const [at, section] of sections.entries()) {
        if (text.includes(`${section.title}\n\n${section.text}\n`)) continue;
        expect(text).toContain(`The whole text is in ${FOLDER}/part-${String(at)}.md`);
        expect(files[`part-${String(at)}.md`]).toBe(section.text);
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a section's brief form is tried before any cut", () => {
  const sections = [{ title: 'Dependencies', text: 'x'.repeat(20_000), brief: 'summaries only' }];
  expect(compose({ prompt, request: ['r'], sections, files: {} }, '/read', 0).text).toContain(
    'summaries only\n\n[Cut to fit.',
  );
});

test('the index gives each heading its lines in the stored file, and ignores what only looks like one', () => {
  const body = '# Summary\n\nDone.\n\n# Details\n\n## Code\n\n```sh\n# a comment\n```\n\n## Tests\r\n\r\nTwo.';
  const document = withFrontMatter({ agent: 'a', dependencies: ['x', 'y'] }, body);
  const { index, summary } = digestOf('p', document, body, { status: 'success', summary: 's'.repeat(501) });
  const lines = document.split('\n');

  expect(index.map(({ heading }) => heading)).toEqual(['Summary', 'Details', 'Code', 'Tests']);
  expect(
    index
      .map(({ from, to }) =>
        lines
          .slice(from - 1, to)
          .join('\n')
          .trim(),
      )
      .slice(2),
  ).toEqual(['## Code\n\n```sh\n# a comment\n```', '## Tests\r\n\r\nTwo.']);
  expect(summary).toHaveLength(500);
});
