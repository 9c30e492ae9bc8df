import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { helpText } from '../../src/commands/help.js';
import { asksForChange, parseCommand } from '../../src/commands/parse.js';
import { PLAN_ARGUMENTS, shortForms } from '../../src/commands/table.js';

const plan = (text, given = {}) => ({ name: 'plan', text, arguments: given });

test.each([
  ['/plan', plan('')],
  ['\uFEFF\r\n \r\n  /PLAN  \r\nmore\r\ntext\r\n', plan('more\ntext')],
  ['/plan Planner=Codex keep a=b base=Dev/X', plan('keep a=b', { planner: 'codex', base: 'Dev/X' })],
  ['/plan spec="a b.md" plan=“c d.md” go', plan('go', { spec: 'a b.md', plan: 'c d.md' })],
  ["/plan don't break it executor=mine, it's fragile", plan("don't break it it's fragile", { executor: 'mine' })],
  ['/plan database=x `run base=y`\nplanner=z', plan('database=x `run base=y`\nplanner=z')],
  ['/approve', { name: 'approve', text: '' }],
  ['/approve, but rename x', { name: 'approve', text: 'but rename x' }],
  ['/revise\n\nuse a map', { name: 'revise', text: 'use a map' }],
  ['/retry', { name: 'retry' }],
  ['/retry please\n\n> quoted', { name: 'retry' }],
  ['/Retry FROM `fix-add`', { name: 'retry', from: 'fix-add' }],
  ['/cancel wrong issue', { name: 'cancel' }],
  ['/status\u00A0', { name: 'status' }],
  ['/help!', { name: 'help' }],
  ['/revise \r\n', { name: 'revise', text: '' }],
  ['/revise Tests=ADD and base=x', { name: 'revise', text: 'and base=x', tests: 'add' }],
  ['/fix executor=Claude,codex the typo', { name: 'fix', text: 'the typo', arguments: { executor: 'claude,codex' } }],
  ['/fix executor=claude, codex', { name: 'fix', text: 'codex', arguments: { executor: 'claude' } }],
  ['/review tester=gemini', { name: 'review', text: '', arguments: { tester: 'gemini' } }],
  ['/retry\r\n\r\n budget=20', { name: 'retry', budget: 20 }],
  ['/retry `budget=20`, thanks', { name: 'retry', budget: 20 }],
  ['/retry\n<!--\nbudget=500\n-->', { name: 'retry' }],
  ['/retry\nbudget=20 should be enough', { name: 'retry' }],
  ['/retry budget=20', { name: 'retry', budget: 20 }],
  ['/retry  Budget = $12.50 please', { name: 'retry', budget: 12.5 }],
  ['/retry budget=20 from a', { name: 'retry', from: 'a', budget: 20 }],
  ['/retry from a TAKE 2', { name: 'retry', from: 'a', take: 2 }],
])('%j is a command, in both forms', (body, command) => {
  expect(parseCommand(body)).toEqual({ command, bare: true, word: command.name });
  expect(parseCommand(body.replace('/', '/AI-Al-Gaib  '))).toEqual({ command, bare: false, word: command.name });
});

test.each([
  ...['', '/', '/planet', '/plan.md', '/plan-b', '/status/200', '/approve?', '/constructor', '/magic why', '/ plan'],
  ...["don't /approve yet", 'thanks\n/approve', '> /approve', '`/approve`', '```\n/approve\n```', '    /approve'],
  ...['\t/approve', '<!-- x -->\n/approve', '/ai-al-gaibx plan'],
])('%j is no command', (body) => expect(parseCommand(body)).toBeUndefined());

test.each([
  ['/ai-al-gaib nonsense', '`approve`'],
  ['/ai-al-gaib @someone', '`approve`'],
  ['/fix planner=codex', 'takes no `planner=`'],
  ['/retry form x', '`/retry from <subtask>`'],
  ['/retry budget=', 'budget=20'],
  ['/retry budget=0', 'budget=20'],
  ['/retry budget=1,000', 'budget=20'],
  ['/retry from', '`/retry from <subtask>`'],
  ['/retry from a b', '`/retry from <subtask>`'],
  ['/plan planner= codex', 'needs a value'],
  ['/plan planner=""', 'needs a value'],
  ['/plan planner=a PLANNER=a', 'only once'],
  ['/plan spec="a b', 'Close the quote'],
])('%j is invalid', (body, hint) => {
  expect(parseCommand(body).command).toEqual({ name: 'invalid', problem: expect.stringContaining(hint) });
});

test.each([
  ...['', 'thanks!', 'LGTM', 'looks good, go ahead', '👍🏽 🚀', ':+1: :shipit:', 'Looks good to me. Thank you!'],
  ...['Let’s go', 'this is great', 'ok\n\nSent from my iPhone', 'Thanks\n-- \nA signature'],
  'Thanks\r\n\r\nOn Fri, 2 Jan 2026 at 10:00, bot <\r\nbot@example.com> wrote:\r\n\r\n> Change this\r\n',
])('%j asks for nothing', (text) => expect(asksForChange(text)).toBe(false));

test.each([
  ...['but rename x', 'LGTM, also add tests', 'not good', "don't go ahead", 'ok?', '👎', '1', '이름을 바꿔 주세요'],
  ...['> the plan\nskip this step', 'On second thought, drop step 2', 'thanks\n---\nand use a map'],
  'On Friday, bot wrote:\n> Step 2\n\nSkip this step',
])('%j asks for a change', (text) => expect(asksForChange(text)).toBe(true));

test('the manual holds the table that /help prints, and every argument', () => {
  const manual = readFileSync('docs/tasks.md', 'utf8');
  const table = (text) => /^(\|.*\n)+/m.exec(text)[0].replace(/ +/g, ' ').replace(/-{3,}/g, '---');
  expect(table(manual)).toBe(table(helpText(shortForms(true, undefined))));
  for (const [name, kind] of Object.entries(PLAN_ARGUMENTS)) expect(manual).toContain(`\`${name}=<${kind}>\``);
});

test('/help shows only the long forms when the short ones are off', () => {
  expect(helpText([])).toContain('`/ai-al-gaib retry [from <subtask>] [budget=<dollars>]`');
  expect(helpText([])).not.toMatch(/`\/(?!ai-al-gaib )/);
});
