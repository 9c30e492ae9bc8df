// What the marks that were reached say of a change, and which faults to try.
import { rowsOf } from '../change/lines.js';
import { distinct, groupBy } from '../change/lists.js';
import { withEdits, type ChangedCode, type Fault, type Step } from './changed-code.js';
import { FAULT_KINDS } from './faults.js';
import { squeezed } from './nodes.js';

/** Whether the mark with this number was reached. */
export type Reach = (file: ChangedCode, mark: number) => boolean;

/** Changed code that no test ran. */
export interface Stretch extends Pick<Step, 'line' | 'lastLine' | 'part' | 'routine'> {
  file: string;
  /** The name of its function, if that was never called. */
  uncalled?: string | undefined;
}

export interface Planned extends Fault {
  file: ChangedCode;
}

/** Equal for twins: code that begins alike, and then differs only in names and numbers. */
function formOf(code: string): string {
  let words = 0;
  return squeezed(code.replace(/\w+/g, (word) => (++words > 3 ? '_' : word)));
}

export const hasMark = (file: ChangedCode, isReached: Reach): boolean =>
  isReached(file, 0) || file.steps.some((_, at) => isReached(file, at + 1));

export const isUnloaded = (file: ChangedCode, isReached: Reach): boolean =>
  file.language.marks.notesLoading === true && !hasMark(file, isReached);

/** The new code of a file that was not reached. Neighbours in one function, or in a file that was never loaded, go together. */
export function unrunIn(file: ChangedCode, isReached: Reach): Stretch[] {
  const isWhole = isUnloaded(file, isReached);
  const stretches: Stretch[] = [];
  const uncalled = new Map<Step['routine'], string>();
  let open: (Step & Stretch) | undefined;
  for (const [at, step] of file.steps.entries()) {
    if (isReached(file, at + 1)) {
      open = undefined;
      continue;
    }
    if (step.opens && !isWhole) uncalled.set(step.routine, step.opens);
    if (!step.matters || step.isMinor) continue;
    if (open && (isWhole || step.line <= open.lastLine || (open.hunk === step.hunk && open.routine === step.routine)))
      open.lastLine = Math.max(open.lastLine, step.lastLine);
    else
      stretches.push(
        (open = {
          ...step,
          file: file.path,
          part: isWhole ? undefined : step.part,
          uncalled: uncalled.get(step.routine),
        }),
      );
  }
  const lines = file.after.split('\n');
  // Of twins, one is enough to tell of.
  return distinct(stretches, ({ line, lastLine, routine, uncalled }) =>
    uncalled ? routine : formOf(lines.slice(line - 1, lastLine).join(' ')),
  );
}

/** For a change read backwards: whether it takes out a statement and puts no other in its place. */
export function dropsCode({ steps, hunks }: ChangedCode): boolean {
  const mattering = steps.filter(({ matters }) => matters);
  const byHunk = [...groupBy(mattering, ({ hunk }) => hunk)];
  return byHunk.some(([at, removed]) => removed.length > 1 || rowsOf(hunks[at]?.old ?? [1, 0]).length === 0);
}

export function textWith({ file, edit, kind }: Planned): string {
  const { neverRun } = file.language.marks;
  const text = kind === 'dropped' && neverRun ? neverRun(file.after.slice(edit.start, edit.end)) : edit.text;
  return withEdits(file.after, [{ ...edit, text }]);
}

/** The fault's line without it, and with it. A line that is dropped is empty. */
export function linesOf({ file: { after }, edit: { start, end, text } }: Planned): [before: string, after: string] {
  const front = after.slice(after.lastIndexOf('\n', start - 1) + 1, start);
  const back = after.slice(end).split('\n', 1).join('');
  return [(front + after.slice(start, end) + back).trim(), (front + text + back).trim().replace(/^(;|pass|nil)$/, '')];
}

/** Whether a fault would add nothing to what one that has survived says. */
export const repeats = (fault: Planned, survivor: Planned): boolean =>
  fault.file === survivor.file &&
  (fault.line === survivor.line || formOf(linesOf(fault).join()) === formOf(linesOf(survivor).join()));

/** For a reviewer, one survivor in a function is enough. Each edit that can be taken back is news, though. */
export const isInFunctionOf = ({ kind, file, routine }: Planned, survivor: Planned): boolean =>
  kind !== 'undone' && file === survivor.file && routine !== undefined && routine === survivor.routine;

/** A function with a line that no test ran gets a look and a test anyway. Few faults would add to that. */
export const isOvershadowed = ({ kind, file, routine }: Planned, unrun: readonly Stretch[]): boolean =>
  kind !== 'undone' &&
  kind !== 'boundary' &&
  routine !== undefined &&
  unrun.some((stretch) => stretch.file === file.path && stretch.routine === routine);

/** The faults in code that ran, the most telling first. Each line gets its turn before any gets a second. */
export function faultsToTry(files: readonly ChangedCode[], isReached: Reach): Planned[] {
  const rank = ({ kind }: Fault): number => FAULT_KINDS.indexOf(kind);
  const all = files
    .flatMap((file) => file.faults.map((fault) => ({ ...fault, file })))
    .filter(({ file, needs }) => needs.every((mark) => isReached(file, mark)))
    .sort((a, b) => rank(a) - rank(b));
  const single = distinct(all, (fault) => linesOf(fault).join('\n'));
  return [...groupBy(single, ({ file, line }) => `${line} ${file.path}`).values()]
    .flatMap((faults) => faults.map((fault, turn) => ({ fault, turn })))
    .sort((a, b) => a.turn - b.turn || rank(a.fault) - rank(b.fault))
    .map(({ fault }) => fault);
}
