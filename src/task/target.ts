/** What the key of a record on GitHub stands for. On the terminal, a key is any name. */
export type KeyMeaning =
  { kind: 'issue'; number: number } | { kind: 'counsel'; comment: number } | { kind: 'chore'; id: string };

export const issueKey = (number: number): string => `issue-${number}`;
export const counselKey = (id: number | string): string => `magi-${id}`;
export const choreKey = (id: string): string => `chore-${id}`;

export function readKey(key: string): KeyMeaning | undefined {
  const [, issue, comment, id] = /^(?:issue-([1-9]\d{0,14})|magi-([1-9]\d{0,14})|chore-([\w-]{1,64}))$/.exec(key) ?? [];
  if (issue) return { kind: 'issue', number: Number(issue) };
  if (comment) return { kind: 'counsel', comment: Number(comment) };
  return id ? { kind: 'chore', id } : undefined;
}

export const BRANCH_FOLDER = 'ai-al-gaib';

/** Only on a branch of ours may we add journals, write the pull request's body, and rebuild or delete the branch. */
export interface OurBranch {
  owner: 'us';
  name: string;
}

/** What a task is about, and whose branch holds its work. No task is started on a `pull` target. */
export type Target =
  | { kind: 'issue'; number: number; branch: OurBranch }
  | { kind: 'local'; branch: OurBranch }
  | { kind: 'pull'; number: number; branch: { owner: 'person' | 'fork'; name: string } };

/** `namesSkipped` counts the names that were in use already, in all rounds. */
interface Task {
  key: string;
  round: number;
  namesSkipped?: number;
}

export function targetOf({ key, round, namesSkipped = 0 }: Task): Exclude<Target, { kind: 'pull' }> {
  const number = round + namesSkipped;
  const branch: OurBranch = { owner: 'us', name: `${BRANCH_FOLDER}/${key}${number > 1 ? `-r${number}` : ''}` };
  const meaning = readKey(key);
  return meaning?.kind === 'issue' ? { ...meaning, branch } : { kind: 'local', branch };
}

export const branchOf = (task: Task): OurBranch => targetOf(task).branch;

/** A pull request of ours belongs to its issue. A fork can give its branch any name, so the name alone is not enough. */
export function targetOfPull(number: number, name: string, fromFork: boolean): Exclude<Target, { kind: 'local' }> {
  const [, folder, key = ''] = /^([^/]+)\/(.+?)(?:-r\d+)?$/.exec(name) ?? [];
  const meaning = !fromFork && folder === BRANCH_FOLDER ? readKey(key) : undefined;
  if (meaning?.kind === 'issue') return { ...meaning, branch: { owner: 'us', name } };
  return { kind: 'pull', number, branch: { owner: fromFork ? 'fork' : 'person', name } };
}
