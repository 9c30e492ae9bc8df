import type { Acceptance } from '../change/acceptance.js';
import type { Grant } from '../change/permissions.js';
import type { State } from './state.js';

/** What people have allowed one commit to do as the head of our work. */
export const grantsFor = ({ work }: State, head: string): Grant[] =>
  work?.head === head ? [...work.oldGrants, ...work.grants] : [];

/** Oldest first. */
export const acceptancesOn = ({ acceptances }: State, pull: number): Acceptance[] => acceptances.get(pull) ?? [];
