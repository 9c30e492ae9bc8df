// A part only measures. The job that joins the parts gives all their outcomes to the judge, as if it had run them itself.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { failsVerdict } from '../change/blame.js';
import type { Change } from '../change/change.js';
import { judgeChecks } from '../change/judge/checks.js';
import { outcomeFor, outcomeOf, reportIn, type Outcome, type Outcomes } from '../change/outcome.js';
import { checksNamedBy, checksOnEitherSide, narrowedTo, partOfChecks, type Part } from '../change/parts.js';
import { acceptanceBy } from '../change/permissions.js';
import { checkKey, hasRun, isCutShort, isGreen, unstarted, WithReport, type CheckResult } from '../change/results.js';
import type { Check } from '../change/terms.js';
import { treeOf } from '../git/trees.js';
import { checkBase } from './baseline.js';
import { conditionsOf, type Afresh, type CheckRunner } from './check-runner.js';
import { Examination } from './examine.js';
import { mergeInto } from './pull.js';
import { keepReport, outcomesOfKept } from './reports.js';
import { storeResults } from './stored.js';

const Side = z.array(WithReport);

/** What one part has run. `ground` is the merge's tree with the terms of all the checks. */
export const Measured = z.object({ ground: z.string(), baseCommit: z.string(), base: Side, head: Side });
export type Measured = z.infer<typeof Measured>;

type Sides = Pick<Outcomes, 'base' | 'head'>;

/** Without the toolchains, which the tree and a part's name decide. */
const groundOf = async ({ repository }: CheckRunner, { head, terms }: Change): Promise<string> =>
  `${await treeOf(repository, head)} ${conditionsOf({ ...terms, toolchains: undefined })}`;

/** `unsettled` are the checks that fail by this change or were cut short, so that the part is worth running again. */
export async function measurePart(
  runner: CheckRunner,
  change: Change,
  part: Part,
): Promise<{ measured: Measured; unsettled: CheckResult[] }> {
  const own = narrowedTo(part, change);
  const { reading, outcomes } = await Examination.begin(runner, own, undefined, { isPart: true });
  await storeResults(runner, own.head, own.terms, outcomes.head);
  const side = (all: readonly Outcome[]): Measured['head'] =>
    all.map((outcome) => ({ result: outcome.result, report: reportIn(outcome) }));
  const ground = await groundOf(runner, change);
  return {
    measured: { ground, baseCommit: change.base, base: side(outcomes.base), head: side(outcomes.head) },
    // A test that this part has lost may have moved to another.
    unsettled: judgeChecks(reading, outcomes, [acceptanceBy('')]).flatMap(({ compared }) =>
      failsVerdict(compared) ? compared.head : [compared.head, compared.base].filter(isCutShort).slice(0, 1),
    ),
  };
}

/** A part that the workflow names, with what it has handed over, and the store that it would read. */
export interface Expected extends Pick<CheckRunner, 'store'> {
  part: Part;
  measured: Measured | undefined;
}

function notRun(checks: readonly Check[], change: Change, why: string): Sides {
  const on = (commit: string): Outcome[] =>
    checks.map((check) => outcomeOf({ ...unstarted(check, commit, 'no-part'), why }, undefined));
  return { base: on(change.base), head: on(change.head) };
}

async function sidesOf(runner: CheckRunner, change: Change, { part, measured, store }: Expected): Promise<Sides> {
  if (measured?.ground !== (await groundOf(runner, change))) {
    const names = checksNamedBy(part, change);
    const own = change.terms.checks.filter(({ name }) => names.has(name));
    const fault = measured ? 'ran on another commit or base, or with another config' : 'gave no result';
    return notRun(own, change, `the part "${part.name}" ${fault}`);
  }
  const side = (all: Measured['head'], commit: string): Outcome[] =>
    all.map(({ result, report }) =>
      outcomeOf({ ...result, commit, tests: report && keepReport(runner.shelf, report) }, report),
    );
  const head = side(measured.head, change.head);
  if (measured.baseCommit === change.base) return { base: side(measured.base, change.base), head };
  // In a queue, the base moves when an earlier entry is merged, and the head stays as it is.
  const known = new Map([...runner.known, ...head.map(({ result }) => [checkKey(result), result] as const)]);
  const own = { ...runner, known, store, toolchains: part.toolchains };
  const again = await mergeInto(own, { ...change, tip: change.base });
  return (await Examination.begin(own, narrowedTo(part, again), undefined, { isPart: true })).outcomes;
}

