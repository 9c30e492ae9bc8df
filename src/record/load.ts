import type { Git } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { asTask, replay, type Loaded } from '../state/replay.js';
import type { Kind, State } from '../state/state.js';
import type { Task } from '../state/task.js';
import { EVENTS_FILE, RECORDS } from '../task/files.js';
import { keyOfRef, OPEN_TASKS, SPENDING_TASKS } from './store.js';

/** Fetches one task's record, only to look at it. */
export async function loadState({ repository, remote }: Git, key: string, expected?: Kind): Promise<Loaded> {
  const commit = await remote.fetch(RECORDS + key);
  const loaded = replay(key, commit && ((await repository.file(commit, EVENTS_FILE)) ?? ''), expected);
  return loaded.ok ? { ...loaded, head: commit } : loaded;
}

/** As `loadState`, for a key that names a task. */
export const loadTask = async (git: Git, key: string): Promise<Loaded<Task>> => asTask(await loadState(git, key));

/** The states at refs that have been fetched, each given with its commit. One that cannot be read is left out. */
export async function loadStates(
  repository: Repository,
  tips: readonly [ref: string, commit: string][],
  warn: (line: string) => void,
): Promise<State[]> {
  const logs = await repository.blobs(tips.map(([, commit]) => `${commit}:${EVENTS_FILE}`));
  return tips.flatMap(([ref], at) => {
    const loaded = replay(keyOfRef(ref), String(logs[at] ?? ''));
    if (!loaded.ok) warn(`Entry ${loaded.entry} of ${ref} cannot be read: ${loaded.problem}`);
    return loaded.ok ? [loaded.state] : [];
  });
}

/** The records that are listed as open among these markers. */
export async function loadOpen(
  { repository, remote }: Git,
  markers: ReadonlyMap<string, string>,
  warn: (line: string) => void,
): Promise<State[]> {
  const refs = [...markers.keys()].filter((ref) => ref.startsWith(OPEN_TASKS)).map((ref) => RECORDS + keyOfRef(ref));
  return loadStates(repository, [...(await remote.fetchTips(refs))], warn);
}

/** The dollars that all tasks but one have saved as spent on that day. */
export async function billedByOthers(
  { repository, remote }: Git,
  day: string,
  key: string,
  warn: (line: string) => void,
): Promise<number> {
  const tips = [...(await remote.fetchTips([`${SPENDING_TASKS}${day}/*`]))].filter(([ref]) => keyOfRef(ref) !== key);
  return (await loadStates(repository, tips, warn)).reduce((sum, { billed }) => sum + (billed.get(day) ?? 0), 0);
}
