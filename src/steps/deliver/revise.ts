import { commandsOf, termsFor } from '../../change/terms.js';
import { termsAt } from '../../evidence/terms.js';
import { mergeOf } from '../../git/merge.js';
import { FORK_HAS_MOVED } from '../../messages/replies.js';
import { codeIn } from '../../state/code.js';
import { MEND_CI } from '../../state/replay-trouble.js';
import { ownsChange } from '../../task/onto.js';
import type { Merge } from '../../task/request.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import { isComplete, mergeDue, type Work } from '../../task/work.js';
import type { Uses } from '../parts.js';
import { handOverRemarks } from '../plan/remarks.js';
import { BadRequest, withNews } from '../request-text.js';
import { changeRequestFor, holdsWork, takesAll } from './wishes.js';

type ReviseParts = Uses<'record' | 'branch' | 'repository' | 'server'>;
type RequestParts = ReviseParts & Uses<'redactor' | 'conversation' | 'agents'>;

/** Records a request for changes to the pull request, with all that its executor will be told. */
export async function requestChanges(parts: RequestParts, step: StepOf<'request-changes'>): Promise<undefined> {
  // After any other failure the order stays in the inbox, or its text would be lost.
  await takeChanges(parts, step).catch((error: unknown) => {
    if (!(error instanceof BadRequest)) throw error;
    const { actor, id: cause } = step.order;
    parts.record.note({ type: 'replied', reply: 'bad-request', detail: error.message, again: 'fix', actor, cause });
  });
}

async function takeChanges(parts: RequestParts, { order, text, work }: StepOf<'request-changes'>): Promise<void> {
  const { record, server } = parts;
  const { actor, id: cause } = order;
  const theirs = ownsChange(work.onto) ? undefined : work.onto;
  const own = record.state.round.pull?.number;
  if (own && theirs && order.pull === theirs.pull && (await server?.pull(theirs.pull))?.head !== theirs.head)
    throw new BadRequest(FORK_HAS_MOVED);
  if (order.command.name === 'fix' && Object.keys(order.command.arguments).some((name) => name !== 'executor'))
    throw new BadRequest('Work has begun here, so only `executor=` can be given.');
  await parts.branch.sync(work);
  const wish = { order, text, isFix: order.command.name === 'fix' || (theirs !== undefined && order.pull !== own) };
  const [revision, { layout, files }] = await Promise.all([
    changeRequestFor(parts, wish, { pull: order.pull ?? own, head: work.head, isTheirs: theirs !== undefined }),
    withNews(parts, work.request, order),
  ]);
  const conflict = takesAll(wish) ? await conflictOf(parts, work) : mergeDue(work)?.merge;
  const isAsked = Boolean(text || order.review) || holdsWork(revision);
  if (!isAsked && !conflict) {
    record.note({ type: 'replied', reply: 'nothing-to-fix', actor, cause });
    return;
  }
  noteConflict(parts, work, conflict);
  const { limits, sandbox } = work.terms;
  if (isAsked) record.note({ type: 'feedback', about: 'pull', actor, text, revision, layout, cause }, { files });
  else record.note({ type: 'resumed', by: { actor, limits, sandbox, redo: [] }, cause });
}

/** `/retry` takes up the config's current limits, the branch as it is now, a conflict with the base, and failed CI. */
export async function resume(
  parts: RequestParts & Uses<'config'>,
  { order, redo, take, budget }: StepOf<'resume'>,
): Promise<Stop | undefined> {
  const { record, config, server } = parts;
  const { actor, id: cause } = order;
  const { round } = record.state;
  const { sandbox } = termsFor({ sandbox: config.sandbox }, codeIn(record.state));
  record.note({ type: 'resumed', cause, by: { actor, limits: config.limits, sandbox, redo, take, budget } });
  if (round.stage === 'proposed' || round.stage === 'asking')
    record.note({ type: 'replied', reply: 'awaiting-approval', actor, cause });
  if (round.stage !== 'working') return undefined;
  const { work } = round;
  await parts.branch.sync(work);
  const ci = round.pull && isComplete(work) ? await server?.failedJobs(work.head) : undefined;
  // Taking a rival's diff runs no agent, and nothing is merged into a person's branch unless that was asked for.
  if (!take && (ownsChange(work.onto) || mergeDue(work))) noteConflict(parts, work, await conflictOf(parts, work));
  if (ci?.length)
    record.note({ type: 'feedback', about: 'pull', actor, text: MEND_CI, revision: { threads: [], ci }, cause });
  if (!take) await handOverRemarks(parts, order);
  return askForCommands(parts, work);
}

/** `/approve` on work that could not start. That is an answer only if there are new commands to ask about. */
export async function offerCommands(
  parts: Uses<'record' | 'branch' | 'repository' | 'config'>,
  { order, work }: StepOf<'offer-commands'>,
): Promise<Stop | undefined> {
  await parts.branch.remote.ensure(work.base);
  const stop = await askForCommands(parts, work);
  if (!stop) parts.record.note({ type: 'replied', reply: 'stopped', actor: order.actor, cause: order.id });
  return stop;
}

/** Set-up and the checks were approved with the plan, so a correction to them in the config needs approving too. */
async function askForCommands(
  { record, repository, config, branch }: Uses<'record' | 'repository' | 'config' | 'branch'>,
  work: Work,
): Promise<Stop | undefined> {
  const terms = await (ownsChange(work.onto)
    ? termsAt(repository, config, work.base)
    : branch.termsForPull(codeIn(record.state).holdsFork));
  if (commandsOf(terms) === commandsOf(work.terms)) return undefined;
  const { policy, crossRuns, mcp } = work.terms;
  return { kind: 'permission', needs: [], terms: { ...terms, policy, crossRuns, mcp } };
}

async function conflictOf({ branch, repository }: ReviseParts, work: Work): Promise<Merge | undefined> {
  const tip = work.head === work.base ? undefined : await branch.fetchBase(work);
  const files = tip && tip !== work.base ? (await mergeOf(repository, work.head, tip)).conflicts : [];
  return tip && files.length > 0 ? { tip, files } : undefined;
}

function noteConflict({ record }: ReviseParts, work: Work, merge: Merge | undefined): void {
  if (mergeDue(work)?.merge?.tip !== merge?.tip) record.note({ type: 'merging', merge });
}
