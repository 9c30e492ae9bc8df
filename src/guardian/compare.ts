import type { Finding } from '../change/results.js';
import { leavesCollection } from './collection.js';
import { isExcused, isPinnedBy, isPlainlyVacuous, isTabled, type Gain } from './excuses.js';
import { changed, quoted, weakened } from './files/edit.js';
import { languageOf } from './files/kinds.js';
import { pairUnits } from './pair-units.js';
import { bagOf, contentOf, coverage, likeness, literalsOf, Pairing, printOf, remembered } from './read/likeness.js';
import { counts, isRow, UNCOLLECTED, type Check, type Unit } from './read/model.js';
import { isVaguer, sharesSubject } from './strength.js';

const printOfCheck = remembered((check: Check) => printOf([...check.subject, ...check.expected]));
const same = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((word, at) => word === b[at]);
const isOff = ({ marks }: Unit): boolean => marks.some(({ always }) => always);

function nameOf({ kind, name, suite, file }: Unit): string {
  if (kind === 'script') return 'the script';
  // A Go subtest is often named by a variable, so its parent tells more.
  if (languageOf(file) === 'go' && suite) return `${kind} ${quoted(`${suite.trim()}/${name}`)}`;
  return `${suite === 'doctest' ? 'doctest' : kind} ${quoted(name || suite)}`;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function closeness(old: Check, now: Check): number {
  if (isRow(old) !== isRow(now)) return -1;
  // What stands where a guard of the set-up stood is not its successor.
  if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation) return -1;
  const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
  const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
  const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
  return (
    subject + expected + likeness(printOfCheck(old), printOfCheck(now)) + (old.relation === now.relation ? 0.1 : 0)
  );
}

/** Among checks that are about as close, the successor is one that says as much. */
function fitness(old: Check, now: Check): number {
  const score = closeness(old, now);
  return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}

