import { likelyFor } from '../../briefing/write.js';
import type { CheckResult } from '../../change/results.js';
import { patchBetween } from '../../git/diffs.js';
import { withPatches } from '../../git/trees.js';
import type { Subtask } from '../../task/plan.js';
import { nextMove, type Progress } from '../../task/progress.js';
import { readyToStart } from '../../task/schedule.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import {
  attemptChangeOf,
  isComplete,
  mergeDue,
  openNeeds,
  planOf,
  progressIn,
  testerOf,
  type Work,
} from '../../task/work.js';
import { GivingWay } from '../giving-way.js';
import type { Uses } from '../parts.js';
import { noteReport } from '../report.js';
import { answerThreads } from '../threads.js';
import { carryOut } from './attempt.js';
import { Queue } from './queue.js';
import { holdContest } from './rivals.js';
import type { BuildParts, SharedWork } from './shared.js';
import { writeTests } from './tester.js';

export async function execute(
  parts: BuildParts & Uses<'preflight' | 'conversation' | 'server' | 'active' | 'halt'>,
  { work }: StepOf<'execute'>,
): Promise<Stop | undefined> {
  const { record, branch } = parts;
  const [clash] = await Promise.all([branch.nameClash(work), branch.sync(work)]);
  if (clash) return clash;
  if (mergeDue(work)) await branch.fetchBase(work);
  // Work that awaits only its extra turn lands without it, if its agent cannot run.
  const unpaid = progressIn(work).filter((progress) => {
    const move = nextMove(progress);
    return move.do === 'attempt' && !move.improves;
  });
  const stop =
    (await parts.preflight({
      running: unpaid.flatMap(({ subtask }) => subtask.rivals ?? subtask.agent),
      programs: work.terms.programs,
    })) ??
    (unpaid.length > 0 ? await branch.refusedByRules() : undefined) ??
    (await revert(parts, work)) ??
    (await runGraph(parts, work));
  if (stop ?? isComplete(work)) return stop;
  await parts.giveWay();

  const needs = openNeeds(work);
  if (needs.length > 0) return { kind: 'permission', needs };
  await noteReport(record, work);
  await answerThreads(parts, work, record.state.round.pull?.number);
  return { kind: 'subtasks' };
}

/** Each subtask starts the moment that it can, and whatever does not depend on a failure finishes. */
async function runGraph(parts: BuildParts & Uses<'active' | 'halt'>, work: Work): Promise<Stop | undefined> {
  const { active, halt } = parts;
  const rankings = new Map<string, Promise<string[]>>();
  const likely = ({ id, title, description }: Subtask): Promise<string[]> => {
    const ranking = rankings.get(id) ?? likelyFor(parts.repository, work.head, `${title}\n${description}`);
    rankings.set(id, ranking);
    return ranking;
  };
  const baselines = new Map<string, Promise<CheckResult[]>>();
  const baseline = (): Promise<CheckResult[]> => {
    const now = attemptChangeOf(work, work.head);
    const result = baselines.get(now.base) ?? parts.baseChecker.wait(parts.checks, now).then(({ checks }) => checks);
    // A failure of that run is met where its result is used.
    result.catch(() => undefined);
    baselines.set(now.base, result);
    return result;
  };
  const givenWay: GivingWay[] = [];
  // A fault ends the others, which first save what they have.
  const endsEarly = (error: unknown): undefined => {
    if (error instanceof GivingWay) givenWay.push(error);
    else halt.abort(error);
  };
  const testing = startTester(parts, work).catch(endsEarly);
  const shared: SharedWork = { ...parts, work, baseline, testing, likely };
  void baseline();
  const queue = new Queue(shared, active);
  const running = new Map<string, Promise<void>>();
  const resting = new Set<string>();
  const stops: Stop[] = [];
  const start = async (progress: Progress): Promise<void> => {
    const { id } = progress.subtask;
    active.add(id);
    const stop = await finish(shared, queue, progress).catch(endsEarly);
    if (stop) stops.push(stop);
    if (!progress.done) resting.add(id);
    active.delete(id);
    running.delete(id);
  };

  for (;;) {
    if (stops.length === 0 && !halt.signal.aborted)
      for (const progress of readyToStart(work, active, resting)) running.set(progress.subtask.id, start(progress));
    if (running.size === 0) break;
    // Ranking files takes seconds in a large repository, so it is done ahead for the subtasks that come next.
    for (const { subtask, done } of progressIn(work))
      if (!done && [subtask.id, ...subtask.dependsOn].some((id) => active.has(id))) void likely(subtask);
    await Promise.race(running.values());
  }

  const [wait] = await Promise.all([testing, ...rankings.values()]);
  halt.signal.throwIfAborted();
  // A failure or a question is not kept from a person for the tester's sake.
  if (wait && isComplete(work)) stops.push(wait);
  if (givenWay[0] && stops.length === 0) throw givenWay[0];
  return stops[0];
}

async function finish(shared: SharedWork, queue: Queue, progress: Progress): Promise<Stop | undefined> {
  const stop = progress.rivals && !progress.contest ? await holdContest(shared, progress, progress.rivals) : undefined;
  return stop ?? (progress.rivals && !progress.contest?.winner ? undefined : carryOut(shared, queue, progress));
}

async function startTester(parts: BuildParts, work: Work): Promise<Stop | undefined> {
  const agent = testerOf(work);
  const acceptance =
    planOf(work)?.subtasks.flatMap((subtask) => subtask.acceptance) ??
    progressIn(work).flatMap(({ changeRequest, subtask }) => (changeRequest ? subtask.description : []));
  const request = { ...work.request, ...work.request.forTester };
  return agent ? writeTests(parts, { ...work, request, agent, acceptance, mayWait: true }) : undefined;
}

/** `/retry from` undoes commits by adding one, because the branch's history is never rewritten. */
async function revert(parts: BuildParts, work: Work): Promise<Stop | undefined> {
  const { record, branch, repository, log } = parts;
  if (work.toRevert.length === 0) return undefined;
  for (const commit of work.toRevert) {
    await branch.remote.ensure(commit);
    await branch.remote.ensure(await repository.text(['rev-parse', `${commit}^`]));
  }
  const patches = await Promise.all(work.toRevert.map((commit) => patchBetween(repository, commit, `${commit}^`)));
  const undone = await withPatches(repository, work.head, patches);
  if (!undone.ok) {
    log.warn(`Later commits changed the same lines, so the work is redone on top of them: ${undone.conflict}`);
    return record.append({ type: 'reverted' }).then(() => undefined);
  }
  const body = `This reverts ${work.toRevert.map((commit) => commit.slice(0, 12)).join(', ')}.`;
  const commit = await branch.commits.forBranch(work.head, undone.tree, {
    subject: 'revert: take back subtasks to redo them',
    body,
  });
  // If someone else has moved the branch meanwhile, the commits are still to be reverted, on its new head.
  return (
    (await branch.afterPush(work, await branch.push(work, commit, { type: 'reverted', commit }))) ?? revert(parts, work)
  );
}
