import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { visibleText } from '../../src/text/visible.js';

const tags = (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

test.each([
  ['\uFEFFa\r\nb <!-- hidden -->c\rd', 'a\nb c\nd'],
  ['a\n\n<!--\nhidden\n\n```\nhidden\n```\n-->\nb', 'a\n\n\nb'],
  ['a\n\n<!-- hidden\n\nhidden', 'a\n\n'],
  ['<div>\n<!--\n\nhidden', '<div>\n'],
  ['a <?hidden?><![CDATA[hidden]]><!DOCTYPE hidden>b', 'a b'],
  ['\\`<!-- hidden -->`', '\\``'],
  ['http://a.example/` <!-- hidden --> `', 'http://a.example/`  `'],
  [`a\u200Bb\u202Ec\u2066d\u00ADe\u200Df${tags('hidden')}&#8203;&#xE0041;\x1B`, 'abcdef'],
  [`🏴${tags('hidden')}\u{E007F} 😀\uFE0F\uFE01\u{E0100}`, '🏴 😀\uFE0F'],
  ['a\n\n[//]: # (hidden)\n[x]: <> "hidden"', 'a\n\n\n'],
  ['[a][x]\n\n[x]: /b "hidden"\n[x]: /hidden', '[a][x]\n\n[x]: /b\n'],
  ['a\n\n[^1]: hidden `hidden`', 'a\n\n'],
  ['![hidden `x`](a.png "hidden") [`b`](/c \'hidden\')[](/hidden)', '![](a.png) [`b`](/c)'],
  ['[a](<hidden words>)', '[a]()'],
  ['<img alt="hidden > x" src="a.png"> <p title=hidden hidden>b</p>', '<img src="a.png"> <p>b</p>'],
  ['| a |\n| - |\n| b | hidden |', '| a |\n| - |\n| b '],
  ['```js hidden\na\n```', '```js\na\n```'],
])('%j loses what is hidden', (text, seen) => expect(visibleText(text)).toBe(seen));

test.each([
  '```jsx\n<Tip title="It\'s fine">\n<!-- kept -->\u200B\n```',
  '- a\n\n  ~~~\n  <!-- kept -->\n  ~~~\n\n> `<!-- kept -->` and ``![a](b "c")``',
  'a\n\n    <!-- kept -->\n',
  'if a < b && c > d, Array<string> and x[0] &amp; \\<!-- shown --> <br/> <https://a.example>',
  '- [ ] **a** [b](https://a.example/c_(d))[^1]\n\n[^1]: A note.',
  `👨‍👩‍👧 👩🏽‍💻 ❤️‍🔥 1️⃣ 🇰🇷 🏴${tags('gbsct')}\u{E007F}`,
  'می\u200Cخواهم क्\u200Dष 葛\u{E0100} 한국어',
  `\`\`\`\n${'[<a b>]'.repeat(3000)}\n${'- '.repeat(200)}\n\`\`\``,
])('case %# is kept as it is', (text) => expect(visibleText(text)).toBe(text));

test('text past the limits on markup is left out, and says so', () => {
  expect(visibleText(`a\n\n${'[x]\n'.repeat(5000)}<b title=hidden>\n\nb`)).toMatch(/^a\n\n\(Left out: .*\)\n\nb$/);
  expect(visibleText(`${'> '.repeat(30_000)}<!-- hidden -->`)).toMatch(/^\(Left out: .*\)$/);
  const stairs = Array.from({ length: 40 }, (_, at) => `${'\t'.repeat(49 * at)}${'- '.repeat(98)}a\n`);
  expect(visibleText(stairs.join(''))).toMatch(/^\(Left out: .*\)$/);
});

test('a comment is kept exactly when another parser shows it', () => {
  const parser = new MarkdownIt({ html: true });
  const pieces = fc.constantFrom('<!-- probe -->', '`', '``', '\n```\n', '\n', '\n\n', '\n\n    ', '\\', '*', ' ', 'a');
  const count = (text) => text.split('probe').length;
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const text = `a${parts.join('')}`;
      expect(count(visibleText(text))).toBe(
        count(
          parser
            .render(text)
            .replaceAll('<!-- probe -->', '')
            .replace(/<code .*?>/g, ''),
        ),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
