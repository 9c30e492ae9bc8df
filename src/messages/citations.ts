// The places in the code that an answer names, as `path:line` or `path:first-last`.
import type { Counsel } from '../task/counsel.js';
import { parseBounded, span } from '../text/visible-parse.js';
import type { Links } from './links.js';

/** Each link lengthens the comment, which has a limit. */
const MOST = 50;
const LINES = String.raw`:L?([1-9]\d{0,6})(?:[-–]L?([1-9]\d{0,6}))?`;
const AS_CODE = new RegExp(String.raw`^(.{1,200}?)${LINES}(?::\d+)?$`);
/** Agents also write a place as a link's address, whose bracket has been escaped. */
const IN_TEXT = new RegExp(String.raw`(?<=^|[\s(*"']|&lpar;)([\p{L}\p{N}_./+-]{1,200})${LINES}(?![\w-]|\.\d)`, 'gu');

interface Citation {
  start: number;
  end: number;
  path: string;
  line: number;
  last?: number;
}

/** Those in a sentence, and those that are a whole code span. None in a link or a code block. */
export function citationsIn(markdown: string): Citation[] {
  const nodes = parseBounded(markdown)?.nodes ?? [];
  const links = nodes.filter(({ type }) => type === 'link').map(span);
  const cited = ([, path = '', line, last]: RegExpExecArray, start: number, end: number): Citation => ({
    start,
    end,
    path: path.replace(/^\.\//, ''),
    line: Number(line),
    last: last ? Number(last) : undefined,
  });
  const found = nodes.flatMap((node) => {
    const { start, end } = span(node);
    const whole = node.type === 'inlineCode' && AS_CODE.exec(node.value);
    if (whole) return cited(whole, start, end);
    const matches = node.type === 'text' ? markdown.slice(start, end).matchAll(IN_TEXT) : [];
    return Array.from(matches, (match) => cited(match, start + match.index, start + match.index + match[0].length));
  });
  const mayBeLinked = ({ start, path }: Citation): boolean =>
    // After `!`, a link is a picture.
    markdown[start - 1] !== '!' &&
    !links.some((link) => link.start <= start && start < link.end) &&
    path.split('/').every((part) => !['', '.', '..'].includes(part));
  return found.filter(mayBeLinked).slice(0, MOST);
}

/** `markdown` is escaped already. Only lines that `files` has become links. */
export function withPermalinks(markdown: string, links: Links, commit: string, files: Counsel['files'] = []): string {
  const exists = ({ path, line, last = line }: Citation): boolean =>
    files.some((file) => file.path === path && line <= last && last <= file.lines);
  return citationsIn(markdown)
    .filter(exists)
    .reduceRight(
      (text, { start, end, path, line, last }) =>
        text.slice(0, start) + links.file(commit, path, line, last) + text.slice(end),
      markdown,
    );
}
