// What to look for in a change, and what the marks that were reached say of it.
import type { Gap, Stretch } from '../change/gaps.js';
import { renamedIn } from '../change/renamed.js';
import { groupBy } from '../source/likeness.js';
import { clip } from '../text/escape-clip.js';
import { rowsOf, withEdits, type ChangedCode, type Context, type Fault, type Versions } from './changed-code.js';
import { FAULT_KINDS } from './faults.js';
import { squeezed } from './nodes.js';
import { refusalsIn } from './reversals.js';

/** Whether the mark with this number was reached. */
export type Reach = (file: ChangedCode, mark: number) => boolean;

export interface Planned extends Fault {
  file: ChangedCode;
}

const LONGEST_QUOTE = 120;

/** `deleted` are the texts of the files of code that the change removes. */
export function contextOf(files: readonly Versions[], deleted: readonly { path: string; before: string }[]): Context {
  const linesOf = (text: 'before' | 'after', side: 'old' | 'now'): string[] =>
    files.flatMap((file) => {
      const lines = file[text].split('\n');
      return file.hunks.map((hunk) => lines.slice(hunk[side][0] - 1, hunk[side][1]).join('\n'));
    });
  const removed = [...linesOf('before', 'old'), ...deleted.map(({ before }) => before)].join('\n');
  const added = linesOf('after', 'now').join('\n');
  const renamed = renamedIn([...files, ...deleted]);
  // Words stay apart, so that `a > 1` is not found in `a > 10`.
  const plain = (code: string): string =>
    squeezed(code.replace(/ as \w+/g, '').replace(/[\w$]+/g, (word) => `\0${renamed.has(word) ? '' : word}\0`));
  const [old, now] = [plain(removed), plain(added)];
  return {
    isNew: (code) => !old.includes(plain(code)),
    isGone: (code) => !now.includes(plain(code)),
    losesChecks: refusalsIn(removed) > refusalsIn(added),
  };
}

export const isUnloaded = (file: ChangedCode, isReached: Reach): boolean =>
  file.language.marks.notesLoading === true && !isReached(file, 0);

/** The new code of a file that was not reached. Neighbours in one function, or in a file that was never loaded, go together. */
export function unrunIn(file: ChangedCode, isReached: Reach): Stretch[] {
  const stretches: (Stretch & { group?: string })[] = [];
  for (const [at, { line, lastLine, matters, group }] of file.steps.entries()) {
    const last = stretches.at(-1);
    if (isReached(file, at + 1)) delete last?.group;
    else if (matters && last && (isUnloaded(file, isReached) || line <= last.lastLine || last.group === group))
      last.lastLine = Math.max(last.lastLine, lastLine);
    else if (matters) stretches.push({ file: file.path, line, lastLine, group });
  }
  return stretches.map(({ line, lastLine }) => ({ file: file.path, line, lastLine }));
}

export const takesBack = ({ kind }: Fault): boolean => kind === 'put-back' || kind === 'undone';

/** The faults in code that ran, the most telling first. Each line gets its turn before any gets a second. */
export function faultsToTry(files: readonly ChangedCode[], isReached: Reach): Planned[] {
  const rank = ({ kind }: Fault): number => FAULT_KINDS.indexOf(kind);
  const all = files
    .flatMap((file) => file.faults.map((fault) => ({ ...fault, file })))
    .filter(({ file, needs }) => needs.every((mark) => isReached(file, mark)))
    .sort((a, b) => rank(a) - rank(b));
  const single = [...groupBy(all, (fault) => `${fault.file.path} ${JSON.stringify(gapOf(fault))}`).values()].flatMap(
    (same) => same.slice(0, 1),
  );
  return [...groupBy(single, ({ file, line }) => `${line} ${file.path}`).values()]
    .flatMap((faults) => faults.map((fault, turn) => ({ fault, turn })))
    .sort((a, b) => a.turn - b.turn || rank(a.fault) - rank(b.fault))
    .map(({ fault }) => fault);
}

export const textWith = ({ file, edit }: Planned): string => withEdits(file.after, [edit]);

/** Of two long lines, the part in which they differ. */
function shortened([before, after]: [string, string]): [string, string] {
  const same = before.split('').findIndex((character, at) => character !== after[at]);
  const start =
    Math.max(before.length, after.length) > LONGEST_QUOTE ? (same < 0 ? before.length : same) - LONGEST_QUOTE / 3 : 0;
  const cut = (text: string): string => clip(start > 0 ? `…${text.slice(start)}` : text, LONGEST_QUOTE);
  return [cut(before), cut(after)];
}

/** What is said of a fault that no test noticed. `redact` comes before any cut. */
export function gapOf(fault: Planned, redact = (text: string): string => text): Gap {
  const { file, line, kind, edit } = fault;
  const lineIn = (text: string): string => redact(text.split('\n', line).at(-1) ?? '').trim();
  const [before, after] = shortened(
    kind === 'put-back'
      ? [
          '',
          redact(edit.text)
            .trim()
            .replace(/\s*\n\s*/g, ' '),
        ]
      : [lineIn(file.after), lineIn(textWith(fault)).replace(/^(;|pass|nil)$/, '')],
  );
  const reason =
    kind === 'put-back'
      ? `A check is deleted here, and no test notices if it is put back: ${after}`
      : kind === 'undone'
        ? `No test notices if this line is changed back to: ${after}`
        : after
          ? `No test notices if this line becomes: ${after}`
          : `No test notices if this line is dropped: ${before}`;
  return { kind: 'fault', file: file.path, line, reason, edit: { before, after } };
}

/** How many lines a change adds or removes in these files. */
export const sizeOf = (files: readonly Versions[]): number =>
  files
    .flatMap(({ hunks }) => hunks)
    .reduce((sum, { old, now }) => sum + Math.max(rowsOf(old).length, rowsOf(now).length), 0);
