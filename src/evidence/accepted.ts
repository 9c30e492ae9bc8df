// An acceptance names a commit and not its findings, so these are worked out again from that commit.
import { findingsThatHold, gistOf, isSameFinding, lossesThatHold, type Acceptance } from '../change/acceptance.js';
import type { Change } from '../change/change.js';
import { judgeChecks } from '../change/judge/checks.js';
import { judge } from '../change/judge/judge.js';
import { acceptanceBy, consentIn, consentTo, type Grant } from '../change/permissions.js';
import type { Finding } from '../change/results.js';
import { termsFor } from '../change/terms.js';
import { byKey, keyOf, type TestId } from '../change/test-id.js';
import type { Git } from '../git/remote.js';
import { messageOf } from '../text/errors.js';
import type { CheckRunner } from './check-runner.js';
import { examine, Examination } from './examine.js';
import { mergeInto } from './pull.js';
import { findingsIn, readChange } from './read.js';

/** What people have allowed one pull request to do. */
export interface Consent {
  /** Oldest first. */
  acceptances: readonly Acceptance[];
  grants?: readonly Grant[];
  /** In a merge queue: the pull request's own part of the group. Nothing else is excused. */
  within?: Pick<Acceptance, 'base' | 'commit'>;
}

interface Weakening {
  findings: Finding[];
  losses: TestId[];
}

/** Each may cost a run of the checks. */
const MOST_ACCEPTANCES = 5;

const ANYTHING = acceptanceBy('');
const headOf = ({ mergedFrom, head }: Change): string => mergedFrom ?? head;
const isEmpty = ({ findings, losses }: Weakening): boolean => findings.length + losses.length === 0;
const only = (all: Weakening, keeps: (item: Finding | TestId) => boolean): Weakening => ({
  findings: all.findings.filter(keeps),
  losses: all.losses.filter(keeps),
});
const among = ({ findings, losses }: Weakening): ((item: Finding | TestId) => boolean) => {
  const items = new Set([...findings, ...losses]);
  return (item) => items.has(item);
};

/** All that needs consent, as the trials have left it. The judge's own list has namesakes only once. */
function weakeningIn({ reading, outcomes }: Examination): Weakening {
  const { findings, tests } = judge(reading, outcomes, []);
  const lost = byKey(tests.lost);
  return {
    findings: reading.findings.filter((read) => findings.some((each) => !each.permitted && isSameFinding(each, read))),
    losses: judgeChecks(reading, outcomes, []).flatMap((check) => check.lost.filter((test) => lost.has(keyOf(test)))),
  };
}

/** Whether a run of an earlier commit may show that it did less than its source suggests. */
const needsRun = ({ findings, losses }: Weakening): boolean =>
  losses.length > 0 || findings.some(({ test, check }) => (test ?? check) !== undefined);

async function weakeningBy(runner: CheckRunner, change: Change, runs: boolean): Promise<Weakening> {
  if (!runs) return { findings: (await readChange(runner, change)).findings, losses: [] };
  const tried = await Examination.begin(runner, change);
  // A test that went with its code needed no consent, and may not stay away when the code comes back.
  if (tried.reading.hasCode) await tried.tryOldTests();
  return weakeningIn(tried);
}

/**
 * What `by` has accepted by naming `commit` at the time `at`, on a pull request that is now from `head` to `tip`. Nothing,
 * if the commit shares no history with that.
 */
export async function acceptanceOf(
  { repository, remote }: Git,
  { by, commit, at }: { by: string; commit: string; at: string },
  { tip, head }: { tip: string; head: string },
): Promise<Acceptance | undefined> {
  await remote.ensure(commit);
  await remote.connect(tip, commit);
  const parted = await repository.text(['merge-base', tip, commit], { alsoFine: 1 });
  if (!parted) return undefined;
  const tipThen = await repository.text(['rev-list', '-1', '--first-parent', `--before=${at}`, tip, `^${commit}`]);
  const isForeign = (await repository.text(['merge-base', commit, head], { alsoFine: 1 })) !== commit;
  return { by, commit, base: tipThen || parted, isForeign };
}

