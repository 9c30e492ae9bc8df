// What a loop runs over, as far as its header shows it.
import type { Loop } from './model.js';
import type { Position } from './position.js';
import { resolve } from './scope.js';
import type { Token } from './syntax/tokens.js';
import { flat, textOf } from './syntax/tree.js';

const NOTHING = [
  /\[ \]|\( \)|\{ \}|""|\[ \] [\w.* ]+ \{ \}|vec ! \[ \]/,
  /(list|tuple|set|dict|new \w*(Array|List|Set|Map)( < [\w ,]*>)?|Vec :: new) \( \)/,
  /((List|Set|Stream) \. of|Arrays \. asList|(Collections|Stream) \. empty\w*) \( \)/,
];
const EMPTY = new RegExp(String.raw`^(& )?(${NOTHING.map(({ source }) => source).join('|')})( \. \w+( \( \))?)*$`);
const CUT_TO_NOTHING = /\[ (0 )?(:|\. \.) 0 \]|\. ((slice|subList) \( (\d+) , \5|(take|first|limit) \( 0) \)/;
const FILTERED = /\. (filter|select|reject) | for .* if /;

const namesIn = (tokens: readonly Token[]): string[] =>
  flat(tokens).filter((word) => /^[\w$]+$/.test(word) && !/^(const|let|var|final|int|mut|await|_|\d+)$/.test(word));

/** A variable that starts empty may be filled, unless the loop is all that uses it. */
function isEmpty(over: readonly Token[], { scope, unit }: Position): boolean {
  const [name, more] = over;
  const text = textOf(resolve(over, scope)).slice(0, 200);
  if (name?.kind !== 'word' || more) return EMPTY.test(text) || CUT_TO_NOTHING.test(text);
  return (
    CUT_TO_NOTHING.test(text) || (EMPTY.test(text) && unit.words.filter((word) => word === name.text).length === 2)
  );
}

/** A loop with these `variables` over the expression `over`. */
export function loopOver(variables: readonly Token[], over: readonly Token[], position: Position): Loop {
  const text = textOf(over).slice(0, 500);
  const [, start = '0', end] = /^(?:range \( )?(?:(\d+) (?:,|\. \.) )?(\d+)(?: \))?$/.exec(text) ?? [];
  const isNone = end === undefined ? isEmpty(over, position) : Number(end) <= Number(start);
  const counts = /^(range \( len \(|0 \. \. \D)/.test(text) ? Infinity : undefined;
  return {
    names: namesIn(variables),
    over: flat(over),
    end: end !== undefined && start === '0' ? Number(end) : counts,
    runs: isNone ? 'none' : FILTERED.test(text) ? 'some' : 'all',
  };
}

/** The loop of a `for` statement, and the expression that it runs over. */
export function loopOfHeader(header: readonly Token[], position: Position): [Loop, Token[]] {
  const at = header.findIndex((next) => /^(of|in|range|:)$/.test(next.text));
  if (at >= 0) return [loopOver(header.slice(0, at), header.slice(at + 1), position), header.slice(at + 1)];
  const [, name, equals, bound = ''] = /(\w+) :?= 0 \1 <(=)? (\S+)/.exec(textOf(header)) ?? [];
  const end = /^\d+$/.test(bound) ? Number(bound) + Number(equals !== undefined) : Infinity;
  return [{ names: name ? [name] : [], over: [], end, runs: end === 0 ? 'none' : 'all' }, []];
}

/** The parameters of the function that a call such as `.forEach(…)` is given. `call` starts at its name. */
export function parametersIn(call: readonly Token[]): Token[] {
  const items = call.find(({ kind, items }) => kind === 'group' && items.length > 0)?.items ?? [];
  const end = items.findIndex(({ text }, at) => at > 0 && /^(=>|->|\||\{)$/.test(text));
  return items.slice(0, Math.max(end, 0));
}
