import { expect, test } from 'vitest';
import type { Gap } from '../../src/change/gaps.js';
import type { Evidence } from '../../src/change/results.js';
import { githubLinks } from '../../src/github/conversation/links.js';
import { terminalLinks } from '../../src/hosts/cli/terminal/conversation.js';
import { plain } from '../../src/hosts/cli/terminal/plain.js';
import { annotationsFor } from '../../src/messages/annotations.js';
import { heading, headline } from '../../src/messages/evidence.js';
import { whereToLook } from '../../src/messages/gaps.js';
import { filesByRisk } from '../../src/messages/risk.js';
import { evidenceSummary } from '../../src/messages/summary.js';
import { judged } from '../change/outcomes.js';

const links = githubLinks({ url: 'https://x.test/o/r', issue: 1, short: [] });
const unrun = (line: number): Gap => ({ kind: 'unrun', file: 'a.js', line, reason: 'No test ran this line.' });
const fault = (before: string, after: string): Gap => ({ ...unrun(3), kind: 'fault', edit: { before, after } });
const BITES = { reason: 'bites', tests: { count: 1, first: ['adds'] } } as const;

const green = judged('test passed: +a', 'test passed: +a');
const evidence = (more: object): Evidence => ({
  ...{ base: 'b'.repeat(40), head: 'h'.repeat(40), verdict: 'verified', findings: [], files: [] },
  checks: green.checks.map((check) => ({ ...check, head: { ...check.head, commit: 'h'.repeat(40) } })),
  crossRuns: { kind: 'no-tests' },
  proof: { reason: 'no-tests' },
  ...more,
});

test.each([
  [
    { proof: { ...BITES, hasGaps: true }, gaps: [unrun(1), unrun(2)], moreGaps: 4 },
    'Partly proven: "adds" fails on the old code and passes now; 6 gaps',
    'Good to merge after a look at 6 gaps.',
  ],
  [
    { proof: { reason: 'kept' } },
    'Behaviour kept: the old tests pass, and run every changed line',
    'Good to merge on this evidence.',
  ],
  [
    { proof: { reason: 'no-tests' }, gaps: [unrun(1)] },
    'Checks pass: no test shows the change; 1 gap',
    'Good to merge after a look at 1 gap.',
  ],
  [
    { proof: BITES, unseen: [{ what: 'a.js', why: 'time ran out' }] },
    'Proven: "adds" fails on the old code and passes now',
    'Good to merge on this evidence.',
  ],
])('%j is headed %s', (more, status, advice) => {
  expect(headline(evidence(more))).toBe(status);
  expect(evidenceSummary(evidence(more), links).split('\n')[0]).toBe(`### ✅ ${status.split(';')[0]}. ${advice}`);
});

test.each(['verified', 'unverified', 'failing'])('gaps stand in the open part of a summary that is %s', (verdict) => {
  const unseen = [{ what: 'bin/cli.js', why: 'runs in a child process' }];
  const [open] = evidenceSummary(evidence({ verdict, gaps: [unrun(7)], moreGaps: 2, unseen }), links).split('<details');
  expect(open).toContain(
    `**Where to look**\n\n- [\`a.js:7\`](https://x.test/o/r/blob/${'h'.repeat(40)}/a.js#L7) No test ran this line.\n- and 2 more gaps\n\n<sub>Not searched for gaps: \`bin/cli.js\` (runs in a child process).</sub>`,
  );
  expect(open).not.toContain('Not run');
});

const START = `const total = ${'price + '.repeat(12)}`;

test.each([
  ['a boundary', fault('  if (a >= b || c) {', '  if (a > b || c) {'), ['- if (a >= b || c) {', '+ if (a > b || c) {']],
  ['a dropped call', fault('\tsave();\r', ''), ['- save();']],
  ['code with a fence and a tag', fault('say("```<b>")', ''), ['- say("```<b>")']],
  [
    'a long line, from near the edit',
    fault(`${START}1;`, `${START}0;`),
    ['- …price + price + price + 1;', '+ …price + price + price + 0;'],
  ],
])('a fault is shown as its edit: %s', (_, gap, lines) => {
  expect(plain(whereToLook(evidence({ gaps: [gap, unrun(9)] }), terminalLinks(''))).split('\n')).toEqual([
    ...['Where to look', '', '- `a.js:3` The tests still pass with this edit:'],
    ...lines.map((line) => `    ${line}`),
    '- `a.js:9` No test ran this line.',
  ]);
});

