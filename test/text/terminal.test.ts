import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain } from '../../src/hosts/cli/terminal/plain.js';
import { bullets, collapsed, paragraphs, table } from '../../src/messages/format.js';
import { code, fenced, inline, prose } from '../../src/text/escape.js';

const ROOM = 45_000;
const inCell = (markdown: string) => plain(table(['a', 'b'], [[markdown, 'end']])).split('\n')[1];

test('our markup goes, tables are aligned and code is indented', () => {
  const markdown = paragraphs(
    '### Plan',
    table(
      ['Subtask', 'Files', 'After'],
      [
        [`${code('a')}: ${inline('[x] @me', 99)}`, code('a|b'), ''],
        ['b', '', 'a'],
      ],
    ),
    bullets(['**Checks:** none', '⚠️ **Flaky:** `**a**`']),
    '> A note',
    collapsed(`Output of ${inline('<a>', 99)}`, fenced('# one &lt; **two**\n\n\n/three', 99, 'c++')),
    '<sub>The end</sub>',
  );
  expect(plain(markdown).split('\n')).toEqual([
    ...['Plan', ''],
    ...['  Subtask       Files  After', '  `a`: [x] @me  `a|b`', '  b                    a', ''],
    ...['- Checks: none', '- ⚠️ Flaky: `**a**`', '', '> A note', '', 'Output of <a>', ''],
    ...['    # one &lt; **two**', '    ', '    ', '    /three', '', 'The end'],
  ]);
});

test('a table at the start is aligned too', () => {
  expect(plain(table(['a', 'b'], [['one', 'two']]))).toBe('  a    b\n  one  two');
});

test.each([
  'Return string[] | null',
  'a ` b \\ c (d) e: f/g!',
  '/approve @user #12 GH-3 ~~~',
  '&amp; &lt; &#27; &copy; a && b',
  '<b>bold</b> <sub>2</sub> </details> <!-- c -->',
  '* _ a*b*c __init__.py _x_ ~~y~~ snake\\_case',
  'src/**/*.ts and lib/**/*.js, 2**3, f(**a, **b)',
  'https://a.example/x_y_?a[0]=1&b=2 www.a.example me@a.example',
  '[text](https://a.example/b) [odd](a b) ![picture](a.png) [label]: there',
  'run `npm test` or ``a b``',
])('%s reads as it was typed', (typed) => {
  expect(plain(prose(typed, ROOM))).toBe(typed);
  expect(plain(inline(typed, ROOM))).toBe(typed);
  expect(inCell(inline(typed, ROOM))).toBe(`  ${typed}  end`);
});

test.each([
  '* one\n  more [0]: <a>\n    + two\n\n3) three\n3) four\n- [x] done',
  '> quoted <a>\n> twice\n\n---\n\nTitle\n=====\n\n- # no heading',
  'code:\n\n    if (a<b) `&lt;`',
  "`grep 'a\\|b'` and `&amp;` and `` `a` ``",
])('the layout of %j is kept', (typed) => {
  expect(plain(prose(typed, ROOM))).toBe(typed);
});

test('bold text may hold code', () => {
  expect(plain(prose('**Use `a`**, **`b` too**: ***c***', ROOM))).toBe('Use `a`, `b` too: *c*');
});

test('no control character comes out of an entity', () => {
  const text = plain('a&#27;[2J&#x9b;&#7;&#13;&#12;&#x202e;&rlm;&#0;b \x1b[31m`\x07`');
  expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
});

const PIECES = [
  ...['a', ' ', '1', '.', ';', '-', '*', '_', '~~~', '\\', '|', '&', '<', '>', '[', ']', '(', ')', '!', ':', '/', '#'],
  ...['@b', '&lt;', '&#27;', '<sub>', '<!--', '](', ']:', 'http://a.example/x', 'www.a.example', '😀'],
];
const lines = (pieces: string[]) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 15, size: 'max' })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim())
    .filter((typed) => typed !== '' && !/\*\*.*\*\*/.test(typed));

test('any line reads as it was typed, wherever it stands', () => {
  const property = fc.property(lines(PIECES), (typed) => {
    const safe = inline(typed, ROOM);
    expect(plain(`- **Title:** ${safe}`)).toBe(`- Title: ${typed}`);
    expect(plain(collapsed(`A: ${safe}`, 'body'))).toBe(`A: ${typed}\n\nbody`);
    expect(inCell(safe)).toBe(`  ${typed}  end`);
    expect(plain(`a\n\n${fenced(typed, ROOM)}`)).toBe(`a\n\n    ${typed}`);
    // In these two, a backslash is Markdown's own escape.
    if (typed.includes('\\')) return;
    expect(inCell(code(typed))).toBe(`  \`${typed}\`  end`);
    if (!/\/@|<http/.test(typed)) expect(plain(prose(`So ${typed}`, ROOM))).toBe(`So ${typed}`);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['quotes', '> '.repeat(20_000)],
  ['lists', '- '.repeat(20_000)],
  ['indented lists', Array.from({ length: 38 }, (_, at) => `${'\t'.repeat(49 * at)}${'- '.repeat(98)}a\n`).join('')],
  ['lines in a deep list', '- '.repeat(98) + 'a\n'.repeat(20_000)],
  ['brackets', '['.repeat(20_000) + ']'.repeat(20_000)],
  ['stars', `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`],
  ['bold marks', ' **a'.repeat(10_000)],
  ['code spans', '`a` '.repeat(10_000)],
  ['table rows', `| ${'a'.repeat(20_000)} | b |\n|-|-|\n${'|a|b|\n'.repeat(1_900)}`],
])('a flood of %s is printed', { timeout: 20_000 }, (_, flood) => {
  const text = plain(paragraphs('### Answer', prose(`${flood} <end>`, ROOM)));
  expect(text.endsWith('<end>')).toBe(true);
  expect(text.length).toBeLessThan(2_000_000);
});
