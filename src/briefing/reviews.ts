import { levelOf } from '../change/proof.js';
import { isGreen, type Evidence } from '../change/results.js';
import type { Examination } from '../evidence/examine.js';
import { headline } from '../messages/evidence.js';
import { bullets, paragraphs, some } from '../messages/format.js';
import { testLines } from '../messages/tests.js';
import { planText } from '../record/documents.js';
import { planOf, progressIn, type Work } from '../task/work.js';
import type { Draft } from './briefing.js';
import { changedIn, draft, feedback, type BriefingInput } from './drafts.js';
import { gapsSection } from './gaps.js';
import { lessonsSection } from './lessons.js';
import { asData } from './request.js';

const measurements = ({
  checks,
  findings,
  notRun = [],
}: Pick<Evidence, 'checks' | 'findings' | 'notRun'>): string[] => [
  ...checks.map(({ base, head }) => `${head.name}: ${base.outcome} on the base, ${head.outcome} now`),
  ...findings.map(({ severity, file, reason }) => `Test ${severity} in ${file}: ${reason}`),
  ...some(notRun, 20, ({ what, why }) => `Not run: ${what} (${why})`),
];

export async function reviewerDraft(
  input: BriefingInput,
  work: Work,
  examination: Examination,
  diff: string,
): Promise<Draft> {
  const measured = examination.judge();
  const { needs, tests } = measured;
  const plan = {
    ...(planOf(work) ?? { summary: work.request.title, permissions: [], fixes: [] }),
    subtasks: progressIn(work).flatMap(({ subtask, done }) => (done?.dropped ? [] : subtask)),
  };
  return draft(input, 'reviewer', [
    feedback(input.state),
    { title: 'The approved plan', text: planText(plan), subject: true },
    { title: 'What was measured', text: bullets([...measurements(measured), `Proof: ${levelOf(measured.proof)}`]) },
    gapsSection(measured),
    lessonsSection(await input.lessons(changedIn(work))),
    needs.length > 0
      ? {
          title: "The base's tests fail on the new code",
          text: asData(
            paragraphs(
              bullets(some(tests.altered, 20, ({ name }) => name)),
              examination.outcomes.oldTests?.outcomes.find(({ result }) => !isGreen(result))?.result.output,
            ),
            'the tests',
          ),
        }
      : undefined,
    { title: 'The diff', text: asData(diff, 'the agents'), subject: true },
  ]);
}

/** For a `/review`. Names of tests and files come from the pull request, so the evidence is marked as data too. */
export async function pullReviewerDraft(
  input: BriefingInput,
  evidence: Evidence,
  diff: string,
  changed: readonly string[],
): Promise<Draft> {
  const { tests, checks } = evidence;
  const lines = [
    headline(evidence),
    ...measurements(evidence),
    ...(tests ? testLines(tests, String) : []),
    ...(tests?.altered?.first ?? []).map((test) => `The base's version of this test fails on the new code: ${test}`),
  ];
  const outputs = checks.flatMap(({ head }) => (head.outcome === 'passed' ? [] : `${head.name}:\n${head.output}`));
  return draft(input, 'pullReviewer', [
    { title: 'What was measured', text: asData(paragraphs(bullets(lines), ...outputs), 'the checks') },
    gapsSection(evidence),
    lessonsSection(await input.lessons(changed)),
    { title: 'The diff', text: asData(diff, 'the pull request'), subject: true },
  ]);
}
