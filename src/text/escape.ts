import { clip, cut, fit } from './escape-clip.js';
import { escapeBlocks, escapeInline, fence, longestBackticks } from './escape-markdown.js';
import { clean, defuseMerge, defuseRaw } from './escape-triggers.js';

export { clip };

const TRAILER =
  /^([^\S\n]*(?:[a-z][a-z-]*-(?:by|to|id|on|with|of)|ai-al-gaib[\w-]*|breaking[ -]change|release-as|cc))[^\S\n]*:/gim;

function oneLine(text: string): string {
  return clean(text).replace(/\s+/g, ' ').trim();
}

/** Untrusted Markdown as whole blocks. Put a blank line on each side of it. */
export function prose(text: string, max: number): string {
  return fit(clean(text).trim(), max, (part) => escapeBlocks(defuseMerge(part)));
}

/** Untrusted text within a line: a sentence, a table cell, link text or a `<summary>`. */
export function inline(text: string, max: number): string {
  return fit(oneLine(text), max, (part) => defuseMerge(escapeInline(defuseMerge(part))));
}

/** A code span. */
export function code(text: string): string {
  const content = defuseMerge(clean(text).replaceAll('\n', ' '));
  const ticks = '`'.repeat(longestBackticks(content) + 1);
  const pad = /^[` ]|[` ]$/.test(content) && content.trim() ? ' ' : '';
  return defuseRaw(`${ticks}${pad}${content || ' '}${pad}${ticks}`);
}

/** A code block. It must start at the beginning of a line. */
export function fenced(text: string, max: number, language = ''): string {
  return fit(clean(text).trimEnd(), max, (part) => fence(defuseMerge(part), language));
}

/** A node's label, without the double quotes that must go around it. */
export function mermaidLabel(text: string): string {
  const label = defuseMerge(cut(oneLine(text), 80, '…'));
  // We use full-width look-alikes, because GitHub could read a Mermaid entity such as `#34;` as an issue to close.
  const fullWidth = (character: string): string => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
  return label.replace(/["`]/g, "'").replace(/[<>&#%$@\\|;[\]{}]|:(?=\S)/g, fullWidth) || ' ';
}

/** The body of a commit message. Add real trailers after it. */
export function commitText(text: string): string {
  return defuseMentions(defuseMerge(clean(text)))
    .replace(TRAILER, '$1 -')
    .replace(/^---/gm, ' ---')
    .trimEnd()
    .replace(/^\n+/, '');
}

/** A pull request's title or a commit's subject. */
export function plainTitle(text: string, max: number): string {
  const shorten = (whole: string, length: number): string => cut(whole, length, '…');
  return fit(oneLine(text), max, (part) => commitText(part).trim(), shorten);
}

/** Text for the job log. Each line break comes back as LF, and no line is a workflow command. */
export function logLine(text: string): string {
  return clean(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** Writes `(at)`, because a zero-width space in a commit message would get in the way of terminals and tools. */
function defuseMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, '(at)');
}
