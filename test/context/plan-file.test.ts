import { expect, test } from 'vitest';
import { parsePlanFile } from '../../src/context/plan-file.js';
import { pathsIn } from '../../src/context/request.js';
import { planDocument } from '../../src/messages/documents.js';
import { Plan } from '../../src/task/plan.js';

const FILE = `---
summary: Make add() add
subtasks:
  - { id: fix-add, title: Fix add, description: Return the sum., files: [src/add.js], dependsOn: [] }
permissions: []
fixes:
---
Notes.
`;
const PLAN = Plan.parse({
  summary: 'Make add() add',
  subtasks: [{ id: 'fix-add', title: 'Fix add', description: 'Return the sum.', files: ['src/add.js'] }],
});

test.each([
  ['as it is', FILE],
  ['with CRLF', FILE.replaceAll('\n', '\r\n')],
  ['with a BOM', `\uFEFF${FILE}`],
  ['after blank lines', `\n \n${FILE}`],
  ['with trailing spaces', FILE.replaceAll('\n', '  \n')],
  ['with nothing after the front matter', FILE.replace('\nNotes.\n', '')],
  ["as the record's own plan.md", planDocument(PLAN)],
])('a plan file reads the same %s', (_, text) => {
  expect(parsePlanFile(text)).toEqual({ plan: PLAN });
});

test.each([
  ['# Just Markdown', 'no front matter'],
  [FILE.replace('dependsOn', 'depends_on'), 'subtasks[0]: Unrecognized key: "depends_on"'],
  [FILE.replace('summary: ', 'summary: ['), 'cannot be read'],
  [Buffer.from(FILE, 'utf16le').toString(), 'not UTF-8'],
  ['x'.repeat(1_000_001), 'limit'],
  ...['js', 'javascript', 'JS'].map((language) => [
    `---${language}\n({ summary: process.exit(1) })\n---\n`,
    'only YAML',
  ]),
])('a bad plan file is refused (%#)', (text, problem) => {
  expect(parsePlanFile(text)).toEqual({ problems: [expect.stringContaining(problem)] });
});

test('a plan whose text looks like front matter survives being stored', () => {
  const plan = { ...PLAN, summary: '---js\nthrow 1\n---\n010' };
  expect(parsePlanFile(planDocument(plan))).toEqual({ plan });
});

test('paths are found as people write them', () => {
  const text =
    'See `src/a.js:12`, ./b.md and (docs/c.md). Also @lib/d.py#L3-L9, https://example.com/e.js, ../f.js, 문서/글.md!';
  expect(pathsIn(text)).toEqual(['src/a.js', 'b.md', 'docs/c.md', 'lib/d.py', '문서/글.md']);
});
