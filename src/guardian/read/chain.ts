import type { Language } from '../files/kinds.js';
import type { Token } from './tokens.js';
import { isBlock, split } from './tree.js';

/** One name in a chain such as `a.b(c).d`, with its arguments. */
export interface Link {
  name: string;
  /** Absent when it is not called. */
  args?: Token[][];
  /** Ruby's trailing block. */
  block?: Token;
  /** The index of its first token. */
  at: number;
}

export interface Chain {
  links: Link[];
  /** All its tokens, from which `Link.at` counts. */
  tokens: Token[];
}

const MAX_LINKS = 100;
const RUBY_KEYWORD = /^(if|unless|and|or|while|until|rescue|ensure|then|in|else|return|not|when|elsif)$/;

function takesBareArguments(name: string, next: Token): boolean {
  if (RUBY_KEYWORD.test(name) || RUBY_KEYWORD.test(next.text)) return false;
  if (next.kind !== 'punctuation' && next.kind !== 'group') return true;
  return /^(assert|refute|must_|wont_|eq|include$|match)/.test(name) && /^(\[|!|->|::|-)$/.test(next.text);
}

/** If `start` opens the type arguments of a call, as in `f<T>(x)`, the index of the call's parentheses. */
function afterTypeArguments(items: readonly Token[], start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < start + 120; at++) {
    const text = items[at]?.text;
    if (text === '&&' || text === '||') return undefined;
    depth += text === '<' ? 1 : text === '>' ? -1 : 0;
    if (depth === 0) return items[at + 1]?.text === '(' ? at + 1 : undefined;
  }
  return undefined;
}

/** Splits a call's arguments. The comma in a type such as `Map<K, V>` does not end one. */
function argumentsOf(items: readonly Token[]): Token[][] {
  const last = items.findLastIndex((next) => next.text === '>');
  if (last < 0) return split(items);
  const args: Token[][] = [[]];
  let depth = 0;
  items.forEach((next, at) => {
    if (next.text === '<' && /^([A-Z][a-z]|\.$|::$)/.test(items[at - 1]?.text ?? '')) depth++;
    else if (next.text === '>' && depth > 0) depth--;
    if (next.text === ',' && (depth === 0 || at > last)) args.push([]);
    else args.at(-1)?.push(next);
  });
  return args.filter((arg) => arg.length > 0);
}

export function chainAt(items: readonly Token[], start: number, language: Language): Chain {
  let link: Link = { name: items[start]?.text ?? '', at: 0 };
  const links = [link];
  let at = start + 1;
  const add = (name: string): void => void links.push((link = { name, at: at - start }));
  for (let next = items[at]; next && links.length < MAX_LINKS; next = items[++at]) {
    const following = items[at + 1];
    const call = next.text === '<' && language !== 'python' ? afterTypeArguments(items, at) : undefined;
    if (/^(\.|\?\.|::)$/.test(next.text) && following?.kind === 'word') {
      add(following.text);
      at++;
    } else if (call) at = call - 1;
    else if (language === 'rust' && next.text === '!' && following?.kind === 'group') {
      link.name += '!';
      link.args = split(following.items);
      at++;
    } else if (next.text === '(') {
      if (link.args) add('');
      link.args = argumentsOf(next.items);
    } else if (language === 'js' && next.kind === 'string' && link.name === 'each') link.args = [[next]];
    else if (language === 'ruby' && isBlock(next) && !link.block) link.block = next;
    else if (
      language === 'ruby' &&
      !link.args &&
      items[at - 1]?.kind === 'word' &&
      takesBareArguments(link.name, next)
    ) {
      let end = at;
      while (end < items.length && (items[end - 1]?.text === '.' || !RUBY_KEYWORD.test(items[end]?.text ?? ''))) end++;
      if (isBlock(items[end - 1]) && !/^(,|->)$/.test(items[end - 2]?.text ?? '')) end--;
      link.args = split(items.slice(at, end));
      at = end - 1;
    } else if (next.text === '[') add(/^"(\w+)"$/.exec(next.items[0]?.text ?? '')?.[1] ?? '[');
    else break;
  }
  return { links, tokens: items.slice(start, at) };
}

export const nameOf = ({ links }: Chain): string => links.map(({ name }) => name).join('.');
