// Small edits to an expression, from which each language makes its canaries.
import type { Token } from './syntax/tokens.js';
import { shapeOf, split } from './syntax/tree.js';

/** Replaces a part of one line. Its offsets are those of tokens. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Undefined if the change cannot be made. */
export type Edits = Edit[] | undefined;

export function around(tokens: readonly Token[], before: string, after: string): Edits {
  const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
  const opening = shapeOf(tokens.slice(0, 2)).replace(/^[*&] /, (sign) => (before.endsWith('(') ? '' : sign));
  // A spread, a keyword argument or a block argument is not an expression.
  if (start === undefined || end === undefined || /^(\.\.\.|\*|&|\w+ =( |$))/.test(opening)) return undefined;
  return [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ];
}

export function replaced(next: Token | undefined, text: string): Edits {
  return next?.start === undefined || next.end === undefined ? undefined : [{ start: next.start, end: next.end, text }];
}

/** Replaces a name by its partner in one of `pairs`, each of which is two names with a space between them. */
export function swapped(name: Token | undefined, pairs: readonly string[]): Edits {
  const pair = pairs.map((both) => both.split(' ')).find((names) => names.includes(name?.text ?? ''));
  return pair && replaced(name, pair.find((other) => other !== name?.text) ?? '');
}

/** Another literal of the same type. `text` is the file's. */
export function otherLiteral([only, more]: readonly Token[], text: string): Edits {
  if (only?.start === undefined || more) return undefined;
  if (only.kind === 'word') return swapped(only, ['true false', 'True False']);
  const written = text.slice(only.start, only.end);
  const [, digits, fraction, suffix = ''] =
    /^(-?(?:0|[1-9][\d_]*))(\.\d+)?([nlLfFdD]|_?[iuf](?:\d+|size))?$/.exec(written) ?? [];
  if (digits)
    return replaced(only, `${Math.abs(parseFloat(written) - 7) < 2 ? 42 : 7}${fraction ? '.0' : ''}${suffix}`);
  const opening = only.kind === 'string' && /^[a-zA-Z]{0,2}#*("""\n|"""|'{3}|['"`])/.exec(written)?.[0].length;
  return opening ? [{ start: only.start + opening, end: only.start + opening, text: 'canary' }] : undefined;
}

/** The same, for a language in which single quotes hold one character. */
export function otherTypedLiteral(tokens: readonly Token[], text: string): Edits {
  const [only, more] = tokens;
  const written = only?.kind === 'string' && !more ? text.slice(only.start, only.end ?? 0) : '';
  return /^b?'/.test(written)
    ? replaced(only, written.replace(/'.*/, written.includes('~') ? "'!'" : "'~'"))
    : otherLiteral(tokens, text);
}

/** How a typed language writes values. The patterns match the `shapeOf` an expression. */
export interface Values {
  lists?: RegExp;
  constructors: RegExp;
  otherLiteral: typeof otherLiteral;
}

/** Another value of the same type: a literal, or lists and constructors of literals. */
export function otherValue(tokens: readonly Token[], text: string, values: Values): Edits {
  const shape = shapeOf(tokens.slice(0, 20));
  const items = tokens.at(-1)?.items ?? [];
  if (items.some((next) => next.text === ';' || next.text === '|')) return undefined;
  const ofParts = (): Edits[] =>
    split(items).map((part) => otherValue(part[1]?.text === ':' ? part.slice(2) : part, text, values));
  if (shape === '()' || values.lists?.test(shape)) return ofParts().find(Boolean);
  // The argument of a collection's constructor may be a capacity.
  if (!values.constructors.test(shape) || /List|Map|Set|Buffer|Builder|Queue|Cache/.test(shape))
    return values.otherLiteral(tokens, text);
  // Equality may ignore some fields, so all must change; and a function may reduce several arguments to one value.
  const edits = ofParts();
  const isComputed = edits.length > 1 && /\b(new|from)\b/.test(shape);
  return edits.length > 0 && !isComputed && edits.every(Boolean) ? edits.flatMap((edit) => edit ?? []) : undefined;
}
