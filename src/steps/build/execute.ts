import { baselineOf } from '../../evidence/check.js';
import { patchBetween } from '../../git/diffs.js';
import { withPatches } from '../../git/trees.js';
import { mutex } from '../../record/mutex.js';
import type { Stop } from '../../task/facts.js';
import type { Subtask } from '../../task/plan.js';
import { isComplete, openNeeds, pendingAttempt } from '../../task/progress.js';
import { toStart } from '../../task/schedule.js';
import { mergeDue, present, workOf } from '../../task/state.js';
import { afterPush, commitOn, fetchBase, pushBranch, syncBranch } from '../branch.js';
import { likelyFor } from '../brief.js';
import type { Context } from '../parts.js';
import { branchInTheWay, preflight, refusedByRules } from '../preflight.js';
import { noteReport } from '../report.js';
import { answerThreads } from '../threads.js';
import { carryOut } from './attempt.js';

/** Runs the graph: each subtask starts the moment that it can, and whatever is independent of a failure finishes. */
export async function execute(outer: Context): Promise<Stop | undefined> {
  const work = workOf(outer.task.state);
  const [inTheWay] = await Promise.all([branchInTheWay(outer), syncBranch(outer)]);
  if (inTheWay) return inTheWay;
  if (mergeDue(work)) await fetchBase(outer);
  const unpaid = [...work.subtasks.values()].filter((progress) => !progress.done && !pendingAttempt(progress));
  const needs = { agents: [], running: unpaid.map(({ subtask }) => subtask.agent), programs: work.terms.programs };
  const unready =
    (await preflight(outer, needs)) ??
    (unpaid.length > 0 ? await refusedByRules(outer) : undefined) ??
    (await revert(outer));
  if (unready) return unready;

  // One subtask's fault ends the others, which first save what they have.
  const ending = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, ending.signal]) };
  const rankings = new Map<string, Promise<string[]>>();
  const likely = ({ id, title, description }: Subtask): Promise<string[]> => {
    const ranking = rankings.get(id) ?? likelyFor(context, work.head, `${title}\n${description}`);
    rankings.set(id, ranking);
    return ranking;
  };
  const crew = { baseline: baselineOf(context), inTurn: mutex(), likely };
  const baselineOver = crew.baseline.catch(() => undefined);
  const subtasks = [...work.subtasks.values()].map(({ subtask }) => subtask);
  const running = new Map<string, Promise<void>>();
  const resting = new Set<string>();
  const stops: Stop[] = [];
  const start = async (id: string): Promise<void> => {
    const progress = present(work.subtasks.get(id), id);
    context.active.add(id);
    try {
      const stop = await carryOut(context, progress, crew);
      if (stop) stops.push(stop);
      if (!progress.done) resting.add(id);
    } catch (error) {
      ending.abort(error);
    }
    context.active.delete(id);
    running.delete(id);
  };

  for (;;) {
    const done = new Set(subtasks.filter(({ id }) => work.subtasks.get(id)?.done).map(({ id }) => id));
    const held = new Set([...work.subtasks].filter(([, progress]) => pendingAttempt(progress)?.held).map(([id]) => id));
    const situation = { done, running: new Set(running.keys()), resting, held, parallel: work.terms.limits.parallel };
    // Nothing else is built on a branch that conflicts with its base.
    const due = mergeDue(work);
    if (stops.length === 0 && !context.signal.aborted)
      for (const { id } of toStart(due ? [due.subtask] : subtasks, situation)) running.set(id, start(id));
    if (running.size === 0) break;
    context.showProgress();
    // While these work, files are ranked for those that come next.
    const next = subtasks.filter(({ id, dependsOn }) => !done.has(id) && dependsOn.some((other) => running.has(other)));
    for (const subtask of [...subtasks.filter(({ id }) => running.has(id)), ...next]) void likely(subtask);
    await Promise.race(running.values());
  }

  const cutShort: unknown = context.signal.reason;
  if (!isComplete(work)) ending.abort();
  await Promise.all([baselineOver, ...rankings.values()]);
  if (cutShort) context.signal.throwIfAborted();
  if (stops.length > 0 || isComplete(work)) return stops[0];
  const needed = openNeeds(work);
  if (needed.length > 0) return { kind: 'permission', needs: needed };
  await noteReport(context);
  await answerThreads(outer, outer.task.state.pull?.number);
  return { kind: 'subtasks' };
}

/** `/retry from` undoes commits by adding one, because the branch's history is never rewritten. */
async function revert(context: Context): Promise<Stop | undefined> {
  const { repository } = context;
  const work = workOf(context.task.state);
  while (work.toRevert.length > 0) {
    for (const commit of work.toRevert) await context.remote.ensure(commit);
    const patches = await Promise.all(work.toRevert.map((commit) => patchBetween(repository, commit, `${commit}^`)));
    const undone = await withPatches(repository, work.head, patches);
    if ('conflict' in undone) {
      context.log.warn(
        `Later commits changed the same lines, so the work is redone on top of them: ${undone.conflict}`,
      );
      await context.task.append({ type: 'reverted' });
      break;
    }
    const body = `This reverts ${work.toRevert.map((commit) => commit.slice(0, 12)).join(', ')}.`;
    const commit = await commitOn(context, work.head, undone.tree, {
      subject: 'revert: take back subtasks to redo them',
      body,
    });
    const stop = await afterPush(context, await pushBranch(context, commit, { type: 'reverted', commit }));
    if (stop) return stop;
  }
  return undefined;
}
