import type { TaskRequest } from './request.js';

/** What the key of a record on GitHub stands for. On the terminal, a key is any name. */
export type KeyMeaning =
  { kind: 'issue' | 'pull'; number: number } | { kind: 'counsel'; comment: number } | { kind: 'chore'; id: string };

export const issueKey = (number: number): string => `issue-${number}`;
export const pullKey = (number: number): string => `pull-${number}`;
export const counselKey = (id: number | string): string => `magi-${id}`;
export const choreKey = (id: string): string => `chore-${id}`;

export function readKey(key: string): KeyMeaning | undefined {
  const [, kind, number, comment, id] =
    /^(?:(issue|pull)-([1-9]\d{0,14})|magi-([1-9]\d{0,14})|chore-([\w-]{1,64}))$/.exec(key) ?? [];
  if (kind === 'issue' || kind === 'pull') return { kind, number: Number(number) };
  if (comment) return { kind: 'counsel', comment: Number(comment) };
  return id ? { kind: 'chore', id } : undefined;
}

export const BRANCH_FOLDER = 'ai-al-gaib';

/** Only on a branch of ours may we add journals, write the pull request's body, and rebuild or delete the branch. */
export interface Branch {
  owner: 'us' | 'person';
  name: string;
}

/** What a task is about: an issue, someone else's pull request, or a request on the terminal. */
export type Target = { kind: 'issue' | 'pull'; number: number } | { kind: 'local' };

/** `namesSkipped` counts the names that were in use already, in all rounds. */
interface Task {
  key: string;
  round: number;
  namesSkipped?: number;
  request?: Pick<TaskRequest, 'pull'>;
}

export function targetOf({ key }: Pick<Task, 'key'>): Target {
  const meaning = readKey(key);
  return meaning && 'number' in meaning ? meaning : { kind: 'local' };
}

/** A fork's branch is out of reach, so a fix for it gets a branch of ours. */
export function branchOf({ key, round, namesSkipped = 0, request }: Task): Branch {
  if (request?.pull && !request.pull.fork) return { owner: 'person', name: request.pull.branch };
  const number = round + namesSkipped;
  return { owner: 'us', name: `${BRANCH_FOLDER}/${key}${number > 1 ? `-r${number}` : ''}` };
}

interface PullHead {
  number: number;
  branch: string;
  fork: boolean;
  base?: string;
}

function keyOfBranch(branch: string): string {
  const [, folder, key = ''] = /^([^/]+)\/(.+?)(?:-r\d+)?$/.exec(branch) ?? [];
  return folder === BRANCH_FOLDER ? key : '';
}

/** Whether this is a branch of ours that holds a fork's commits, under our fix for them. */
export const isCopyOfFork = (branch: string): boolean => readKey(keyOfBranch(branch))?.kind === 'pull';

/** A pull request of ours belongs to the task that opened it. A fork can give its branch any name, so the name is not enough. */
export function taskOfPull({ number, branch, fork, base = '' }: PullHead): {
  key: string;
  isOurs: boolean;
  holdsFork: boolean;
} {
  const key = keyOfBranch(branch);
  const isOurs = !fork && targetOf({ key }).kind !== 'local';
  return { key: isOurs ? key : pullKey(number), isOurs, holdsFork: fork || [branch, base].some(isCopyOfFork) };
}