/** The findings on the way from an earlier head to this one, but for those that came with the base. */
async function findingsSince(runner: CheckRunner, then: Change, now: Change): Promise<Finding[]> {
  const all = await findingsIn(runner, { base: then.head, head: now.head });
  const ofBase = all.length > 0 ? await findingsIn(runner, { base: then.base, head: now.base }) : [];
  const gists = new Set(ofBase.map(gistOf));
  return all.filter((finding) => !gists.has(gistOf(finding)));
}

/** How much of what the change weakens `now` this commit did too. With `runs`, its checks are run. */
async function doneBy(
  given: CheckRunner,
  { change, reading }: Examination,
  { commit, base, isForeign }: Omit<Acceptance, 'by'>,
  { now, runs }: { now: Weakening; runs: boolean },
): Promise<Weakening> {
  if (base === change.base && commit === headOf(change)) return now;
  const runner = isForeign ? { ...given, code: { holdsFork: true } } : given;
  const pull = { head: commit, terms: termsFor(change.terms, runner.code), grants: [ANYTHING] };
  const merge = await mergeInto(runner, { ...pull, tip: base });
  const then = merge.conflicts ? await mergeInto(runner, { ...pull, tip: merge.base }) : merge;
  const { findings, losses } = await weakeningBy(runner, then, runs);
  return {
    findings: findingsThatHold(findings, reading.findings, await findingsSince(runner, then, change)),
    losses: lossesThatHold(losses, now.losses),
  };
}

/**
 * Examines a change, and lets it weaken what these people have agreed to. `accepted` are the acceptances that it needed, or
 * else one of this very head. The checks run as if all were accepted, so that a test which went on purpose does not have
 * them run a second time.
 */
export async function examineAccepted(
  { remote, ...runner }: CheckRunner & Partial<Pick<Git, 'remote'>>,
  change: Change,
  consents: readonly Consent[],
): Promise<{ examination: Examination; accepted: Acceptance[] }> {
  const given = consents.filter(({ acceptances, grants = [] }) => acceptances.length + grants.length > 0);
  if (given.length === 0) return { examination: await examine(runner, change), accepted: [] };
  const examination = await examine(runner, { ...change, grants: [...change.grants, ANYTHING] });
  const { reading } = examination;
  const all = weakeningIn(examination);
  const grants = [...change.grants];
  const allowedBy = (some: readonly Grant[]): ReturnType<typeof among> => {
    const { toFinding, toLoss } = consentIn(some);
    return (item) => ('severity' in item ? toFinding(item) : toLoss(item, reading.edits.pathsOf(item)));
  };
  const leftOf = (some: Weakening): Weakening => {
    const isAllowed = allowedBy(grants);
    return only(some, (item) => !isAllowed(item));
  };
  const holding = async (earlier: Omit<Acceptance, 'by'>): Promise<ReturnType<typeof among>> => {
    try {
      for (const commit of [earlier.base, earlier.commit]) await remote?.ensure(commit);
      await remote?.connect(earlier.base, earlier.commit);
      return among(await doneBy(runner, examination, earlier, { now: all, runs: needsRun(leftOf(all)) }));
    } catch (error) {
      runner.signal.throwIfAborted();
      runner.log('acceptance', `What ${earlier.commit} did to the tests could not be worked out: ${messageOf(error)}`);
      return () => false;
    }
  };

  const accepted: Acceptance[] = [];
  for (const { acceptances, within, grants: byPath = [] } of given) {
    if (isEmpty(leftOf(all))) break;
    const own = within ? only(all, await holding(within)) : all;
    grants.push(...byPath.map((grant) => consentTo(only(own, allowedBy([grant])), grant.actor)));
    for (const acceptance of acceptances.slice(-MOST_ACCEPTANCES).reverse()) {
      if (isEmpty(leftOf(own))) break;
      const held = only(leftOf(own), await holding(acceptance));
      if (!isEmpty(held)) accepted.push(acceptance);
      grants.push(consentTo(held, acceptance.by));
    }
  }
  examination.change.grants = grants;
  const ofHead = given.flatMap(({ acceptances }) => acceptances).findLast(({ commit }) => commit === headOf(change));
  return { examination, accepted: accepted.length === 0 && ofHead ? [ofHead] : accepted };
}
