import { lazily } from '../async/once.js';
import { pause } from '../async/pause.js';
import { groupBy } from '../change/lists.js';
import { Pairing } from '../change/pairing.js';
import type { Finding } from '../change/results.js';
import { closeness, compareAssertion, fitness, same } from './compare-assertions.js';
import { isExcused, isPlainlyVacuous } from './excuses.js';
import { changed, weakened } from './edit.js';
import { quoted } from '../source/quoted.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { Heirs } from './heirs.js';
import { titleTaker } from './namesakes.js';
import { pairUnits } from './pair-units.js';
import { canFail, isRow, UNCOLLECTED, UNREACHABLE, type Assertion, type Unit } from '../source/model.js';
import { restated } from './restated.js';
import { tablesIn, type AddedAssertion } from './rows.js';
import { supersededBy } from './superseded.js';
import { isVaguer, sharesSubject } from './strength.js';
import { holds, type Match } from './table-body.js';

const isTest = ({ kind }: Unit): boolean => kind === 'test';
const isOff = ({ marks }: Unit): boolean => marks.some(({ always }) => always);

const isAllRows = ({ hasCases, assertions }: Unit): boolean =>
  hasCases || assertions.every((one) => isRow(one) || one.incidental || one.loops.length > 0);

function titleOf({ name, suite, file }: Unit): string {
  const separator = languageOf(file)?.subtestSeparator;
  return quoted(separator && suite ? suite.trim() + separator + name : name || suite);
}

const nameOf = (unit: Unit): string =>
  unit.kind === 'script' ? 'the script' : `${unit.suite === 'doctest' ? 'doctest' : unit.kind} ${titleOf(unit)}`;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const SET_ASIDE =
  /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;

/** Whether a runner is less likely to find a test that has moved between these files. */
export function leavesCollection(from: string, to: string): boolean {
  const level = (path: string): number =>
    SET_ASIDE.test(path)
      ? 0
      : ['never', 'sometimes', 'always'].indexOf(languageOf(path)?.collects(path, kindOf(path) === 'test') ?? '');
  return from !== to && languageOf(from) === languageOf(to) && level(to) < level(from);
}

/** One line of a helper that its arguments turn off in one call is still reached if another call runs it. */
function withoutIdleCalls(assertions: readonly Assertion[]): Assertion[] {
  const placeOf = ({ file, line }: Assertion): string => `${file} ${line}`;
  const reached = new Set(assertions.filter(({ dead }) => !dead).map(placeOf));
  return assertions.filter((one) => one.dead !== UNREACHABLE || one.calls.length === 0 || !reached.has(placeOf(one)));
}

/** A finding, with the test that it calls removed. */
export type Found = Finding & { removed?: Unit };

/**
 * Compares the tests before and after a change. `moves` maps the old path of a renamed file to its new one. A file that
 * `isNamed` is brought into the run by another.
 */
