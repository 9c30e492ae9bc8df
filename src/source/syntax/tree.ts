import type { Token } from './tokens.js';

export const isBlock = (next: Token | undefined): next is Token & { kind: 'group' } =>
  next?.kind === 'group' && next.text === '{';

export function statementsOf(items: readonly Token[]): Token[][] {
  const statements: Token[][] = [];
  for (const next of items) if (next.startsStatement || !statements.at(-1)?.push(next)) statements.push([next]);
  for (const tokens of statements) if (tokens.at(-1)?.text === ';') tokens.pop();
  return statements.filter(({ length }) => length > 0);
}

export function split(items: readonly Token[], separator = /^,$/): Token[][] {
  const parts: Token[][] = [[]];
  for (const next of items) {
    if (next.kind !== 'string' && next.kind !== 'group' && separator.test(next.text)) parts.push([]);
    else parts.at(-1)?.push(next);
  }
  return parts.filter((part) => part.length > 0);
}

export const CLOSER: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** Every token's text in order, without the punctuation that formatters add and drop. */
export function flat(items: readonly Token[], into: string[] = []): string[] {
  for (let at = 0; at < items.length; at++) {
    const { kind, text, items: inner } = items[at] as Token;
    if (text === ';' || (text === ',' && at === items.length - 1)) continue;
    into.push(text);
    if (kind === 'group') flat(inner, into).push(CLOSER[text] ?? '');
  }
  return into;
}

export const textOf = (items: readonly Token[]): string => flat(items).join(' ');

/** Like `textOf`, but without the contents of strings and brackets, for matching the form of a statement. */
export const shapeOf = (items: readonly Token[]): string =>
  items
    .map(({ kind, text }) => (kind === 'string' ? '""' : text + (kind === 'group' ? (CLOSER[text] ?? '') : '')))
    .join(' ');

/** The text of each statement that `isWanted`, at any depth of blocks. */
export const textsWhere = (items: readonly Token[], isWanted: (statement: Token[]) => boolean): string[] =>
  statementsOf(items).flatMap((tokens) =>
    isWanted(tokens) ? textOf(tokens) : tokens.filter(isBlock).flatMap((block) => textsWhere(block.items, isWanted)),
  );
