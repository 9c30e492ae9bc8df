// The record of one chore. The work that it finds is a task, with an issue and a record of its own.
import type { Found } from '../task/chore.js';
import type { Event } from '../task/events.js';
import { newLedger, present, type Ledger } from './ledger.js';

export interface Reported extends Found {
  /** It holds the config that is the authority for planning this. */
  commit: string;
  issue?: number;
  /** It has been planned, or never will be. */
  isSettled?: boolean;
  /** Its cause is. */
  isGone?: boolean;
}

export type ToPlan = Reported & Required<Pick<Reported, 'issue' | 'ask'>>;

export interface Chore extends Ledger {
  kind: 'chore';
  last?: { at: string; sign?: string };
  /** By id, oldest first. */
  found: Map<string, Reported>;
}

export const newChore = (key: string): Chore => ({ ...newLedger(key), kind: 'chore', found: new Map() });

export function applyToChore(chore: Chore, event: Event): void {
  const { found } = chore;
  switch (event.type) {
    case 'chore-ran':
      chore.last = { at: event.at, sign: event.sign };
      for (const each of event.found) found.set(each.id, { ...found.get(each.id), ...each, commit: event.commit });
      for (const id of event.gone ?? []) present(found.get(id), 'such finding').isGone = true;
      break;
    case 'chore-opened':
      present(unreported(chore)[0], 'finding without an issue').issue = event.issue;
      break;
    case 'chore-settled':
      present(found.get(event.id), 'such finding').isSettled = true;
      break;
    default:
      throw new Error(`A chore has no event ${event.type}.`);
  }
}

/** They get their issues in this order. */
export const unreported = ({ found }: Chore): Reported[] => [...found.values()].filter(({ issue }) => !issue);

export const unplanned = ({ found }: Chore): Reported[] =>
  [...found.values()].filter(({ ask, isSettled, isGone }) => ask && !isSettled && !isGone);
