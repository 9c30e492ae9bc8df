import { TaskBranch } from '../steps/branch.js';
import { execute } from '../steps/build/execute.js';
import { counsel } from '../steps/counsel/counsel.js';
import { requestCounsel } from '../steps/counsel/question.js';
import { deliver } from '../steps/deliver/deliver.js';
import { requestFix } from '../steps/deliver/fix.js';
import { offerCommands, requestChanges, resume } from '../steps/deliver/revise.js';
import { shepherd } from '../steps/deliver/shepherd.js';
import { review, verify } from '../steps/deliver/verify.js';
import { inspect, showInspection } from '../steps/inspect/inspect.js';
import { requestInspection } from '../steps/inspect/request.js';
import type { Parts } from '../steps/parts.js';
import { amend, awaitBaseline } from '../steps/plan/baseline.js';
import { approve, plan, reviewPlan } from '../steps/plan/plan.js';
import { recordRequest, revisePlan } from '../steps/plan/request.js';
import { withdraw } from '../steps/status.js';
import type { Step, StepOf } from '../task/step.js';
import type { Stop } from '../task/stop.js';
import type { Engine } from './engine.js';
import { partsFor } from './parts.js';

export type Action = Exclude<Step['do'], 'rest'>;

type OfQuestion = 'request-counsel' | 'counsel';
type OfTask = Exclude<Action, 'record' | OfQuestion>;

const STEPS: { [Name in OfTask]: (parts: Parts, step: StepOf<Name>) => Promise<Stop | undefined> } = {
  request: recordRequest,
  plan,
  'review-plan': reviewPlan,
  'check-base': awaitBaseline,
  amend,
  'offer-commands': offerCommands,
  approve,
  execute,
  review,
  verify,
  deliver,
  'request-changes': requestChanges,
  'revise-plan': revisePlan,
  'request-fix': requestFix,
  'request-inspection': requestInspection,
  inspect,
  'show-inspection': showInspection,
  withdraw,
  shepherd,
  resume,
};

/** The steps that may take minutes, with the titles of their groups in the log. */
export const SLOW_STEPS: Partial<Record<Action, string>> = {
  plan: 'Plan',
  'review-plan': 'Review the plan',
  'check-base': 'Try set-up and the checks on the base',
  execute: 'Carry out the plan',
  review: 'Review the change',
  verify: 'Gather the evidence',
  deliver: 'Deliver',
  inspect: 'Gather the evidence for the pull request',
  counsel: 'Ask the advisors',
};

const takeTaskStep = <Name extends OfTask>(parts: Parts, name: Name, step: StepOf<Name>): Promise<Stop | undefined> =>
  STEPS[name](parts, step);

export async function takeStep(engine: Engine, halt: AbortController, step: StepOf<Action>): Promise<Stop | undefined> {
  const { host, record } = engine;
  if (step.do === 'record') {
    // Before the end is recorded, so that a run that dies in between does it again.
    if (step.event.type === 'ended' && step.event.how === 'merged' && step.event.head && record.holds('task'))
      await host.lessons?.learn(record.state, step.event.head);
    record.note(step.event);
    // Saved at once, so that the sweep finds this round's end even if the next begins in the same run.
    if (step.event.type === 'ended') await record.save();
    return undefined;
  }
  const parts = { ...partsFor(engine, halt), record };
  if (step.do === 'request-counsel') return requestCounsel(parts, step);
  if (step.do === 'counsel') return counsel(parts, step);
  if (!record.holds('task')) throw new Error(`Only a task has the step ${step.do}.`);
  return takeTaskStep({ ...parts, record, branch: new TaskBranch(host, record) }, step.do, step);
}
