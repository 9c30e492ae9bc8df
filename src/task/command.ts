import * as z from 'zod';

export const PlanArguments = z.object({
  planner: z.string().optional(),
  executor: z.string().optional(),
  tester: z.string().optional(),
  base: z.string().optional(),
  spec: z.string().optional(),
  plan: z.string().optional(),
});
export type PlanArguments = z.infer<typeof PlanArguments>;

/** What a person asked for. `text` is the rest of the comment, trimmed, with LF line ends. */
export type Command =
  | { name: 'plan'; text: string; arguments: PlanArguments }
  | { name: 'fix'; text: string; arguments: PlanArguments }
  | { name: 'review'; text: string; arguments: PlanArguments }
  | { name: 'verify' }
  | { name: 'approve'; text: string }
  /** With `tests`, the executor is shown the tester's tests, or they are added to the branch. */
  | { name: 'revise'; text: string; tests?: 'show' | 'add' }
  /** `take` is the number of the rival whose diff is to replace the winner's. */
  | { name: 'retry'; from?: string; take?: number; budget?: number }
  | { name: 'ask'; text: string }
  | { name: 'magi'; text: string }
  /** An approving review of `commit`. Nobody types it. */
  | { name: 'accept'; text: string; commit: string }
  | { name: 'cancel' }
  | { name: 'status' }
  | { name: 'help' }
  /** One of our commands, mistyped. `problem` is a sentence that gives the right form. */
  | { name: 'invalid'; problem: string };

export type Asking = Extract<Command, { name: 'ask' | 'magi' }>;

/** Such a command has a record of its own, and no task sees it. */
export const isQuestion = (command: Command): command is Asking => command.name === 'ask' || command.name === 'magi';

export const hasText = (command: Command): command is Extract<Command, { text: string }> => 'text' in command;

/** Why a command changed nothing. */
export const Reply = z.enum([
  'edited',
  'no-task',
  'closed',
  'pull-open',
  'running',
  'cancelled-since',
  'stopped',
  'no-question',
  'not-latest',
  'revise-waiting',
  'ambiguous',
  'awaiting-approval',
  'unknown-subtask',
  'nothing-running',
  'bad-request',
  'no-pull',
  'plan-under-way',
  'nothing-to-fix',
  'other-head',
  'no-rival',
  'no-tester',
  'plan-edited',
  'remarked-late',
]);
export type Reply = z.infer<typeof Reply>;
