// Names all that plain CI would have run, or a reader would take to have run, and did not.
import { blameFor } from '../blame.js';
import { distinct, groupBy } from '../lists.js';
import {
  isWhole,
  namesTests,
  outcomeFor,
  placesIn,
  reportIn,
  testsIn,
  type Outcome,
  type Outcomes,
  type Written,
} from '../outcome.js';
import { placesAbsentOn, type Reading } from '../reading.js';
import { isGreen, newlyRewritten, type CheckResult, type NotRun } from '../results.js';
import type { Skipped } from '../terms.js';
import { byKey, keyOf, plainTitle, titleOf } from '../test-id.js';
import type { JudgedCheck } from './checks.js';

/** Such a step of CI checks nothing. */
const NO_CHECK = /^(publishes or deploys|uploads a report)$/;
const UNREPORTED = 'no check reported its tests';

/** One entry for the parts of one job that are left out for one reason. */
function ofCi(skipped: readonly Skipped[]): NotRun[] {
  const jobOf = ({ source }: Skipped): string => {
    const file = source.file.split('/').at(-1) ?? '';
    return source.job ? `job ${source.job} of ${file}` : file;
  };
  const checks = skipped.filter(({ reason }) => !NO_CHECK.test(reason));
  return [...groupBy(checks, (each) => jobOf(each) + each.reason).values()].map((group) => {
    const [job, steps] = [jobOf(group[0]), group.flatMap(({ what }) => what?.split('\n', 1) ?? [])];
    return { what: steps.length > 0 ? `${job}: ${steps.join(', ')}` : job, why: group[0].reason };
  });
}

function whyNotRun({ outcome, why }: CheckResult): string {
  if (outcome === 'no-setup') return why ? `set-up failed: ${why}` : 'set-up failed';
  return why ?? (outcome === 'timeout' ? 'ran out of time' : 'its command was not found');
}

/** The checks of one trial that did not run, and the reports that could not be read. */
const ofTrial = (outcomes: readonly Outcome[], where: string): NotRun[] =>
  outcomes.flatMap((outcome) =>
    outcome.is === 'not-run' && !['absent', 'spared'].includes(outcome.result.outcome)
      ? { what: `check ${outcome.result.name}${where}`, why: whyNotRun(outcome.result) }
      : (reportIn(outcome)?.unreadable.map(({ what, why }) => ({ what: what + where, why })) ?? []),
  );

/** What a check that is no worse than on the base has left out. */
export function behindOldFailures({ chains }: Reading, outcome: Outcome): NotRun[] {
  const { name } = outcome.result;
  const report = reportIn(outcome);
  const mayHaveStopped = outcome.is === 'ran' && !outcome.passed && chains.includes(name);
  const why = report?.stoppedEarly ? 'it ended before its last test' : 'any commands after the one that failed';
  const refused = outcome.is === 'ran' && !outcome.passed && !report ? outcome.result.refusedHosts.slice(0, 3) : [];
  return [
    ...refused.map((host) => ({
      what: `check ${name}`,
      why: `the sandbox refused ${host}, which \`sandbox.hosts\` can open`,
    })),
    ...(report?.unloaded.map(({ file }) => ({ what: file, why: 'does not load' })) ?? []),
    ...(report?.stoppedEarly || mayHaveStopped ? [{ what: `the rest of check ${name}`, why }] : []),
  ];
}

/** All that ran after a rewrite has seen other files than those which would be merged. */
function ofRewritten({ compared }: JudgedCheck): NotRun[] {
  const [first, ...others] = isGreen(compared.head) ? newlyRewritten(compared) : [];
  const [more, it] = others.length > 0 ? [` and ${others.length} more`, 'them'] : ['', 'it'];
  return first ? [{ what: `${first}${more} as committed`, why: `check ${compared.head.name} rewrote ${it}` }] : [];
}

