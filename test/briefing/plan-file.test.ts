import { expect, test } from 'vitest';
import { parsePlanFile } from '../../src/briefing/plan-file.js';
import { pathsIn } from '../../src/briefing/request.js';
import { DRAWN, planDocument } from '../../src/record/documents.js';
import { Plan } from '../../src/task/plan.js';
import { decode } from '../../src/text/decode.js';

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
  ['with a BOM and CRLF', decode(Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`))],
  ['after blank lines', `\n \n${FILE}`],
  ['with trailing spaces', FILE.replaceAll('\n', '  \n')],
  ['with nothing after the front matter', FILE.replace('\nNotes.\n', '')],
  [
    'with no-break spaces from a web page',
    FILE.replace('summary: ', 'summary:\u00A0').replace('  - ', '\u00A0\u00A0-\u00A0'),
  ],
  ['with a rule in its notes', `${FILE}\n---\nMore: notes\n`],
  ["as the record's own plan.md", planDocument(PLAN)],
])('a plan file reads the same %s', (_, text) => {
  expect(parsePlanFile(text)).toEqual({
    ok: true,
    plan: PLAN,
    notes: /Notes\./.test(text) && !text.includes(DRAWN) ? expect.stringMatching(/^Notes\./) : undefined,
  });
});

test.each([
  ['# Just Markdown', 'no front matter'],
  [
    FILE.replace('dependsOn', 'depends_on'),
    'Line 4: unknown key "depends_on" in subtasks[0]. The nearest key is "dependsOn"',
  ],
  [`\n\n${FILE.replace('title: Fix add, ', '')}`, 'Line 6: "title" in subtasks[0] needs a value'],
  [FILE.replace('summary: ', 'summary: ['), 'Line 3: not valid YAML'],
  [FILE.replace('Return the sum.', 'Return the sum, not the difference'), 'Text with a comma needs quotes'],
  [FILE.replace('add() add', 'issue #12 go away'), 'Line 2: `#` starts a comment'],
  [FILE.replace('dependsOn: []', 'priority: "2"'), 'must be a number, written with no quotes'],
  [FILE.replace('fix-add', 'fix add'), 'Line 4: "id" in subtasks[0] must use letters'],
  [FILE.replace('[]\nfixes', '[{ kind: remove }]\nfixes'), 'Line 5: "kind" in permissions[0] must be delete or'],
  [FILE.replace('  - ', '\t- '), 'Line 4: not valid YAML: Tabs'],
  [`\`\`\`yaml\n${FILE}\`\`\`\n`, 'code fence'],
  [`---\n${FILE}`, 'front matter is empty'],
  [Buffer.from(FILE, 'utf16le').toString(), 'not UTF-8'],
  ['x'.repeat(1_000_001), 'limit'],
  ...['js', 'javascript', 'JS'].map((language) => [
    `---${language}\n({ summary: process.exit(1) })\n---\n`,
    'only YAML',
  ]),
])('a bad plan file is refused (%#)', (text, problem) => {
  expect(parsePlanFile(text)).toEqual({ ok: false, problems: [expect.stringContaining(problem)] });
});

test.each(['---js\nthrow 1\n---\n010', 'Fix #12', 'Note:\u00A0it costs 5\u00A0€', 'Run:\n```sh\nls\n```'])(
  'a plan that says %j survives being stored',
  (summary) => {
    const plan = { ...PLAN, summary };
    expect(parsePlanFile(planDocument(plan))).toEqual({ ok: true, plan });
  },
);

test('paths are found as people write them', () => {
  const text =
    'See `src/a.js:12`, ./b.md and (docs/c.md). Also @lib/d.py#L3-L9, https://example.com/e.js, ../f.js, 문서/글.md!';
  expect(pathsIn(text)).toEqual(['src/a.js', 'b.md', 'docs/c.md', 'lib/d.py', '문서/글.md']);
});
