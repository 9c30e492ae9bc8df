import type { Limits } from '../change/terms.js';
import type { Worked } from '../state/state.js';
import type { Task } from '../state/task.js';
import { failureOf, rejectionOf, type Attempt } from '../task/attempt.js';
import {
  hasFailed,
  leadingAttempt,
  pendingAttempts,
  subtaskStatus,
  type Progress,
  type SubtaskStatus,
} from '../task/progress.js';
import type { Run } from '../task/run.js';
import { progressIn } from '../task/work.js';
import { fenced, inline } from '../text/escape.js';
import { attemptText, fixFor } from './failures.js';
import { bullets, count, name, names, paragraphs, some } from './format.js';
import type { View } from './links.js';

export interface StopView<S extends Worked = Task> extends View<S> {
  limits: Limits;
  keySource(agent: string): string | undefined;
}

export interface StopText {
  title: string;
  body?: string;
  next: string;
}

export function advice(view: StopView, last: Run | undefined): string {
  const { links } = view;
  const fix = last && fixFor(last, view.keySource(last.agent));
  if (fix) return `${fix}, then ${links.command('retry')}.`;
  return `${links.command('retry')} to try again, or ${links.command('revise', '<what to do differently>')}.`;
}

export function failedSubtasks(view: StopView): StopText {
  const { work } = view.state.round;
  const having = (wanted: (status: SubtaskStatus) => boolean): Progress[] =>
    progressIn(work).filter((progress) => work && wanted(subtaskStatus(work, progress)));
  const failed = having(hasFailed);
  const waiting = having((status) => status === 'blocked-by-dependency').map(({ subtask }) => subtask.id);
  const account = ({ subtask, attempts }: Progress): string => {
    const shown = attempts.filter(({ counts }) => counts).slice(-4);
    const output = shown.map(rejectionOf).at(-1)?.check?.output;
    const tried = shown.map((attempt) => `Attempt ${attempt.number}: ${attemptText(attempt)}`);
    return paragraphs(
      `**${name(subtask.id)}** ${inline(subtask.title, 120)}`,
      bullets(tried),
      output && fenced(output, 4_200),
    );
  };
  const [first] = failed;
  const last = first && leadingAttempt(first);
  const failure = last && failureOf(last);
  const why = failure === 'no-changes' ? 'made no changes' : failure === 'blocked' ? 'is blocked' : 'failed';
  return {
    title: `Stopped: ${failed.length === 1 ? `${name(first?.subtask.id ?? '')} ${why}` : `${count(failed.length, 'subtask')} failed`}`,
    body: paragraphs(...some(failed, 5, account), waiting.length > 0 && `Held until then: ${names(waiting, 10)}.`),
    next: last ? nextAfter(view, last) : advice(view, undefined),
  };
}

function nextAfter(view: StopView, attempt: Attempt): string {
  const { run, subtask } = attempt;
  const retry = view.links.command('retry');
  const revise = (text: string): string => view.links.command('revise', text);
  if (run.failure?.kind === 'timeout' && view.state.round.work?.origin.is === 'plan') {
    return `${revise(`split ${subtask} into smaller subtasks`)} for a new plan revision. Or raise \`limits.agentMinutes\`, then ${retry}.`;
  }
  if (failureOf(attempt) === 'blocked') return `${revise('<your answer>')}, or remove the obstacle and ${retry}.`;
  if (failureOf(attempt) === 'weakened' || failureOf(attempt) === 'lost-tests')
    return `${retry} to try again. If those tests should go, ${revise('ask for the weaken-tests permission')}.`;
  return advice(view, run);
}

export function kept({ state, links }: View<Worked>): string {
  if (state.kind === 'question') return 'the answers so far.';
  const { work } = state.round;
  if (!state.round.request) return 'nothing, since no request was recorded.';
  if (!work)
    return `the request${state.round.proposal ? ' and the plan' : ''}, in the ${links.recordFile('plan.journal.md', 'record')}.`;
  const all = progressIn(work);
  const done = all.filter((progress) => progress.done?.commit).length;
  const diffs = all.flatMap((progress) => {
    const last = progress.done ? undefined : progress.attempts.findLast(({ run }) => run.work.diff);
    const label = `${pendingAttempts(progress).length > 0 ? 'finished' : 'last'} diff of ${name(progress.subtask.id)}`;
    return last?.run.work.diff ? [`the ${links.recordFile(last.run.work.diff, label)}`] : [];
  });
  const parts = [
    done > 0 && `${done} of ${count(all.length, 'subtask')} on ${links.branch(state.round.onto.name)}`,
    ...some(diffs, 8, String),
    ...all.flatMap(({ attempts }) =>
      attempts.flatMap(({ withheld }) => (withheld ? [links.recordFile(withheld.patch, 'a workflow patch')] : [])),
    ),
    `the ${links.recordFile('implementation.journal.md', 'journal')}`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
