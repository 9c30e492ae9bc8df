import { execute } from '../steps/build/execute.js';
import { counsel } from '../steps/counsel/counsel.js';
import { freezeQuestion } from '../steps/counsel/question.js';
import { deliver, review, verify } from '../steps/deliver/deliver.js';
import { resume, revise } from '../steps/deliver/revise.js';
import type { Context } from '../steps/parts.js';
import { approve, plan, reviewPlan } from '../steps/plan/plan.js';
import { request } from '../steps/plan/request.js';
import type { Step } from '../task/decide.js';
import type { Stop } from '../task/facts.js';

/** The steps that run agents or checks, with the titles of their groups in the log. */
export const SLOW_STEPS = {
  plan: ['Plan', plan],
  'review-plan': ['Review the plan', reviewPlan],
  execute: ['Carry out the plan', execute],
  review: ['Review the change', review],
  verify: ['Verify on a clean checkout', verify],
  deliver: ['Deliver', deliver],
  counsel: ['Ask the advisors', counsel],
} as const;

type SlowStep = Extract<Step, { do: keyof typeof SLOW_STEPS }>;

export async function quickStep(
  context: Context,
  step: Exclude<Step, SlowStep | { do: 'rest' }>,
): Promise<Stop | undefined> {
  const { task } = context;
  switch (step.do) {
    case 'record':
      task.note(step.happening);
      // Saved at once, so that the sweep finds this round's end even if the next begins in the same run.
      if (step.happening.type === 'ended') await task.save();
      return undefined;
    case 'request':
      await request(context, step.order);
      return undefined;
    case 'approve':
      return approve(context, step.order);
    case 'resume':
      return resume(context, step.order, step.redo).then(() => undefined);
    case 'revise':
      return revise(context, step.order, step.text).then(() => undefined);
    case 'question':
      return freezeQuestion(context, step.order, step.text).then(() => undefined);
  }
}

export const isSlow = (step: Step): step is SlowStep => step.do in SLOW_STEPS;
