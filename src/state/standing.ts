// Which results still speak for a task.
import type { Evidence } from '../change/results.js';
import type { Event } from '../task/events.js';
import type { Task } from './task.js';

/** Where the latest evidence came from, after this event. Once more is asked for or the code moves, there is none. */
export function latestAfter(event: Event, { latest: before, inspections: { statuses } }: Task): Task['latest'] {
  switch (event.type) {
    case 'verified':
      return 'work';
    case 'delivered':
      return event.pull && statuses.get(event.pull.number)?.withdrawn ? undefined : 'work';
    case 'inspected':
      return 'inspection';
    case 'requested':
    case 'fixing':
    case 'feedback':
    case 'inspecting':
    case 'merging':
    case 'integrated':
    case 'moved':
      return undefined;
    case 'resumed':
      return event.by?.redo.length ? undefined : before;
    case 'status-set':
      return event.status.withdrawn ? undefined : before;
    default:
      return before;
  }
}

/** The evidence for what was last asked for, if that got so far. */
export const currentEvidence = ({ latest, round, inspections }: Task): Evidence | undefined =>
  latest && (latest === 'work' ? round.work : inspections.last)?.evidence;
