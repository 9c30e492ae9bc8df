// Compares each check on the head with the same check on the base: by its exit code, and test by test.
import { failsVerdict } from '../blame.js';
import { outcomeFor, reportIn, type Outcome, type Outcomes } from '../outcome.js';
import { consentIn, type Grant } from '../permissions.js';
import type { Reading } from '../reading.js';
import { isCutShort, isGreen, newlyRewritten, type CheckResult, type Compared } from '../results.js';
import { differenceOf, NO_TESTS, notMoved } from '../test-difference.js';
import { byKey, keyOf } from '../test-id.js';
import type { TestResult } from '../test-report.js';
import { livesOn } from './findings.js';
import { orphansIn } from './former.js';

export interface JudgedCheck {
  compared: Compared;
  fixed: TestResult[];
  broken: TestResult[];
  failing: TestResult[];
  lost: TestResult[];
  removed: TestResult[];
  /** It did not run them on the base. */
  added: TestResult[];
  /** They went with the code that they tested. */
  orphaned: TestResult[];
  /** The test files that no longer load. */
  unloaded: string[];
  /** It may have got worse in a way that its reports do not show. */
  isDoubtful: boolean;
}

type Changes = Pick<JudgedCheck, 'fixed' | 'broken' | 'failing' | 'added' | 'unloaded' | 'isDoubtful'> & {
  /** They ran on the base, and are known not to have run in this check now. */
  gone: TestResult[];
};

const NO_CHANGES: Changes = {
  fixed: [],
  broken: [],
  failing: [],
  unloaded: [],
  gone: [],
  added: [],
  isDoubtful: false,
};

/** A check that repairs files as it goes has not checked them as they were committed. */
function unlessRewriting({ mayRewrite }: Reading, head: CheckResult, base: CheckResult): CheckResult {
  const rewrote = newlyRewritten({ base, head }).filter((path) => !mayRewrite(path));
  return isGreen(head) && rewrote.length > 0 && base.outcome !== 'absent'
    ? { ...head, outcome: 'rewrote', rewrote }
    : head;
}

/** A side was cut short. A change may mend a check that took too long, but after an outage no lost test would be seen. */
const isUnfinished = ({ base, head }: Compared): boolean =>
  isCutShort(head) || (isCutShort(base) && (base.outcome !== 'timeout' || !isGreen(head)));

function changesIn({ edits, replaced }: Reading, compared: Compared, base: Outcome, head: Outcome): Changes {
  const [before, now] = [reportIn(base), reportIn(head)];
  if (head.is === 'not-run' || (!before && !now)) return NO_CHANGES;
  // The command has failed before it reached its tests, and its output says more than a list of all of them.
  if (!now && failsVerdict(compared)) return NO_CHANGES;

  const after = now ?? NO_TESTS;
  const { fixed, broken, added, ...difference } = differenceOf(before ?? NO_TESTS, after, edits);
  // The base's commands may have run each test twice, such as with and without a race detector.
  const running = byKey(
    replaced.includes(head.result.name) ? after.tests.filter(({ outcome }) => outcome !== 'skipped') : [],
  );
  const lost = difference.lost.filter(
    (test) => test.file === undefined || !running.has(keyOf(test)) || edits.isInChangedPlace(test),
  );
  const wasUnreadable = new Set(before?.unreadable.map(({ what }) => what));
  const hasNewGap = after.unreadable.some(({ what }) => !wasUnreadable.has(what));
  const mayBeUnlisted = hasNewGap || (!head.passed && after.stoppedEarly);
  const skipped = lost.filter(({ outcome }) => outcome === 'skipped');

  // A command that was red and is now green, with its tests still failing, has stopped listening to them.
  const allMustPass = compared.mustFix || (base.is === 'ran' && head.passed !== base.passed);
  const isBaseWhole = base.is === 'ran' && base.tests.is !== 'incomplete';
  // A failure that an older one kept from being seen on the base is not new.
  const reached = new Set(before?.stoppedEarly ? [] : before?.tests.map(({ file }) => file));
  const isNew = (test: TestResult): boolean =>
    (isBaseWhole && (head.passed || reached.has(test.file))) || edits.isInChangedPlace(test);
  const counted = new Set(broken);
  const wasUnloaded = new Set(before?.unloaded.map(({ file }) => file));
  return {
    fixed,
    broken,
    added,
    failing: (allMustPass ? after.tests : added.filter(isNew)).filter(
      (test) => test.outcome === 'failed' && !counted.has(test),
    ),
    unloaded: after.unloaded.map(({ file }) => file).filter((file) => allMustPass || !wasUnloaded.has(file)),
    // A runner that stops early may call the tests after that skipped.
    gone: mayBeUnlisted ? (head.passed ? skipped : []) : lost,
    isDoubtful:
      hasNewGap ||
      (mayBeUnlisted && lost.length > 0) ||
      (!head.passed && wasUnreadable.size + after.unreadable.length > 0),
  };
}

