// A test may assert through a helper, so the walk follows calls into the functions that it knows.
import type { Chain } from './syntax/chain.js';
import type { Token } from './syntax/tokens.js';
import type { Reading } from './style.js';
import type { Routine } from './routines.js';
import { bind, routinesOf, scopeIn } from './scope.js';

const MAX_CALL_DEPTH = 4;

interface Call {
  routine: Routine;
  args: Token[][];
}

/** The helper that a chain calls or passes on. */
export function routineCalled(
  { links, tokens }: Chain,
  before: Token | undefined,
  position: Reading,
): Call | undefined {
  const [first, second] = links;
  const link =
    second?.args &&
    !first?.args &&
    /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
      ? second
      : first;
  if (!link || before?.text === '.' || position.calls.length >= MAX_CALL_DEPTH) return undefined;
  // In a path such as `parser::Error`, `parser` is a module, even if a function has the same name.
  if (!link.args && tokens[1]?.text === '::') return undefined;
  const candidates = routinesOf(link.name.replace(/!$/, ''), position.scope) ?? [];
  const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
  // A name after `void` or `=` is not a call. It is usually there to quiet a linter.
  const isMention = !link.args && !position.language.callsWithoutParentheses && /^(void|=)$/.test(before?.text ?? '');
  return routine && !isMention && !position.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}

export function enter({ routine, args }: Call, position: Reading, isValue: boolean): Reading {
  const scope = scopeIn(position.scope);
  routine.parameters.forEach((name, at) => {
    const arg = args[at];
    const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
    if (given && name !== 't') bind(name, given, position.scope, scope, true);
  });
  position.state.used.add(routine);
  const incidental =
    position.incidental ||
    (isValue && args.length > 0) ||
    (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && position.unit.words.length > 1);
  return { ...position, scope, file: routine.file, incidental, inCallback: true, calls: [...position.calls, routine] };
}
