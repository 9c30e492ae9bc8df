import { setTimeout as sleep } from 'node:timers/promises';
import { replyId, viewOf } from '../conversation/conversation.js';
import { awaitsPerson, decide } from '../decide/decide.js';
import { movedWork } from '../decide/round.js';
import { BaseChecker } from '../evidence/baseline.js';
import { Worktrees } from '../evidence/worktrees.js';
import { blockedSecrets } from '../git/push-protection.js';
import type { View } from '../messages/links.js';
import { replyComment, unreadableRecord } from '../messages/replies.js';
import { isAlive, newLock, RENEW_MS, type LockKind } from '../record/lock.js';
import { Pace } from '../record/pace.js';
import { RecordRejected, TaskRecord } from '../record/record.js';
import { asKind, effortIn, emptyState, type States, type Worked } from '../state/state.js';
import type { Task } from '../state/task.js';
import { Activity } from '../steps/activity.js';
import { Spending } from '../steps/spending.js';
import { isQuestion } from '../task/command.js';
import type { Order } from '../task/inbox.js';
import { showStatus, syncBoard } from './board.js';
import type { Engine } from './engine.js';
import type { Host } from './host.js';
import { readInbox } from './inbox.js';
import { loop } from './loop.js';
import { afterRefusal, saveStop } from './unsaved.js';

/** `problem` is set when the run could not do its job, as against a task that is merely blocked. It has been posted. */
export type WorkResult<S extends Worked = Task> = View<S> & { problem?: string; taken?: boolean };

const WAIT_MS = 3_000;
/** For a push. A lease must not run out meanwhile, and the user's own repository needs no sparing. */
const LONGEST_WAIT_MS: Record<LockKind, number> = { job: 60_000, lease: RENEW_MS, process: 0 };

/**
 * Reads the record and all that people have said since, takes the lock, and acts until nothing is left. A host that calls
 * this again in one process passes the same `worktrees`, which keeps the base's set-up and caches.
 */
export async function work<K extends Worked['kind']>(
  host: Host,
  kind: K,
  lockKind: LockKind,
  worktrees = new Worktrees(host.repository, host.folder, host.caches),
): Promise<WorkResult<States[K]>> {
  const { conversation, started = Date.now() } = host;
  const opened = await openWhenFree(host, kind, lockKind, started);
  if (!opened.ok)
    return { state: emptyState(kind, host.key), links: conversation.links(undefined), problem: opened.problem };
  const { record } = opened;
  const { state } = record;
  const baseChecker = new BaseChecker();
  const engine: Engine = {
    host,
    record,
    worktrees,
    baseChecker,
    spending: new Spending(host, record),
    activity: new Activity(),
    sessions: new Map(),
    searched: new Map(),
    active: new Set(),
    started,
  };
  const view = (): View<States[K]> => viewOf(conversation, record);
  const inbox = await readInbox(host, state);

  // No record is made for an issue that nobody has asked to be planned.
  if (!record.head && !inbox.orders.some(startsTask)) {
    for (const { id, edited } of inbox.orders.filter(({ authorised }) => authorised).slice(-3))
      await conversation.post(replyId(id), replyComment(view(), { reply: edited ? 'edited' : 'no-task' }), {
        cause: id,
      });
    return view();
  }
  if (awaitsPerson(state, inbox)) {
    if (effortIn(state).stop?.kind !== 'unsaved') await saveStop(record, 'An earlier run could not write the record.');
    await showStatus(engine);
    return view();
  }
  const isAtRest = decide(state, inbox).do === 'rest' && !(record.holds('task') && movedWork(record.state, inbox));
  if (isAtRest && !state.lock && state.notices.every(({ posted }) => posted)) {
    await syncBoard(engine);
    return view();
  }

  const lock = newLock(lockKind, host.config.limits.runMinutes);
  record.pacing = { pace: new Pace(LONGEST_WAIT_MS[lockKind]), hurry: host.signal };
  // This is the person's act that `awaitsPerson` waited for.
  record.note({
    type: 'claimed',
    claim: lock,
    hearing: inbox.hearing,
    cause: inbox.unsaved && !state.handled.has(inbox.unsaved.id) ? inbox.unsaved.id : undefined,
  });
  const renew = (): void =>
    void record.append({ type: 'claimed', claim: newLock(lockKind, 0, lock.id) }).catch(() => undefined);
  const renewal = lockKind === 'lease' ? setInterval(renew, RENEW_MS) : undefined;
  try {
    const stop = await loop(engine, inbox).finally(() => baseChecker.close());
    // Before the lock is released: if this run dies here, the lock tells the sweep that a comment may be missing.
    await syncBoard(engine);
    clearInterval(renewal);
    await record.append({ type: 'released' });
    return { ...view(), problem: stop?.kind === 'fault' ? stop.detail : undefined };
  } catch (error) {
    if (!(error instanceof RecordRejected)) throw error;
    if (error.taken) return { ...view(), taken: true };
    clearInterval(renewal);
    // A stranger's comment may be the cause, and must not stop a task. Nothing has been paid for, so the run begins again.
    if (!host.redactor.isWary && blockedSecrets(error.message) && !engine.spending.hasBegun)
      return await work({ ...host, redactor: { ...host.redactor, isWary: true } }, kind, lockKind, worktrees);
    const { problem, saved } = await afterRefusal(engine, lock, error);
    if (saved) await showStatus({ ...engine, record: saved, active: new Set() }).catch(() => undefined);
    const shown = viewOf(conversation, saved ?? record);
    return { ...shown, state: asKind(shown.state, kind), problem };
  } finally {
    clearInterval(renewal);
    await worktrees.close();
  }
}

const startsTask = ({ command, authorised, edited, pull }: Order): boolean =>
  (['plan', 'fix', 'verify', 'review'].includes(command.name) || isQuestion(command) || pull !== undefined) &&
  authorised &&
  !edited;

/** The record, once no other run has its lock; or what is in the way. */
async function openWhenFree<K extends Worked['kind']>(
  host: Host,
  kind: K,
  lockKind: LockKind,
  started: number,
): Promise<{ ok: true; record: TaskRecord<States[K]> } | { ok: false; problem: string }> {
  const { key, config, conversation } = host;
  for (let waited = false; ; waited = true) {
    const opened = await TaskRecord.open(host, key, kind, config.timezone);
    if (!opened.ok) {
      const problem = unreadableRecord(opened);
      const { orders } = await conversation.read(emptyState(kind, key));
      await conversation.post(`unreadable-${orders.findLast(({ authorised }) => authorised)?.id ?? ''}`, problem);
      return { ok: false, problem };
    }
    const { lock } = opened.record.state;
    if (!lock || !isAlive(lock, lockKind)) return opened;
    if (lockKind === 'process' || Date.now() - started > config.limits.runMinutes * 60_000) {
      const other = `Another run${lock.pid ? ` (process ${lock.pid})` : ''}`;
      const problem = `${other} is working on ${key}. Wait for it, or stop it.`;
      if (lockKind === 'process') return { ok: false, problem };
      throw new Error(problem);
    }
    if (!waited) host.log.info(`Another run is working on ${key}. Waiting for it.`);
    await sleep(WAIT_MS, undefined, { signal: host.signal });
  }
}