/** The new files that look like tests, and of which no check that names its tests has told. */
export function unreportedFiles({ testFiles, edits }: Reading, head: readonly Outcome[]): string[] {
  const programs = testFiles.filter(({ isProgram }) => isProgram);
  if (programs.length === 0 || !namesTests(head)) return [];
  const report = testsIn(head);
  const places = placesIn(report);
  // Where a format gives no file, a test may be in any that has the words of its title.
  const titles = report.tests.flatMap((test) => (test.file === undefined ? [wordsOf(titleOf(test))] : []));
  const mayHoldOne = (path: string): boolean => {
    const words = new Set(wordsOf(edits.files.find((file) => file.path === path)?.after ?? ''));
    return titles.some((title) => title.every((word) => words.has(word)));
  };
  return programs.flatMap(({ path, place }) => (places.has(place) || mayHoldOne(path) ? [] : path));
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

/** The places of new tests that a run on the old code did not get to. */
function unreached(reading: Reading, { head, newTests }: Outcomes): NotRun[] {
  const tried = newTests?.outcomes ?? [];
  if (!tried.every(isWhole) || !namesTests(tried)) return [];
  const [onHead, reached] = [placesIn(testsIn(head)), placesIn(testsIn(tried))];
  const modules = placesAbsentOn('base', reading);
  const isMissed = ({ place }: Written): boolean => onHead.has(place) && !reached.has(place) && !modules.has(place);
  return reading.written
    .filter(isMissed)
    .map(({ file }) => ({ what: `${file} on the old code`, why: 'the check ended before it' }));
}

/**
 * The new and edited tests that no check ran. A runner may give a test a name that its source does not show, so one is
 * only said not to have run if every new result of its place is accounted for.
 */
export function neverRun({ written, sourceOf }: Reading, { base, head }: Outcomes): Written[] {
  if (!namesTests(head)) return [];
  const ran = testsIn(head).tests.filter(({ outcome }) => outcome !== 'skipped');
  const olds = byKey(testsIn(base).tests);
  const titles = new Set(ran.flatMap(({ file = '', path }) => path.map((title) => `${file}\0${plainTitle(title)}`)));
  const sources = new Set(ran.map(sourceOf));
  const unexplained = new Set(
    ran.flatMap((test) => (olds.has(keyOf(test)) || sourceOf(test) ? [] : (test.file ?? ''))),
  );
  // Tests that are compiled first are reported from another file, and some formats give none.
  const changed = new Set(written.map(({ place }) => place));
  const elsewhere = ran.filter((test) => !changed.has(test.file ?? '') && !olds.has(keyOf(test)));
  const movedTitles = new Set(elsewhere.flatMap(({ path }) => path.map(plainTitle)));
  return written.filter(
    (test) =>
      !sources.has(test) &&
      !unexplained.has(test.place) &&
      !movedTitles.has(plainTitle(test.title)) &&
      ![test.place, ''].some((place) => titles.has(`${place}\0${plainTitle(test.title)}`)),
  );
}

function ofNewTests(tests: readonly Written[], places: ReadonlySet<string>): NotRun[] {
  return [...groupBy(tests, ({ file }) => file)].map(([file, [first, ...others]]) => {
    if (!places.has(first.place)) return { what: file, why: UNREPORTED };
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    return { what: `${file}: ${first.title}${more}`, why: 'skipped, or reported by no check' };
  });
}

function ofModules({ modules }: Reading, head: readonly Outcome[]): NotRun[] {
  if (!namesTests(head)) return [];
  const report = testsIn(head);
  const places = [...placesIn(report)];
  const mayBeAnywhere = report.tests.some(({ file }) => file === undefined);
  return modules
    .filter(({ isOpen, hasTests, holds }) => (!isOpen || (hasTests && !mayBeAnywhere)) && !places.some(holds))
    .flatMap(({ changed }) => changed.map((what) => ({ what, why: 'no check reported a test of its module' })));
}

export function notRunIn(reading: Reading, outcomes: Outcomes, checks: readonly JudgedCheck[]): NotRun[] {
  const { base, head, oldTests, newTests, newPackages, canary } = outcomes;
  const { terms, conflicts } = reading;
  if (conflicts.length > 0) return conflicts.map((what) => ({ what, why: 'conflicts with the base' }));
  const blames = checks.map(({ compared }) => blameFor(compared));
  // Where the change fails a check, its own output says why nothing came after.
  const unbroken = head.filter((outcome, at) => blames[at] !== 'change' || outcome.is === 'ran');
  const ranOnHead = new Set(head.flatMap(({ is, result }) => (is === 'ran' ? result.name : [])));
  // A check that the change has cut off has not shown which tests it would have run.
  const isCutOff = (outcome: Outcome, at: number): boolean => {
    const report = reportIn(outcome);
    if (blames[at] !== 'change') return false;
    if (!report) return reportIn(outcomeFor(outcome.result.name, base)) !== undefined;
    return report.stoppedEarly || report.unloaded.length > 0 || Boolean(checks[at]?.lost.length);
  };
  const isSound = head.length === terms.checks.length && ranOnHead.size > 0 && !head.some(isCutOff);
  const mixtures = [
    [oldTests, ", with the base's tests on the new code"],
    [newTests, ', with the new tests on the old code'],
    [newPackages, ', with the new tests and packages on the old code'],
    [canary, ', with the canary'],
  ] as const;
  const unwritten = isSound && !namesTests(head) && !blames.includes('change') ? (terms.testReports ?? []) : [];
  const baseOfThose = base.filter(({ result }) => ranOnHead.has(result.name));
  const all = [
    ...ofTrial(unbroken, ''),
    ...head.flatMap(({ result }) => result.notRun ?? []),
    ...checks.flatMap(ofRewritten),
    ...head.filter((_, at) => blames[at] !== 'change').flatMap((outcome) => behindOldFailures(reading, outcome)),
    ...(isSound ? ofNewTests(neverRun(reading, outcomes), placesIn(testsIn(head))) : []),
    ...(isSound ? unreportedFiles(reading, head) : []).map((what) => ({ what, why: UNREPORTED })),
    ...(isSound ? ofModules(reading, head) : []),
    ...unwritten.map((what) => ({ what, why: 'no check wrote such a report' })),
    ...ofCi(terms.skipped ?? []),
    ...ofTrial(baseOfThose, ' on the base'),
    ...unreached(reading, outcomes),
    ...mixtures.flatMap(([mixed, where]) => ofTrial(mixed?.outcomes ?? [], where)),
  ];
  return distinct(all, ({ what, why }) => `${what}\0${why}`);
}
