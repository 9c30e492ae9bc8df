import type { Reason } from '../change/proof.js';
import { bullets, paragraphs } from '../messages/format.js';
import { testLines } from '../messages/tests.js';
import { failureOf, rejectionOf, type AttemptFailure } from '../task/attempt.js';
import type { Progress } from '../task/progress.js';
import type { Section } from './briefing.js';
import { gapsAsData } from './gaps.js';
import { asData } from './request.js';

/** What the next attempt is told, by the kind of the last one's failure. */
const ADVICE: Partial<Record<AttemptFailure, string>> = {
  syntax: 'The code does not parse. Go to the first place reported; later errors usually follow from it.',
  lint: "Follow the rule that is named. Do not switch it off, and use the project's formatter if it has one.",
  type: 'Correct the types where the error begins. Do not cast or suppress it away.',
  test: 'Read what the failing test expects, and fix the code. If the test itself is wrong, answer blocked and say why.',
  'lost-tests':
    'Every test that runs on the base must still run. Look for what ends the process early, skips them or hides them.',
  runtime: 'Run the command yourself, and follow the trace to the first line in this repository.',
  weakened:
    'Leave those tests as strong as they were, and fix the code. If the task itself makes them obsolete, say why under "whyTestsWeakened", and a maintainer will decide.',
  conflict: 'Other work has landed on the same lines. Make your change again on the code as it is now.',
  refused: 'Make the change without what was refused.',
  'no-changes': 'Nothing in the working directory had changed. Edit the files, or answer blocked.',
  timeout: 'Time ran out. Go on from your partial diff, and do what matters most first.',
  stopped: 'The run was stopped from outside. Go on from your partial diff.',
  budget: 'The run was stopped at its budget. Go on from your partial diff.',
  context: 'The context overflowed. Read parts of files, and keep the output of commands short.',
  blocked: 'A maintainer has read that and asks you to try again.',
};

/** A rate limit in between says nothing about the work, so it does not hide the failure before it. */
export function lastFailure({ attempts }: Progress): string {
  const accounts = attempts.map((attempt) => {
    const { run } = attempt;
    const rejection = rejectionOf(attempt);
    const kind = rejection?.kind ?? failureOf(attempt);
    const advice = kind && ADVICE[kind];
    const { check, tests } = rejection ?? {};
    const detail = rejection?.detail ?? run.failure?.detail ?? run.result?.summary;
    const named = tests && bullets(testLines(tests, String));
    return advice
      ? paragraphs(
          `Kind: ${kind}. ${detail ?? ''}`,
          named && asData(named, 'the names of tests'),
          check && asData(check.output, `the output of ${check.name}`),
          advice,
        )
      : '';
  });
  return accounts.findLast(Boolean) ?? '';
}

const WHY_NO_PROOF: Partial<Record<Reason, string>> = {
  'no-tests': 'it adds no test',
  'never-run': 'no check reports its tests',
};

const HOW_TO_CLOSE =
  'Close each gap that you can. Where no test runs a line or notices an edit to it, add a test that asserts what the line does, or remove the line if the subtask does not need it. Where a checker is silenced or a stub is left, do the real thing. Leave a gap that is meant, and say why.';

/** What the executor is told when its last attempt passed, and lacks a test or has gaps. */
export function extraTurnSection({ attempts }: Progress): Section | undefined {
  const outcome = attempts.at(-1)?.outcome;
  if (outcome?.kind !== 'unproven') return undefined;
  const { proof, gaps, onlyGaps } = outcome;
  const text = paragraphs(
    'Your change is already in the working directory, and it passes the checks.',
    !onlyGaps &&
      `But ${WHY_NO_PROOF[proof.reason] ?? 'the tests pass without it too'}. Add a test that fails on the old code and passes now, by asserting a result. If no test can show the change, add none.`,
    gaps && paragraphs(`A reviewer would be shown these gaps in it. ${HOW_TO_CLOSE}`, gapsAsData({ gaps })),
    'This is your only turn for that. Whatever you do, your answer should describe the whole change.',
  );
  return { title: onlyGaps ? 'Close the gaps' : 'Add a test', text, news: true };
}
