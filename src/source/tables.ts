import { routinesOf, valueOf, type Scope } from './scope.js';
import { token, type Token } from './syntax/tokens.js';
import { split, textOf } from './syntax/tree.js';

export interface Table {
  rows: Token[][];
  /** Only a part of it is run: `cases[:1]`, `cases.slice(1)`. */
  isCut: boolean;
}

const CUTS = /\. (slice|filter|take|skip|first|last|drop|select|reject|limit|subList) |\[ (\d+ )?(:|\. \.) (-?\d+ )?\]/;
const BUILDS_LIST = /^(of|asList|entries|items|enumerate|from|stream|list|tuple|sorted|in|return|=)$/;

/** A table written as text, as in Jest's `each` templates and JUnit's `textBlock`. */
function textRows({ text, line }: Token): Token[][] {
  return text
    .slice(1, -1)
    .split('\n')
    .flatMap((row, at) => {
      const cells = row.split(/[|,]/).map((cell) =>
        cell
          .trim()
          .replace(/^\$\{(.*)\}$/, '$1')
          .replace(/^'(.*)'$/, '"$1"'),
      );
      return row.trim() ? [cells.map((cell) => token('string', cell, line + at))] : [];
    });
}

function rowsOf(expression: readonly Token[], scope: Scope, depth: number): Token[][] | undefined {
  if (depth > 4) return undefined;
  const only = expression.at(-1);
  if (only?.kind === 'string' && only.text.includes('\n') && depth === 0) return textRows(only);
  // Take the last list, because Go writes the type's braces first: `[]struct{…}{…}`.
  const list = expression.findLast((next, at) => {
    const before = expression[at - 1];
    if (next.text === '[') return !before || before.kind === 'punctuation' || BUILDS_LIST.test(before.text);
    if (next.text === '(') return (!before || BUILDS_LIST.test(before.text)) && split(next.items).length > 1;
    return next.text === '{';
  });
  if (list) return list.items.some((next) => next.text === 'for') ? undefined : split(list.items);
  for (const [at, next] of expression.slice(0, 12).entries()) {
    const before = expression[at - 1]?.text;
    const isOpened = next.text === '(' && (!before || BUILDS_LIST.test(before));
    const named =
      next.kind === 'word' && before !== '.'
        ? (valueOf(next.text, scope)?.tokens ?? returned(next.text, scope))
        : undefined;
    const rows = rowsOf((isOpened ? next.items : named) ?? [], scope, isOpened || named ? depth + 1 : 5);
    if (rows) return rows;
  }
  return undefined;
}

function returned(name: string, scope: Scope): Token[] | undefined {
  const body = routinesOf(name, scope)?.[0]?.body;
  return body?.[0]?.text === 'return' ? body : undefined;
}

/** The rows of the literal list that `expression` is or names. */
export function tableOf(expression: readonly Token[], scope: Scope): Table | undefined {
  const rows = rowsOf(expression, scope, 0);
  const outline = expression.map((next) => (next.items.length > 4 ? { ...next, items: [] } : next));
  return rows && { rows, isCut: CUTS.test(`${textOf(outline)} `) };
}
