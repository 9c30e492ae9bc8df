// What a record's events add up to. The objects in it are changed in place by each further event.
import { ownsChange } from '../task/onto.js';
import type { Run } from '../task/run.js';
import { isClosure, isPause } from '../task/stop.js';
import { newChore, type Chore } from './chore.js';
import { runsOf, type Effort } from './effort.js';
import { newQuestion, type Question } from './question.js';
import { isPullRefused, newTask, roundRuns, type Round, type Task } from './task.js';

export interface States {
  task: Task;
  question: Question;
  chore: Chore;
}
export type Kind = keyof States;
export type State = States[Kind];

/** The kinds for which agents run. */
export type Worked = Task | Question;

const NEW: { [K in Kind]: (key: string) => States[K] } = { task: newTask, question: newQuestion, chore: newChore };

export const emptyState = <K extends Kind>(kind: K, key: string): States[K] => NEW[kind](key);

const isOfKind = <K extends Kind>(state: State, kind: K): state is States[K] => state.kind === kind;

/** On the terminal a task may be given any name, and so that of another kind of record. */
export function asKind<K extends Kind>(state: State, kind: K): States[K] {
  if (!isOfKind(state, kind)) throw new Error(`${state.key} names a ${state.kind}, and not a ${kind}.`);
  return state;
}

export const roundOf = (state: State): Round | undefined => (state.kind === 'task' ? state.round : undefined);

/** What is being worked on. An inspection comes between, and the round goes on afterwards. */
export const effortIn = (state: Worked): Effort =>
  state.kind === 'task' ? (state.inspections.current ?? state.round) : state.effort;

/** The runs that are told of: those since a task's round began, or all of a question. */
export const spentIn = (state: Worked): Run[] => (state.kind === 'task' ? roundRuns(state) : runsOf(state.effort));

export type Status =
  | 'none'
  | 'planning'
  | 'awaiting-answer'
  | 'awaiting-approval'
  | 'running'
  | 'interrupted'
  | 'blocked'
  | 'cancelled'
  | 'delivered'
  | 'done';

const STATUS_OF_STAGE: Record<Round['stage'], Status> = {
  new: 'none',
  planning: 'planning',
  'reviewing-plan': 'planning',
  asking: 'awaiting-answer',
  proposed: 'awaiting-approval',
  working: 'running',
  delivered: 'delivered',
  ended: 'done',
};

function unlessStopped({ stop }: Effort, status: Status): Status {
  if (!stop) return status;
  if (stop.kind === 'permission') return 'awaiting-approval';
  if (stop.kind === 'cancelled') return 'cancelled';
  return isPause(stop) ? 'interrupted' : 'blocked';
}

export const statusOfRound = (round: Round): Status => unlessStopped(round, STATUS_OF_STAGE[round.stage]);

export function statusOf(state: Worked): Status {
  if (state.kind === 'question')
    return unlessStopped(state.effort, state.answer ? 'done' : state.asked ? 'running' : 'none');
  const { current } = state.inspections;
  return current ? unlessStopped(current, 'running') : statusOfRound(state.round);
}

/** Whether the sweep must keep an eye on it. Someone else's pull request needs that only while work on it is unfinished. */
export function isOpen(state: State): boolean {
  if (state.kind === 'chore') return false;
  if (state.kind === 'question') return state.asked !== undefined && !state.answer && !isClosure(state.effort.stop);
  if (state.inspections.current) return true;
  const { round } = state;
  const { stage, stop, onto, pull } = round;
  if (!ownsChange(onto) && !pull && !isPullRefused(round)) return stage === 'working' && (!stop || isPause(stop));
  return stage !== 'new' && stage !== 'ended' && !isClosure(stop);
}
