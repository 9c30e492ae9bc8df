// The second version of a large file is parsed in a fraction of the time, if the parser may use the tree of the first.
import type * as TreeSitter from 'web-tree-sitter';

const LARGE = 100_000;

let last: { path: string; text: string; tree: TreeSitter.Tree } | undefined;

/** Takes the place of deleting the tree. */
export function keepIfLarge(path: string, text: string, tree: TreeSitter.Tree): void {
  if (text.length < LARGE || tree.rootNode.hasError) {
    tree.delete();
    return;
  }
  last?.tree.delete();
  last = { path, text, tree };
}

/** The tree that was kept for this path, with a note of where `text` differs. The caller has to delete it. */
export function earlierTree({ Edit }: typeof TreeSitter, path: string, text: string): TreeSitter.Tree | undefined {
  if (last?.path !== path || text.length < LARGE) return undefined;
  const { text: old, tree } = last;
  last = undefined;
  let start = 0;
  while (start < old.length && old[start] === text[start]) start++;
  let [oldEnd, newEnd] = [old.length, text.length];
  for (; oldEnd > start && newEnd > start && old[oldEnd - 1] === text[newEnd - 1]; oldEnd--) newEnd--;
  tree.edit(
    new Edit({
      startIndex: start,
      oldEndIndex: oldEnd,
      newEndIndex: newEnd,
      startPosition: pointAt(old, start),
      oldEndPosition: pointAt(old, oldEnd),
      newEndPosition: pointAt(text, newEnd),
    }),
  );
  return tree;
}

function pointAt(text: string, index: number): TreeSitter.Point {
  const lines = text.slice(0, index).split('\n');
  return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}
