import * as z from 'zod';
import { Gap } from './gaps.js';
import { Independent } from './independent.js';
import { Proof } from './proof.js';
import type { Check } from './terms.js';
import { Sample, TestSummary } from './test-lists.js';
import { TestReport } from './test-report.js';

export const CommandResult = z.object({
  /**
   * 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. 'rewrote': it
   * ended well, but changed tracked files that it leaves alone on the base. 'worse': it ended no worse than on the base, but single tests did.
   * 'disturbed': it did not pass while the disk was full or a host was down, which says nothing about the tree.
   * 'absent': the change adds this check, so the base has none. 'spared': it passes on the head, and was not needed on the base.
   * 'no-part': the checks were split over several jobs, and none has handed this one over.
   */
  outcome: z.enum([
    'passed',
    'flaky',
    'failed',
    'missing',
    'timeout',
    'no-setup',
    'rewrote',
    'worse',
    'disturbed',
    'absent',
    'spared',
    'no-part',
  ]),
  /** What disturbed it, such as "the disk was full". */
  why: z.string().optional(),
  ms: z.number(),
  /** An excerpt: the first signs of trouble, and the end. */
  output: z.string(),
  refusedHosts: z.array(z.string()),
  /** One of `sandbox.ports` that it used. What is behind that may hold what an earlier run has left. */
  sharedPort: z.number().optional(),
});
export type CommandResult = z.infer<typeof CommandResult>;

/** A job of CI, a check, a file or a report that did not run, or could not be read. */
export const NotRun = z.object({ what: z.string(), why: z.string() });
export type NotRun = z.infer<typeof NotRun>;

export const CheckResult = CommandResult.extend({
  name: z.string(),
  command: z.string(),
  commit: z.string(),
  tree: z.string(),
  /** A hash of the terms that the result depends on: set-up, all the checks, and the sandbox's settings. */
  conditions: z.string().optional(),
  /** When it ran, if that was in an earlier run and this is its stored result. */
  storedAt: z.string().optional(),
  /** It ran on the base, with a copy of what set-up had made from the head. */
  hasSetupOfHead: z.literal(true).optional(),
  /** What was left out of the set-up before it. */
  notRun: NotRun.optional(),
  /** The tracked files that it changed. */
  rewrote: z.array(z.string()).optional(),
  /** Absent if it reported no single tests. `file` holds the report. */
  tests: z.object({ file: z.string(), passed: z.number(), failed: z.number(), skipped: z.number() }).optional(),
});
export type CheckResult = z.infer<typeof CheckResult>;

/** For a check that was never started. */
export const unstarted = ({ name, command }: Check, commit: string, outcome: CheckResult['outcome']): CheckResult => ({
  outcome,
  name,
  command,
  commit,
  tree: '',
  ms: 0,
  output: '',
  refusedHosts: [],
});

export const newlyRewritten = ({ base, head }: Pick<Compared, 'base' | 'head'>): string[] =>
  head.rewrote?.filter((path) => !base.rewrote?.includes(path)) ?? [];

/** A result with its report, as it is handed to another job or a later run. */
export const WithReport = z.object({ result: CheckResult, report: TestReport.optional() });

/** How set-up and the checks did on the base. */
export const Baseline = z.object({ failedSetup: CommandResult.optional(), checks: z.array(CheckResult) });
export type Baseline = z.infer<typeof Baseline>;

export const isGreen = (result: CheckResult): boolean => result.outcome === 'passed' || result.outcome === 'flaky';

/** It ran out of time, or the disk or the network failed it. That says nothing about the commit. */
export const isCutShort = ({ outcome, why }: CommandResult): boolean =>
  outcome === 'timeout' || outcome === 'disturbed' || why !== undefined;

export const hasRun = (result: CommandResult): boolean =>
  !isCutShort(result) && !['no-setup', 'missing', 'absent', 'spared'].includes(result.outcome);

export const isAllGreen = ({ failedSetup, checks }: Baseline): boolean => !failedSetup && checks.every(isGreen);

/** A check's result depends only on these, so it is remembered by them. */
export const checkKey = ({ tree, command, conditions }: Pick<CheckResult, 'tree' | 'command' | 'conditions'>): string =>
  `${tree} ${conditions ?? ''} ${command}`;

