// Reads one changed file: the statements that get a mark, and the faults that could be put in.
import type { Node } from 'web-tree-sitter';
import type { Language } from '../languages/language.js';
import type { Marks } from '../languages/marks.js';
import type { Edit } from '../source/edits.js';
import { loadedParser, treeOf } from '../source/syntax/parser.js';
import { ideasFor, type Idea } from './faults.js';
import { isLeftAlone, takesNoFault } from './left-alone.js';
import { choiceOf, isFunction, lastLineOf, lineOf, squeezed, upFrom } from './nodes.js';
import { checkIn, plainDifference, routineAround } from './reversals.js';

type Lines = [from: number, to: number];

/** The texts are `clean`. */
export interface Versions {
  path: string;
  language: Language;
  before: string;
  after: string;
  hunks: { old: Lines; now: Lines }[];
}

/** What the change as a whole tells of a piece of code. */
export interface Context {
  /** It was not just moved, laid out anew, or made to follow a rename. */
  isNew: (code: string) => boolean;
  /** It was not just moved. */
  isGone: (code: string) => boolean;
  /** The change removes more checks than it adds. */
  losesChecks: boolean;
}

/** A changed statement. Its mark has the number of its place in the list, counted from 1. */
export interface Step {
  line: number;
  lastLine: number;
  /** It is new, and somebody would test it. */
  matters: boolean;
  /** Equal for the steps of one function, if they are in one run of changed lines. */
  group: string;
}

export interface Fault {
  kind: Idea['kind'];
  edit: Edit;
  line: number;
  /** The marks that must have been reached for it to be worth a run. */
  needs: number[];
}

export interface ChangedCode extends Versions {
  steps: Step[];
  faults: Fault[];
  /** The file with its marks, which make files whose names begin with `prefix`. */
  marked: string;
}

const CLAUSE = /_(clause|case|default|group)$|^(when|elsif|else|rescue|match_arm)$/;
/** A hunk with more pairs of lines than this is a rewrite. */
const MOST_PAIRS = 400;

export const rowsOf = ([from, to]: Lines): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** Edits at one place are made in the order of the list. */
export function withEdits(text: string, edits: readonly Edit[]): string {
  let [made, at] = ['', 0];
  for (const { start, end, text: put } of edits.toSorted((a, b) => a.start - b.start)) {
    made += text.slice(at, start) + put;
    at = end;
  }
  return made + text.slice(at);
}

/** The named nodes that touch any of these lines, each before what it holds. */
function nodesOn(root: Node, lines: ReadonlySet<number>): Node[] {
  const [found, waiting]: [Node[], Node[]] = [[], [root]];
  const touches = (node: Node): boolean => rowsOf([lineOf(node), lastLineOf(node)]).some((line) => lines.has(line));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    for (const child of next.namedChildren.toReversed()) if (touches(child)) waiting.push(child);
  }
  return found;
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

function withMarks(
  { after, language: { marks } }: Versions,
  root: Node,
  steps: readonly Node[],
  prefix: string,
  key: number,
): string {
  const file = { prefix, key, count: steps.length };
  const wraps = steps.map((step, at) => ({ step, texts: marks.wrapOf(step)?.(marks.call(at + 1, file)) ?? ['', ''] }));
  const put = (at: number, text = ''): Edit => ({ start: at, end: at, text });
  return withEdits(`${after}\n`, [
    ...wraps.toReversed().map(({ step, texts }) => put(step.endIndex, texts[1])),
    ...(marks.helper?.(root, file) ?? []),
    ...wraps.map(({ step, texts }) => put(step.startIndex, texts[0])),
  ]);
}

/** Each line that is an old one with one plain difference gets that old line back. */
function undoings({ before, after, hunks }: Versions, root: Node): [Node, Idea][] {
  const [olds, nows] = [before.split('\n'), after.split('\n')];
  const small = hunks.filter(({ old, now }) => rowsOf(old).length * rowsOf(now).length <= MOST_PAIRS);
  return small.flatMap(({ old, now }) => {
    const [removed, added] = [olds.slice(old[0] - 1, old[1]), nows.slice(now[0] - 1, now[1])];
    const isIn = (lines: string[], line: string): boolean => lines.some((each) => squeezed(each) === squeezed(line));
    const gone = removed.filter((line) => !isIn(added, line));
    return rowsOf(now).flatMap((row): [Node, Idea][] => {
      const line = nows[row - 1] ?? '';
      const earlier = !isIn(removed, line) ? gone.find((each) => plainDifference(each, line) !== undefined) : undefined;
      const node = earlier && root.descendantForPosition({ row: row - 1, column: plainDifference(earlier, line) ?? 0 });
      if (!node || upFrom(node).some((each) => /string|heredoc/.test(each.type) && lastLineOf(each) > lineOf(each)))
        return [];
      const end = nows.slice(0, row).join('\n').length;
      return [
        [node, { kind: 'undone', edit: { start: end - line.trimStart().length, end, text: earlier.trimStart() } }],
      ];
    });
  });
}

