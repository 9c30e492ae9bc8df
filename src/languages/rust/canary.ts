import { around, otherTypedLiteral, otherValue, swapped, type Values } from '../../source/edits.js';
import type { Token } from '../../source/syntax/tokens.js';
import { flat, shapeOf, statementsOf } from '../../source/syntax/tree.js';
import { mentions, type CanaryStyle } from '../canary.js';

const VALUES: Values = {
  lists: /^(& )?(vec ! )?\[\]$/,
  constructors: /^(& )?(\w+ :: )*[A-Z]\w*( :: (new|from))? (\(\)|\{\})$/,
  otherLiteral(tokens, text) {
    const [, converted] =
      /^""( \. (?:to_string|to_owned|into|as_bytes) \(\))?$/.exec(shapeOf(tokens.slice(0, 5))) ?? [];
    const literal = converted ? tokens.slice(0, 1) : tokens;
    const [{ kind, start = 0 } = {}, more] = literal;
    const opening = kind === 'string' && !more ? text.slice(start, start + 3) : '';
    if (!/^b[^']/.test(opening)) return otherTypedLiteral(literal, text);
    // The length of a byte string is a part of its type.
    return /^b"\w/.test(opening) ? [{ start: start + 2, end: start + 3, text: '~' }] : undefined;
  },
};

/** The value of a variable that is set in `block` and read once, and so cannot be an input too. */
function definitionOf([name, more]: Token[], block: Token[]): Token[] {
  if (name?.kind !== 'word' || more || flat(block).filter((text) => text === name.text).length !== 2) return [];
  const statement =
    statementsOf(block).find((tokens) => tokens[0]?.text === 'let' && tokens[1]?.text === name.text) ?? [];
  return statement.slice(statement.findIndex(({ text }) => text === '=') + 1);
}

const importsOwnMacro = mentions(/use .*assert_eq/);

export const canary: CanaryStyle = {
  wrongSide: ({ wanted, found }, { file, block }) =>
    [wanted, found]
      .map((side) => otherValue(side, file.text, VALUES) ?? otherValue(definitionOf(side, block), file.text, VALUES))
      .find(Boolean),
  opposite: ({ links, name, file }) =>
    links.length === 1 && !importsOwnMacro(file) ? swapped(name, ['assert_eq assert_ne']) : undefined,
  // `if let` binds a name that the code after it needs.
  negate: (condition) => (condition.some(({ text }) => text === 'let') ? undefined : around(condition, '!(', ')')),
  mayBeOverloaded: ({ relation, subject, expected }) =>
    relation === 'either' ||
    ![subject, expected].some((side) => /^None$|^format ! |\. (to_string|len|as_str) \(\)$/.test(shapeOf(side))),
  canBeTrusted: ([first]) => !first?.text.startsWith('debug_'),
};