test('the code that a gap quotes stays text', () => {
  const reason = 'It silences <b>@octocat</b>, fixes #9\n# [x](y)';
  const text = whereToLook(evidence({ gaps: [{ ...unrun(1), kind: 'notice', reason }] }), links);
  expect(text).toContain('It silences');
  expect(text).not.toMatch(/[^\\]<b>|@octocat|fixes #9|\n# |[^\\]\[x]\(y\)/);
});

test.each([
  [[], '**Where to look:** files'],
  [[unrun(1)], '**Where to look**\n\n- `a.js:1` No test ran this line.\n\nFiles, riskiest first: files'],
])('the gaps %j lead the changed files', (gaps, text) => {
  expect(whereToLook(evidence({ gaps }), terminalLinks(''), 'files')).toBe(text);
});

test.each([
  ['kept', [], []],
  ['no-tests', [], [undefined]],
  ['bites', [1, 2, 3, 4, 5, 6].map(unrun), [1, 2, 3, 4, 5]],
] as const)('the proof %s warns on these lines', async (reason, gaps, lines) => {
  const all = await annotationsFor({ ...green, proof: { reason }, gaps: [...gaps] }, () => Promise.resolve(undefined));
  expect(all.map(({ level, startLine }) => [level, startLine])).toEqual(lines.map((line) => ['warning', line]));
});

test('files are in the order of their risk, whatever their size', () => {
  const paths = [
    ...['test/old.test.js', '.github/workflows/ci.yml', 'a.js', 'src/checkAuth.js', 'package.json', 'src/stray.js'],
    ...['src/author.js', 'test/new.test.js', 'package-lock.json', 'README.md'],
  ];
  const files = paths.map((path, at) => ({ path, added: at, removed: 0, planned: path !== 'src/stray.js' }));
  const findings = [{ severity: 'weakened', file: paths[0], reason: 'r', permitted: true }];
  expect(filesByRisk(evidence({ files: files.toReversed(), findings, gaps: [unrun(1)] }), true).split(', `')).toEqual([
    '`test/old.test.js` +0 −0 (weakens tests)',
    '.github/workflows/ci.yml` +1 −0 (steers CI or agents)',
    'a.js` +2 −0 (has gaps)',
    'src/checkAuth.js` +3 −0 (sensitive, by its name)',
    'package.json` +4 −0 (manifest)',
    'src/stray.js` +5 −0 (outside the plan)',
    'src/author.js` +6 −0',
    'test/new.test.js` +7 −0, and 2 more',
  ]);
});

const REPAIRED = { repaired: { from: 'f'.repeat(40), checks: ['test'] }, proof: { reason: 'no-tests' } };
test.each([
  [{}, /^From red to green: test failed before the fix and passes now$/],
  [{ proof: { ...BITES, reason: 'altered' } }, /^From red to green: .*; "adds" was changed to match the new code$/],
  [
    {
      repaired: undefined,
      goal: { isMet: true, heading: 'Steady', text: 'it passes' },
      proof: { ...BITES, reason: 'altered' },
    },
    /^Steady: it passes; "adds" was changed to match/,
  ],
  [{ verdict: 'unverified' }, /^Unverified/],
  [{ repaired: { from: 'f', checks: ['a check that is gone'] } }, /^Checks pass/],
])('a repair with %j is headed %s', (more, status) => {
  expect(headline(evidence({ ...REPAIRED, ...more }))).toMatch(status);
});

test("a recipe's goal that is met is still said where the heading is about something else", () => {
  const goal = { isMet: true, heading: 'Steady', text: 'it passes' };
  expect(heading(evidence({ verdict: 'unverified', goal }))).toMatch(
    /^### ⚠️ Unverified.*\n\n\*\*Steady:\*\* it passes/,
  );
});