/** Each check that was deleted from a function which is still there goes back in. */
function checksPutBack({ before, after, hunks }: Versions, old: Node, root: Node, { isGone }: Context): Fault[] {
  const [olds, nows] = [before.split('\n'), after.split('\n')];
  return hunks.flatMap((hunk) => {
    const removed = new Set(rowsOf(hunk.old));
    // Where nothing was added, git names the line before.
    const line = hunk.now[0] + Number(hunk.now[1] < hunk.now[0]);
    const start = nows.slice(0, line - 1).join('\n').length + 1;
    const routines = [start - 2, start + (nows[line - 1]?.search(/\S|$/) ?? 0)].map((at) =>
      routineAround(root.descendantForIndex(Math.max(at, 0))),
    );
    const texts = nodesOn(old, removed).flatMap((node) => {
      const check = removed.has(lineOf(node)) && removed.has(lastLineOf(node)) && checkIn(node, olds);
      const routine = check && isGone(check) && !isLeftAlone(node) && routineAround(node);
      return routine && routines.includes(routine)
        ? `${olds.slice(lineOf(node) - 1, lastLineOf(node)).join('\n')}\n`
        : [];
    });
    return [...new Set(texts)].map((text): Fault => ({
      kind: 'put-back',
      edit: { start, end: start, text },
      line,
      needs: [],
    }));
  });
}

function read(file: Versions, root: Node, context: Context): { nodes: Node[]; steps: Step[]; faults: Fault[] } {
  const {
    path,
    after,
    hunks,
    language: { marks },
  } = file;
  const lines = after.split('\n');
  const changed = new Set(hunks.flatMap(({ now }) => rowsOf(now)));
  const buildsOf = (node: Node): unknown[] => upFrom(node).flatMap((each) => marks.onlyFor?.(each, path) ?? []);
  const all = nodesOn(root, changed).filter((node) => changed.has(lineOf(node)) && !buildsOf(node).includes('tests'));
  const words = all.filter(
    (node) => node.namedChildCount === 0 && !upFrom(node).some((each) => file.language.syntax.isRemark(each, after)),
  );
  const byId = new Map(
    [...all.filter(marks.wrapOf), ...words.flatMap((word) => stepFor(word, marks) ?? [])].map((step) => [
      step.id,
      step,
    ]),
  );
  const nodes = [...byId.values()].sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
  const numbers = new Map(nodes.map(({ id }, at) => [id, at + 1]));

  const steps = nodes.map((node): Step => {
    const [line, lastLine] = [
      rowsOf([lineOf(node), lastLineOf(node)]).find((row) => changed.has(row)),
      lastLineOf(node),
    ];
    const isWritten = line !== undefined && context.isNew(lines[line - 1] ?? '');
    const hunk = hunks.findIndex(({ now }) => now[1] >= (line ?? 0));
    return {
      ...{ line: line ?? lineOf(node), lastLine, group: `${hunk} ${upFrom(node).findLast(isFunction)?.id ?? ''}` },
      matters: isWritten && buildsOf(node).length === 0 && !isLeftAlone(node),
    };
  });
  const ideas = all.flatMap((node) =>
    ideasFor(node, marks).flatMap((idea): [Node, Idea][] =>
      context.isNew((idea.about ?? node).text) ? [[node, idea]] : [],
    ),
  );
  const faults = [...undoings(file, root), ...ideas].flatMap(([node, { kind, edit }]): Fault[] => {
    const line = after.slice(0, edit.start).split('\n').length;
    const isOneLine = !after.slice(edit.start, edit.end).includes('\n');
    if (!isOneLine || buildsOf(node).length > 0 || takesNoFault(node, lines[line - 1] ?? '')) return [];
    // Of a condition that is never met, it is enough to say that its body does not run.
    const guarded = upFrom(node)
      .flatMap((each) => choiceOf(each) ?? [])
      .find(({ condition }) => condition.startIndex <= edit.start && edit.end <= condition.endIndex);
    const needed = [stepFor(node, marks), guarded && firstStepIn(guarded.then, marks)];
    return [{ kind, edit, line, needs: needed.flatMap((step) => (step && numbers.get(step.id)) ?? []) }];
  });
  return { nodes, steps, faults };
}

/** Undefined if the file does not parse. `key` differs for each file of a change. */
export async function readChangedCode(
  file: Versions,
  context: Context,
  prefix: string,
  key: number,
): Promise<ChangedCode | undefined> {
  const parser = await loadedParser(file.language.syntax, file.path);
  const [old, tree] = [
    context.losesChecks ? treeOf(parser, `${file.before}\n`) : null,
    treeOf(parser, `${file.after}\n`),
  ];
  try {
    if (!tree || tree.rootNode.hasError) return undefined;
    const { nodes, steps, faults } = read(file, tree.rootNode, context);
    const putBack = old ? checksPutBack(file, old.rootNode, tree.rootNode, context) : [];
    return {
      ...file,
      steps,
      faults: [...putBack, ...faults],
      marked: withMarks(file, tree.rootNode, nodes, prefix, key),
    };
  } finally {
    old?.delete();
    tree?.delete();
  }
}
