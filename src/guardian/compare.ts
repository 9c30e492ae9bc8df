import type { Finding } from '../change/results.js';
import { isExcused, isPinnedBy, isPlainlyVacuous, movedIntoTable, type AddedAssertion } from './excuses.js';
import { changed, quoted, weakened } from './files/edit.js';
import { languageOf } from './languages/all.js';
import { pairUnits } from './pair-units.js';
import { bagOf, contentOf, coverage, fingerprintOf, likeness, literalsOf, memoised, Pairing } from './read/likeness.js';
import { canFail, isRow, UNCOLLECTED, wordsOf, type Assertion, type Unit } from './read/model.js';
import { restated } from './restated.js';
import { isVaguer, sharesSubject } from './strength.js';

const fingerprint = memoised((assertion: Assertion) => fingerprintOf(wordsOf(assertion)));
const same = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((word, at) => word === b[at]);
const isOff = ({ marks }: Unit): boolean => marks.some(({ always }) => always);

function nameOf({ kind, name, suite, file }: Unit): string {
  if (kind === 'script') return 'the script';
  const separator = languageOf(file)?.subtestSeparator;
  if (separator && suite) return `${kind} ${quoted(suite.trim() + separator + name)}`;
  return `${suite === 'doctest' ? 'doctest' : kind} ${quoted(name || suite)}`;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const SET_ASIDE =
  /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;

/** Whether a runner is less likely to find a test that has moved between these files. */
function leavesCollection(from: string, to: string): boolean {
  const level = (path: string): number =>
    SET_ASIDE.test(path) ? 0 : ['never', 'sometimes', 'always'].indexOf(languageOf(path)?.collects(path) ?? '');
  return from !== to && languageOf(from) === languageOf(to) && level(to) < level(from);
}

function closeness(old: Assertion, now: Assertion): number {
  if (isRow(old) !== isRow(now)) return -1;
  // An assertion that only guarded the set-up is not paired with an unrelated one that took its position.
  if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation) return -1;
  const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
  const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
  const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
  return subject + expected + likeness(fingerprint(old), fingerprint(now)) + (old.relation === now.relation ? 0.1 : 0);
}

/** Closeness, with a bonus that makes an equally strict assertion win over a vaguer one. */
function fitness(old: Assertion, now: Assertion): number {
  const score = closeness(old, now);
  return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}

/** Reports how an assertion was weakened or changed. `beside` are the other new assertions of its test. */
function compareAssertion(old: Assertion, now: Assertion, name: string, beside: Assertion[]): Finding | undefined {
  const what = `${isRow(old) ? 'A case of' : 'An assertion in'} ${name}`;
  const weak = (how: string): Finding => weakened(now.file, `${what} ${how}.`, now.line);
  if (old.dead) return undefined;
  if (now.dead) return weak(now.dead);
  if (now.vacuous && !old.vacuous) return weak('can no longer fail');
  if (now.conditional && !old.conditional && !old.incidental && !isRow(old))
    return weak('now runs only under a condition');
  if (!old.vacuous && isVaguer(old, now, beside)) return weak('is vaguer than it was');
  if (old.key === now.key) return undefined;
  const values = (assertion: Assertion): string[] =>
    literalsOf(isRow(assertion) || assertion.relation === 'other' ? assertion.subject : assertion.expected);
  const isNamed =
    same(old.subject, now.subject) &&
    !same(contentOf(old.expected).slice(-1), contentOf(now.expected).slice(-1)) &&
    now.written !== old.written &&
    /^[A-Z]/.test(contentOf(now.expected).at(-1) ?? '');
  const errors = ({ expected }: Assertion): string[] => expected.filter((word) => /^[A-Z]/.test(word));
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

/** Compares the tests before and after a change. `moves` maps the old path of a renamed file to its new one. */
export function compare(
  before: readonly Unit[],
  after: readonly Unit[],
  moves: ReadonlyMap<string, string>,
): Finding[] {
  const { pairs, added, rewritten } = pairUnits(before, after, moves);
  const findings: (Finding | undefined)[] = rewritten.map(([old, now]) =>
    changed(now.file, `${capital(nameOf(old))} was rewritten as ${quoted(now.name)}.`, now.line),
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
      new Pairing(old.assertions, pairs.get(old)?.assertions ?? [])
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
  const remainingKeys = new Set(
    after.flatMap((unit) =>
      partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.assertions.flatMap(({ key, written }) => [key, written]),
    ),
  );
  const tables = additions.filter(({ assertion }) => isRow(assertion) || assertion.relation === 'other').slice(0, 2000);
  const plain = additions.filter(({ assertion }) => !isRow(assertion) && canFail(assertion)).slice(0, 500);
  const newTitles = new Set(after.flatMap((unit) => (partners.get(unit)?.name === unit.name ? [] : unit.name)));
  let comparisonsLeft = 2_000_000;

  for (const [old, pairing] of pairings) {
    const now = pairs.get(old);
    const name = nameOf(old);
    const mark =
      now &&
      (now.kind === 'helper' || leavesCollection(old.file, now.file)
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
      if (moved.pairs.has(was) || was.dead || (old.kind === 'helper' && remainingKeys.has(was.written)))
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
    const tabled = (assertion: Assertion): boolean =>
      (isRow(assertion) ? plain : tables).some(
        (addition) =>
          comparisonsLeft-- > 0 &&
          (isRow(assertion) || isRow(addition.assertion) || addition.unit === now) &&
          movedIntoTable(assertion, addition),
      );
    for (const assertion of unmatched) {
      const { by, saysTheSame } = (now && restated(assertion, now, beside)) ?? {};
      if (!by) continue;
      if (!saysTheSame) findings.push(changed(by.file, `An expected value in ${name} changed.`, by.line));
      pairing.old.delete(assertion);
      // It must not also stand in for an assertion of which it says nothing.
      if (by.relation !== 'throws') pairing.now.delete(by);
    }
    pairing.byScore(closeness, 1.4);
    for (const assertion of pairing.old) if (tabled(assertion)) pairing.old.delete(assertion);
    pairing.byScore(fitness, 0);
    for (const [was, is] of pairing.pairs) {
      const others = beside.filter((other) => other !== is);
      findings.push(compareAssertion(was, is, name, others));
    }
    const lost = [...pairing.old].filter((assertion) => !isExcused(assertion, old, now, beside));
    if (!now && old.kind === 'test') {
      // Set-up guards look alike in many tests, so finding one elsewhere does not show that this test moved.
      const livesOn = (assertion: Assertion): boolean =>
        !assertion.incidental && (moved.pairs.has(assertion) || tabled(assertion));
      const isKept =
        old.assertions.length > 0
          ? lost.length === 0 &&
            (old.assertions.some(livesOn) || (old.isParent && old.assertions.every(({ incidental }) => incidental)))
          : old.isParent;
      const wasEmpty = old.assertions.length > 0 && old.assertions.every(isPlainlyVacuous) && old.words.length < 12;
      // If another test has taken its title, a run of that title says nothing.
      const test = newTitles.has(old.name) ? undefined : old.name;
      if (!isKept && !wasEmpty) findings.push({ ...weakened(old.file, `${capital(name)} was removed.`), test });
    } else
      for (const assertion of lost) {
        const exact = beside.find((other) => isPinnedBy(assertion, other));
        findings.push(
          exact
            ? changed(exact.file, `An expected value in ${name} changed.`, exact.line)
            : weakened(now?.file ?? old.file, removal(assertion, name), now?.kind === 'script' ? undefined : now?.line),
        );
      }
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
