// What every record holds, whatever its kind.
import { checkKey, isGreen, type Baseline, type CheckResult } from '../change/results.js';
import type { Attempt } from '../task/attempt.js';
import type { Counsel } from '../task/counsel.js';
import type { Event, EventOf } from '../task/events.js';
import type { Hearing, Moment } from '../task/inbox.js';
import type { Inspection } from '../task/inspection.js';
import type { Lock } from '../task/lock.js';
import type { Picture } from '../task/picture.js';
import type { Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import type { Restraint, Trouble } from '../task/trouble.js';
import type { Proposal } from '../task/work.js';

type News =
  | { kind: 'plan'; proposal: Proposal }
  /** The base's result came after the plan was posted at `comment`. */
  | { kind: 'baseline'; proposal: Proposal; baseline: Baseline; comment: Moment }
  | { kind: 'questions'; asked: EventOf<'asked'> }
  | { kind: 'report'; concluded: EventOf<'concluded'> }
  | { kind: 'trouble'; trouble: Trouble; why: Restraint; base: string }
  | { kind: 'stop'; stop: Stop }
  | { kind: 'inspection-stop'; stop: Stop; inspection: Inspection }
  | { kind: 'explanation'; attempt: Attempt }
  | { kind: 'reply'; replied: EventOf<'replied'> }
  | { kind: 'counsel'; counsel: Counsel }
  | { kind: 'delivered'; repaired?: Trouble };

/** A comment that has to be posted because of an event. */
export type Notice = News & { id: string; posted?: Moment };

export interface Ledger {
  key: string;
  uuid: string;
  opened: string;
  updated: string;
  lock?: Lock;
  hearing?: Hearing;
  /** The ids of the orders that have been dealt with. */
  handled: Set<string>;
  notices: Notice[];
  /** By their ids: the comments that show a plan, as we last wrote them. */
  shown: Map<number, string>;
  /** All that have ended, and the highest number that any has been given. */
  runs: Run[];
  lastRun: number;
  /** The dollars that count against `limits.dailyDollars`, by day. */
  billed: Map<string, number>;
  /** The day on which each run was last heard of, also if it never ended. */
  ranOn: Map<Run, string>;
  /** By address. */
  pictures: Map<string, Picture>;
  /** By `checkKey`. */
  checked: Map<string, CheckResult>;
  /** Failures that were taken out of `checked` to be tried again. They still belong to the evidence. */
  failedBefore: Map<string, CheckResult>;
}

export const newLedger = (key: string): Ledger => ({
  key,
  uuid: '',
  opened: '',
  updated: '',
  handled: new Set(),
  notices: [],
  shown: new Map(),
  runs: [],
  lastRun: 0,
  billed: new Map(),
  ranOn: new Map(),
  pictures: new Map(),
  checked: new Map(),
  failedBefore: new Map(),
});

/** False for an event that belongs to one kind of record. */
export function applyToLedger(ledger: Ledger, event: Event): boolean {
  ledger.updated = event.at;
  if (event.cause) ledger.handled.add(event.cause);
  switch (event.type) {
    case 'opened':
      ledger.uuid = event.uuid;
      ledger.opened = event.at;
      return true;
    case 'claimed':
      if (ledger.lock?.id !== event.claim.id) forgetFailures(ledger);
      ledger.lock = event.claim;
      ledger.hearing = event.hearing ?? ledger.hearing;
      return true;
    case 'released':
      ledger.lock = undefined;
      return true;
    case 'ignored':
      return true;
    case 'replied':
      announce(ledger, { kind: 'reply', replied: event });
      return true;
    case 'posted': {
      const notice = present(
        ledger.notices.findLast(({ id }) => id === event.notice),
        'such notice',
      );
      notice.posted = event.comment;
      if (event.shown) ledger.shown.set(event.comment.id, event.shown);
      return true;
    }
    case 'downloaded':
      for (const picture of event.pictures) ledger.pictures.set(picture.url, picture);
      return true;
    case 'checked':
      ledger.checked.set(checkKey(event.result), event.result);
      return true;
    default:
      return false;
  }
}

/** Records and posted comments hold a notice's id, so the events of a released version must keep giving the same notices. */
export function announce({ uuid, notices }: Ledger, news: News): Notice {
  const id = `${news.kind === 'counsel' ? 'counsel-' : ''}${uuid.slice(0, 8)}-${notices.length + 1}`;
  const notice = { ...news, id };
  notices.push(notice);
  return notice;
}

/**
 * What failed may have been the fault of the machine or the network, in a way that we could not see. So a failure is
 * believed only by the job that met it, and until a person asks for another try.
 */
export function forgetFailures({ checked, failedBefore }: Ledger): void {
  for (const [key, result] of checked) {
    if (isGreen(result)) continue;
    checked.delete(key);
    failedBefore.set(key, result);
  }
}

/** After a new command, what could not be downloaded is tried again. */
export function forgetUnreadPictures({ pictures }: Ledger): void {
  for (const { url, file } of pictures.values()) if (!file) pictures.delete(url);
}

/** Throws for an event that cannot follow the ones before it. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The record holds no ${what} at this point.`);
  return value;
}
