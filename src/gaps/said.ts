// What is said of a gap. Secrets are hidden before any cut, since half of one would not be recognised.
import type { Gap } from '../change/gaps.js';
import { groupBy } from '../change/lists.js';
import { clip } from '../text/escape-clip.js';
import type { Redactor } from '../text/redact.js';
import type { DeletedCheck } from './deleted-checks.js';
import { linesOf, type Planned, type Stretch } from './plan.js';

type Redact = Redactor['prose'];

const LONGEST_QUOTE = 120;
const MOST_NAMES = 3;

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

async function stretchText({ line, lastLine, part }: Stretch, redact: Redact): Promise<string> {
  const lines =
    line === lastLine
      ? `${part ? 'this part of the' : 'this'} line`
      : `lines ${line} to ${lastLine}${part ? ', from' : ''}`;
  return `No test ran ${lines}${part ? `: ${await quote(part, redact)}` : '.'}`;
}

async function uncalledText(names: readonly string[], redact: Redact): Promise<string> {
  const which = names.length === 1 ? 'this function' : `${names.length} functions of this file`;
  const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), '…'] : names;
  return `No test called ${which}: ${await quote(shown.join(', '), redact)}`;
}

const lengthOf = (stretches: readonly Stretch[]): number =>
  stretches.reduce((sum, { line, lastLine }) => sum + lastLine - line + 1, 0);

/** The longest first. The functions of one file that no test called are one gap. */
export async function unrunGaps(stretches: readonly Stretch[], redact: Redact): Promise<Gap[]> {
  const gaps: Gap[] = [];
  const groups = [...groupBy(stretches, (each) => (each.opens ? each.file : each)).values()];
  for (const group of groups.sort((a, b) => lengthOf(b) - lengthOf(a))) {
    const [first] = group;
    const names = group.flatMap(({ opens }) => opens ?? []);
    const reason = await (first.opens ? uncalledText(names, redact) : stretchText(first, redact));
    gaps.push({ kind: 'unrun', file: first.file, line: first.line, reason });
  }
  return gaps;
}