/** A test may have moved to another check. So until all have run, no test of a passing check counts as lost. */
export function judgeChecks(
  reading: Reading,
  { base, head }: Pick<Outcomes, 'base' | 'head'>,
  grants: readonly Grant[],
  /** From the base's tests on the new code, if they have been tried there. */
  broken: readonly TestResult[] = [],
): JudgedCheck[] {
  const { edits, mustFix, terms } = reading;
  const all = head.map((now) => {
    const { name } = now.result;
    const before = outcomeFor(name, base);
    if (!before) throw new Error(`The check ${name} has not run on the base.`);
    const compared = {
      base: before.result,
      head: unlessRewriting(reading, now.result, before.result),
      mustFix: mustFix.includes(name),
    };
    return { compared, ...changesIn(reading, compared, before, now) };
  });
  const isWhole = head.length === terms.checks.length;
  const wasListed = (result: CheckResult): boolean =>
    result.outcome === 'absent' || (isGreen(result) && Boolean(reportIn(outcomeFor(result.name, base))?.tests.length));
  const unlisted = new Set(all.flatMap(({ compared, added }) => (wasListed(compared.base) ? [] : added)));
  const consent = consentIn(grants);
  const [orphans, hasHeir, wouldFail] = [orphansIn(reading, broken), livesOn(reading, head), byKey(broken)];
  // Two tests may read the same and differ in their set-up, which shows if only one of them fails.
  const isSpare = (test: TestResult): boolean =>
    test.outcome !== 'skipped' && hasHeir(test) && !wouldFail.has(keyOf(test));

  return all.map(({ compared, gone, added, ...changes }) => {
    const gained = gone.length > 0 ? all.flatMap((other) => (other.added === added ? [] : other.added)) : [];
    const missing =
      isWhole || !isGreen(compared.head)
        ? notMoved(gone, gained, unlisted, edits).filter((test) => !isSpare(test))
        : [];
    const mayGo = (test: TestResult): boolean => consent.toLoss(test, edits.pathsOf(test));
    const hasGoneWithCode = (test: TestResult): boolean => test.outcome !== 'skipped' && orphans.has(test);
    const [orphaned, others] = [missing.filter(hasGoneWithCode), missing.filter((test) => !hasGoneWithCode(test))];
    const [lost, removed] = [others.filter((test) => !mayGo(test)), others.filter(mayGo)];
    const isWorse = [changes.broken, changes.failing, changes.unloaded, lost].some((list) => list.length > 0);
    const judged: CheckResult =
      isWorse && !failsVerdict(compared) ? { ...compared.head, outcome: 'worse' } : compared.head;
    const isDoubtful = changes.isDoubtful || isUnfinished(compared);
    return { ...changes, compared: { ...compared, head: judged }, added, lost, removed, orphaned, isDoubtful };
  });
}
