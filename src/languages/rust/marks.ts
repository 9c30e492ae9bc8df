import type { Node } from 'web-tree-sitter';
import { inBraces, inFront, isField, type Marks } from '../marks.js';

const NO_STATEMENT =
  /_(item|comment)$|^(use_declaration|extern_crate_declaration|macro_definition|empty_statement|label)$/;

function attributesOf({ previousNamedSibling: before }: Node): string {
  if (!before || !/^attribute_item$|_comment$/.test(before.type)) return '';
  return (before.type === 'attribute_item' ? before.text : '') + attributesOf(before);
}

/** The compiler may run it, and can make no file. */
function isConstant({ parent }: Node): boolean {
  if (!parent) return false;
  if (parent.type === 'function_item')
    return /^[^(]*(\([^)]*\))?[^(]*\bconst\b[^(]*\bfn\b/.test(parent.text.slice(0, 60));
  return /^(const_item|static_item|const_block|type_arguments|array_type)$/.test(parent.type) || isConstant(parent);
}

export const marks: Marks = {
  wrapOf(node) {
    const parent = node.parent?.type;
    const isBare =
      node.type !== 'block' &&
      ((parent === 'match_arm' && isField(node, 'value')) ||
        (parent === 'closure_expression' && isField(node, 'body')));
    const isListed = parent === 'block' && node.isNamed && !NO_STATEMENT.test(node.type) && !attributesOf(node);
    if ((!isBare && !isListed) || isConstant(node)) return undefined;
    return isBare ? inBraces : inFront;
  },
  // With no helper, it works in any module, and in a crate without `std`.
  call: (number, { prefix }) =>
    `#[allow(warnings, unused_extern_crates, unused_results)] { extern crate std as own; static SEEN: own::sync::Once = own::sync::Once::new(); SEEN.call_once(|| { own::fs::File::create(${JSON.stringify(`${prefix}${number}`)}).unwrap(); }); }`,
  onlyFor(node) {
    const attributes = attributesOf(node);
    if (/#\[(cfg\((all\()?test\b|(\w+::)?test\b)/.test(attributes)) return 'tests';
    return attributes.includes('#[cfg(') ? 'some-builds' : undefined;
  },
  fixed: String,
  nothing: '',
};
