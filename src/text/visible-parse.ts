import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Construct, State } from 'micromark-util-types';

// The parser takes quadratic time over a paragraph's brackets and over nested lists and quotes, so both are capped.
const MARKS_PER_PARAGRAPH = 2000;
/** `<` costs more, because each one may be read to the paragraph's end. */
const MARKS = { '[': 1, ']': 1, '!': 1, '<': 8 };
const OPENER = String.raw`(?:>|(?:[-+*]|\d{1,9}[.)])(?= )|\[\^[^\]\s]+\]:)`;
/** A line opens 100 lists, quotes or footnotes, or opens one when it is indented as if inside 100. */
const TOO_NESTED = new RegExp(`^(?: *${OPENER}){100}|^[ >]{200,}${OPENER}`, 'm');

/** Each address that begins inside a word is read to that word's end. */
const hasTangledWord = (source: string): boolean =>
  (source.match(/(?<!\S)\S{2000,}/g) ?? []).some((word) => word.split(/www\.|:\/\//i).length > 200);

/** Every node in document order, and the paragraphs with too many marks to read. Undefined if nesting is too deep. */
export function parseBounded(
  source: string,
  disabled: readonly string[] = [],
): { nodes: Nodes[]; unread: Set<Nodes> } | undefined {
  // A line of dashes or of stars is a horizontal rule, not a nested list.
  if (TOO_NESTED.test(source.replace(/^(?:[- ]+|[* ]+)$/gm, '').replaceAll('\t', '    '))) return undefined;

  if (hasTangledWord(source)) return undefined;

  const spent = new Map<object, number>();
  const stops = new Map<object, number>();
  const countMark = (cost: number): Construct => ({
    tokenize(effects, ok, nok) {
      const total = (spent.get(this) ?? 0) + cost;
      spent.set(this, total);
      if (total <= MARKS_PER_PARAGRAPH) return nok;
      stops.set(this, this.now().offset);
      const skipLine: State = (code) => {
        // micromark gives line ends as codes below -2.
        if (code === null || code < -2) {
          effects.exit('data');
          return ok(code);
        }
        effects.consume(code);
        return skipLine;
      };
      effects.enter('data');
      return skipLine;
    },
  });
  const text = Object.fromEntries(Object.entries(MARKS).map(([mark, cost]) => [mark.charCodeAt(0), countMark(cost)]));
  const root = fromMarkdown(source, {
    // Emphasis ("attention") is not parsed: it cannot hide text, and matching it takes quadratic time too.
    extensions: [gfm(), { text, disable: { null: ['attention', 'strikethrough', 'emailAutolink', ...disabled] } }],
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  });

  const nodes = flatten(root);
  const offsets = [...stops.values()];
  const isUnread = (node: Nodes): boolean =>
    ['paragraph', 'heading', 'tableCell'].includes(node.type) &&
    offsets.some((offset) => span(node).start <= offset && offset < span(node).end);
  return { nodes, unread: new Set(nodes.filter(isUnread)) };
}

export function span(node: Nodes): { start: number; end: number } {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

function flatten(node: Nodes): Nodes[] {
  return 'children' in node ? [node, ...node.children.flatMap(flatten)] : [node];
}
