import { inFront, insert, isField, type Marks } from '../marks.js';

const LISTS = /^(program|body_statement|block_body|then|else|begin|do|ensure)$/;
const NO_STATEMENT =
  /^((singleton_)?(method|class)|module|rescue|else|ensure|comment|heredoc_body|uninterpreted|empty_statement|alias)$/;

export const marks: Marks = {
  wrapOf(node) {
    const parent = node.parent?.type ?? '';
    if (!node.isNamed || NO_STATEMENT.test(node.type)) return undefined;
    if (LISTS.test(parent)) return inFront;
    const isBare = /^((if|unless)_modifier|(singleton_)?method)$/.test(parent) && node.type !== 'body_statement';
    return isBare && isField(node, 'body') ? (call) => [`(${call}; `, ')'] : undefined;
  },
  call: (number, { key }) => `$ai_al_gaib_mark_${key}[${number}]`,
  helper: (root, { prefix, key }) => [
    insert(
      root.namedChildren.find(({ type }) => type !== 'comment')?.startIndex ?? 0,
      `$ai_al_gaib_mark_${key} = ::Hash.new { |seen, at| ::IO.new(::IO.sysopen(${JSON.stringify(prefix)} + at.to_s, 'a'), 'a').close; seen[at] = true }; $ai_al_gaib_mark_${key}[0]; `,
    ),
  ],
  notesLoading: true,
  fixed: String,
  nothing: 'nil',
};
