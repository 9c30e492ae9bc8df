// Rivals attempt a subtask side by side, in rounds of one attempt each, until a round has one that passes.
import { allDone } from '../../async/all-done.js';
import { Stragglers } from '../../async/stragglers.js';
import type { Attempt } from '../../task/attempt.js';
import { pendingAttempts, triesOf, type Progress } from '../../task/progress.js';
import { attemptsLeft } from '../../task/retry.js';
import { choose } from '../../task/rivals.js';
import type { Run } from '../../task/run.js';
import type { Stop } from '../../task/stop.js';
import { assess } from './assess.js';
import { runExecutor } from './attempt.js';
import { hasPassed, standingsOf, type Entrant } from './compare.js';
import { setAside } from './land.js';
import type { SharedWork } from './shared.js';
import { stage } from './stage.js';

/** Records the comparison, unless a stop comes before any rival has passed. */
export async function holdContest(
  live: SharedWork,
  { subtask }: Progress,
  rivals: readonly Progress[],
): Promise<Stop | undefined> {
  // Other subtasks may land meanwhile, and all rivals must be compared on the same head.
  const shared = { ...live, work: { ...live.work } };
  const { attempts: limit } = shared.work.terms.limits;
  for (let round = Math.max(1, ...rivals.map((rival) => used(rival, limit))); ; round++) {
    const stragglers = new Stragglers();
    const entrants = await allDone(rivals.map((rival) => playRound(shared, rival, round, stragglers))).finally(
      stragglers.close,
    );
    shared.checks.signal.throwIfAborted();
    const isSettled = entrants.some(({ held }) => hasPassed(held));
    const stop = entrants.find((entrant) => entrant.stop)?.stop;
    if (!isSettled && stop) return stop;
    if (!isSettled && round < limit) continue;
    const standings = await standingsOf(shared, entrants);
    await shared.record.append({ type: 'compared', subtask: subtask.id, standings, winner: choose(standings)?.winner });
    return undefined;
  }
}

const used = (rival: Progress, limit: number): number => limit - attemptsLeft(triesOf(rival), limit);

/** How long an attempt's agent ran, with the turn that a repair turn went on from. */
function msOf({ run, subtask, rival, number }: Attempt, runs: readonly Run[]): number {
  const first = runs.findLast(
    ({ work, repair }) => !repair && work?.subtask === subtask && work.rival === rival && work.attempt === number,
  );
  return run.ms + (run.repair ? (first?.ms ?? 0) : 0);
}

async function playRound(shared: SharedWork, rival: Progress, round: number, stragglers: Stragglers): Promise<Entrant> {
  const { signal } = stragglers;
  for (;;) {
    const attempt = pendingAttempts(rival).at(-1);
    if (attempt) {
      const staged = await stage(shared, { progress: rival, attempt }, [], 'local');
      const outcome = staged.kind === 'staged' ? await assess(shared, [staged]) : staged;
      if (outcome.kind === 'rejected') await setAside(shared, attempt, outcome);
      else {
        const held = { staged: staged.kind === 'staged' ? staged : undefined, outcome };
        if (hasPassed(held)) stragglers.oneHasFinished(msOf(attempt, shared.record.state.runs));
        return { rival, held };
      }
    }
    const tries = triesOf(rival);
    const needsRepair = tries.at(-1)?.failure === 'malformed';
    if (signal.aborted || (used(rival, shared.work.terms.limits.attempts) >= round && !needsRepair)) return { rival };
    const turn = await shared.agents.nextTurn(rival.subtask.agent, tries, true);
    const stop = turn.ok ? await runExecutor(shared, rival, { ...turn.next, signal }) : turn.stop;
    if (stop ?? !turn.ok) return { rival, stop };
  }
}
