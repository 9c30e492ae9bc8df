// Finds the posts on a merged pull request that led to a change, and the code that each is about.
import { isJournal, isLockfile } from '../change/files.js';
import type { Lines } from '../change/lines.js';
import type { LinePost } from '../conversation/server.js';
import { changesBetween, hunksOf } from '../git/diffs.js';
import type { Git } from '../git/remote.js';
import type { Anchor, PostId } from '../task/lesson.js';
import type { Progress } from '../task/progress.js';
import { anchorOf } from './anchors.js';

const MOST_FILES = 10;
/** A change this near to a line comment is its result, if an executor was given it and it is no question. */
const NEAR = 3;

export interface Asked {
  post: PostId;
  /** Empty if it led to no change that was merged. */
  anchors(isQuestion: boolean): Promise<Anchor[]>;
}

/** `head` is the pull request's last commit, and `landed` are the change requests that made a commit. */
export interface Merged extends Git {
  pull: number;
  head: string;
  landed: readonly Progress[];
}

async function anchorAt(
  { repository, head }: Merged,
  { commit, path, now = path }: { commit: string; path: string; now?: string },
  ranges: readonly Lines[],
): Promise<Anchor[]> {
  const [then, merged] = await Promise.all([repository.file(commit, path), repository.file(head, now)]);
  if (then === undefined || merged === undefined) return [];
  const lines = then.split('\n');
  const about = ranges.flatMap(([from, to]) => lines.slice(Math.max(from - 1, 0), to));
  return [anchorOf(now, about, merged) ?? []].flat();
}

/** A command or a review's text is about the lines that its commit wrote. */
export function askedInWords(merged: Merged, issue: number): Asked[] {
  const { repository, remote } = merged;
  const written = async (commit: string): Promise<Anchor[]> => {
    await remote.ensure(commit);
    const changes = (await changesBetween(repository, `${commit}^`, commit))
      .filter(({ path }) => !isJournal(path) && !isLockfile(path))
      .slice(0, MOST_FILES);
    const anchors: Anchor[] = [];
    for (const change of changes) {
      const ranges = (await hunksOf(repository, change, 0)).map(({ now }) => now);
      anchors.push(...(await anchorAt(merged, { commit, path: change.path }, ranges)));
    }
    return anchors;
  };
  return merged.landed.flatMap(({ changeRequest, done }) => {
    const { orders = [], threads = [] } = changeRequest ?? {};
    // Where more was asked for, the commit does not show that a question changed anything.
    const isAlone = orders.length === 1 && threads.length === 0;
    return orders.flatMap(({ id: order, pull: on = issue }): Asked[] => {
      const [, kind, id] = /^(comment|review)-(\d+)/.exec(order) ?? [];
      const commit = done?.commit;
      if (!commit || (kind !== 'comment' && kind !== 'review')) return [];
      const anchors = async (isQuestion: boolean): Promise<Anchor[]> => (isQuestion && !isAlone ? [] : written(commit));
      return [{ post: { kind, on, id: Number(id) }, anchors }];
    });
  });
}

/** A line comment is about the lines that took the place of its own, whoever wrote them. */
export function askedOnLines(merged: Merged, posts: readonly LinePost[]): Asked[] {
  const { repository, remote, pull, head, landed } = merged;
  return posts.flatMap(({ id, thread, commit, path, lines }): Asked[] => {
    const done = landed.findLast(({ changeRequest }) =>
      changeRequest?.threads.some((given) => given.id === thread && id <= (given.last ?? thread)),
    )?.done;
    const said = done?.attempt.run.work.threads?.find((answer) => answer.id === thread);
    // A reply that no executor was given came after the change, or asked for none.
    if (said?.addressed === false || (!done && id !== thread)) return [];

    const anchors = async (isQuestion: boolean): Promise<Anchor[]> => {
      await remote.ensure(commit);
      const change = (await changesBetween(repository, commit, head)).find((one) => (one.from ?? one.path) === path);
      const reach = done && !isQuestion ? NEAR : 0;
      const hunks = change && lines ? await hunksOf(repository, change, 0) : [];
      const [first = 0, last = 0] = lines ?? [];
      // A pure insertion has no old lines, and counts for the lines on both sides of it.
      const near = hunks
        .filter(({ old: [from, to] }) => from - reach <= last && first <= (to < from ? from + 1 : to) + reach)
        .map(({ now: [from, to] }): Lines => [from, to < from ? from + 1 : to]);
      if (change && near.length > 0) return anchorAt(merged, { commit: head, path: change.path }, near);
      const wasDone = said?.addressed ?? (lines ? done?.files.includes(path) : change !== undefined);
      if (!wasDone || isQuestion) return [];
      return anchorAt(merged, { commit, path, now: change?.path }, lines ? [lines] : []);
    };
    return [{ post: { kind: 'line', on: pull, id }, anchors }];
  });
}
