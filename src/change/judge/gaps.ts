// Puts the gaps in the order in which a reviewer should see them.
import { Gap } from '../gaps.js';
import { distinct } from '../lists.js';
import type { Outcomes } from '../outcome.js';
import type { Reading } from '../reading.js';

/** The kinds take turns, so that many of one kind cannot hide the others. A line has one gap. */
export function gapsIn({ notices }: Reading, { search }: Outcomes): Gap[] {
  const single = distinct([...notices, ...(search?.gaps ?? [])], ({ file, line }) => `${line} ${file}`);
  return Gap.shape.kind.options
    .flatMap((kind) => single.filter((gap) => gap.kind === kind).map((gap, turn) => ({ gap, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ gap }) => gap);
}
