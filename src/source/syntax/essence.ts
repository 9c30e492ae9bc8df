import type { Node } from 'web-tree-sitter';
import { loadedParser, treeOf, type Syntax } from './parser.js';

/** What a formatter adds when it spreads a list over several lines. */
const LAST_COMMA = /(?<![,([{]\s*),(?=[ \t]*(?:(?:\/\/|#).*)?\n\s*[)\]}])/y;

/** A text that is equal for two versions of a file that mean the same to a compiler. Undefined if it has errors. */
export async function essenceOf(syntax: Syntax, path: string, text: string): Promise<string | undefined> {
  const tree = treeOf(await loadedParser(syntax, path), `${text}\n`);
  if (!tree) return undefined;
  const parts: string[] = [];
  const waiting: (Node | string)[] = tree.rootNode.hasError ? [] : [tree.rootNode];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next === 'string') {
      if (next) parts.push(next);
      continue;
    }
    const { type, startIndex, endIndex } = next;
    LAST_COMMA.lastIndex = startIndex;
    if (syntax.isRemark(next, text) || (type === ',' && LAST_COMMA.test(text)) || !type.trim()) continue;
    const children = syntax.strings.includes(type) ? [] : next.children;
    parts.push(`<${type}`);
    waiting.push('>');
    if (children.length === 0 && parts.length > 1) waiting.push(text.slice(startIndex, endIndex));
    // A grammar may leave some of a node's text out of its children.
    let end = endIndex;
    for (const child of children.toReversed()) {
      waiting.push(text.slice(child.endIndex, end).trim(), child);
      end = child.startIndex;
    }
    if (children.length > 0) waiting.push(text.slice(startIndex, end).trim());
  }
  tree.delete();
  return parts.length > 0 ? JSON.stringify(parts) : undefined;
}
