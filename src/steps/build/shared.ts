import type { CheckResult } from '../../change/results.js';
import { mergeOf } from '../../git/merge.js';
import type { Attempt } from '../../task/attempt.js';
import type { Subtask } from '../../task/plan.js';
import type { Progress } from '../../task/progress.js';
import type { Work } from '../../task/work.js';
import type { Uses } from '../parts.js';

export type BuildParts = Uses<
  'record' | 'branch' | 'agents' | 'checks' | 'baseChecker' | 'repository' | 'config' | 'redactor' | 'log' | 'giveWay'
>;

/** What the subtasks of one step share. */
export interface SharedWork extends BuildParts {
  work: Work;
  /** The checks on what attempts are judged against. They run while the first agents do. */
  baseline(): Promise<CheckResult[]>;
  likely(subtask: Subtask): Promise<string[]>;
  /** Ends when the tester has, if one is at work. */
  testing: Promise<unknown>;
  /** A check has failed only because some tests were left out, as it does with a threshold of coverage. */
  needsAllTests?: true;
}

/** An attempt whose diff is in the record, and is waiting for its checks. */
export interface Finished {
  progress: Progress;
  attempt: Attempt;
}

/** What a subtask's diff is measured from: `head`, or for a merge the merged tree with its conflict markers. */
export async function originOf({ repository, branch }: SharedWork, { merge }: Progress, head: string): Promise<string> {
  if (!merge) return head;
  const { tree } = await mergeOf(repository, head, merge.tip);
  return branch.commits.local([head, merge.tip], tree, { subject: 'chore: merge the base, with conflicts' });
}
