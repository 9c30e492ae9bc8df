import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { table } from '../../src/messages/format.js';
import { clip, code, commitText, fenced, inline, logLine, plainTitle, prose } from '../../src/text/escape.js';

const PIECES = [
  ...['`', '``', '```', '~~~', '~', '\n', '\n\n', '\r', ' ', '    ', '\t', '> ', '- ', '1. ', '\\', '|', '\n|-|-|\n'],
  ...['@', '@user', '&#64;', '&commat;', '&', '#', '#12', 'GH-', '12', 'fixes ', 'Close:', 'o/r', '/approve', '/', '*'],
  ...[
    '<',
    '>',
    '<b>',
    '<!--',
    '-->',
    '<!-- ai-al-gaib -->',
    '</summary>',
    '!',
    '[',
    ']',
    '(',
    ')',
    '](',
    ']:',
    '"',
    '_',
  ],
  ...['![a](http://a.example/b)', 'http://a.example/', 'www.a.example', 'https://github.com/o/r/issues/1', 'a', '-'],
  ...['[skip ci]', 'skip ci', ':', '::', '##[', '\x1B[0m', '\u200B', '\u202E', '\u00A0', '😀', '\uD83D', '\0'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' }).map((parts) => parts.join(''));
const holds = (check) =>
  fc.assert(fc.property(hostile, fc.integer({ min: 0, max: 400 }), check), { seed: 1, numRuns: 500 });

const markdownIt = new MarkdownIt({ html: true, linkify: true });
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const nodes = (text) => flatten(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: gfmFromMarkdown() }));

function expectInertInCommit(text) {
  expect(text).not.toMatch(/\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s*((\w+\/\w+)?#|GH-|https:\S*\/issues\/)\d/i);
  expect(text).not.toMatch(/\[skip ci\]|(?![\n\t])\p{Cc}|\p{Cs}|\u202E/iu);
}

/** Two parsers, neither of which the escaping uses, must both find nothing that acts. */
function expectInert(text) {
  expectInertInCommit(text);
  expect(text).not.toMatch(/<!--|^\s*\/approve(\s|$)/m);
  const page = `${text}\n\n# End`;
  const tokens = markdownIt.parse(page, {}).flatMap(flatten);
  for (const { type, value, content } of [...nodes(page), ...tokens]) {
    expect(type).not.toMatch(/html|image|definition/i);
    if (type === 'text') expect(value ?? content).not.toMatch(/(^|\W)@user|#\d|\bGH-\d/);
  }
  expect(markdownIt.render(page)).toMatch(/(^|\n)<h1>End<\/h1>\n$/);
}

function expectOneCell(text) {
  const row = nodes(table(['a', 'b'], [[text, 'end']])).findLast(({ type }) => type === 'tableRow');
  expect(row.children.slice(1)).toMatchObject([{ children: [{ value: 'end' }] }]);
}

test('prose does nothing and swallows nothing', () => {
  holds((text, max) => expectInert(prose(text, max)));
});

test('inline is safe alone, in a cell, in a link and in HTML', () => {
  holds((text, max) => {
    const safe = inline(text, max);
    expectInert(safe);
    expectOneCell(safe);
    expect(safe).not.toMatch(/[<>\n]|(^|\W)@user/);
    expect(nodes(`[a ${safe}](/end)`)[1].children).toMatchObject([{ type: 'link', url: '/end' }]);
  });
});

test('code is one span, and fenced is one block', () => {
  holds((text, max) => {
    expectInert(code(text));
    expectOneCell(code(text));
    expect(nodes(code(text)).map(({ type }) => type)).toEqual(['root', 'paragraph', 'inlineCode']);
    expectInert(fenced(text, max));
    expect(markdownIt.parse(fenced(text, max + 50), {}).map(({ type }) => type)).toEqual(['fence']);
  });
});

test('commit text, titles and log lines do nothing', () => {
  holds((text, max) => {
    for (const safe of [commitText(text), plainTitle(text, max)]) {
      expectInertInCommit(safe);
      expect(safe).not.toMatch(/(^|\W)@user/);
    }
    expect(plainTitle(text, max)).not.toContain('\n');
    expect(logLine(text)).not.toMatch(/^\s*::|##\[|(?![\n\t])\p{Cc}/mu);
  });
});

test('no result exceeds its limit', () => {
  holds((text, max) => {
    for (const escape of [prose, inline, fenced, plainTitle, clip]) {
      expect(escape(text, max >> 2).length).toBeLessThanOrEqual(max >> 2);
    }
  });
});
