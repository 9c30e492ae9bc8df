// Turns an attempt into a commit, and applies the rules that need no run.
import { isWorkflow, pathsOf } from '../../change/files.js';
import { missingGrants, needsOf, type Need } from '../../change/permissions.js';
import type { Finding } from '../../change/results.js';
import { setupHasExtras } from '../../change/terms.js';
import { changesBetween, undoing, type FileChange } from '../../git/diffs.js';
import { stillConflicted } from '../../git/merge.js';
import { withEntries, withPatches } from '../../git/trees.js';
import type { Attempt, AttemptOutcome, Rejection } from '../../task/attempt.js';
import { subjectFor } from '../../task/subject.js';
import { progressIn } from '../../task/work.js';
import { escapingLinks } from './inspect.js';
import { originOf, type Finished, type SharedWork } from './shared.js';
import { mayAsk, newlyWeakened, rejectionFor } from './weakening.js';

/** An attempt as a commit that is not pushed yet. `commit` is `parent` when nothing is left to commit. */
export interface Staged extends Finished {
  kind: 'staged';
  parent: string;
  commit: string;
  changes: FileChange[];
  /** The permissions that its diff needs, granted or not. */
  needs: Need[];
  /** What the test guardian objects to, and no grant allows. */
  forbidden: Finding[];
}

/** Why an attempt does not go on the branch now. */
export type SetAside = Extract<AttemptOutcome, { kind: 'rejected' | 'needs-permission' | 'unproven' }>;
type Rejected = Extract<SetAside, { kind: 'rejected' }>;

export const touchesWorkflow = (change: FileChange): boolean => pathsOf([change]).some(isWorkflow);

export const rejected = (rejection: Rejection): Rejected => ({ kind: 'rejected', rejection });

/** Puts the attempt on the branch's head, after the commits `below`. The branch is left alone. */
export async function stage(
  shared: SharedWork,
  finished: Finished,
  below: readonly Staged[],
  use: 'forBranch' | 'local' = 'forBranch',
): Promise<Staged | SetAside> {
  const { repository, branch, work } = shared;
  const { progress, attempt } = finished;
  const head = below.at(-1)?.commit ?? work.head;
  const { subtask, merge } = progress;
  const { run } = attempt;
  const applied = await applyTo(shared, head, await originOf(shared, progress, head), attempt);
  if (applied.kind === 'rejected') return applied;
  let { tree, changes } = applied;
  if (attempt.withheld) {
    tree = await withEntries(repository, tree, undoing(changes.filter(touchesWorkflow)));
    changes = changes.filter((change) => !touchesWorkflow(change));
  }
  if (merge) {
    const marked = await stillConflicted(repository, tree, merge.files);
    if (marked.length > 0)
      return rejected({ kind: 'refused', detail: `Conflict markers are left in ${marked.join(', ')}.` });
    // A file that is now the same as on the base was changed there and not by the agent, so it needs no permission.
    const ours = new Set(pathsOf(await changesBetween(repository, merge.tip, tree)));
    changes = changes.filter(({ path }) => ours.has(path));
  } else if (changes.length === 0)
    return { kind: 'staged', ...finished, parent: head, commit: head, changes, needs: [], forbidden: [] };
  const links = await escapingLinks(repository, tree, changes);
  if (links.length > 0)
    return rejected({ kind: 'refused', detail: `A link leaves the repository: ${links.join(', ')}.` });

  const weakened = await newlyWeakened(shared, head, tree);
  const forbidden = weakened.filter(({ permitted }) => !permitted);
  // Only a run can show that a test which seems to be gone is somewhere else.
  const mayBeElsewhere = async (): Promise<boolean> =>
    forbidden.every(({ test }) => test !== undefined) && (await shared.baseline()).some(({ tests }) => tests);
  if (forbidden.length > 0 && !mayAsk(work, finished) && !(await mayBeElsewhere()))
    return rejected(rejectionFor(forbidden));

  const earlierFiles = [
    ...progressIn(work).flatMap(({ done }) => done?.files ?? []),
    ...below.flatMap((staged) => staged.changes.map(({ path }) => path)),
  ];
  const needs: Need[] = [
    ...needsOf(changes, work.terms.policy, earlierFiles),
    { kind: 'weaken-tests', paths: weakened.flatMap(({ file, permitted }) => (permitted ? file : [])) },
  ];
  // Manifests can name scripts, and those would have set-up's internet and secrets. So this cannot wait for the checks.
  const early = missingGrants(needs, work.grants).missing;
  if (setupHasExtras(work.terms.sandbox) && early.some(({ kind }) => kind === 'install'))
    return { kind: 'needs-permission', needs: early };

  const commit = await branch.commits[use](merge ? [head, merge.tip] : head, tree, {
    subject: subjectFor(finished, pathsOf(changes)),
    kind: subtask.kind,
    body: run.result?.summary,
    agent: run.model ? `${run.agent} (${run.model})` : run.agent,
  });
  return { kind: 'staged', ...finished, parent: head, commit, changes, needs, forbidden };
}

async function applyTo(
  { record, repository }: SharedWork,
  head: string,
  origin: string,
  { run: { work } }: Attempt,
): Promise<{ kind: 'applied'; tree: string; changes: FileChange[] } | Rejected> {
  // On the machine that made it, and on the same head, the tree is there already.
  const made =
    work.parent === head && work.tree && (await changesBetween(repository, origin, work.tree).catch(() => undefined));
  if (made && work.tree) return { kind: 'applied', tree: work.tree, changes: made };
  const [patch] = work.diff ? await record.read([work.diff]) : [Buffer.alloc(0)];
  if (!patch) return rejected({ kind: 'refused', detail: 'Its diff is missing from the record.' });
  const applied = await withPatches(repository, origin, [patch]);
  if (!applied.ok) return rejected({ kind: 'conflict', detail: applied.conflict });
  return { kind: 'applied', tree: applied.tree, changes: await changesBetween(repository, origin, applied.tree) };
}
