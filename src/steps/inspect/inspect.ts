import { allDone } from '../../async/all-done.js';
import { pullReviewerDraft } from '../../briefing/reviews.js';
import { JOURNALS_FOLDER, pathsOf } from '../../change/files.js';
import type { Evidence } from '../../change/results.js';
import { viewOf } from '../../conversation/conversation.js';
import { examineAccepted } from '../../evidence/accepted.js';
import { fetchTip, mergeInto } from '../../evidence/pull.js';
import { changesBetween, diffBetween } from '../../git/diffs.js';
import { headline } from '../../messages/evidence.js';
import { pullComment } from '../../messages/inspection.js';
import { acceptancesOn } from '../../state/inspections.js';
import type { Opinion } from '../../task/answers.js';
import type { Inspection } from '../../task/inspection.js';
import type { TaskRequest } from '../../task/request.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import { withTester, writeTests } from '../build/tester.js';
import { askOpinion } from '../consult.js';
import { lineFindings } from '../deliver/findings.js';
import type { Uses } from '../parts.js';

const LONGEST_DIFF = 500_000;

type ReviewParts = Uses<'record' | 'agents' | 'config' | 'repository' | 'redactor'>;

export async function inspect(
  parts: ReviewParts & Uses<'branch' | 'checks' | 'preflight' | 'server'>,
  { inspection, opinion: given }: StepOf<'inspect'>,
): Promise<Stop | undefined> {
  const { record, checks, server } = parts;
  const { pull, base, head, onto, terms, request, tester, acceptance, repaired } = inspection;
  // The record holds the acceptance by now, and that job need not wait for our checks.
  const first = acceptance && (await server?.runEvidenceAgain(pull, head));
  await fetchBoth(parts, inspection);
  const stop = await parts.preflight({ programs: terms.programs });
  if (stop) return stop;
  const { repository, branch } = parts;
  const { tip } = onto ? await fetchTip({ repository, remote: branch.remote }, onto, head) : { tip: base };
  const change = await mergeInto(checks, { ...inspection, tip });
  const consent = { acceptances: acceptancesOn(record.state.inspections, pull) };
  const [{ examination, accepted }] = await allDone([
    examineAccepted({ ...checks, remote: branch.remote }, change, [consent]),
    tester && writeTests(parts, { ...tester, base, terms, acceptance: [] }),
  ]);
  // The reviewer's findings reach later executors, so it is told nothing of the tester's tests.
  const [evidence, opinion] = await allDone([
    withTester(parts, examination),
    given ?? (request && review(parts, inspection, request, examination.evidenceOf(examination.judge()))),
  ]);
  const wasRunning = first?.some(({ outcome }) => outcome === 'running');
  const reruns = wasRunning ? await server?.runEvidenceAgain(pull, head) : first;
  await record.append({ type: 'inspected', evidence: { ...evidence, repaired }, opinion, accepted, reruns });
  return undefined;
}

/** This may be the first step of a run. */
async function fetchBoth({ branch: { remote } }: Uses<'branch'>, { base, head }: Inspection): Promise<void> {
  await remote.ensure(base);
  await remote.ensure(head);
  await remote.connect(base, head);
}

/** The evidence never waits for an agent that cannot run. */
async function review(
  parts: ReviewParts,
  { base, head, terms }: Inspection,
  request: TaskRequest,
  evidence: Evidence,
): Promise<Opinion> {
  const { record, agents, repository, redactor } = parts;
  if (agents.names.length === 0) return { verdict: 'NOT_REVIEWED', summary: agents.roster.whyNot() };
  const diff = await redactor.shorten(await diffBetween(repository, base, head, JOURNALS_FOLDER), LONGEST_DIFF);
  const changed = pathsOf(await changesBetween(repository, base, head));

  const opinion = await askOpinion(parts, { commit: head, base, terms }, [], {
    role: 'reviewer',
    request,
    draft: (input) => pullReviewerDraft(input, evidence, diff, changed),
  });
  if ('kind' in opinion) return { verdict: 'NOT_REVIEWED', summary: "The agent's vendor is busy. Ask again later." };
  await record.append({ type: 'inspection-reviewed', opinion });
  return opinion;
}

/** Every part of this can be repeated. */
export async function showInspection(
  parts: Uses<'record' | 'branch' | 'repository' | 'conversation' | 'server'>,
  { inspected }: StepOf<'show-inspection'>,
): Promise<undefined> {
  const { record, repository, conversation, server } = parts;
  const { pull, head, evidence, request } = inspected;
  const onto = inspected.onto ?? (await server?.pull(pull))?.base;
  const refused = await server?.setStatus(head, evidence.verdict, headline(evidence));
  if (onto) record.note({ type: 'status-set', status: { pull, commit: head, onto, refused } });
  if (request) {
    await fetchBoth(parts, inspected);
    const findings = await lineFindings(repository, inspected.review, inspected);
    if (findings.length > 0) await server?.commentOnLines(pull, head, findings);
  }
  const comment = await conversation.showOnPull?.(pull, pullComment(viewOf(conversation, record), pull));
  record.note({ type: 'inspection-shown', comment: comment ?? { at: record.state.updated, id: 0 } });
}
