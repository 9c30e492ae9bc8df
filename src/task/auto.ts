import { RISK } from '../change/permissions.js';
import { isOff } from './answers.js';
import type { State } from './state.js';
import { permissionsOf } from './work.js';

/** Why `mode: auto` still waits for a person on the current plan. */
export function gateReason({ proposal, request }: State): 'untrusted' | 'not-approved' | 'risky' | undefined {
  if (!request?.trusted) return 'untrusted';
  if (!proposal || (proposal.opinion?.verdict !== 'APPROVED' && !isOff(proposal.opinion))) return 'not-approved';
  const risky = permissionsOf(proposal).some(({ kind }) => RISK[kind] !== 'low');
  return risky ? 'risky' : undefined;
}

export const skipsGate = (state: State): boolean => state.proposal?.auto === true && !gateReason(state);
