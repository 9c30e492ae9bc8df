import type { Token } from './tokens.js';
import { split } from './tree.js';

/** One name in a chain such as `a.b(c).d`, with its arguments. */
export interface Link {
  name: string;
  /** Absent when it is not called. */
  args?: Token[][];
  /** A block that follows its arguments. */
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

export function chainAt(items: readonly Token[], start = 0): Chain {
  let link: Link = { name: items[start]?.text ?? '', at: 0 };
  const links = [link];
  let at = start + 1;
  const add = (name: string): void => void links.push((link = { name, at: at - start }));
  for (let next = items[at]; next && links.length < MAX_LINKS; next = items[++at]) {
    const following = items[at + 1];
    if (/^(\.|\?\.|::)$/.test(next.text) && following?.kind === 'word') {
      add(following.text);
      at++;
    } else if (next.text === '!' && following?.kind === 'group' && items[at - 1]?.end === next.start) {
      // A macro.
      link.name += '!';
      link.args = split(following.items);
      at++;
    } else if (next.text === '(') {
      if (link.args) add('');
      link.args = split(next.items);
    } else if (next.kind === 'string' && link.name === 'each') link.args = [[next]];
    else if (next.belongsToCall) link.block = next;
    else if (next.text === '[') add(/^"(\w+)"$/.exec(next.items[0]?.text ?? '')?.[1] ?? '[');
    // Type arguments are passed over.
    else if (next.text !== '<' || next.kind !== 'group') break;
  }
  return { links, tokens: items.slice(start, at) };
}

export const nameOf = ({ links }: Chain): string => links.map(({ name }) => name).join('.');
