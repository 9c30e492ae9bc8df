import { RISK } from '../change/permissions.js';
import { isOff } from '../task/answers.js';
import { permissionsOf } from '../task/work.js';
import type { Round } from './task.js';

/** Why `mode: auto` still waits for a person on the current plan. */
export function gateReason({ proposal, request }: Round): 'untrusted' | 'not-approved' | 'risky' | undefined {
  if (!request?.trusted) return 'untrusted';
  if (!proposal || (proposal.opinion?.verdict !== 'APPROVED' && !isOff(proposal.opinion))) return 'not-approved';
  const risky = permissionsOf(proposal).some(({ kind }) => RISK[kind] !== 'low');
  return risky ? 'risky' : undefined;
}

export const skipsGate = (round: Round): boolean => round.proposal?.auto === true && !gateReason(round);