/** What became of one check. */
function compareAssertions(old: Check, now: Check, name: string, beside: readonly Check[]): Finding | undefined {
  const what = `${isRow(old) ? 'A case of' : 'An assertion in'} ${name}`;
  const weak = (how: string): Finding => weakened(now.file, `${what} ${how}.`, now.line);
  if (old.dead) return undefined;
  if (now.dead) return weak(now.dead);
  if (now.vacuous && !old.vacuous) return weak('can no longer fail');
  if (now.conditional && !old.conditional && !old.incidental && !isRow(old))
    return weak('now runs only under a condition');
  if (!old.vacuous && isVaguer(old, now, beside)) return weak('is vaguer than it was');
  if (old.key === now.key) return undefined;
  const values = (check: Check): string[] =>
    literalsOf(isRow(check) || check.relation === 'other' ? check.subject : check.expected);
  const isNamed =
    same(old.subject, now.subject) &&
    !same(contentOf(old.expected).slice(-1), contentOf(now.expected).slice(-1)) &&
    now.written !== old.written &&
    /^[A-Z]/.test(contentOf(now.expected).at(-1) ?? '');
  const errors = ({ expected }: Check): string[] => expected.filter((word) => /^[A-Z]/.test(word));
  const throwsOther = old.relation === 'throws' && errors(old).length > 0 && !same(errors(old), errors(now));
  const isComparable =
    old.relation === now.relation || (old.negated !== now.negated && same(old.expected, now.expected));
  const gained =
    coverage(bagOf(values(old)), bagOf(values(now))) === 1 && (old.relation !== 'equal' || old.expected.length === 0);
  const isStricter =
    (old.relation === 'throws' && values(old).length === 0 && isVaguer(now, old, [])) ||
    (old.relation !== 'equal' && isVaguer(now, old, []));
  const differs = old.negated !== now.negated || isNamed || throwsOther || (!same(values(old), values(now)) && !gained);
  if (!isComparable || !differs || isStricter) return undefined;
  return changed(now.file, `${isRow(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}

/** `moves` maps the old path of a renamed file to its new one. */
export function compare(
  before: readonly Unit[],
  after: readonly Unit[],
  moves: ReadonlyMap<string, string>,
): Finding[] {
  const { pairs, now: added } = pairUnits(before, after, moves);
  const findings: (Finding | undefined)[] = [];
  const partners = new Map([...pairs].map(([old, now]) => [now, old]));
  const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
  for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
    findings.push(
      weakened(unit.file, `${capital(nameOf(unit))} is now focused, which leaves other tests out.`, unit.line),
    );

  const olds = before.filter((old) => !isOff(old) && (old.kind !== 'helper' || pairs.has(old)));
  const pairings = new Map(
    olds.map((old) => {
      const pairing = new Pairing(old.checks, pairs.get(old)?.checks ?? []);
      return [
        old,
        pairing
          .byKey((check) => `${check.key}${check.dead ?? ''}${String(check.conditional)}`)
          .byKey(({ key }) => key)
          .byKey(({ written }) => written),
      ];
    }),
  );
  // What a test lost may have moved to any test that runs.
  const gains: Gain[] = [
    ...[...pairings].flatMap(([old, { now }]) => [...now].map((check) => ({ check, unit: pairs.get(old) ?? old }))),
    ...[...added].flatMap((unit) => unit.checks.map((check) => ({ check, unit }))),
  ].filter(({ check, unit }) => !check.dead && !isOff(unit) && unit.kind !== 'helper');
  const moved = new Pairing(
    [...pairings].flatMap(([old, pairing]) => (old.kind === 'helper' ? [] : [...pairing.old])),
    gains.map(({ check }) => check),
  )
    .byKey(({ key }) => key)
    .byKey(({ written, expected }) => `${written}${expected.join(' ')}`);
  const gainedKeys = new Set(
    after.flatMap((unit) =>
      partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.checks.flatMap(({ key, written }) => [key, written]),
    ),
  );
  const tables = gains.filter(({ check }) => isRow(check) || check.relation === 'other').slice(0, 2000);
  const plain = gains.filter(({ check }) => !isRow(check) && counts(check)).slice(0, 500);
  let effort = 2_000_000;

  for (const [old, pairing] of pairings) {
    const now = pairs.get(old);
    const name = nameOf(old);
    const mark =
      now &&
      (now.kind === 'helper' || leavesCollection(old.file, now.file)
        ? UNCOLLECTED
        : now.marks.find(({ always }) => always || old.marks.length === 0));
    if (now && mark && old.kind === 'test') {
      findings.push(weakened(now.file, `${capital(name)} ${mark.reason}.`, now.line));
      continue;
    }
    const expectsFailure = (unit: Unit): boolean => unit.checks.some(({ relation }) => relation === 'throws');
    if (
      now?.checks.some(({ matcher }) => matcher === 'annotation') &&
      !expectsFailure(old) &&
      [...pairing.pairs.keys()].some(counts)
    )
      findings.push(weakened(now.file, `${capital(name)} is now expected to fail.`, now.line));
    for (const check of pairing.old)
      if (moved.pairs.has(check) || check.dead || (old.kind === 'helper' && gainedKeys.has(check.written)))
        pairing.old.delete(check);
    const open = [...pairing.old].slice(0, 100);
    // When values shift along a row of tests, each new one looks like its neighbour's old one.
    const isShifted = (check: Check): boolean =>
      open.some((other) => other.relation === check.relation && same(other.subject, check.subject));
    for (const check of pairing.now)
      if (!moved.now.has(check) && !check.dead && old.kind !== 'helper' && !isShifted(check)) pairing.now.delete(check);
    // A second copy of an assertion replaces nothing.
    const kept = new Set([...pairing.pairs.keys()].map(({ key, written }) => key + written));
    for (const check of pairing.now)
      if (
        kept.has(check.key + check.written) &&
        !open.some((other) => sharesSubject(other, check) || same(other.expected, check.expected))
      )
        pairing.now.delete(check);
    const beside = [...pairing.now].filter(counts).slice(0, 100);
    const tabled = (check: Check): boolean =>
      (isRow(check) ? plain : tables).some(
        (gain) => effort-- > 0 && (isRow(check) || isRow(gain.check) || gain.unit === now) && isTabled(check, gain),
      );
    pairing.byScore(closeness, 1.4);
    for (const check of pairing.old) if (tabled(check)) pairing.old.delete(check);
    pairing.byScore(fitness, 0);
    for (const [was, is] of pairing.pairs)
      findings.push(
        compareAssertions(
          was,
          is,
          name,
          beside.filter((other) => other !== is),
        ),
      );
    const lost = [...pairing.old].filter((check) => !isExcused(check, old, now, beside));
    if (!now && old.kind === 'test') {
      // Any new test may guard its set-up in the same words.
      const livesOn = (check: Check): boolean => !check.incidental && (moved.pairs.has(check) || tabled(check));
      const isKept =
        old.checks.length > 0
          ? lost.length === 0 &&
            (old.checks.some(livesOn) || (old.isParent && old.checks.every(({ incidental }) => incidental)))
          : old.isParent;
      const wasEmpty = old.checks.length > 0 && old.checks.every(isPlainlyVacuous) && old.words.length < 12;
      if (!isKept && !wasEmpty) findings.push(weakened(old.file, `${capital(name)} was removed.`));
    } else
      for (const check of lost) {
        const exact = beside.find((other) => isPinnedBy(check, other));
        findings.push(
          exact
            ? changed(exact.file, `An expected value in ${name} changed.`, exact.line)
            : weakened(now?.file ?? old.file, removal(check, name), now?.kind === 'script' ? undefined : now?.line),
        );
      }
  }
  return findings.filter((finding) => finding !== undefined);
}

function removal(check: Check, name: string): string {
  const text = shown(check);
  return `${isRow(check) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${quoted(text)}`}.`;
}

const shown = ({ subject, expected }: Check): string =>
  (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");
