import * as z from 'zod';

export const CheckResult = z.object({
  name: z.string(),
  command: z.string(),
  commit: z.string(),
  tree: z.string(),
  /** 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. */
  outcome: z.enum(['passed', 'flaky', 'failed', 'missing', 'timeout', 'no-setup']),
  /** Nothing was in the worktree but the commit and what set-up made from it. */
  clean: z.boolean(),
  ms: z.number(),
  /** The lines that matter. */
  output: z.string(),
  refusedHosts: z.array(z.string()),
});
export type CheckResult = z.infer<typeof CheckResult>;

export const isGreen = (result: CheckResult): boolean => result.outcome === 'passed' || result.outcome === 'flaky';

export const Finding = z.object({
  severity: z.enum(['weakened', 'changed']),
  file: z.string(),
  reason: z.string(),
  /** In the new file; absent when what it points at is gone. */
  line: z.number().optional(),
});
export type Finding = z.infer<typeof Finding>;

const Verdict = z.enum(['verified', 'failing', 'unverified']);
export type Verdict = z.infer<typeof Verdict>;

const Compared = z.object({ base: CheckResult, head: CheckResult, mustFix: z.boolean() });
export type Compared = z.infer<typeof Compared>;

const CrossRuns = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['off', 'no-test-check', 'no-code', 'no-tests']) }),
  z.object({ kind: z.literal('not-separable'), files: z.array(z.string()) }),
  z.object({
    kind: z.literal('ran'),
    files: z.array(z.string()),
    /** Source files whose tests sit inside them, and so took no part. */
    inseparable: z.array(z.string()),
    oldTestsOnNewCode: CheckResult,
    newTestsOnOldCode: CheckResult,
  }),
]);
export type CrossRuns = z.infer<typeof CrossRuns>;

export const Evidence = z.object({
  base: z.string(),
  head: z.string(),
  verdict: Verdict,
  checks: z.array(Compared),
  crossRuns: CrossRuns,
  findings: z.array(Finding.extend({ permitted: z.boolean() })),
  files: z.array(z.object({ path: z.string(), added: z.number(), removed: z.number(), planned: z.boolean() })),
});
export type Evidence = z.infer<typeof Evidence>;

/** A check that ran and failed on the base is not the change's fault. One that cannot run at all is always a failure. */
const isExcused = (base: CheckResult, head: CheckResult): boolean =>
  head.outcome === 'failed' && base.outcome === 'failed';

export const blames = ({ base, head, mustFix }: Compared): boolean =>
  !isGreen(head) && (mustFix || !isExcused(base, head));

export function verdictOf({ checks, findings }: Pick<Evidence, 'checks' | 'findings'>): Verdict {
  const weakened = findings.some((finding) => finding.severity === 'weakened' && !finding.permitted);
  if (weakened || checks.some(blames)) return 'failing';
  return checks.length > 0 && checks.every(({ head }) => isGreen(head)) ? 'verified' : 'unverified';
}
