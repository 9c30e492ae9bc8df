// What is said of a gap. Secrets are hidden before any cut, since half of one would not be recognised.
import type { Gap } from '../change/gaps.js';
import { groupBy } from '../change/lists.js';
import { clip } from '../text/escape-clip.js';
import type { Redactor } from '../text/redact.js';
import type { DeletedCheck } from './deleted-checks.js';
import { linesOf, type Planned, type Stretch } from './plan.js';

type Redact = Redactor['prose'];

const LONGEST_QUOTE = 120;
const MOST_LISTED = 5;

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

const rangeOf = ({ line, lastLine }: Stretch): string =>
  line === lastLine ? `line ${line}` : `lines ${line} to ${lastLine}`;
const placeOf = (stretch: Stretch): string => `${stretch.part ? 'a part of ' : ''}${rangeOf(stretch)}`;

/** `first` is where the gap is shown. */
async function stretchesText(first: Stretch, others: readonly Stretch[], redact: Redact): Promise<string> {
  const { line, lastLine, part } = first;
  const isOneLine = line === lastLine;
  if (part && others.length === 0)
    return `No test ran ${isOneLine ? 'this part of the line' : `${rangeOf(first)}, from`}: ${await quote(part, redact)}`;
  const here = isOneLine && !part ? 'this line' : placeOf(first);
  const more = others.length > MOST_LISTED ? [`${others.length - MOST_LISTED} more`] : [];
  const places = [here, ...others.slice(0, MOST_LISTED).map(placeOf), ...more];
  return `No test ran ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(places)}.`;
}

async function uncalledText(names: readonly string[], redact: Redact): Promise<string> {
  const which = names.length === 1 ? 'this function' : `${names.length} functions of this file`;
  const shown = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), '…'] : names;
  return `No test called ${which}: ${await quote(shown.join(', '), redact)}`;
}

const lengthOf = (...stretches: Stretch[]): number =>
  stretches.reduce((sum, { line, lastLine }) => sum + lastLine - line + 1, 0);

/** One for each function, at its longest stretch, and one for all the functions of a file that no test called. The longest first. */
export function unrunGaps(stretches: readonly Stretch[], redact: Redact): Promise<Gap[]> {
  const groups = groupBy(
    stretches.toSorted((a, b) => lengthOf(b) - lengthOf(a)),
    ({ file, line, routine, uncalled }) => `${uncalled ? 'uncalled' : (routine ?? `line ${line}`)} ${file}`,
  );
  return Promise.all(
    [...groups.values()]
      .sort((a, b) => lengthOf(...b) - lengthOf(...a))
      .map(async ([first, ...others]): Promise<Gap> => {
        const names = [first, ...others].flatMap(({ uncalled }) => uncalled ?? []);
        const inOrder = others.toSorted((a, b) => a.line - b.line);
        const reason = await (first.uncalled ? uncalledText(names, redact) : stretchesText(first, inOrder, redact));
        return { kind: 'unrun', file: first.file, line: first.line, reason };
      }),
  );
}
