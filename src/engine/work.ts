import { setTimeout as sleep } from 'node:timers/promises';
import { replyId } from '../conversation/conversation.js';
import { WorktreePool } from '../evidence/worktree-pool.js';
import { adviceOn } from '../github/api/errors.js';
import type { View } from '../messages/links.js';
import { badConfig, cannotWrite, replyComment, unreadableRecord } from '../messages/replies.js';
import { isAlive, newLock, RENEW_MS, type LockKind } from '../record/lock.js';
import { RecordRejected, TaskRecord } from '../record/record.js';
import { RECORDS, RecordStore } from '../record/store.js';
import { Meter } from '../steps/meter.js';
import { Halt, seenIn, viewOf, type Context, type Host } from '../steps/parts.js';
import { decide, type Step } from '../task/decide.js';
import type { Stop } from '../task/facts.js';
import type { Inbox, Order } from '../task/inbox.js';
import { emptyState, isPause } from '../task/state.js';
import { messageOf } from '../text/errors.js';
import { redraw } from './board.js';
import { isSlow, quickStep, SLOW_STEPS } from './step.js';
import { POLL_MS, watching } from './watch.js';

/** `problem` is set when the run could not do its job, as against a task that is merely blocked. */
export type WorkResult = View & { problem?: string; taken?: boolean };

const WAIT_MS = 3_000;

/** Reads the record and all that people have said since, and acts until nothing is left. */
export async function work(host: Host, holding: LockKind): Promise<WorkResult> {
  const started = Date.now();
  const task = await openWhenFree(host, holding, started);
  if (!(task instanceof TaskRecord))
    return { state: emptyState(host.key), links: host.conversation.links(undefined), problem: task };
  const workbench = new WorktreePool(host.repository, host.folder);
  const context: Context = {
    ...host,
    task,
    workbench,
    meter: new Meter(task.state),
    active: new Set(),
    showProgress: () => undefined,
    announced: Promise.resolve(),
  };
  const { state } = task;
  const thread = await read(context);

  if (
    !task.head &&
    !thread.orders.some(
      ({ command, authorised, edited }) => ['plan', 'magi'].includes(command.name) && authorised && !edited,
    )
  ) {
    for (const { id, edited } of thread.orders.filter(({ authorised }) => authorised).slice(-3)) {
      await host.conversation.post(replyId(id), replyComment(viewOf(context), edited ? 'edited' : 'no-task'), id);
    }
    return viewOf(context);
  }
  if (decide(state, thread).do === 'rest' && !state.lock && state.notices.every(({ posted }) => posted)) {
    await redraw(context);
    return viewOf(context);
  }

  const claim = newLock(holding, host.config.limits.runMinutes);
  task.note({ type: 'claimed', claim });
  const renew = (): void =>
    void task.append({ type: 'claimed', claim: newLock(holding, 0, claim.id) }).catch(() => undefined);
  const renewal = holding === 'lease' ? setInterval(renew, RENEW_MS) : undefined;
  try {
    const problem = await act(context, thread, started);
    // While the claim stands, the sweep knows that something may be left to say.
    await redraw(context);
    clearInterval(renewal);
    await task.append({ type: 'released' });
    return { ...viewOf(context), problem };
  } catch (error) {
    if (!(error instanceof RecordRejected)) throw error;
    if (error.taken) return { ...viewOf(context), taken: true };
    const problem = cannotWrite(viewOf(context).links, error.message, task.unsavedRuns);
    await host.conversation.post(`cannot-write-${thread.orders.at(-1)?.id ?? ''}`, problem).catch(() => undefined);
    return { ...viewOf(context), problem };
  } finally {
    clearInterval(renewal);
  }
}

/** The task, once no other run holds it; or what is in the way. */
async function openWhenFree(host: Host, holding: LockKind, started: number): Promise<TaskRecord | string> {
  const { repository, remote, key, config, conversation } = host;
  for (let waited = false; ; waited = true) {
    const store = await RecordStore.open(repository, remote, key);
    const task = await TaskRecord.open(store, key, config.timezone);
    if (!(task instanceof TaskRecord)) {
      const problem = unreadableRecord(RECORDS + key, task);
      const { orders } = await conversation.read(emptyState(key));
      await conversation.post(`unreadable-${orders.findLast(({ authorised }) => authorised)?.id ?? ''}`, problem);
      return problem;
    }
    const { lock } = task.state;
    if (!lock || !isAlive(lock, holding)) return task;
    if (holding === 'process' || Date.now() - started > config.limits.runMinutes * 60_000) {
      return `Another run${lock.pid ? ` (process ${lock.pid})` : ''} is working on ${key}. Wait for it, or stop it.`;
    }
    if (!waited) host.log.info(`Another run is working on ${key}. Waiting for it.`);
    await sleep(WAIT_MS, undefined, { signal: host.signal });
  }
}

