import type { Token } from '../source/syntax/tokens.js';
import { shapeOf, split } from '../source/syntax/tree.js';

export interface Source {
  /** The language's name. */
  language: string;
  /** The text that tokens' offsets count in. */
  text: string;
  isTypeScript: boolean;
}

/** Replaces a part of one line. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function around(tokens: readonly Token[], before: string, after: string): Edit[] | undefined {
  const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
  // A spread, a keyword argument or a block argument is not an expression.
  if (
    start === undefined ||
    end === undefined ||
    /^(\.\.\.|\*|&|\w+ =( |$))/.test(
      shapeOf(tokens.slice(0, 2)).replace(/^[*&] /, (sign) => (before.endsWith('(') ? '' : sign)),
    )
  )
    return undefined;
  return [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ];
}

export function replaced(next: Token | undefined, text: string): Edit[] | undefined {
  return next?.start === undefined || next.end === undefined ? undefined : [{ start: next.start, end: next.end, text }];
}

const OPPOSITE = new Map(Object.entries({ true: 'false', false: 'true', True: 'False', False: 'True' }));

/** Another literal of the same type. */
export function otherLiteral([only, more]: readonly Token[], { text, language }: Source): Edit[] | undefined {
  if (only?.start === undefined || more) return undefined;
  const written = text.slice(only.start, only.end);
  const opposite = OPPOSITE.get(written);
  if (opposite) return replaced(only, opposite);
  const [, digits, fraction, suffix = ''] =
    /^(-?(?:0|[1-9][\d_]*))(\.\d+)?([nlLfFdD]|_?[iuf](?:\d+|size))?$/.exec(written) ?? [];
  if (digits)
    return replaced(only, `${Math.abs(parseFloat(written) - 7) < 2 ? 42 : 7}${fraction ? '.0' : ''}${suffix}`);
  if (only.kind !== 'string') return undefined;
  if (/^(go|rust|java)$/.test(language) && /^b?'/.test(written))
    return replaced(only, written.replace(/'.*/, written.includes('~') ? "'!'" : "'~'"));
  // The length of a Rust byte string is a part of its type.
  if (language === 'rust' && written.startsWith('b'))
    return /^b"\w/.test(written) ? [{ start: only.start + 2, end: only.start + 3, text: '~' }] : undefined;
  const opening = /^[a-zA-Z]{0,2}#*("""\n|"""|'''|['"`])/.exec(written)?.[0].length;
  return opening ? [{ start: only.start + opening, end: only.start + opening, text: 'canary' }] : undefined;
}

const LIST = /^(& )?(vec ! )?\[\]$|^(List|Set|Arrays) \. (of|asList) \(\)$|^new \w+ \[\] \{\}$|^\(\)$/;
const HOLDER = /^(& )?(new |(\w+ :: )*)[A-Z]\w*( :: (new|from))? (\(\)|\{\})$|^Optional \. of \(\)$/;

/** Another value of the same type, for a typed language: a literal, or lists and constructors of literals. */
export function otherValue(tokens: readonly Token[], source: Source): Edit[] | undefined {
  const shape = shapeOf(tokens.slice(0, 20));
  if (/^"" \. (to_string|to_owned|into|as_bytes) \(\)$/.test(shape)) return otherLiteral(tokens.slice(0, 1), source);
  const items = tokens.at(-1)?.items ?? [];
  const parts = split(items).map((part) => (part[1]?.text === ':' ? part.slice(2) : part));
  if (items.some(({ text }) => text === ';' || text === '|')) return undefined;
  if (LIST.test(shape)) return parts.map((part) => otherValue(part, source)).find(Boolean);
  // The argument of a collection's constructor may be a capacity.
  if (!HOLDER.test(shape) || /List|Map|Set|Buffer|Builder|Queue|Cache/.test(shape)) return otherLiteral(tokens, source);
  // Equality may ignore some fields, so all must change; and a function may reduce several arguments to one value.
  const edits = parts.map((part) => otherValue(part, source));
  const isComputed = parts.length > 1 && /\b(new|from)\b/.test(shape);
  return edits.length > 0 && !isComputed && edits.every(Boolean) ? edits.flatMap((edit) => edit ?? []) : undefined;
}

/** Puts `value` in the place of a JavaScript expression, whose type and names stay for the compiler to see. */
export const instead = (tokens: readonly Token[], value: string, { isTypeScript }: Source): Edit[] | undefined =>
  around(tokens, `(Boolean(1) ? ${isTypeScript ? `(${value} as never)` : value} : `, ')');

/** A value of another type, which only a broken equality takes for the right one. */
export function foreignValue(tokens: readonly Token[], source: Source): Edit[] | undefined {
  const { language } = source;
  if (language === 'js') return instead(tokens, '"canary?"', source);
  if (language === 'go') return around(tokens, '[]interface{}{"canary", ', '}');
  if (language === 'java') return around(tokens, '(Object) new Object[] {"canary", ', '}');
  return language === 'rust' ? undefined : around(tokens, '["canary", ', ']');
}
