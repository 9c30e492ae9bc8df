import { pause } from '../async/pause.js';
import { Pairing } from '../change/pairing.js';
import { isLiteral } from '../source/conditions.js';
import { likeness, fingerprintOf, memoised } from '../source/likeness.js';
import { isFirm, isRow, wordsOf, type Unit } from '../source/model.js';

const bodyOf = memoised((unit: Unit) => fingerprintOf(unit.words));
const assertedBy = memoised((unit: Unit) => fingerprintOf(unit.assertions.flatMap(wordsOf)));
export const titleWords = (title: string): string[] =>
  title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(test|should)?$/.test(word));
const titleOf = memoised(({ name }: Unit) => fingerprintOf(titleWords(name)));
const structureOf = memoised((unit: Unit) => fingerprintOf(unit.words.filter((word) => !isLiteral(word))));

/** Scores how likely `now` is `old` rewritten with other values or as a table. The titles must be similar. */
function rewriting(old: Unit, now: Unit): number {
  if (old.kind !== 'test' || now.kind !== 'test') return 0;
  const title = likeness(titleOf(old), titleOf(now));
  return title < 0.3 ? 0 : title + likeness(structureOf(old), structureOf(now));
}

function resemblance(old: Unit, now: Unit): number {
  if (old.kind !== 'test' || now.kind !== 'test') return 0;
  const content = Math.max(likeness(bodyOf(old), bodyOf(now)), likeness(assertedBy(old), assertedBy(now)));
  return content + 0.3 * Math.max(0, likeness(titleOf(old), titleOf(now)) - 0.4);
}

const subjectsOf = memoised(
  ({ assertions }: Unit) => new Set(assertions.map(({ subject }) => subject.join(' ').split(' (', 1)[0])),
);
const hasSubjectOf = (old: Unit, now: Unit): boolean =>
  subjectsOf(old).size === 0 || [...subjectsOf(old)].some((subject) => subjectsOf(now).has(subject));

const strictOnes = memoised(({ assertions }: Unit) => assertions.filter(isFirm).length);

/**
 * Finds each old test again: by its name and its body, then by one of them, then by resemblance. The `rewritten` pairs have
 * another title and only a faint resemblance, so a person should see them.
 */
export async function pairUnits(
  before: readonly Unit[],
  after: readonly Unit[],
  moves: ReadonlyMap<string, string>,
  signal?: AbortSignal,
): Promise<{ pairs: Map<Unit, Unit>; added: Set<Unit>; rewritten: [old: Unit, now: Unit][] }> {
  const olds = new Set(before);
  const file = (unit: Unit): string => (olds.has(unit) ? (moves.get(unit.file) ?? unit.file) : unit.file);
  const body = memoised((unit: Unit) => unit.words.join(' '));
  const name = (unit: Unit): string => `${unit.kind} ${unit.kind === 'script' ? file(unit) : unit.name}`;
  const ifTest = (key: (unit: Unit) => string) => (unit: Unit) =>
    unit.kind === 'test' && unit.words.length > 0 ? key(unit) : undefined;
  const pairing = new Pairing(before, after)
    // Of two copies, the one that runs as before stands for the old test.
    .byKey((unit) => [file(unit), unit.suite, name(unit), body(unit), unit.marks.length].join('\0'))
    .byKey((unit) => [file(unit), unit.suite, name(unit), body(unit)].join('\0'))
    .byKey((unit) => [name(unit), body(unit)].join('\0'))
    .byKey(ifTest((unit) => `${body(unit)}${unit.marks.length}`));
  await pause(signal);
  pairing
    .byScore(
      (old, now) =>
        name(old) === name(now) && file(old) === file(now)
          ? resemblance(old, now) + Number(old.suite === now.suite)
          : 0,
      1,
    )
    .byKey((unit) => [file(unit), unit.suite, name(unit)].join('\0'))
    .byKey(ifTest(body))
    .byScore((old, now) => (name(old) === name(now) && file(old) === file(now) ? resemblance(old, now) : 0), 0.3)
    .byKey((unit) => [file(unit), name(unit)].join('\0'));
  await pause(signal);
  pairing
    .byScore((old, now) => {
      // In another file, a test of something else is not the old one, whatever its title.
      if (file(old) !== file(now) && !hasSubjectOf(old, now)) return resemblance(old, now) - 0.2;
      return resemblance(old, now) + (old.kind === 'test' && name(old) === name(now) ? 0.3 : 0);
    }, 0.6)
    .byScore((old, now) => (file(old) === file(now) ? rewriting(old, now) : 0), 1);
  await pause(signal);
  const unpaired = new Set(pairing.old);
  const assertsAsMuch = (old: Unit, now: Unit): boolean => strictOnes(old) > 0 && strictOnes(now) >= strictOnes(old);
  pairing.byScore((old, now) => (file(old) === file(now) && assertsAsMuch(old, now) ? resemblance(old, now) : 0), 0.35);
  // A test that became a copy of an unchanged one in its suite tests nothing new, so it counts as removed.
  const suiteAndBody = (unit: Unit): string => [file(unit), unit.suite, body(unit)].join('\0');
  const untouched = new Set(
    [...pairing.pairs].flatMap(([old, now]) => (body(old) === body(now) ? suiteAndBody(now) : [])),
  );
  const isCopy = (old: Unit, now: Unit): boolean =>
    old.kind === 'test' && body(old) !== body(now) && untouched.has(suiteAndBody(now)) && !now.assertions.some(isRow);
  for (const [old, now] of pairing.pairs) if (isCopy(old, now)) pairing.pairs.delete(old);
  const rewritten = [...pairing.pairs].filter(([old]) => unpaired.has(old));
  // Last, pair each test that was turned into a function which nothing calls.
  pairing.byKey((unit) =>
    (olds.has(unit) ? unit.kind === 'test' : unit.unused) ? `${file(unit)} ${body(unit)}` : undefined,
  );
  return { pairs: pairing.pairs, added: pairing.now, rewritten };
}
