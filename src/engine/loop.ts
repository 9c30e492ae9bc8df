import { decide } from '../decide/decide.js';
import { movedWork } from '../decide/round.js';
import { RecordRejected } from '../record/record.js';
import { CannotGoOn, TaskBranch } from '../steps/branch.js';
import { GivingWay } from '../steps/giving-way.js';
import type { Inbox } from '../task/inbox.js';
import type { Step, StepOf } from '../task/step.js';
import { isPause, type Stop } from '../task/stop.js';
import { messageOf } from '../text/errors.js';
import { postNotices } from './board.js';
import type { Engine } from './engine.js';
import { Halt, type Host } from './host.js';
import { readInbox, takeIn, withTroubles } from './inbox.js';
import { SLOW_STEPS, takeStep, type Action } from './steps.js';
import { POLL_MS, watching } from './watch.js';

/** Steps that wait, approve, publish, or pay for a review of work that may have been rejected. They are taken only on an inbox that is up to date. */
const READS_FIRST: readonly Step['do'][] = ['rest', 'check-base', 'approve', 'review', 'deliver', 'withdraw'];

/** Takes one step at a time until nothing is left, or until this run has to end. Resolves to the stop that ended it. */
export async function loop(engine: Engine, first: Inbox): Promise<Stop | undefined> {
  const { host, record } = engine;
  let inbox = first;
  let readAt = Date.now();
  // An earlier run may have died before it recorded its plan's comment. Approvals and edits are measured against that.
  let mayBeBehind = record.state.notices.some(({ posted }) => !posted);
  await postNotices(engine);
  if (record.holds('task')) {
    const moved = movedWork(record.state, inbox);
    if (moved) await new TaskBranch(host, record).follow(moved);
  }
  for (;;) {
    const step = decide(record.state, inbox);
    // People may have spoken during a slow step. Between quick steps GitHub is not asked each time.
    if (mayBeBehind && (READS_FIRST.includes(step.do) || Date.now() - readAt >= POLL_MS)) {
      [inbox, readAt, mayBeBehind] = [await readInbox(host, record.state), Date.now(), false];
      continue;
    }
    if (step.do === 'rest') return undefined;
    const stop = await perform(engine, step).catch((error: unknown) => reasonFor(host, error));
    engine.polled = undefined;
    if (stop && 'orders' in stop) {
      // What ended the step is acted on, even if GitHub no longer shows it. Or the step would be paid for again.
      [inbox, readAt, mayBeBehind] = [await takeIn(host, record.state, stop), Date.now(), false];
      continue;
    }
    if (stop) {
      host.log.info(`Stopped: ${stop.kind}`);
      record.note({ type: 'stopped', stop, cause: orderAnsweredBy(step) });
      if (stop.kind === 'fault' || isPause(stop) || host.signal.aborted) return stop;
    }
    await postNotices(engine);
    // CI that was started again is running, and the base may have moved while we worked.
    if (step.do === 'shepherd') inbox = { ...inbox, troubles: inbox.troubles?.filter((each) => each !== step.trouble) };
    if (step.do === 'deliver') inbox = await withTroubles(host, record.state, inbox, true);
    mayBeBehind ||= step.do in SLOW_STEPS && step.do !== 'deliver';
  }
}

async function perform(engine: Engine, step: StepOf<Action>): Promise<Stop | undefined> {
  const halt = new AbortController();
  const run = (): Promise<Stop | undefined> => takeStep(engine, halt, step);
  const title = SLOW_STEPS[step.do];
  if (!title) return run();
  // This pushes the lock, so a token that may not push is found out before anything is spent.
  if (engine.record.hasNews) await engine.record.save();
  return engine.host.log.group(title, () => watching(engine, halt, run));
}

/** A request for changes is not among these. If its step fails, it stays in the inbox, or its text would be lost. */
const orderAnsweredBy = (step: Step): string | undefined =>
  'order' in step && step.do !== 'request-changes' && step.do !== 'revise-plan' ? step.order?.id : undefined;

async function reasonFor({ redactor, server }: Host, error: unknown): Promise<Stop | Inbox> {
  if (error instanceof RecordRejected) throw error;
  if (error instanceof CannotGoOn) return error.stop;
  if (error instanceof GivingWay) return error.to;
  if (!(error instanceof Halt)) {
    const detail = [messageOf(error), server?.adviceOn(error)].filter(Boolean).join('\n');
    return { kind: 'fault', detail: redactor.line(detail) };
  }
  const { why } = error;
  const run = 'kind' in why && why.kind === 'interrupted' ? why.run : undefined;
  return run !== undefined && (await server?.wasCancelled(run)) ? { kind: 'cancelled', how: 'signal' } : why;
}
