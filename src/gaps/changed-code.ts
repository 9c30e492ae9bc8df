// Reads one changed file: the statements that get a mark, and the faults that could be put in.
import type { Node } from 'web-tree-sitter';
import { rowsOf } from '../change/lines.js';
import { distinct } from '../change/lists.js';
import { insert, type Marks } from '../languages/marks.js';
import type { Edit } from '../source/edits.js';
import { loadedParser, treeOf } from '../source/syntax/parser.js';
import { ideasFor, type Idea } from './faults.js';
import { isLeftAlone, isPrecaution, takesNoFault } from './left-alone.js';
import { deletedChecks, lostPartOfCheck, type DeletedCheck } from './deleted-checks.js';
import {
  choiceOf,
  isFunction,
  lastLineOf,
  lineOf,
  nodesOn,
  ownNameOf,
  routineOf,
  statementsIn,
  upFrom,
} from './nodes.js';
import { undoings } from './undoings.js';
import { editsIn, RAISES, type Context, type Versions } from './versions.js';

/** A changed statement. Its mark has the number of its place in the list, counted from 1. */
export interface Step {
  line: number;
  lastLine: number;
  /** It is new, and somebody would test it. */
  matters: boolean;
  /** It matters, but too little to be told of if it does not run. */
  isMinor: boolean;
  /** Its first line, if that is only a part of the file's line. */
  part?: string | undefined;
  /** The name of the function that begins with it. */
  opens?: string | undefined;
  /** The place in the list of hunks. */
  hunk: number;
  /** Equal within one function. */
  routine: number | undefined;
}

export interface Fault {
  kind: Idea['kind'];
  edit: Edit;
  line: number;
  routine: Step['routine'];
  /** The marks that must have been reached for it to be worth a run. */
  needs: number[];
}

export interface ChangedCode extends Versions {
  steps: Step[];
  faults: Fault[];
  deletedChecks: DeletedCheck[];
  /** The file with its marks, which make files whose names begin with `prefix`. */
  marked: string;
}

const CLAUSE = /_(clause|case|default|group)$|^(when|elsif|else|rescue|match_arm)$/;
/** Edits at one place are made in the order of the list. */
export function withEdits(text: string, edits: readonly Edit[]): string {
  let [made, at] = ['', 0];
  for (const { start, end, text: put } of edits.toSorted((a, b) => a.start - b.start)) {
    made += text.slice(at, start) + put;
    at = end;
  }
  return made + text.slice(at);
}

function firstStepIn(node: Node, marks: Marks): Node | undefined {
  if (marks.wrapOf(node)) return node;
  for (const child of node.namedChildren) {
    const step = firstStepIn(child, marks);
    if (step) return step;
  }
  return undefined;
}

/** The statement whose mark tells that `node` ran. For the header of a function or a clause, that is the first in its body. */
function stepFor(node: Node, marks: Marks): Node | undefined {
  const holder = upFrom(node).find((each) => marks.wrapOf(each) ?? (isFunction(each) || CLAUSE.test(each.type)));
  if (!holder) return undefined;
  // A clause's own condition may be tried, and its body never run.
  const step = /^(elif_clause|elsif|else_clause|for_clause|range_clause)$/.test(holder.type)
    ? undefined
    : firstStepIn(holder, marks);
  return step ?? (holder.parent ? stepFor(holder.parent, marks) : undefined);
}

/** Whether other code on its first line may have run without it. The pattern of an arm is no such code. */
function isPartOfLine(node: Node, lines: readonly string[]): boolean {
  const [line = '', { parent }] = [lines[lineOf(node) - 1], node];
  if (parent?.type === 'match_arm' && parent.text === line.trim()) return false;
  return line.search(/\S/) !== node.startPosition.column || /_modifier$/.test(parent?.type ?? '');
}

/** The name of the function that runs this statement first. A docstring does not count. */
function routineOpenedBy(node: Node): string | undefined {
  const routine = routineOf(node);
  const body = routine?.childForFieldName('body');
  const first =
    body &&
    statementsIn(body).find((each) => each.type !== 'expression_statement' || each.firstNamedChild?.type !== 'string');
  return (routine && first?.id === node.id && ownNameOf(routine)) || undefined;
}

function withMarks(
  { after, language: { marks } }: Versions,
  root: Node,
  steps: readonly Node[],
  prefix: string,
  key: number,
): string {
  const file = { prefix, key, count: steps.length };
  const wraps = steps.map((step, at) => ({
    step,
    texts: marks.wrapOf(step)?.(marks.call(at + 1, file)) ?? (['', ''] as const),
  }));

  return withEdits(`${after}\n`, [
    ...wraps.toReversed().map(({ step, texts }) => insert(step.endIndex, texts[1])),
    ...((steps.length > 0 || marks.notesLoading ? marks.helper?.(root, file) : undefined) ?? []),
    ...wraps.map(({ step, texts }) => insert(step.startIndex, texts[0])),
  ]);
}

