// A validation that is deleted leaves no line to mark or to put a fault into.
import type { Node } from 'web-tree-sitter';
import { rowsOf } from '../change/lines.js';
import { isLeftAlone } from './left-alone.js';
import { choiceOf, isFunction, lastLineOf, lineOf, nameOf, nodesOn, squeezed, statementsIn, upFrom } from './nodes.js';
import type { Undoing } from './undoings.js';
import { raises, refusalsIn, VALIDATES, type Context, type Versions } from './versions.js';

export interface DeletedCheck {
  /** Where it stood, in the new file. */
  line: number;
  text: string;
}

/** The name of the innermost named function around a node. */
const routineAround = (node: Node | null): string | undefined =>
  upFrom(node).filter(isFunction).map(nameOf).find(Boolean);

/** What tells this node from other checks, if it is a check on its own lines: an `if` that only refuses, or a call that validates. */
function checkIn(node: Node, lines: readonly string[]): string | undefined {
  const choice = choiceOf(node);
  const isCheck = choice
    ? !node.childForFieldName('alternative') &&
      statementsIn(choice.then)
        .slice(-2)
        .some(({ text }) => refusalsIn(text) > 0) &&
      !/\berr\b/.test(choice.condition.text)
    : VALIDATES.test(node.text);
  if (!isCheck) return undefined;
  const written = lines.slice(lineOf(node) - 1, lastLineOf(node)).join('\n');
  const isAlone = squeezed(written.replace(/\s(\/\/|#) .*$/, '')) === squeezed(node.text);
  return isAlone ? (choice?.condition ?? node).text : undefined;
}

/** The checks that were deleted from a function which is still there. */
export function deletedChecks(
  { before, after, hunks }: Versions,
  old: Node,
  root: Node,
  { isGone }: Context,
): DeletedCheck[] {
  const [olds, nows] = [before.split('\n'), after.split('\n')];
  return hunks.flatMap((hunk) => {
    const removed = new Set(rowsOf(hunk.old));
    // Where nothing was added, git names the line before.
    const line = hunk.now[0] + Number(hunk.now[1] < hunk.now[0]);
    const start = nows.slice(0, line - 1).join('\n').length + 1;
    const routines = [start - 2, start + (nows[line - 1]?.search(/\S|$/) ?? 0)].map((at) =>
      routineAround(root.descendantForIndex(Math.max(at, 0))),
    );
    const gone = nodesOn(old, removed)?.find((node) => {
      const check = removed.has(lineOf(node)) && removed.has(lastLineOf(node)) && checkIn(node, olds);
      const routine = check && isGone(check) && !isLeftAlone(node) && routineAround(node);
      return routine && routines.includes(routine);
    });
    return gone ? { line, text: gone.text } : [];
  });
}

const OR = /^(\|\||or) | (\|\||or)$/;

/** A check that stays, but has lost one of the reasons for which it raises its error. Another clause often covers a missing value. */
export function lostPartOfCheck({ node, lost }: Undoing): DeletedCheck[] {
  const holder = upFrom(node).find(choiceOf);
  const choice = holder && !holder.type.startsWith('unless') && choiceOf(holder);
  if (!choice || !raises(choice.then) || !OR.test(lost) || /\b(null|undefined|nil|None)\b/.test(lost)) return [];
  const { text, startIndex, endIndex } = choice.condition;
  const front = text.slice(0, node.startIndex - startIndex);
  // At the end of the condition, the node is the bracket or colon after it.
  const isInCondition = startIndex <= node.startIndex && node.startIndex <= endIndex + 1;
  const isOutermost = front.split('(').length === front.split(')').length;
  return isInCondition && isOutermost ? [{ line: lineOf(node), text: lost.replace(OR, '') }] : [];
}