export const Finding = z.object({
  severity: z.enum(['weakened', 'changed']),
  file: z.string(),
  reason: z.string(),
  /** In the new file; absent when what it points at is gone. */
  line: z.number().optional(),
  /** The title of a test that seems to be gone. A run may show that it is not. */
  test: z.string().optional(),
  /** The title of the test that holds all which that one did. */
  heir: z.string().optional(),
  /** The key of a runner call that a script no longer makes. A run may show that an unknown one has taken over its tests. */
  runner: z.string().optional(),
  /** The name of a check, or `set-up`, if the finding is about a change to that. */
  check: z.string().optional(),
});
export type Finding = z.infer<typeof Finding>;

const Verdict = z.enum(['verified', 'failing', 'unverified']);
export type Verdict = z.infer<typeof Verdict>;

/** One check on both sides of a change. With `mustFix`, the change is meant to make it pass. */
export const Compared = z.object({ base: CheckResult, head: CheckResult, mustFix: z.boolean() });
export type Compared = z.infer<typeof Compared>;

export const CrossRuns = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['off', 'no-test-check', 'no-code', 'no-tests']) }),
  z.object({ kind: z.literal('not-separable'), files: z.array(z.string()) }),
  z.object({
    kind: z.literal('ran'),
    files: z.array(z.string()),
    /** Source files whose tests sit inside them, and so took no part. */
    inseparable: z.array(z.string()),
    /** The head's own result, if the change only adds test files. */
    oldTestsOnNewCode: CheckResult,
    newTestsOnOldCode: CheckResult,
    /** The base's tests that fail on the new code. Absent if the check reports no single tests. */
    altered: Sample.optional(),
    /** How many more only miss a name there, which the head's tests have followed. */
    followers: z.number().optional(),
  }),
]);
export type CrossRuns = z.infer<typeof CrossRuns>;

/** The checks that failed on the commit `from`, and passed once a fix was put on top of it. */
export const Repaired = z.object({ from: z.string(), checks: z.array(z.string()) });
export type Repaired = z.infer<typeof Repaired>;

/** What a recipe has measured of a change. `isMet` is absent where that could not tell. `text` is plain, and follows the heading. */
export const GoalResult = z.object({ isMet: z.boolean().optional(), heading: z.string(), text: z.string() });
export type GoalResult = z.infer<typeof GoalResult>;

export const Evidence = z.object({
  base: z.string(),
  head: z.string(),
  /** The checks ran on the head's merge into `base`, which it is behind. */
  isMerge: z.boolean().optional(),
  verdict: Verdict,
  /** Why nothing could be told. 'unfinished': a check was cut short, or its report has a gap that may hide a failure. */
  untold: z.enum(['conflict', 'no-check', 'no-setup', 'unfinished', 'no-test-passed']).optional(),
  notRun: z.array(NotRun).optional(),
  checks: z.array(Compared),
  crossRuns: CrossRuns,
  proof: Proof,
  /** The few that are shown, the most telling first. */
  gaps: z.array(Gap).optional(),
  /** How many more were found. */
  moreGaps: z.number().optional(),
  /** Where gaps could not be looked for, and what the time limit cut short. */
  unseen: z.array(NotRun).optional(),
  /** Absent if no check reports single tests. */
  tests: TestSummary.optional(),
  findings: z.array(Finding.extend({ permitted: z.boolean() })),
  goal: GoalResult.optional(),
  /** Absent if there was no tester. */
  independent: Independent.optional(),
  repaired: Repaired.optional(),
  files: z.array(z.object({ path: z.string(), added: z.number(), removed: z.number(), planned: z.boolean() })),
});
export type Evidence = z.infer<typeof Evidence>;

export const exitCodeOf = ({ verdict, untold }: Pick<Evidence, 'verdict' | 'untold'>): 0 | 1 | 2 =>
  verdict === 'failing' ? 1 : untold ? 2 : 0;

/** Whether it fails for something that a writer may accept: a test that was weakened or lost. */
export const awaitsAcceptance = ({ findings, tests }: Evidence): boolean =>
  findings.some(({ permitted }) => !permitted) || Boolean(tests?.lost.count);
