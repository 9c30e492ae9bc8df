// The record of one chore. The work that it finds is a task, with an issue and a record of its own.
import type { Event } from '../task/events.js';
import { newLedger, present, type Ledger } from './ledger.js';

export interface Chore extends Ledger {
  kind: 'chore';
  /** `number` counts its runs. `output` is absent when there was nothing to do. */
  last?: { at: string; number: number; commit: string; output?: string; issue?: number };
}

export const newChore = (key: string): Chore => ({ ...newLedger(key), kind: 'chore' });

export function applyToChore(chore: Chore, event: Event): void {
  if (event.type === 'chore-ran')
    chore.last = { at: event.at, number: (chore.last?.number ?? 0) + 1, commit: event.commit, output: event.output };
  else if (event.type === 'chore-opened') present(chore.last, 'run of a chore').issue = event.issue;
  else throw new Error(`A chore has no event ${event.type}.`);
}
