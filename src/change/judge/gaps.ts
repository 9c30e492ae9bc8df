// Puts the gaps in the order in which a reviewer should see them.
import { Gap, type Stretch } from '../gaps.js';
import type { Outcomes } from '../outcome.js';
import type { Reading } from '../reading.js';

const sizeOf = ({ line, lastLine }: Stretch): number => lastLine - line;

const unrunGap = ({ file, line, lastLine }: Stretch): Gap => ({
  ...{ kind: 'unrun', file, line },
  reason: line === lastLine ? 'No test runs this line.' : `No test runs lines ${line} to ${lastLine}.`,
});

/** The kinds take turns, so that many of one kind cannot hide the others. A line has one gap. */
export function gapsIn({ notices }: Reading, { search }: Outcomes): Gap[] {
  const unrun = search?.unrun.toSorted((a, b) => sizeOf(b) - sizeOf(a)).map(unrunGap) ?? [];
  const all = [...notices, ...(search?.survivors ?? []), ...unrun];
  const places = new Set<string>();
  const single = all.filter(({ file, line }) => places.size < places.add(`${line} ${file}`).size);
  return Gap.shape.kind.options
    .flatMap((kind) => single.filter((gap) => gap.kind === kind).map((gap, turn) => ({ gap, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ gap }) => gap);
}
