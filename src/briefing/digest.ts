import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Digest } from '../task/run.js';
import { hashOf } from '../text/hash.js';

const SUMMARY = 500;
const HEADINGS = 20;

const atMost = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

/** The summary and the list of headings of a stored result. `body` is the end of `document`, after its front matter. */
export function digestOf(
  path: string,
  document: string,
  body: string,
  answer: Pick<Digest, 'status' | 'summary'>,
): Digest {
  const lines = document.trimEnd().split('\n');
  const offset = lines.length - body.trimEnd().split('\n').length;
  // Only headings and fences matter, and the parser is slow on some hostile inline text.
  const outline = body.replace(/\r(?!\n)/g, ' ').replace(/^(?! {0,3}(#|```|~~~)).+$|(?<=^.{100}).+$/gm, '');
  const headings = fromMarkdown(outline).children.flatMap((node) =>
    node.type === 'heading' && node.position ? [{ depth: node.depth, from: node.position.start.line + offset }] : [],
  );
  const index = headings.slice(0, HEADINGS).map(({ depth, from }, at) => ({
    heading: atMost((lines[from - 1] ?? '').replace(/^[#\s]+/, '').trim(), 80),
    from,
    to: (headings.slice(at + 1).find((next) => next.depth <= depth)?.from ?? lines.length + 1) - 1,
  }));
  return { path, hash: hashOf(document), status: answer.status, summary: atMost(answer.summary, SUMMARY), index };
}

export function digestText(id: string, digest: Digest, where: string | undefined, indexed: boolean): string {
  const sections = digest.index.map(({ heading, from, to }) => `${heading} (lines ${from}-${to})`).join('; ');
  const pointer = where
    ? `Full report: ${where}${indexed && sections ? `\n  Sections: ${sections}` : ''}`
    : 'Its full report is missing or was altered, so it is not offered.';
  return `- ${id} (${digest.status}): ${digest.summary}\n  ${pointer}`;
}