export async function compare(
  before: readonly Unit[],
  after: readonly Unit[],
  moves: ReadonlyMap<string, string>,
  isNamed: (path: string) => boolean,
  signal?: AbortSignal,
): Promise<Found[]> {
  const { pairs, added, rewritten } = await pairUnits(before, after, moves, signal);
  const findings: (Found | undefined)[] = rewritten.map(([old, now]) =>
    changed(now.file, `${capital(nameOf(old))} was rewritten as ${titleOf(now)}.`, now.line),
  );
  const partners = new Map([...pairs].map(([old, now]) => [now, old]));
  const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
  for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
    findings.push(
      weakened(unit.file, `${capital(nameOf(unit))} is now focused, which leaves other tests out.`, unit.line),
    );

  const olds = before.filter((old) => !isOff(old) && (old.kind !== 'helper' || pairs.has(old)));
  const pairings = new Map(
    olds.map((old) => [
      old,
      new Pairing(old.assertions, withoutIdleCalls(pairs.get(old)?.assertions ?? []))
        .byKey(({ key, dead, conditional }) => `${key}${dead ?? ''}${String(conditional)}`)
        .byKey(({ key }) => key)
        .byKey(({ written }) => written),
    ]),
  );
  // An assertion that is missing from one test may have moved to any other test that runs.
  const additions: AddedAssertion[] = [
    ...[...pairings].flatMap(([old, { now }]) =>
      [...now].map((assertion) => ({ assertion, unit: pairs.get(old) ?? old })),
    ),
    ...[...added].flatMap((unit) => unit.assertions.map((assertion) => ({ assertion, unit }))),
  ].filter(({ assertion, unit }) => !assertion.dead && !isOff(unit) && unit.kind !== 'helper');
  const moved = new Pairing(
    [...pairings].flatMap(([old, pairing]) => (old.kind === 'helper' ? [] : [...pairing.old])),
    additions.map(({ assertion }) => assertion),
  )
    .byKey(({ key }) => key)
    .byKey(({ written, expected }) => `${written}${expected.join(' ')}`);
  const remainingKeys = lazily(
    () =>
      new Set(
        after.flatMap((unit) =>
          partners.get(unit)?.kind === 'helper' && unit.unused
            ? []
            : unit.assertions.flatMap(({ key, written }) => [key, written]),
        ),
      ),
  );
  const tables = additions.filter(({ assertion }) => isRow(assertion) || assertion.relation === 'other').slice(0, 2000);
  const plain = additions.filter(({ assertion }) => !isRow(assertion) && canFail(assertion)).slice(0, 500);
  const gained = groupBy(
    additions.filter(({ assertion }) => moved.now.has(assertion)),
    ({ unit }) => unit,
  );
  const gone = olds.filter((old) => isTest(old) && !pairs.has(old));
  const tableOf = tablesIn(additions, gone, partners, after);
  const matchIn = (unit: Unit | undefined, old: Unit): Match | undefined => unit && tableOf(unit)?.matchOf(old);
  const holders = new Map(additions.map(({ assertion, unit }) => [assertion, unit]));
  const heirs = new Heirs(
    [...pairs.keys()].filter(isTest),
    gone,
    after
      .filter((unit) => isTest(unit) && !isOff(unit) && !unit.marks.includes(UNCOLLECTED))
      .map((unit) => ({
        unit,
        was: partners.get(unit),
        table: tableOf(unit),
        assertions: gained.get(unit)?.map(({ assertion }) => assertion) ?? [],
      }))
      .filter(({ unit, was, assertions }) => assertions.length > 0 || !same(unit.words, was?.words ?? [])),
  );
  const isTitleTaken = lazily(() => titleTaker(after, partners));
  let comparisonsLeft = 2_000_000;
  const unclaimed = new Set(
    plain.flatMap(({ assertion, unit }) => (added.has(unit) && moved.now.has(assertion) ? assertion : [])),
  );
  /** An assertion that moves to a new test and is edited on the way is no worse than one that is edited in place. */
  const editedElsewhere = (old: Assertion, test: Unit): Assertion | undefined => {
    const found = [...unclaimed].find(
      (now) =>
        comparisonsLeft-- > 0 &&
        now.relation === old.relation &&
        now.negated === old.negated &&
        (old.conditional || !now.conditional) &&
        closeness(old, now) >= 0.7 &&
        !isVaguer(old, now, []) &&
        !matchIn(holders.get(now), test)?.isTaken(now, old),
    );
    if (found) unclaimed.delete(found);
    return found;
  };

  for (const [old, pairing] of pairings) {
    await pause(signal);
    const now = pairs.get(old);
    const name = nameOf(old);
    const mark =
      now &&
      (now.kind === 'helper' || (leavesCollection(old.file, now.file) && !isNamed(now.file))
        ? UNCOLLECTED
        : now.marks.find(({ always, reason }) => always || !old.marks.some((had) => had.reason === reason)));
    if (now && mark && old.kind === 'test') {
      const finding = weakened(now.file, `${capital(name)} ${mark.reason}.`, now.line);
      findings.push(mark === UNCOLLECTED ? { ...finding, test: old.name } : finding);
      // A run may show that it is collected after all, so its assertions are still compared.
      if (mark !== UNCOLLECTED) continue;
    }
    const expectsFailure = (unit: Unit): boolean => unit.assertions.some(({ relation }) => relation === 'throws');
    if (
      now?.assertions.some(({ matcher }) => matcher === 'annotation') &&
      !expectsFailure(old) &&
      [...pairing.pairs.keys()].some(canFail)
    )
      findings.push(weakened(now.file, `${capital(name)} is now expected to fail.`, now.line));
    for (const was of pairing.old)
      if (moved.pairs.has(was) || was.dead || (old.kind === 'helper' && remainingKeys().has(was.written)))
        pairing.old.delete(was);
    const unmatched = [...pairing.old].slice(0, 100);
    // When expected values shift from each test to the next, a new assertion looks as if it had moved from the
    // neighbouring test. If this test lost one on the same subject, the two are compared all the same.
    const isShifted = (assertion: Assertion): boolean =>
      unmatched.some((other) => other.relation === assertion.relation && same(other.subject, assertion.subject));
    for (const is of pairing.now)
      if (!moved.now.has(is) && !is.dead && old.kind !== 'helper' && !isShifted(is)) pairing.now.delete(is);
    // A duplicate of an assertion that was kept does not replace an unrelated one that was lost.
    const kept = new Set([...pairing.pairs.keys()].map(({ key, written }) => key + written));
    for (const assertion of pairing.now)
      if (
        kept.has(assertion.key + assertion.written) &&
        !unmatched.some((other) => sharesSubject(other, assertion) || same(other.expected, assertion.expected))
      )
        pairing.now.delete(assertion);
    const beside = [...pairing.now].filter(canFail).slice(0, 100);
    const takesIn = (was: Assertion, { assertion: is, unit }: AddedAssertion): boolean =>
      comparisonsLeft-- > 0 &&
      (isRow(was)
        ? holds(was, is, unit)
        : holds(is, was, unit) && (isRow(is) ? matchIn(unit, old)?.kept.has(was) === true : unit === now));
    const tabled = (assertion: Assertion, isWanted?: (unit: Unit) => boolean): boolean =>
      (isRow(assertion) ? plain : tables).some(
        (addition) => takesIn(assertion, addition) && (isWanted?.(addition.unit) ?? true),
      );
    const isPlain = old.kind === 'test' && !old.hasCases && !old.assertions.some(isRow);
    const hasPlaceIn = (unit?: Unit): boolean => unit !== undefined && (!isPlain || (tableOf(unit)?.take(old) ?? true));
    if (now && isAllRows(now) && !hasPlaceIn(now)) findings.push(weakened(old.file, `${capital(name)} was removed.`));
    for (const assertion of unmatched) {
      const { by, saysTheSame } = (now && restated(assertion, now, beside)) ?? {};
      if (!by) continue;
      if (!saysTheSame) findings.push(changed(by.file, `An expected value in ${name} changed.`, by.line));
      pairing.old.delete(assertion);
      // It must not also stand in for an assertion of which it says nothing.
      if (by.relation !== 'throws') pairing.now.delete(by);
    }
    const isTaken = (was: Assertion, is: Assertion): boolean => matchIn(now, old)?.isTaken(is, was) === true;
    pairing.byScore((was, is) => (isTaken(was, is) ? -1 : closeness(was, is)), 1.4);
    for (const assertion of pairing.old) if (tabled(assertion)) pairing.old.delete(assertion);
    pairing.byScore((was, is) => (isTaken(was, is) ? -1 : fitness(was, is)), 0);
    for (const [was, is] of pairing.pairs) {
      const others = beside.filter((other) => other !== is);
      // In a table, which assertions run depends on the row.
      const isRowNow = is.conditional && !was.conditional && !old.hasCases && !isRow(was) && tabled(was);
      // A condition may have moved from the test's marks into its body.
      const wasMarked = old.marks.length > (now?.marks.length ?? 0);
      findings.push(compareAssertion(was, isRowNow || wasMarked ? { ...is, conditional: false } : is, name, others));
    }
    const edited = new Map<Assertion, Assertion>();
    const lost = [...pairing.old].filter((assertion) => {
      if (isExcused(assertion, old, now, beside)) return false;
      const instead = (now && supersededBy(assertion, old, now, beside)) ?? editedElsewhere(assertion, old);
      if (instead) edited.set(assertion, instead);
      return !instead;
    });
    for (const { file, line } of edited.values())
      findings.push(changed(file, `An expected value in ${name} changed.`, line));
    if (!now && old.kind === 'test') {
      // Set-up guards look alike in many tests, so finding one elsewhere does not show that this test moved.
      const livesOn = (assertion: Assertion): boolean =>
        !assertion.incidental &&
        ([moved.pairs.get(assertion), edited.get(assertion)].some((is) => is && hasPlaceIn(holders.get(is))) ||
          tabled(assertion, hasPlaceIn));
      const isKept =
        old.assertions.length > 0
          ? lost.length === 0 &&
            (old.assertions.some(livesOn) || (old.isParent && old.assertions.every(({ incidental }) => incidental)))
          : old.isParent;
      const wasEmpty = old.assertions.length > 0 && old.assertions.every(isPlainlyVacuous) && old.words.length < 12;
      if (isKept || wasEmpty) continue;
      // What a table already asserts for one of its assertions cannot stand for a lost one too.
      const heir = heirs.of(old, lost, (one, table) => tabled(one, (unit) => unit === table));
      const [what, test] = [capital(name), old.name];
      if (heir && !leavesCollection(old.file, heir.file))
        findings.push({
          ...changed(heir.file, `${what} was rewritten as ${titleOf(heir)}.`, heir.line),
          test,
          heir: heir.name,
        });
      else if (old.statements?.length === 0 && old.assertions.length === 0)
        findings.push({ ...changed(old.file, `${what} was removed, and was empty.`), test });
      else
        findings.push({
          ...weakened(old.file, `${what} was removed.`),
          test: isTitleTaken()(old) ? undefined : test,
          removed: old,
        });
    } else
      for (const assertion of lost)
        findings.push(
          weakened(now?.file ?? old.file, removal(assertion, name), now?.kind === 'script' ? undefined : now?.line),
        );
  }
  return findings.filter((finding) => finding !== undefined);
}

function removal(assertion: Assertion, name: string): string {
  const text = shown(assertion);
  return `${isRow(assertion) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${quoted(text)}`}.`;
}

const shown = ({ subject, expected }: Assertion): string =>
  (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");
