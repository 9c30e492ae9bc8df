import type { Step } from '../task/decide.js';
import type { Stop } from '../task/events.js';
import { syncBranch } from './branch.js';
import type { Context } from './context.js';
import { deliver, review, verify } from './deliver.js';
import { execute } from './execute.js';
import { approve, plan, reviewPlan } from './plan.js';
import { request } from './request.js';

/** The steps that run agents or checks, with the titles of their groups in the log. */
export const SLOW_STEPS = {
  plan: ['Plan', plan],
  'review-plan': ['Review the plan', reviewPlan],
  execute: ['Carry out the plan', execute],
  review: ['Review the change', review],
  verify: ['Verify on a clean checkout', verify],
  deliver: ['Deliver', deliver],
} as const;

export async function quickStep(
  context: Context,
  step: Extract<Step, { do: 'record' | 'request' | 'approve' | 'resume' }>,
): Promise<Stop | undefined> {
  const { task, config } = context;
  switch (step.do) {
    case 'record':
      task.note(step.happening);
      return undefined;
    case 'request':
      await request(context, step.order);
      return undefined;
    case 'approve':
      return approve(context, step.order);
    case 'resume': {
      const { limits, sandbox } = config;
      task.note({
        type: 'resumed',
        cause: step.order.id,
        by: { actor: step.order.actor, limits, sandbox, redo: step.redo },
      });
      const { stage } = task.state;
      if (stage === 'working') await syncBranch(context);
      if (stage === 'proposed' || stage === 'asking')
        task.note({ type: 'replied', reply: 'awaiting-approval', actor: step.order.actor, cause: step.order.id });
      return undefined;
    }
  }
}
