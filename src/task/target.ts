/** Where a question was asked: in a plain comment, or by an order in a review of a pull request. */
export type QuestionPlace = { comment: number } | { pull: number; order: string };

/** What the key of a record on GitHub stands for. On the terminal, a key is any name. */
export type KeyMeaning =
  { kind: 'issue' | 'pull'; number: number } | ({ kind: 'counsel' } & QuestionPlace) | { kind: 'chore'; id: string };

export const issueKey = (number: number): string => `issue-${number}`;
export const pullKey = (number: number): string => `pull-${number}`;
export const counselKey = (id: number | string): string => `magi-${id}`;
/** For the question that `order` gave on an issue or a pull request. GitHub finds a plain comment by its id alone. */
export const questionKey = (number: number, order: string): string =>
  counselKey(/^comment-(\d+)$/.exec(order)?.[1] ?? `${number}-${order}`);
export const choreKey = (id: string): string => `chore-${id}`;

export function readKey(key: string): KeyMeaning | undefined {
  const [, pull, order] = /^magi-([1-9]\d{0,14})-(line-\d{1,15}|review-\d{1,15}-text)$/.exec(key) ?? [];
  if (order) return { kind: 'counsel', pull: Number(pull), order };
  const [, kind, number, comment, id] =
    /^(?:(issue|pull)-([1-9]\d{0,14})|magi-([1-9]\d{0,14})|chore-([\w-]{1,64}))$/.exec(key) ?? [];
  if (kind === 'issue' || kind === 'pull') return { kind, number: Number(number) };
  if (comment) return { kind: 'counsel', comment: Number(comment) };
  return id ? { kind: 'chore', id } : undefined;
}

export const BRANCH_FOLDER = 'ai-al-gaib';

/** A task's later rounds take the next number, as does one that finds its name in use. */
export const branchName = (key: string, number = 1): string =>
  `${BRANCH_FOLDER}/${key}${number > 1 ? `-r${number}` : ''}`;

/** What a task is about: an issue, someone else's pull request, or a request on the terminal. */
export type Target = { kind: 'issue' | 'pull'; number: number } | { kind: 'local' };

export function targetOf({ key }: { key: string }): Target {
  const meaning = readKey(key);
  return meaning && 'number' in meaning ? meaning : { kind: 'local' };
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
