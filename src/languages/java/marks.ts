import { inBraces, inFront, insert, isField, type Marks } from '../marks.js';

const LISTS = /^(block|constructor_body|switch_block_statement_group)$/;
const STATEMENT = /_statement$|^(local_variable_declaration|switch_expression)$/;

export const marks: Marks = {
  wrapOf(node) {
    if (!STATEMENT.test(node.type)) return undefined;
    const parent = node.parent?.type ?? '';
    if (LISTS.test(parent)) return inFront;
    return parent.endsWith('_statement') && isField(node, 'body', 'consequence', 'alternative') ? inBraces : undefined;
  },
  call: (number, { key }) => `AiAlGaibMarks${key}.mark(${number})`,
  helper: (root, { prefix, count, key }) => [
    insert(
      root.endIndex,
      `
final class AiAlGaibMarks${key} {
  private static final boolean[] SEEN = new boolean[${count + 1}];

  static void mark(int at) {
    if (SEEN[at]) return;
    SEEN[at] = true;
    try {
      new java.io.File(${JSON.stringify(prefix)} + at).createNewFile();
    } catch (java.io.IOException error) {
      throw new java.lang.AssertionError(error);
    }
  }
}
`,
    ),
  ],
  fixed: String,
  nothing: ';',
};
