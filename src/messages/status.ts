import { subtaskStatus, type SubtaskStatus } from '../task/progress.js';
import { roundRuns, spendByAgent } from '../task/spend.js';
import { branchOf, statusOf, workOf, type Status } from '../task/state.js';
import { inline } from './escape.js';
import { bullets, name, paragraphs, spendLine, table } from './format.js';
import type { View } from './voice.js';

const MOST_ROWS = 100;

const HEADLINE: Record<Status, string> = {
  none: 'no task',
  planning: 'planning',
  'awaiting-answer': 'waiting for answers',
  'awaiting-approval': 'waiting for approval',
  running: 'running',
  interrupted: 'interrupted',
  blocked: 'blocked',
  cancelled: 'cancelled',
  delivered: 'delivered',
  done: 'done',
};

const CELL: Record<SubtaskStatus, string> = {
  done: '✅ done',
  running: '🔄 running',
  'needs-permission': '✋ needs permission',
  held: '⏸️ held',
  blocked: '⛔ blocked',
  failed: '❌ failed',
  interrupted: '⏸️ interrupted',
  pending: '⏳ waiting',
};

/** It holds no time and no link into the record, so it changes only when there is news. Only a run knows `active`. */
export function statusComment({ state, voice }: View, active?: ReadonlySet<string>): string {
  const { accepted } = state.work ?? {};
  const rows = [...(state.work?.subtasks.values() ?? [])].slice(0, MOST_ROWS).map((progress) => {
    const { subtask, attempts, done } = progress;
    return [
      `${name(subtask.id)}: ${inline(subtask.title, 120)}`,
      name(attempts.at(-1)?.run.agent ?? subtask.agent),
      CELL[subtaskStatus(workOf(state), progress, active)],
      attempts.length > 0 ? String(attempts.length) : '',
      done?.commit ? voice.commit(done.commit) : '',
    ];
  });
  return paragraphs(
    `### Status: ${HEADLINE[statusOf(state)]}`,
    accepted && `${name(accepted.actor)} approved ${voice.commit(accepted.commit)}.`,
    rows.length > 0 && table(['Subtask', 'Agent', 'State', 'Attempts', 'Commit'], rows),
    bullets(spendByAgent(roundRuns(state)).map(([agent, spend]) => `${name(agent)}: ${spendLine(spend)}`)),
    nextStep({ state, voice }, !active),
  );
}

function nextStep({ state, voice }: View, asked: boolean): string {
  const revise = voice.command('revise', '<what to change>');
  switch (statusOf(state)) {
    case 'none':
      return `Nothing has been planned here. ${voice.command('plan')} starts.`;
    case 'planning':
    case 'running':
      return `${voice.command('cancel')} stops and keeps the work.${asked ? ' If the run has died, a new one takes over now.' : ''}`;
    case 'awaiting-answer':
      return `**Next:** ${voice.command('revise', '<your answers>')}.`;
    case 'awaiting-approval':
      return `**Next:** ${voice.command('approve')}, or ${revise}.`;
    case 'delivered':
      return asked ? `**Next:** review ${resultOf({ state, voice })}, or ${revise}.` : '';
    case 'done':
      return `The pull request was ${state.ending?.how ?? 'closed'}. ${voice.command('plan')} starts a new round.`;
    default:
      return `**Next:** ${voice.command('retry')} to go on, or ${revise}.`;
  }
}

const resultOf = ({ state, voice }: View): string =>
  state.pull ? `#${state.pull.number}` : voice.branch(branchOf(state));

export function deliveredComment(view: View): string {
  const { evidence } = view.state.work?.verified ?? {};
  const facts = evidence && `**${evidence.verdict}** at ${view.voice.commit(evidence.head)}`;
  return `Ready for your review: ${resultOf(view)}${facts ? `, ${facts}` : ''}. To change it, ${view.voice.command('revise', '<what to change>')}.`;
}
