// What a task knows of the pull requests that it has given evidence for. An inspection leaves the task's round as it is.
import type { Acceptance } from '../change/acceptance.js';
import type { Opinion } from '../task/answers.js';
import type { Event } from '../task/events.js';
import type { CommitStatus, Inspected, Inspection } from '../task/inspection.js';
import { isPause } from '../task/stop.js';
import { countRuns, liftStop, newEffort, type Effort } from './effort.js';
import { announce, forgetFailures, present, type Ledger } from './ledger.js';

interface UnderWay extends Effort {
  inspection: Inspection;
  /** Kept as soon as it is given, so that it is paid for once. */
  opinion?: Opinion;
  /** Once this is there, it only remains to be shown. */
  result?: Inspected;
}

export interface Inspections {
  current?: UnderWay;
  /** The last one that gave evidence, and a later one that was given up. */
  last?: Inspected;
  givenUp?: Inspection;
  /** These two are by pull request. */
  acceptances: Map<number, Acceptance[]>;
  statuses: Map<number, CommitStatus>;
}

export const newInspections = (): Inspections => ({ acceptances: new Map(), statuses: new Map() });

/** Oldest first. */
export const acceptancesOn = ({ acceptances }: Inspections, pull: number): Acceptance[] => acceptances.get(pull) ?? [];

export function beginInspection(ledger: Ledger, all: Inspections, inspection: Inspection): void {
  const { pull, head, request, acceptance } = inspection;
  // A second `/verify` of the same head asks for another try.
  if (head === all.last?.head && !acceptance && !request) forgetFailures(ledger);
  if (acceptance) all.acceptances.set(pull, [...acceptancesOn(all, pull), acceptance]);
  all.current = { ...newEffort(), inspection };
  all.givenUp = undefined;
}

/** A run whose runner was lost has been paid for all the same. */
function end(ledger: Ledger, all: Inspections): void {
  const { current } = all;
  ledger.runs.push(...(current?.unfinished.values() ?? []));
  all.givenUp = current?.result ? undefined : current?.inspection;
  all.current = undefined;
}

/** False for an event that is not about an inspection under way. */
export function applyToInspection(ledger: Ledger, all: Inspections, event: Event): boolean {
  const { current } = all;
  if (!current) return false;
  const { inspection } = current;
  switch (event.type) {
    case 'spending':
    case 'ran':
      countRuns(ledger, current, event);
      break;
    case 'inspection-reviewed':
      current.opinion = event.opinion;
      break;
    case 'inspected': {
      const { evidence, opinion, accepted = inspection.acceptance ? [inspection.acceptance] : [], reruns } = event;
      const earlier = all.last?.pull === inspection.pull ? all.last.review : undefined;
      const review = opinion ? { commit: inspection.head, opinion } : earlier;
      all.last = current.result = { ...inspection, evidence, review, accepted, reruns };
      break;
    }
    case 'inspection-shown':
      present(current.result, 'evidence').shown = event.comment;
      end(ledger, all);
      break;
    case 'stopped':
      // When the record could not be written, the comment came first.
      if (event.stop.kind !== 'unsaved') announce(ledger, { kind: 'inspection-stop', stop: event.stop, inspection });
      if (isPause(event.stop)) current.stop = event.stop;
      else end(ledger, all);
      break;
    case 'resumed':
      liftStop(current);
      break;
    default:
      return false;
  }
  return true;
}
