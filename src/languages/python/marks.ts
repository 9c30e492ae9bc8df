import type { Node } from 'web-tree-sitter';
import { inFront, insert, type Marks } from '../marks.js';

const COMPOUND = /^(if|for|while|try|with|match)_statement$/;
const SIMPLE = /^(expression|return|raise|assert|delete|break|continue)_statement$/;

/** A docstring, `...`, or a name with only its type. */
function saysNothing({ type, firstNamedChild: only }: Node): boolean {
  if (type !== 'expression_statement' || !only) return false;
  return only.type === 'assignment' ? !only.childForFieldName('right') : /string$|^ellipsis$/.test(only.type);
}

export const marks: Marks = {
  wrapOf(node) {
    if (SIMPLE.test(node.type)) return saysNothing(node) ? undefined : inFront;
    if (!COMPOUND.test(node.type)) return undefined;
    const { text, startIndex } = node.tree.rootNode;
    const at = node.startIndex - startIndex;
    return (call) => [`${call}\n${text.slice(at - node.startPosition.column, at)}`, ''];
  },
  call: (number) => `_ai_al_gaib_mark(${number})`,
  helper(root, { prefix }) {
    const first = root.namedChildren.find((node) => !/^(comment|future_import)/.test(node.type) && !saysNothing(node));
    const text = `def _ai_al_gaib_mark(at, seen=set(), posix=__import__('posix')):
    if at not in seen:
        seen.add(at)
        posix.close(posix.open(${JSON.stringify(prefix)} + '%d' % at, posix.O_CREAT, 0o600))
_ai_al_gaib_mark(0)
`;
    return [insert(first?.startIndex ?? root.endIndex, text)];
  },
  notesLoading: true,
  fixed: (isMet) => (isMet ? 'True' : 'False'),
  nothing: 'pass',
};
