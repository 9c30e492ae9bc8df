import { allDone } from '../../async/all-done.js';
import { reviewerDraft } from '../../briefing/reviews.js';
import { isJournal, JOURNAL_ATTRIBUTES, JOURNAL_COPIES, JOURNALS_FOLDER, pathsOf } from '../../change/files.js';
import { examine, type Examination } from '../../evidence/examine.js';
import { mayFailOnJournals } from '../../evidence/journal-risk.js';
import { changesBetween, diffBetween } from '../../git/diffs.js';
import { listFiles, storeBlob, treeOf, withEntries } from '../../git/trees.js';
import { NOT_WANTED } from '../../task/answers.js';
import { ownsChange } from '../../task/onto.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import { changeOf, endsInFix, isComplete, lastRepair, progressIn, type Work } from '../../task/work.js';
import { withTester } from '../build/tester.js';
import { askOpinion } from '../consult.js';
import { measureGoal } from '../goal.js';
import type { Uses } from '../parts.js';
import { noteReport } from '../report.js';
import { answerThreads } from '../threads.js';

/** Either step may be the first of a run, on a machine that has fetched nothing and may lack a tool. */
async function prepare(
  { repository, branch, preflight }: Uses<'repository' | 'branch' | 'preflight'>,
  work: Work,
): Promise<Stop | undefined> {
  const fetched = await Promise.all([work.base, work.head].map((commit) => repository.has(commit)));
  if (fetched.includes(false)) await branch.sync(work);
  return preflight({ programs: work.terms.programs });
}

function examineWork({ checks, baseChecker }: Uses<'checks' | 'baseChecker'>, work: Work): Promise<Examination> {
  const change = changeOf(work, work.head);
  const baseline = baseChecker.wait(checks, change).then((base) => base.checks);
  return examine(checks, change, baseline);
}

/** The reviewing agent comes after the evidence, since it is told of the gaps. */
export async function review(
  parts: Uses<
    | 'record'
    | 'branch'
    | 'agents'
    | 'checks'
    | 'baseChecker'
    | 'config'
    | 'repository'
    | 'redactor'
    | 'preflight'
    | 'conversation'
    | 'server'
  >,
  { work }: StepOf<'review'>,
): Promise<Stop | undefined> {
  const { record, repository, redactor } = parts;
  // A review is paid for, so it is not made of commits that the base or a person has just outdated.
  await parts.branch.sync(work);
  const stop = await prepare(parts, work);
  // The work is no longer complete if the branch turned out to be deleted.
  if (stop ?? !isComplete(work)) return stop;
  const { base, head, request } = work;
  if (work.origin.is === 'fix' && work.commits.length === 0 && progressIn(work).every(({ done }) => done?.explained)) {
    await answerThreads(parts, work, undefined);
    return record.append({ type: 'left-unchanged' }).then(() => undefined);
  }
  const isEmpty = ownsChange(work.onto)
    ? pathsOf(await changesBetween(repository, base, head)).every(isJournal)
    : work.commits.length === 0;
  if (isEmpty) return { kind: 'no-changes' };
  if (work.skipsReview || endsInFix(work) || parts.config.roles.reviewer === false) {
    if (!work.reported) await noteReport(record, work);
    record.note({ type: 'reviewed', commit: head, opinion: NOT_WANTED });
    return undefined;
  }

  const examination = await examineWork(parts, work);
  if (!work.reported) await noteReport(record, work);
  const diff = await redactor.prose(await diffBetween(repository, base, head, JOURNALS_FOLDER));
  const authors = progressIn(work).flatMap(({ done }) => done?.attempt.run.vendor ?? []);
  const opinion = await askOpinion(parts, { commit: head, base, terms: work.terms }, authors, {
    role: 'reviewer',
    request,
    draft: (input) => reviewerDraft(input, work, examination, diff),
  });
  if ('kind' in opinion) return opinion;
  await record.append({ type: 'reviewed', commit: head, opinion });
  return undefined;
}

/** Records the evidence, and adds the journals on top of the code. No check runs for them, so they stay away if one reads them. */
export async function verify(
  parts: Uses<'record' | 'branch' | 'checks' | 'baseChecker' | 'config' | 'repository' | 'preflight'>,
  { work }: StepOf<'verify'>,
): Promise<Stop | undefined> {
  const { record, branch, config } = parts;
  const stop = await prepare(parts, work);
  if (stop ?? !isComplete(work)) return stop;
  const { head } = work;
  if (!work.reported) await noteReport(record, work);
  // A repair is one push, so that no second one can follow a review's approval.
  const isDue = !work.journals && config.journals === 'branch' && !lastRepair(work);
  const [usual, areRead] = await allDone([
    examineWork(parts, work).then((examination) => withTester(parts, examination)),
    isDue && mayFailOnJournals(parts.repository, changeOf(work, head), `${JOURNAL_COPIES}/${record.state.key}`),
  ]);
  const ofCode = { ...usual, goal: await measureGoal(parts.checks, work, changeOf(work, head)) };
  const evidence = isDue && !areRead ? { ...ofCode, head: await withJournals(parts, head) } : ofCode;
  const journals = areRead ? 'left-out' : (work.journals ?? config.journals);
  const verified = { type: 'verified', evidence, journals } as const;
  if (evidence.head === head) return record.append(verified).then(() => undefined);
  return branch.afterPush(work, await branch.push(work, evidence.head, verified));
}

async function withJournals(
  { record, branch, repository }: Uses<'record' | 'branch' | 'repository'>,
  head: string,
): Promise<string> {
  await record.save();
  // Later executors work on this branch, and must learn nothing of the tester's tests.
  const ofTester = record.state.runs.flatMap(({ role, result }) => (role === 'tester' ? (result?.path ?? []) : []));
  const copies = (record.head ? await listFiles(repository, record.head) : [])
    .filter(({ path }) => path.endsWith('.md') && !path.startsWith('attempts/') && !ofTester.includes(path))
    .map(({ path, blob }) => ({ path: `${JOURNAL_COPIES}/${record.state.key}/${path}`, blob }));
  // With this, GitHub shows the journals collapsed in the pull request's diff.
  const blob = await storeBlob(repository, 'contexts/** linguist-generated=true\n');
  const tree = await withEntries(repository, head, [...copies, { path: JOURNAL_ATTRIBUTES, blob }]);
  if (tree === (await treeOf(repository, head))) return head;
  return branch.commits.forBranch(head, tree, { subject: "docs: add the task's journals" });
}
