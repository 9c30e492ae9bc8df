import type { Nodes } from 'mdast';
import { within } from './deadline.js';
import { visibleCharacters } from './visible-characters.js';
import { visibleHtml } from './visible-html.js';
import { parseBounded, span } from './visible-parse.js';

/** A stretch of the source and the text that replaces it. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

export const LEFT_OUT = '(Left out: text with too much markup to check.)';

/** Many times what the longest ordinary text takes. */
const DEADLINE_MS = 10_000;

/** What a person reading the rendered Markdown could see. Code is kept exactly, apart from its line ends. */
export const visibleText = (markdown: string): string => visibleWithin(markdown, DEADLINE_MS);

export const visibleWithin = (markdown: string, ms: number): string =>
  within(ms, () => visible(markdown, visibleHtml)) ?? LEFT_OUT;

/** Keeps HTML tags. It is for plans, whose tags are shown as text and may be the very subject of the plan. */
export const visibleWithTags = (markdown: string): string =>
  within(DEADLINE_MS, () =>
    visible(markdown, (html) => ({ text: html.replace(/<!--[^]*?(-->|$)/g, ''), inComment: false })),
  ) ?? LEFT_OUT;

/** For what was typed in a terminal, where nothing is rendered. */
export const asTyped = (text: string): string => visibleCharacters(text.replace(/\r\n?/g, '\n'));

function visible(markdown: string, showHtml: typeof visibleHtml): string {
  const source = markdown.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  if (!/[<[`|]|~~~| {4}|\t/.test(source)) return withoutInvisible(source);

  const parsed = parseBounded(source);
  if (!parsed) return LEFT_OUT;
  const { nodes, unread } = parsed;
  // Only the first definition of a label that something refers to is ever drawn.
  const wanted = new Set(nodes.filter(({ type }) => type.endsWith('Reference')).map(label));
  const edits = nodes
    .flatMap((node) => (unread.has(node) ? [{ ...span(node), text: LEFT_OUT }] : edit(node, source, wanted, showHtml)))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits) {
    if (start >= done) result += withoutInvisible(source.slice(done, start)) + text;
    done = Math.max(done, end);
  }
  return result + withoutInvisible(source.slice(done));
}

function withoutInvisible(text: string): string {
  const spelt = text.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits: string) => {
    const point = Number(`0${digits}`);
    return point <= 0x10ffff && visibleCharacters(String.fromCodePoint(point)) === '' ? '' : entity;
  });
  return visibleCharacters(spelt);
}

function label(node: Nodes): string {
  return 'identifier' in node ? `${node.type.startsWith('footnote') ? '^' : ' '}${node.identifier}` : '';
}

/** An address with spaces is dropped, because it could carry a sentence that no reader sees. */
function address(url: string): string {
  const text = /\s/.test(url) ? '' : withoutInvisible(url);
  return /[()]/.test(text) ? `<${text}>` : text;
}

function edit(node: Nodes, source: string, wanted: Set<string>, showHtml: typeof visibleHtml): Edit[] {
  const { start, end } = span(node);
  const written = source.slice(start, end);
  const put = (text: string): Edit[] => [{ start, end, text }];
  switch (node.type) {
    case 'inlineCode':
      return put(written);
    case 'code':
      // Of a fence's first line, only the language has any effect.
      return put(node.lang ? written.replace(/^([`~]+[ \t]*[\w+#.-]{0,30})[^\n]*/, '$1') : written);
    case 'html': {
      const { text, inComment } = showHtml(written);
      // A comment left open in an HTML block hides the blocks after it too.
      return [{ start, end: inComment ? source.length : end, text: withoutInvisible(text) }];
    }
    case 'image':
      return put(`![](${address(node.url)})`);
    case 'imageReference':
      return put(`![][${withoutInvisible(node.label ?? '')}]`);
    case 'link': {
      const last = node.children.at(-1);
      if (!last) return put('');
      if (!written.startsWith('[') || (!node.title && !/\s/.test(node.url))) return [];
      return [{ start: span(last).end, end, text: `](${address(node.url)})` }];
    }
    case 'definition':
      return put(wanted.delete(label(node)) ? `[${withoutInvisible(node.label ?? '')}]: ${address(node.url)}` : '');
    case 'footnoteDefinition':
      return wanted.delete(label(node)) ? [] : put('');
    case 'table':
      // Cells past the heading's last column are not drawn.
      return node.children.flatMap((row) =>
        row.children.slice(node.align?.length).map((cell) => ({ ...span(cell), text: '' })),
      );
    default:
      return [];
  }
}
