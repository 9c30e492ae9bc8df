import { acceptanceBy, type Grant } from '../change/permissions.js';
import type { State } from './state.js';

/** What people have allowed one commit to do: as the head of our work, or by accepting it. */
export function grantsFor({ work, acceptances }: State, head: string): Grant[] {
  const accepted = acceptances.get(head);
  return [
    ...(work?.head === head ? [...work.oldGrants, ...work.grants] : []),
    ...(accepted ? [acceptanceBy(accepted)] : []),
  ];
}
