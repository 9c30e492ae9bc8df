import { defuseLinks, defuseRaw } from './escape-triggers.js';

// Markdown parsers disagree on unusual input, so code is rewritten in a form that all of them read as code. The rest is
// escaped with entities, because a backslash after a web address can become part of the link and escape nothing.
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '`': '&grave;',
  '\\': '&bsol;',
  '[': '&lsqb;',
  ']': '&rsqb;',
  '(': '&lpar;',
  '!': '&excl;',
  ':': '&colon;',
  '/': '&sol;',
  '|': '&vert;',
};
const entity = (character: string): string => ENTITIES[character] ?? character;

const BLOCK_TEXT = new RegExp(
  [
    /\\[\\`<&[\]!]|&(?=#?\w+;)|`|\\$|<(?! )|!(?=\[)|(?<=\]):/.source,
    // Only a link to a plain web address or path stays a link.
    /(?<=\])\((?!(?:https?:\/\/[\w.~:/?#@!$&*+,;=%-]+|[\w./#-]+)\))/.source,
  ].join('|'),
  'g',
);
const INLINE_TEXT = /&(?=#?\w+;)|[<>`\\[\]|]|!$/g;
/** GitHub renders code blocks in these languages instead of showing their text, and some can load remote content. */
const RENDERED_LANGUAGE = /^(mermaid|geojson|topojson|stl|math|suggestion)$/i;

export function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function fence(text: string, language: string): string {
  const ticks = '`'.repeat(Math.max(3, longestBackticks(text) + 1));
  return `${ticks}${/^[a-z][\w+#.-]{0,29}$/i.test(language) ? language : ''}\n${defuseRaw(text)}\n${ticks}`;
}

/** In a table a pipe ends the cell even inside code, unless an odd number of backslashes comes before it. */
export function escapePipes(code: string): string {
  return code.replace(/\\[^]|\|/g, (match) => (match === '|' ? '\\|' : match));
}

/** Splits a line into text (even indexes) and code spans with their backticks (odd indexes). */
function splitCode(line: string): string[] {
  const runs = [...line.matchAll(/`+/g)];
  const next = new Map<number, number>();
  const ends = new Map<number, number>();
  for (const { 0: ticks, index } of runs.toReversed()) {
    const closer = next.get(ticks.length);
    if (closer !== undefined) ends.set(index, closer + ticks.length);
    next.set(ticks.length, index);
  }
  const parts: string[] = [];
  let done = 0;
  for (const { index } of runs) {
    const end = ends.get(index);
    if (index < done || end === undefined || line[index - 1] === '\\') continue;
    parts.push(line.slice(done, index), line.slice(index, end));
    done = end;
  }
  return [...parts, line.slice(done)];
}

function escapeCommand(line: string): string {
  return line.replace(/^(\s*)\/(?=[a-z])/i, `$1${entity('/')}`);
}

function escapeLine(line: string, inTable: boolean): string {
  const parts = splitCode(line).map((part, index, all) => {
    if (index % 2 === 1) return defuseRaw(inTable ? escapePipes(part) : part);
    const text = part
      .replace(/<(https?:\/\/[^\s<>]+)>/g, '$1')
      .replace(/https?:\/\/\S+/g, (url) => url.replaceAll('/@', '/%40'))
      .replace(BLOCK_TEXT, (match) => entity(match.slice(-1)))
      .replace(/~~(?=~)/g, '~~\u200B');
    // Without a space, a web address would take in the opening backtick of the code span that follows it.
    const gap = index < all.length - 1 && /:\/\/|www\./i.test(text.slice(text.lastIndexOf(' ') + 1)) ? ' ' : '';
    return defuseLinks(text) + gap;
  });
  return escapeCommand(parts.join(''));
}

function escapeParagraphs(lines: string[]): string {
  const blocks = lines.join('\n').split(/(\n[ \t]*\n)/);
  const escaped = blocks.map((block) => {
    const rows = block.split('\n');
    const inTable = rows.some((row) => /^[\s>|:-]+$/.test(row) && row.includes('-'));
    return rows.map((row) => escapeLine(row, inTable)).join('\n');
  });
  return escaped.join('');
}

/** Closes every fenced code block, and moves it to the left margin, where no list or quote can end it early. */
export function escapeBlocks(text: string): string {
  const lines = text.split('\n');
  const blocks: string[] = [];
  let pending: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [, indent = '', opener, info = ''] = /^([ \t]*)(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(lines[at] ?? '') ?? [];
    if (!opener) {
      pending.push(lines[at] ?? '');
      continue;
    }
    const body: string[] = [];
    for (at++; at < lines.length; at++) {
      const line = lines[at] ?? '';
      const depth = line.length - line.trimStart().length;
      if (depth < indent.length + 4 && line.trim().startsWith(opener) && /^(`+|~+)$/.test(line.trim())) break;
      body.push(line.slice(Math.min(depth, indent.length)));
    }
    const [language = ''] = info.trim().split(/\s/, 1);
    // An empty first block gives the fence a line of its own, whatever the caller put before it.
    if (pending.length > 0 || blocks.length === 0) blocks.push(escapeParagraphs(pending));
    blocks.push(fence(body.join('\n'), RENDERED_LANGUAGE.test(language) ? '' : language));
    pending = [];
  }
  return [...blocks, escapeParagraphs(pending)].join('\n');
}

/** Backticks mean nothing inside `<summary>`, so a code span stays one only if it is also safe as plain text. */
export function escapeInline(line: string): string {
  const escape = (text: string): string => defuseLinks(text.replace(INLINE_TEXT, entity));
  let result = '';
  let text = '';
  splitCode(line).forEach((part, index) => {
    const ticks = index % 2 === 1 ? part.search(/[^`]/) : 0;
    const content = part.slice(ticks, part.length - ticks);
    if (ticks > 0 && escape(content) === content) [result, text] = [result + escape(text) + part, ''];
    else text += content;
  });
  return escapeCommand(result + escape(text)).replace(/^~~~/, '\u200B$&');
}
