import type { Nodes, Table } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { clean } from '../../../text/escape-triggers.js';
import { parseBounded, span } from '../../../text/visible-parse.js';

/** These would hide the code spans inside them from the parser. We escape their text like any other. */
const READ_AS_TEXT = ['codeIndented', 'htmlFlow', 'protocolAutolink', 'wwwAutolink'];
/** Only a pair around words is bold, so the stars of a glob or of `2**3` stay. */
const BOLD = /(?<![\w/*])\*\*(?![\s/])(?:(?!\*\*).)+(?<![\s/])\*\*/g;
/** Anybody else's tags are escaped, so these are always ours. */
const STARS_OR_TAG = /\*\*|<\/?(?:details|summary|sub)>/g;
/** The parser can take quadratic time in the number of lines, so a longer message only has its escapes decoded. */
const MOST_LINES = 2_000;
const WIDEST_COLUMN = 500;

/** Our Markdown for a terminal: escapes decoded, tables aligned, code indented, and all the rest as it was typed. */
export function plain(markdown: string): string {
  const bold = new Set([...markdown.matchAll(BOLD)].flatMap(({ 0: text, index }) => [index, index + text.length - 2]));
  const text = (start: number, end: number): string => {
    const unmarked = markdown
      .slice(start, end)
      .replace(STARS_OR_TAG, (mark, at: number) => (mark === '**' && !bold.has(start + at) ? mark : ''));
    // We never write `\_`, so that backslash was typed, and stays.
    return unmarked.split('\\_').map(decodeString).join('\\_');
  };

  function render(node: Nodes, inTable = false): string {
    const { start, end } = span(node);
    const written = markdown.slice(start, end);
    const atMargin = node.position?.start.column === 1;
    if (node.type === 'code') return node.value.replace(/^/gm, '    ');
    if (node.type === 'inlineCode') return inTable ? written.replaceAll('\\|', '|') : written;
    if (node.type === 'table' && atMargin && written.startsWith('|')) return aligned(node, render);
    // What lies between a node's children is kept: list markers, blank lines, the address of a link.
    let [result, done] = ['', start];
    for (const child of 'children' in node ? node.children : []) {
      result += text(done, span(child).start) + render(child, inTable || node.type === 'table');
      done = span(child).end;
    }
    result += text(done, end);
    return node.type === 'heading' && atMargin ? result.replace(/^#+ /, '') : result;
  }

  const root = markdown.split('\n').length > MOST_LINES ? undefined : parseBounded(markdown, READ_AS_TEXT)?.nodes[0];
  return clean(root ? render(root) : text(0, markdown.length))
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

function aligned(table: Table, render: (node: Nodes, inTable: boolean) => string): string {
  const rows = table.children.map((row) =>
    row.children.map((cell) => clean(cell.children.map((child) => render(child, true)).join(''))),
  );
  const widths = (table.align ?? []).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  const padded = (cell: string, at: number): string => cell.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN));
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}