/** People's text is cleaned and redacted here, once, before it can reach the record. */
async function read(context: Context): Promise<Inbox> {
  const { conversation, task, redactor, configProblems } = context;
  const thread = await conversation.read(task.state);
  // Without the config it is not even known which commands are ours. Stopping is the one thing that is always safe.
  if (configProblems.length > 0) {
    const cancels = thread.orders.filter(({ command }) => command.name === 'cancel');
    for (const { id } of thread.orders.filter(
      (order) => order.authorised && !order.review && !cancels.includes(order),
    )) {
      await conversation.post(replyId(id), badConfig(configProblems, conversation.links(undefined)), id);
    }
    return { ...thread, orders: cancels };
  }
  const clean = async (order: Order): Promise<Order> =>
    'text' in order.command
      ? { ...order, command: { ...order.command, text: await redactor.prose(seenIn(context)(order.command.text)) } }
      : order;
  return { ...thread, orders: await Promise.all(thread.orders.map(clean)) };
}

/** Resolves to a description of the fault, if one ended the run. */
async function act(context: Context, first: Inbox, started: number): Promise<string | undefined> {
  const { task, log } = context;
  let thread = first;
  let readAt = Date.now();
  let shown = false;
  // An earlier run may have died before it could record where its question stands in the conversation.
  if (task.state.notices.some(({ posted }) => !posted)) await redraw(context);
  for (let step = decide(task.state, thread); step.do !== 'rest'; step = decide(task.state, thread)) {
    // A request for changes that met a fault stays waiting, or its text would be lost.
    const cause = 'order' in step && step.do !== 'revise' ? step.order?.id : undefined;
    let stop: Stop | undefined;
    try {
      stop = await perform(context, step, started, goesOn(step) && shown);
      shown = isSlow(step);
    } catch (error) {
      if (error instanceof RecordRejected) throw error;
      stop = stopFor(error, context.redactor.line);
    }
    if (stop) {
      log.info(`Stopped: ${stop.kind}`);
      task.note({ type: 'stopped', stop, cause });
    }
    if (stop?.kind === 'fault') return stop.detail;
    if (stop && (isPause(stop) || context.signal.aborted)) return undefined;
    if (task.state.notices.some(({ posted }) => !posted)) await redraw(context);
    // What people say is heard within one poll, and always before the pull request is opened or the run ends.
    const next = decide(task.state, thread);
    const mayWait = step.do === 'deliver' || (goesOn(next) && next.do !== 'deliver');
    if (!isSlow(step) || (mayWait && Date.now() - readAt < POLL_MS)) continue;
    thread = await read(context);
    readAt = Date.now();
  }
  return undefined;
}

/** These follow another slow step with no change of status. */
const goesOn = (step: Step): boolean => ['review-plan', 'review', 'verify', 'deliver'].includes(step.do);

async function perform(
  context: Context,
  step: Exclude<Step, { do: 'rest' }>,
  started: number,
  isShown: boolean,
): Promise<Stop | undefined> {
  if (!isSlow(step)) return quickStep(context, step);
  const [title, run] = SLOW_STEPS[step.do];
  // The step makes ready meanwhile.
  const announced = isShown ? context.task.save() : redraw(context);
  const [drawn, done] = await Promise.allSettled([
    announced,
    context.log.group(title, () => watching({ ...context, announced }, started, run)),
  ]);
  if (drawn.status === 'rejected') throw drawn.reason;
  if (done.status === 'rejected') throw done.reason;
  return done.value;
}

function stopFor(error: unknown, redact: (text: string) => string): Stop | undefined {
  if (!(error instanceof Halt))
    return { kind: 'fault', detail: redact([messageOf(error), adviceOn(error)].filter(Boolean).join('\n')) };
  if (error.why === 'asked') return undefined;
  return error.why === 'cancelled' ? { kind: 'cancelled', how: 'signal' } : { kind: error.why };
}