/** With the base run here, on the part's toolchains, if the part took a stored result for one of the checks `inDoubt`. */
async function confirmed(
  runner: CheckRunner,
  change: Change,
  part: Part,
  sides: Sides,
  inDoubt: readonly string[],
): Promise<Sides> {
  if (!sides.base.some(({ result }) => result.storedAt && inDoubt.includes(result.name))) return sides;
  const own = { ...runner, store: undefined, toolchains: part.toolchains };
  const { checks } = await checkBase(own, narrowedTo(part, await mergeInto(own, { ...change, tip: change.base })));
  const fresh = await outcomesOfKept(runner.shelf, checks);
  return { ...sides, base: sides.base.map((outcome) => outcomeFor(outcome.result.name, fresh) ?? outcome) };
}

function gravityOf(name: string, sides: Sides): number {
  const [base, head] = [sides.base, sides.head].map((side) => outcomeFor(name, side)?.result);
  if (!base || !head) return -1;
  return failsVerdict({ base, head, mustFix: false }) ? 3 : !hasRun(head) ? 2 : Number(!isGreen(head));
}

/** Each check's outcomes on the runner's toolchains, or else on any. Where several parts have run it, the worst counts. */
async function joined(
  runner: CheckRunner,
  change: Change,
  expected: readonly Expected[],
  inDoubt: readonly string[] = [],
): Promise<Sides> {
  const all: (Sides & { isOwn: boolean })[] = [];
  for (const each of expected) {
    const isOwn = isDeepStrictEqual(each.part.toolchains, runner.toolchains);
    const sides = await sidesOf(runner, change, each);
    all.push({ ...(await confirmed(runner, change, each.part, sides, inDoubt)), isOwn });
  }
  const sides = change.terms.checks.map((check) => {
    const having = all.filter(({ head }) => outcomeFor(check.name, head));
    const choice = having.some(({ isOwn }) => isOwn) ? having.filter(({ isOwn }) => isOwn) : having;
    const [worst] = choice.sort((one, other) => gravityOf(check.name, other) - gravityOf(check.name, one));
    return { name: check.name, ...(worst ?? notRun([check], change, 'no part names it or its job')) };
  });
  const base = sides.flatMap((each) => outcomeFor(each.name, each.base) ?? []);
  const head = sides.flatMap((each) => outcomeFor(each.name, each.head) ?? []);
  // A change that takes a job out of CI takes its part out of the matrix too. Its tests are still to be accounted for.
  for (const check of checksOnEitherSide(change).slice(sides.length)) {
    const { base: some } =
      all.find((each) => outcomeFor(check.name, each.base)) ??
      (await Examination.begin(runner, narrowedTo(partOfChecks([check]), change))).outcomes;
    base.push(...some.filter(({ result }) => result.name === check.name));
  }
  return { base, head };
}

/** A runner that has the parts' outcomes for this change. It runs all else itself: the mixtures, and any other commit. */
export async function joining(
  runner: CheckRunner,
  change: Change,
  expected: readonly Expected[],
): Promise<CheckRunner> {
  const ground = await groundOf(runner, change);
  return {
    ...runner,
    async ranElsewhere(asked) {
      if ((await groundOf(runner, asked)) !== ground) return undefined;
      const afresh: Afresh = async (names) => (await joined(runner, asked, expected, names)).base;
      return { ...(await joined(runner, asked, expected)), afresh };
    },
  };
}
