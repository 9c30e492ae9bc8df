import type { Opinion } from './answers.js';
import type { Command, PlanArguments } from './command.js';
import type { CounselRequest } from './counsel.js';
import type { NewEvent } from './events.js';
import type { Order } from './inbox.js';
import type { CommitStatus, Inspected, Inspection } from './inspection.js';
import type { TaskRequest } from './request.js';
import type { Response, Trouble } from './trouble.js';
import type { Proposal, Work } from './work.js';

/** Each step carries the data that its stage is sure to have. */
export type Step =
  | { do: 'record'; event: NewEvent }
  | { do: 'request'; order: Order; command: Extract<Command, { name: 'plan' }> }
  | { do: 'plan'; request: TaskRequest }
  | { do: 'review-plan'; request: TaskRequest; proposal: Proposal }
  | { do: 'check-base'; proposal: Proposal; base: string }
  /** These two look whether the config's set-up or checks have been corrected. */
  | { do: 'amend'; order: Order; request: TaskRequest; proposal: Proposal }
  | { do: 'offer-commands'; order: Order; work: Work }
  /** Without an order, this is `mode: auto`. */
  | { do: 'approve'; order?: Order; request: TaskRequest; proposal: Proposal }
  | { do: 'execute'; work: Work }
  | { do: 'review'; work: Work }
  | { do: 'verify'; work: Work }
  | { do: 'deliver'; work: Work }
  | { do: 'request-changes'; order: Order; text: string; work: Work }
  | { do: 'revise-plan'; order: Order; text: string; request: TaskRequest }
  | { do: 'request-fix'; order: Order; text: string; given: PlanArguments }
  /** With `accepts`, the order accepts what the pull request does to the tests. */
  | { do: 'request-inspection'; order: Order; pull: number; accepts?: boolean }
  | { do: 'inspect'; inspection: Inspection; opinion?: Opinion }
  | { do: 'show-inspection'; inspected: Inspected }
  | { do: 'withdraw'; status: CommitStatus; base: string }
  | { do: 'resume'; order: Order; redo: string[]; take?: number; budget?: number }
  | { do: 'shepherd'; work: Work; trouble: Trouble; response: Response }
  | { do: 'request-counsel'; order: Order; text: string }
  | { do: 'counsel'; request: TaskRequest; counsel: CounselRequest }
  | { do: 'rest' };

export type StepOf<Name extends Step['do']> = Extract<Step, { do: Name }>;

export const record = (event: NewEvent): Step => ({ do: 'record', event });
