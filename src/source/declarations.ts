import type { Chain } from './syntax/chain.js';
import type { Token } from './syntax/tokens.js';
import { flat, isBlock, textOf } from './syntax/tree.js';
import { truthOf } from './conditions.js';
import { assertionOf } from './matchers.js';
import { SKIPPED, SOMETIMES, type Mark, type RawAssertion } from './model.js';

/** A test or a suite, however its framework declares it. */
export interface Declaration {
  isSuite: boolean;
  name: string;
  /** The expression that gives its name, if it is declared by a call. */
  title?: Token[];
  line: number;
  marks: Mark[];
  focused?: boolean;
  /** The expressions that list its cases, if it is parameterised. */
  tables?: Token[][];
  assertions?: RawAssertion[];
  body: Token[];
  /** The body without the function around it, if it is one. */
  statements?: Token[];
}

export function skipIf(condition: Token[], skipsWhen = true): Mark[] {
  const truth =
    truthOf(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
  return truth === undefined ? [SOMETIMES] : truth === skipsWhen ? [SKIPPED] : [];
}

/** For an annotation that expects its whole test to throw. */
export const throwsByAnnotation = (expected: Token[]): RawAssertion[] => [
  { ...assertionOf('throws', [], [expected], false), matcher: 'annotation' },
];

export const isFunction = (arg: readonly Token[]): boolean =>
  arg.some((next) => /^(=>|function|func)$/.test(next.text));

function optionMarks([key, , ...value]: readonly Token[]): Mark[] {
  const name = key?.text.replace(/[":]/g, '') ?? '';
  if (name === 'if' || name === 'unless') return skipIf(value, name === 'unless');
  if (!/^(skip|todo|pending|fails|expectFailure)$/.test(name)) return [];
  return key?.kind === 'string' && value.length === 0 ? [SKIPPED] : skipIf(value);
}

/** The test or suite that a call such as `xit('…', { skip: true }, …)` declares. `called` is its name, such as `xit`. */
export function declarationOf(
  { links, tokens }: Chain,
  called: string,
  body?: Token[],
  options: readonly Token[][] = [],
): Declaration | undefined {
  const [title = []] = links.at(-1)?.args ?? [];
  if (!body && title[0]?.kind !== 'string') return undefined;
  const last = body?.at(-1);
  return {
    isSuite: /describe|context|suite|feature|shared/i.test(called),
    name: isFunction(title) ? '' : flat(title).join('').replace(/^"|"$/g, ''),
    title: isFunction(title) ? [] : title,
    line: tokens[0]?.line ?? 0,
    marks: [...options.flatMap(optionMarks), ...(!body || /^([xXP]|skip$|pending$)/.test(called) ? [SKIPPED] : [])],
    focused:
      /^f(?!eature)/i.test(called) ||
      options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test(textOf(option.slice(0, 3)))),
    tables: [],
    body: body ?? [],
    statements: isBlock(last) ? last.items : body?.slice(body.findIndex(({ text }) => text === '=>') + 1),
  };
}
