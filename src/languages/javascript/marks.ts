import { inBraces, inFront, insert, isField, type Marks } from '../marks.js';

const LISTS = /^(program|statement_block|switch_case|switch_default)$/;
const STATEMENT = /^(?!import_|empty_)\w+_statement$|^(lexical|variable)_declaration$/;
/** A directive and a call of `super` must stay in front. */
const FIRST = /^(['"]use \w+['"];?$|super\()/;

export const marks: Marks = {
  wrapOf(node) {
    const parent = node.parent?.type ?? '';
    if (parent === 'arrow_function' && node.type !== 'statement_block' && isField(node, 'body'))
      return (call) => [`(${call}, `, ')'];
    const isValue = node.type !== 'export_statement' || /^export (const|let|var) /.test(node.text);
    if (!STATEMENT.test(node.type) || !isValue || FIRST.test(node.text)) return undefined;
    if (LISTS.test(parent))
      return /^(ambient_declaration|module)$/.test(node.parent?.parent?.type ?? '') ? undefined : inFront;
    const isBare = parent === 'else_clause' || (parent !== 'labeled_statement' && isField(node, 'body', 'consequence'));
    return isBare ? inBraces : undefined;
  },
  call: (number, { key }) => `aiAlGaibMark${key}(${number})`,
  helper(root, { prefix, key }) {
    const first = root.namedChildren.find(({ type, text }) => !/comment|hash_bang/.test(type) && !FIRST.test(text));
    // A test may mock these functions later.
    const helper = `
function aiAlGaibMark${key}(at) {
  var seen = aiAlGaibMark${key};
  if (seen[at]) return;
  if (!seen.open) {
    var fs = (globalThis.process.getBuiltinModule || require)('fs');
    seen.open = fs.openSync;
    seen.close = fs.closeSync;
  }
  seen.close(seen.open(${JSON.stringify(prefix)} + at, 'a'));
  seen[at] = true;
}
`;
    return [
      insert(/^#!.*\n/.exec(root.text)?.[0].length ?? 0, '// @ts-nocheck\n'),
      insert(first?.startIndex ?? root.endIndex, `;aiAlGaibMark${key}(0); `),
      insert(root.endIndex, helper),
    ];
  },
  notesLoading: true,
  fixed: String,
  nothing: ';',
};
