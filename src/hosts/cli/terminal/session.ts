import { isDeepStrictEqual } from 'node:util';
import type { WorkResult } from '../../../engine/work.js';
import { permissionText } from '../../../messages/permissions.js';
import { planComment, questionsComment } from '../../../messages/plan.js';
import { replyComment } from '../../../messages/replies.js';
import { statusOf } from '../../../state/state.js';
import { approvedWork, type Round, type Task } from '../../../state/task.js';
import type { Command, PlanArguments } from '../../../task/command.js';
import type { Plan } from '../../../task/plan.js';
import { executorsIn } from '../../../task/rivals.js';
import { titleOf, type TerminalConversation } from './conversation.js';
import { plain } from './plain.js';

export interface CliRequest {
  verb: 'run' | 'plan' | 'execute' | 'fix';
  request?: string;
  plan?: Plan;
  arguments: PlanArguments;
  yes: boolean;
  revise?: string;
  from?: string;
  take?: number;
  budget?: number;
}

interface Session {
  conversation: TerminalConversation;
  /** Acts on the orders given so far. */
  work(): Promise<WorkResult>;
  /** Undefined at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
}

/** Only an agent that the file names counts: the others were filled in when it was recorded. */
function isSamePlan(file: Plan, { proposal }: Round, executor: string | undefined): boolean {
  if (!proposal) return false;
  const subtasks = file.subtasks.map((subtask, at) => {
    const { agent, rivals } = proposal.plan.subtasks[at] ?? {};
    const [first = subtask.agent?.toLowerCase() ?? agent, ...others] = executorsIn(executor);
    return {
      ...subtask,
      agent: first,
      rivals: executor ? (others.length > 0 ? [first, ...others] : undefined) : rivals,
    };
  });
  return isDeepStrictEqual(
    JSON.parse(JSON.stringify({ ...file, subtasks, tester: proposal.plan.tester })),
    JSON.parse(JSON.stringify(proposal.plan)),
  );
}

/** The orders that start a task, or that go on with it from where its record stands. */
export function openingOrders(cli: CliRequest, state: Task): Command[] {
  const start: Command = { name: cli.verb === 'fix' ? 'fix' : 'plan', text: '', arguments: cli.arguments };
  if (state.round.stage === 'new') {
    if (!cli.request) throw new Error(`There is no task ${state.key}. Give a request to start it.`);
    return [start];
  }
  if (cli.plan && !isSamePlan(cli.plan, state.round, cli.arguments.executor)) return [start];
  if (!cli.plan && cli.request && titleOf(cli.request) !== state.round.request?.title) {
    throw new Error(
      `The task ${state.key} was started with another request. Leave the request out to go on with it, or choose another name.`,
    );
  }
  if (cli.revise) return [{ name: 'revise', text: cli.revise }];

  if (cli.verb === 'plan' && approvedWork(state.round))
    throw new Error(`The plan of ${state.key} is approved already. To change it, add --revise "<what to change>".`);
  const waits =
    statusOf(state).startsWith('awaiting') &&
    !cli.from &&
    !cli.budget &&
    (state.round.stage !== 'working' || cli.verb === 'run');
  return waits ? [] : [{ name: 'retry', from: cli.from, take: cli.take, budget: cli.budget }];
}

/** Works until the task is delivered or stops, asking the person wherever the bot would wait for a comment. */
export async function converse(
  cli: CliRequest,
  opening: readonly Command[],
  session: Session,
): Promise<WorkResult & { quit?: boolean; refused?: string }> {
  const { conversation } = session;
  const silent = cli.yes || cli.verb === 'execute';
  conversation.approvesPlans = silent && cli.verb !== 'plan' && opening.length > 0;
  for (const command of opening) conversation.order(command);
  let outcome = await session.work();
  const last = outcome.state.notices.at(-1);
  if (last?.kind === 'reply' && conversation.gave(last.replied.cause) && last.replied.reply !== 'awaiting-approval') {
    return { ...outcome, refused: plain(replyComment(outcome, last.replied)) };
  }
  if (opening.length === 0) await repeatQuestion(outcome, conversation);
  for (let resumed = opening.length === 0; ; resumed = false) {
    const { state, problem, taken } = outcome;
    const status = statusOf(state);
    if (problem ?? taken ?? (cli.verb === 'plan' || !status.startsWith('awaiting'))) return outcome;
    // --yes and a plan file approve a plan. Neither grants what the plan did not ask for.
    if (silent && state.round.stage !== 'proposed' && !(cli.yes && asksForInternet(state.round))) return outcome;
    const command = silent
      ? ({ name: 'approve', text: '' } as const)
      : await decision(session, status === 'awaiting-approval');
    if (!command) return { ...outcome, quit: true };
    conversation.order(command);
    // The question may date from a run with other limits, or without --no-sandbox.
    if (resumed && command.name === 'approve') conversation.order({ name: 'retry' });
    outcome = await session.work();
    // A refused answer would otherwise be given again for ever.
    if (silent && outcome.state.round.stage === 'proposed') return outcome;
  }
}

/** The plan itself would have asked for this, had it waited for set-up. */
const asksForInternet = ({ stop }: Round): boolean =>
  stop?.kind === 'permission' && !stop.terms && stop.needs.every(({ kind }) => kind === 'setup-internet');

async function repeatQuestion(outcome: WorkResult, conversation: TerminalConversation): Promise<void> {
  const { round, notices } = outcome.state;
  const { stop, proposal, stage } = round;
  const asked = notices.findLast((notice) => notice.kind === 'questions');
  if (stop?.kind === 'permission') await conversation.post('', permissionText(stop));
  else if (stage === 'proposed') await conversation.post('', planComment(outcome, proposal));
  else if (stage === 'asking' && asked) await conversation.post('', questionsComment(outcome, asked.asked));
}

async function decision(session: Session, mayApprove: boolean): Promise<Command | undefined> {
  for (;;) {
    const answer = (
      await session.ask(mayApprove ? '[a]pprove, [q]uit, or say what to change: ' : 'Your answers, or [q]uit: ')
    )?.trim();
    if (answer === undefined || /^\/?(q|quit|cancel)[.!]*$/i.test(answer) || (mayApprove && /^no?[.!]*$/i.test(answer)))
      return undefined;
    if (mayApprove && /^\/?(a|approve|y|yes|ok|lgtm)[.!]*$/i.test(answer)) return { name: 'approve', text: '' };
    if (answer) return { name: 'revise', text: answer.replace(/^\/revise\s+/i, '') };
  }
}
