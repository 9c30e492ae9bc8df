import type { Language } from '../languages/language.js';
import { clausesOf, failsOutright, isHandler } from '../source/flow.js';
import type { Assertion, Unit } from '../source/model.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, isBlock, shapeOf, statementsOf, textOf } from '../source/syntax/tree.js';

type Wanted = (next: Token) => boolean;
interface Search {
  wanted: Wanted;
  unit: Unit;
  language: Language;
  /** Whether loops may be entered: the test has a literal table. */
  loops: boolean;
}

const LEAVES = /^(return|continue|break|goto|yield|exit)$/;
const holds = (next: Token, wanted: Wanted): boolean => wanted(next) || next.items.some((item) => holds(item, wanted));

/** Whether the statements after this one may be passed over in a run that stays green. */
function mayLeave(statement: Token[], language: Language): boolean {
  const clauses = clausesOf(statement, language);
  if (clauses)
    return clauses.some(
      ({ header, body }) =>
        !failsOutright(body) &&
        !/^err(or)?$/.test(textOf(header)) &&
        statementsOf(body).some((inner) => mayLeave(inner, language)),
    );
  const isFunction = statement.some(({ text }) => /^(def|class|func|fn|function)$/.test(text));
  const { leaves, leavesFromWithin } = language.canary;
  const words =
    !isFunction && (leavesFromWithin?.(statement) ?? true) ? flat(statement) : statement.map(({ text }) => text);
  return words.some((text, at) => (LEAVES.test(text) || leaves?.test(text)) && words[at - 1] !== '.');
}

/** Whether a callback, written after `before`, has to run for the test to pass, and fails the test when it fails. */
function mustBeCalled(before: string, callback: Token, after: string, { unit, language, loops }: Search): boolean {
  if (/\. (forEach|each|each_pair|each_with_index)$/.test(before)) return loops;
  if (/(^| )(t|s) \. (Run|test)$/.test(before)) return true;
  return language.canary.mustBeCalled?.(before, callback, after, unit) ?? false;
}

function inStatement(statement: Token[], search: Search): boolean {
  const { wanted, language, loops } = search;
  const has = (tokens: Token[]): boolean => tokens.some((next) => holds(next, wanted));
  const [first, ...others] = clausesOf(statement, language) ?? [];
  if (first) {
    const { keyword, header, body } = first;
    const isPlain = statementsOf(body).every((inner) => !clausesOf(inner, language));
    if (has(header)) return header.some(wanted) && (keyword === 'with' || (isPlain && failsOutright(body)));
    const isEntered =
      (keyword === 'for' && loops) ||
      (keyword === 'with' && !/raise|suppress|throw|expect|fail|ignore/i.test(textOf(header))) ||
      (/^(try|begin)$/.test(keyword) && !others.some(isHandler));
    return isEntered && inBlock(body, search);
  }
  const at = statement.findIndex((next) => holds(next, wanted));
  const [found, before] = [statement[at] as Token, shapeOf(statement.slice(0, at))];
  if (wanted(found))
    return /^((return|await|assert|(self|this) \.) ?)*$|^[\w ]+ = (await)?$/.test(`${before} `.replace(/(?<!=) $/, ''));
  if (/&&|\|\||\?|=>|->|\b(and|or|if|lambda|def|func|function|go|defer)\b/.test(before)) return false;
  if (before === '' && isBlock(found)) return inBlock(found.items, search);
  const block = isBlock(found) ? found : found.items.find((next) => isBlock(next) && holds(next, wanted));
  const after = shapeOf(statement.slice(at + 1));
  return block !== undefined && mustBeCalled(before, found, after, search) && inBlock(block.items, search);
}

function inBlock(items: readonly Token[], search: Search): boolean {
  for (const statement of statementsOf(items)) {
    if (statement.some((next) => holds(next, search.wanted)) && inStatement(statement, search)) return true;
    if (mayLeave(statement, search.language)) return false;
  }
  return false;
}

/** Whether every green run of the test gets to the assertion. It knows some safe forms, and says no to all others. */
export function alwaysRuns({ raw, calls }: Assertion, unit: Unit, language: Language): boolean {
  const start = (raw.call ?? raw.condition)?.[0]?.start;
  const loops = unit.assertions.some(({ relation }) => relation === 'row');
  return (
    start !== undefined &&
    [unit.statements ?? [], ...calls.map(({ body }) => body)].every((body, at) => {
      const name = calls[at]?.name;
      const wanted: Wanted = (next) => (name ? next.text === name : next.start === start);
      return inBlock(body, { wanted, unit, language, loops });
    })
  );
}

/** Whether every run of a test starts the subtest. */
export function alwaysStarts(child: Unit, unit: Unit, language: Language): boolean {
  const start = (child.statements ?? [])[0]?.start;
  const loops = child.assertions.some(({ relation }) => relation === 'row');
  const wanted: Wanted = (next) =>
    start !== undefined && next.items.some((item) => isBlock(item) && item.items[0]?.start === start);
  const reaches = (items: readonly Token[]): boolean => {
    for (const statement of statementsOf(items)) {
      if (statement.some(wanted)) return /^(await )?(t|s) \. (Run|test) \(\)$/.test(shapeOf(statement));
      const [loop] = clausesOf(statement, language) ?? [];
      if (loop?.keyword === 'for' && loops && reaches(loop.body)) return true;
      if (mayLeave(statement, language)) return false;
    }
    return false;
  };
  return reaches(unit.statements ?? []);
}
