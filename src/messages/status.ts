import { levelOf, type ProofLevel } from '../change/proof.js';
import { statusOf, statusOfRound, type Status } from '../state/state.js';
import { roundRuns } from '../state/task.js';
import { spendByAgent } from '../task/budget.js';
import { leadingAttempt, subtaskStatus, type SubtaskStatus } from '../task/progress.js';
import { likelyActive } from '../task/schedule.js';
import { isClosure } from '../task/stop.js';
import { targetOf } from '../task/target.js';
import type { Trouble } from '../task/trouble.js';
import { progressIn } from '../task/work.js';
import { inline } from '../text/escape.js';
import { headline } from './evidence.js';
import { afterWait, droppedNote, leftOutNote } from './failures.js';
import { bullets, name, names, paragraphs, spendLine, table } from './format.js';
import type { View } from './links.js';
import { logsLine } from './logs.js';
import { whatPullsTake } from './replies.js';
import { repairText } from './trouble.js';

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
  dropped: '🗑️ dropped from the branch',
  running: '🔄 running',
  'needs-permission': '✋ needs permission',
  'blocked-by-dependency': '⏸️ held',
  blocked: '⛔ blocked',
  failed: '❌ failed',
  interrupted: '⏸️ interrupted',
  pending: '⏳ waiting',
};

/** What a running agent last did. `label` is its subtask or its role, and `line` is untrusted. */
export interface Doing {
  label: string;
  agent: string;
  line: string;
}

/** What the record does not say. Only a run knows `active` and `doing`. */
export interface Sighting {
  active?: ReadonlySet<string>;
  doing?: readonly Doing[];
  /** Someone has pushed to the branch, and no run has looked at that yet. */
  moved?: boolean;
}

/** It holds no time, and links into the record only for logs, so it changes only when there is news. */
export function statusComment(view: View, sighting: Sighting = {}): string {
  const { state, links } = view;
  const { doing = [], moved } = sighting;
  const { round, inspections } = state;
  const { work } = round;
  const isAsked = !sighting.active;
  // While evidence is being shown, the task is told of as it will stand afterwards.
  const status = inspections.current?.result ? statusOfRound(round) : statusOf(state);
  const isWorking = work && state.lock && !inspections.current && status === 'running';
  const active = sighting.active ?? (isWorking ? likelyActive(work) : undefined);
  const accepted = work?.accepted;
  const rows = work
    ? progressIn(work)
        .slice(0, MOST_ROWS)
        .map((progress) => {
          const { subtask, attempts, done } = progress;
          return [
            `${name(subtask.id)}: ${inline(subtask.title, 120)}`,
            subtask.rivals && !progress.contest?.winner
              ? names(subtask.rivals)
              : name(leadingAttempt(progress)?.run.agent ?? subtask.agent),
            moved && done?.commit
              ? '❔ being looked for'
              : done?.explained
                ? '💬 answered'
                : CELL[subtaskStatus(work, progress, active)],
            attempts.length > 0 ? String(attempts.length) : '',
            done?.commit ? links.commit(done.commit) : '',
          ];
        })
    : [];
  return paragraphs(
    `### Status: ${HEADLINE[status]}`,
    isAsked &&
      inspections.last &&
      !inspections.statuses.get(inspections.last.pull)?.withdrawn &&
      `At ${links.commit(inspections.last.head)}: ${inline(headline(inspections.last.evidence), 300)}.`,
    accepted && `${name(accepted.actor)} approved ${links.commit(accepted.commit)}.`,
    work &&
      work.remarkers.length > 0 &&
      `The agents are also given what ${names(work.remarkers)} wrote under the plan.`,
    rows.length > 0 && table(['Subtask', 'Agent', 'State', 'Attempts', 'Commit'], rows),
    moved &&
      'Someone has pushed to the branch since, and may have dropped commits. A run is looking, and will update the status comment.',
    droppedNote(links, work),
    ...doing.map(({ label, agent, line }) => `🔄 ${name(agent)} on ${name(label)}: ${name(line)}`),
    leftOutNote(progressIn(work).flatMap((progress) => leadingAttempt(progress) ?? [])),
    bullets(spendByAgent(roundRuns(state)).map(([agent, spend]) => `${name(agent)}: ${spendLine(spend)}`)),
    logsLine(view),
    nextStep({ state, links }, status, isAsked),
  );
}

function nextStep({ state, links }: View, status: Status, asked: boolean): string {
  const isOnPull = targetOf(state).kind === 'pull';
  const revise = links.command('revise', '<what to change>');
  if (state.round.stop?.kind === 'waiting') return `**Next:** ${afterWait(links, state.round.stop.until)}`;
  if (isOnPull && isClosure(state.round.stop)) return '';
  switch (status) {
    case 'none':
      return isOnPull ? whatPullsTake(links) : `Nothing has been planned here. ${links.command('plan')} starts.`;
    case 'planning':
    case 'running':
      return `${links.command('cancel')} stops and keeps the work.${asked ? ' If the run has died, a new one takes over now.' : ''}`;
    case 'awaiting-answer':
      return `**Next:** ${links.command('revise', '<your answers>')}.`;
    case 'awaiting-approval':
      return `**Next:** ${links.command('approve')}, or ${revise}.`;
    case 'delivered':
      return asked ? `**Next:** review ${resultOf({ state, links })}, or ${revise}.` : '';
    case 'done':
      if (isOnPull) return asked ? whatPullsTake(links) : '';
      return `${state.round.ending ? `The pull request was ${state.round.ending.how}` : 'Nothing was changed'}. ${links.command('plan')} starts a new round.`;
    default:
      return `**Next:** ${links.command('retry')} to go on, or ${revise}.`;
  }
}

const resultOf = ({ state, links }: View): string =>
  state.round.pull ? `#${state.round.pull.number}` : links.branch(state.round.onto.name);

const PRAISE: Partial<Record<ProofLevel, string>> = {
  proven: ' and **proven**',
  partial: ' and **partly proven**',
  kept: ' with **behaviour kept**',
};

export function deliveredComment(view: View, repaired?: Trouble): string {
  const { evidence, request } = view.state.round.work ?? {};
  const proof = evidence?.verdict === 'verified' && PRAISE[levelOf(evidence.proof)];
  const facts = evidence && `**${evidence.verdict}**${proof || ''} at ${view.links.commit(evidence.head)}`;
  if (repaired) return `${repairText(view.links, repaired, request?.base ?? '')} It is ${facts ?? 'pushed'}.`;
  return `Ready for your review: ${resultOf(view)}${facts ? `, ${facts}` : ''}. To change it, ${view.links.command('revise', '<what to change>')}.`;
}