function read(
  file: Versions,
  root: Node,
  context: Context,
): { nodes: Node[]; steps: Step[]; faults: Fault[]; narrowed: DeletedCheck[] } | undefined {
  const { path, after, hunks } = file;
  const { marks, syntax } = file.language;
  const lines = after.split('\n');
  const isEdit = editsIn(file);
  const changed = new Set(hunks.flatMap(({ now }) => rowsOf(now)));
  const buildsOf = (node: Node): unknown[] => upFrom(node).flatMap((each) => marks.onlyFor?.(each, path) ?? []);
  const all = nodesOn(root, changed)?.filter((node) => changed.has(lineOf(node)) && !buildsOf(node).includes('tests'));
  if (!all) return undefined;
  const words = all.filter(
    (node) => node.namedChildCount === 0 && !upFrom(node).some((each) => syntax.isRemark(each, after)),
  );
  const touched = [...all.filter(marks.wrapOf), ...words.flatMap((word) => stepFor(word, marks) ?? [])];
  const nodes = distinct(touched, ({ id }) => id).sort(
    (a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex,
  );
  const numbers = new Map(nodes.map(({ id }, at) => [id, at + 1]));

  const steps = nodes.map((node): Step => {
    const lastLine = lastLineOf(node);
    const line = rowsOf([lineOf(node), lastLine]).find((row) => changed.has(row));
    const isWritten =
      line !== undefined && [line, lastLine].every((last) => context.isNewLine(lines.slice(line - 1, last).join('\n')));
    const hunk = hunks.findIndex(({ now }) => now[1] >= (line ?? 0));
    return {
      ...{ line: line ?? lineOf(node), lastLine, hunk, routine: routineOf(node)?.id, opens: routineOpenedBy(node) },
      part: isPartOfLine(node, lines) && line === lineOf(node) ? node.text.split('\n', 1)[0] : undefined,
      matters: isWritten && buildsOf(node).length === 0 && !isLeftAlone(node),
      isMinor:
        isPrecaution(node) ||
        (line === lastLine && context.onlyPassesMore(lines[lastLine - 1] ?? '')) ||
        (RAISES.test(node.text) && isEdit(node.text, line ?? 0)),
    };
  });
  // To take away a statement that was only edited would ask about the old code, and not about the change.
  const takesOldCode = (node: Node, { kind }: Idea): boolean =>
    ['condition', 'dropped'].includes(kind) && isEdit(node.text, lineOf(node));
  const ideas = all.flatMap((node) =>
    ideasFor(node, marks).flatMap((idea): [Node, Idea][] =>
      context.isNew((idea.about ?? node).text) && !takesOldCode(node, idea) ? [[node, idea]] : [],
    ),
  );
  const undone = undoings(file, root, context);
  const waysBack = undone.map(({ node, edit }): [Node, Idea] => [node, { kind: 'undone', edit }]);
  const faults = [...waysBack, ...ideas].flatMap(([node, { kind, edit }]): Fault[] => {
    const line = after.slice(0, edit.start).split('\n').length;
    const isOneLine = !after.slice(edit.start, edit.end).includes('\n');
    if (!isOneLine || buildsOf(node).length > 0 || takesNoFault(node, lines[line - 1] ?? '')) return [];
    // Of a condition that is never met, it is enough to say that its body does not run.
    const guarded = upFrom(node)
      .flatMap((each) => choiceOf(each) ?? [])
      .find(({ condition }) => condition.startIndex <= edit.start && edit.end <= condition.endIndex);
    const needed = [stepFor(node, marks), guarded && firstStepIn(guarded.then, marks)];
    const needs = needed.flatMap((step) => (step && numbers.get(step.id)) ?? []);
    return [{ kind, edit, line, routine: routineOf(node)?.id, needs }];
  });
  return { nodes, steps, faults, narrowed: context.lostChecks < 0 ? [] : undone.flatMap(lostPartOfCheck) };
}

/** Undefined if the file does not parse, or nests too deeply. `key` differs for each file of a change. */
export async function readChangedCode(
  file: Versions,
  context: Context,
  prefix: string,
  key: number,
): Promise<ChangedCode | undefined> {
  const parser = await loadedParser(file.language.syntax, file.path);
  const old = context.lostChecks > 0 ? treeOf(parser, `${file.before}\n`) : null;
  const tree = treeOf(parser, `${file.after}\n`);
  try {
    const found = tree && !tree.rootNode.hasError && read(file, tree.rootNode, context);
    if (!found) return undefined;
    return {
      ...{ ...file, steps: found.steps, faults: found.faults },
      deletedChecks: [...(old ? deletedChecks(file, old.rootNode, tree.rootNode, context) : []), ...found.narrowed],
      marked: withMarks(file, tree.rootNode, found.nodes, prefix, key),
    };
  } finally {
    old?.delete();
    tree?.delete();
  }
}
