// What is said of a gap. Secrets are hidden before any cut, since half of one would not be recognised.
import type { Gap } from '../change/gaps.js';
import { clip } from '../text/escape-clip.js';
import type { Redactor } from '../text/redact.js';
import type { DeletedCheck } from './deleted-checks.js';
import { linesOf, type Planned, type Stretch } from './plan.js';

type Redact = Redactor['prose'];

const LONGEST_QUOTE = 120;

const quote = async (code: string, redact: Redact): Promise<string> =>
  clip((await redact(code)).replace(/\s*\n\s*/g, ' '), LONGEST_QUOTE);

/** Of two long lines, the part in which they differ. */
function shortened(before: string, after: string): NonNullable<Gap['edit']> {
  const same = `${before}\n`.split('').findIndex((character, at) => character !== after[at]);
  const start = Math.max(before.length, after.length) > LONGEST_QUOTE ? same - LONGEST_QUOTE / 3 : 0;
  const cut = (text: string): string => clip(start > 0 ? `…${text.slice(start)}` : text, LONGEST_QUOTE);
  return { before: cut(before), after: cut(after) };
}

export async function survivorGap(fault: Planned, redact: Redact): Promise<Gap> {
  const [before, after] = linesOf(fault);
  const edit = shortened(await redact(before), await redact(after));
  const how = fault.kind === 'undone' ? 'is changed back to' : after ? 'becomes' : 'is dropped';
  const reason = `No test notices if this line ${how}: ${edit.after || edit.before}`;
  return { kind: 'fault', file: fault.file.path, line: fault.line, reason, edit };
}

export const deletionGap = async (file: string, { line, text }: DeletedCheck, redact: Redact): Promise<Gap> => ({
  ...{ kind: 'notice', file, line },
  reason: `A check is deleted here: ${await quote(text, redact)}`,
});

export async function unrunGap({ file, line, lastLine, part }: Stretch, redact: Redact): Promise<Gap> {
  const lines =
    line === lastLine
      ? `${part ? 'this part of the' : 'this'} line`
      : `lines ${line} to ${lastLine}${part ? ', from' : ''}`;
  return { kind: 'unrun', file, line, reason: `No test runs ${lines}${part ? `: ${await quote(part, redact)}` : '.'}` };
}
