import { RemarkCleaner } from '../../briefing/remarks.js';
import { leftOutPart, said } from '../../briefing/request.js';
import { commandsOf } from '../../change/terms.js';
import { termsAt } from '../../evidence/terms.js';
import { mergeOf } from '../../git/merge.js';
import { paragraphs } from '../../messages/format.js';
import type { StepOf } from '../../task/decide.js';
import type { Order } from '../../task/inbox.js';
import type { ReviewThread } from '../../task/request.js';
import type { Stop } from '../../task/stop.js';
import { isComplete, mergeDue, type Work } from '../../task/work.js';
import { clip } from '../../text/escape.js';
import type { Uses } from '../parts.js';

const MOST_THREADS = 200;
const THREAD_CHARACTERS = 8_000;
const HUNK_LINES = 8;
const REMARKS_A_THREAD = 8;

type ReviseParts = Uses<'record' | 'branch' | 'repository' | 'server'>;

/** Records a request for changes to the pull request, with all that its executor will be told. */
export async function requestChanges(
  parts: ReviseParts & Uses<'redactor'>,
  { order, text, work, pull }: StepOf<'request-changes'>,
): Promise<undefined> {
  await parts.branch.sync(work);
  const [threads, ci = []] = await Promise.all([
    threadsFor(parts, pull.number, order),
    parts.server?.failedJobs(work.head),
  ]);
  const revision = { threads, ci, reviewer: order.review ? order.actor : undefined };
  await noteConflicts(parts, work);
  parts.record.note({ type: 'feedback', about: 'pull', actor: order.actor, text, revision, cause: order.id });
}

/** `/retry` takes up the config's current limits, the branch as it is now, a conflict with the base, and failed CI. */
export async function resume(
  parts: ReviseParts & Uses<'config'>,
  { order, redo }: StepOf<'resume'>,
): Promise<Stop | undefined> {
  const { record, config, server } = parts;
  const { actor, id: cause } = order;
  record.note({ type: 'resumed', cause, by: { actor, limits: config.limits, sandbox: config.sandbox, redo } });
  const { state } = record;
  if (state.stage === 'proposed' || state.stage === 'asking')
    record.note({ type: 'replied', reply: 'awaiting-approval', actor, cause });
  if (state.stage !== 'working') return undefined;
  const { work } = state;
  await parts.branch.sync(work);
  const ci = state.pull && isComplete(work) ? await server?.failedJobs(work.head) : undefined;
  await noteConflicts(parts, work);
  const text = 'Make the failed CI jobs pass';
  if (ci?.length) record.note({ type: 'feedback', about: 'pull', actor, text, revision: { threads: [], ci }, cause });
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
  { repository, config }: Uses<'repository' | 'config'>,
  work: Work,
): Promise<Stop | undefined> {
  const terms = await termsAt(repository, config, work.base);
  if (commandsOf(terms) === commandsOf(work.terms)) return undefined;
  const { policy, crossRuns } = work.terms;
  return { kind: 'permission', needs: [], terms: { ...terms, policy, crossRuns } };
}

async function noteConflicts({ record, branch, repository }: ReviseParts, work: Work): Promise<void> {
  const tip = work.commits.length > 0 ? await branch.fetchBase(work) : undefined;
  const files = tip && tip !== work.base ? (await mergeOf(repository, work.head, tip)).conflicts : [];
  const due = mergeDue(work)?.merge;
  if (tip && files.length > 0) {
    if (due?.tip !== tip) record.note({ type: 'merging', merge: { tip, files } });
  } else if (due) record.note({ type: 'merging' });
}

async function threadsFor(
  { server, redactor }: Uses<'server' | 'redactor'>,
  pull: number,
  order: Order,
): Promise<ReviewThread[]> {
  const threads = (await server?.openThreads(pull, order)) ?? [];
  const cleaner = new RemarkCleaner(redactor);
  const copies: ReviewThread[] = [];
  for (const { id, path, line, hunk, remarks } of threads.slice(0, MOST_THREADS)) {
    // The latest, but writers' words are cut last.
    const chosen = new Set(remarks.toSorted((a, b) => Number(a.writer) - Number(b.writer)).slice(-REMARKS_A_THREAD));
    const before = cleaner.leftOut.length;
    const cleaned = await cleaner.all(remarks.filter((remark) => chosen.has(remark)));
    const text = paragraphs(
      ...cleaned.map((remark) => {
        const words = said({ ...remark, text: clip(remark.text, THREAD_CHARACTERS / cleaned.length) });
        return remark.writer ? `${remark.author}: ${words}` : words;
      }),
      remarks.length > chosen.size && `[Left out: ${remarks.length - chosen.size} more comments in this thread.]`,
      leftOutPart(cleaner.leftOut.slice(before)),
    );
    // A hunk ends at the line that was commented on.
    const near = clip(await redactor.prose(hunk.split('\n').slice(-HUNK_LINES).join('\n')), 1_000);
    copies.push({ id, path, line, hunk: near, text });
  }
  return copies;
}
