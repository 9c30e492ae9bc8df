// Set-up and the checks are tried on the base while the plan is made, so that a person knows the result before approving.
import { isAllGreen, type Baseline } from '../../change/results.js';
import { withSetupInternet } from '../../change/terms.js';
import { conditionsOf } from '../../evidence/check-runner.js';
import { termsAt } from '../../evidence/terms.js';
import type { StepOf } from '../../task/step.js';
import type { Order } from '../../task/inbox.js';
import type { Stop } from '../../task/stop.js';
import type { Proposal } from '../../task/work.js';
import type { Uses } from '../parts.js';
import { hostsToOpen } from '../setup.js';
import { approvalHash } from './proposal.js';
import { baseIsGone, baseOf, startingPoint } from './starting-point.js';

/** Waits for a result that was not there yet when the plan was posted. */
export async function awaitBaseline(
  parts: Uses<'record' | 'branch' | 'checks' | 'baseChecker' | 'preflight'>,
  { proposal, base }: StepOf<'check-base'>,
): Promise<Stop | undefined> {
  const { baseChecker, checks, branch } = parts;
  const ground = { base, terms: proposal.terms };
  const [stop] = await Promise.all([
    parts.preflight({ programs: proposal.terms.programs }),
    branch.remote.ensure(base),
  ]);
  if (stop) return stop;
  noteBaseline(parts, proposal, base, baseChecker.finished(ground) ?? (await baseChecker.wait(checks, ground)));
  return undefined;
}

/** If set-up was refused a public host, the plan also asks for the internet. */
export function noteBaseline({ record }: Uses<'record'>, proposal: Proposal, base: string, baseline: Baseline): void {
  record.note({ type: 'base-checked', baseline });
  const hosts = hostsToOpen(proposal.terms, baseline.failedSetup);
  if (hosts.length === 0) return;
  const terms = withSetupInternet(proposal.terms);
  record.note({ type: 'amended', terms, hash: approvalHash(proposal.plan, terms), base, hosts });
}

type AmendParts = Uses<'record' | 'branch' | 'config' | 'repository'>;

/** Offers the same plan again if set-up, the checks or the sandbox's settings have changed since it was made. */
export async function amendIfCorrected(
  { record, config, repository }: AmendParts,
  order: Order,
  proposal: Proposal,
  start: string,
  evenIfSame = false,
): Promise<boolean> {
  const terms = await termsAt(repository, config, start);
  const isSame = conditionsOf(proposal.hosts ? withSetupInternet(terms) : terms) === conditionsOf(proposal.terms);
  if (isSame && !evenIfSame) return false;
  record.note({
    type: 'amended',
    terms,
    hash: approvalHash(proposal.plan, terms),
    base: baseOf(record.state, start),
    cause: order.id,
  });
  return true;
}

/** `/retry` on a plan that is waiting. Where the base failed, it is tried again, since it may have been mended. */
export async function amend(
  parts: AmendParts & Uses<'baseChecker'>,
  { order, request, proposal }: StepOf<'amend'>,
): Promise<Stop | undefined> {
  const start = await startingPoint(parts, request);
  if (!start) return baseIsGone(request);
  const hasFailed = proposal.baseline !== undefined && !isAllGreen(proposal.baseline);
  if (await amendIfCorrected(parts, order, proposal, start, hasFailed)) await parts.baseChecker.close();
  else parts.record.note({ type: 'replied', reply: 'awaiting-approval', actor: order.actor, cause: order.id });
  return undefined;
}
