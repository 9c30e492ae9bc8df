import { reviewerDraft } from '../../briefing/drafts.js';
import { JOURNAL_ATTRIBUTES, JOURNAL_COPIES, JOURNALS_FOLDER } from '../../change/files.js';
import { isGreen, type Evidence } from '../../change/results.js';
import { examine } from '../../evidence/examine.js';
import { diffBetween } from '../../git/diffs.js';
import { listFiles, storeBlob, treeOf, withEntries } from '../../git/trees.js';
import type { StepOf } from '../../task/decide.js';
import type { Stop } from '../../task/stop.js';
import { changeOf, isComplete, progressIn, type Work } from '../../task/work.js';
import { askOpinion } from '../consult.js';
import type { Uses } from '../parts.js';
import { noteReport } from '../report.js';

/** Either step may be the first of a run, on a machine that has fetched nothing and may lack a tool. */
async function prepare(
  { repository, branch, preflight }: Uses<'repository' | 'branch' | 'preflight'>,
  work: Work,
): Promise<Stop | undefined> {
  const fetched = await Promise.all([work.base, work.head].map((commit) => repository.has(commit)));
  if (fetched.includes(false)) await branch.sync(work);
  return preflight({ programs: work.terms.programs });
}

async function evidenceFor(
  { checks, baseChecker }: Uses<'checks' | 'baseChecker'>,
  work: Work,
  head: string,
): Promise<Evidence> {
  const change = changeOf(work, head);
  return examine(checks, change, (await baseChecker.wait(checks, change)).checks);
}

export async function review(
  parts: Uses<
    'record' | 'branch' | 'agents' | 'checks' | 'baseChecker' | 'config' | 'repository' | 'redactor' | 'preflight'
  >,
  { work }: StepOf<'review'>,
): Promise<Stop | undefined> {
  const { record, repository, redactor } = parts;
  const stop = await prepare(parts, work);
  // The work is no longer complete if the branch turned out to be deleted.
  if (stop ?? !isComplete(work)) return stop;
  const { base, head, request } = work;
  const evidence = await evidenceFor(parts, work, head);
  if (evidence.files.length === 0) return { kind: 'no-changes' };
  if (!work.reported) await noteReport(record, work);

  const diff = await redactor.prose(await diffBetween(repository, base, head, JOURNALS_FOLDER));
  const authors = progressIn(work).flatMap(({ done }) => done?.attempt.run.vendor ?? []);
  const opinion = await askOpinion(parts, head, authors, {
    role: 'reviewer',
    request,
    draft: (input) => reviewerDraft(input, work, evidence, diff),
  });
  await record.append({ type: 'reviewed', commit: head, opinion });
  return undefined;
}

/** Adds the journals, and checks exactly the commit that is delivered, on a clean checkout. */
export async function verify(
  parts: Uses<'record' | 'branch' | 'checks' | 'baseChecker' | 'config' | 'repository' | 'preflight'>,
  { work }: StepOf<'verify'>,
): Promise<Stop | undefined> {
  const { record, branch, config } = parts;
  const stop = await prepare(parts, work);
  if (stop ?? !isComplete(work)) return stop;
  const { head } = work;
  const adds = !work.journals && config.journals === 'branch';
  let evidence = await evidenceFor(parts, work, adds ? await withJournals(parts, head) : head);
  let journals = work.journals ?? config.journals;

  const red = ({ checks }: Evidence): number => checks.filter((check) => !isGreen(check.head)).length;
  if (evidence.head !== head && red(evidence) > 0) {
    const without = await evidenceFor(parts, work, head);
    if (red(without) < red(evidence)) [evidence, journals] = [without, 'left-out'];
  }
  const verified = { type: 'verified' as const, evidence, journals };
  if (evidence.head === head) return record.append(verified).then(() => undefined);
  return branch.afterPush(work, await branch.push(work, evidence.head, verified));
}

async function withJournals(
  { record, branch, repository }: Uses<'record' | 'branch' | 'repository'>,
  head: string,
): Promise<string> {
  await record.save();
  const copies = (record.head ? await listFiles(repository, record.head) : [])
    .filter(({ path }) => path.endsWith('.md') && !path.startsWith('attempts/'))
    .map(({ path, blob }) => ({ path: `${JOURNAL_COPIES}/${record.state.key}/${path}`, blob }));
  // With this, GitHub shows the journals collapsed in the pull request's diff.
  const blob = await storeBlob(repository, 'contexts/** linguist-generated=true\n');
  const tree = await withEntries(repository, head, [...copies, { path: JOURNAL_ATTRIBUTES, blob }]);
  if (tree === (await treeOf(repository, head))) return head;
  return branch.commit(head, tree, { subject: "docs: add the task's journals" });
}
