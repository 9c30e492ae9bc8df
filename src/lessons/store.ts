import * as z from 'zod';
import type { Git } from '../git/remote.js';
import { LESSONS_PAGE, lessonsPage } from '../messages/lessons.js';
import { commitFiles } from '../record/store.js';
import { Lesson } from '../task/lesson.js';
import { parsedAs } from '../text/parsed.js';

export const LESSONS = 'refs/ai-al-gaib/lessons';
const FILE = 'lessons.json';
const MOST_LESSONS = 200;
/** Of the tasks that save at once, one wins each time. */
const MOST_TRIES = 30;

/** Newest first. */
const Stored = z.object({ v: z.literal(1), lessons: z.array(Lesson) });

export interface Loaded {
  head?: string;
  lessons: Lesson[];
}

export async function loadLessons({ repository, remote }: Git): Promise<Loaded> {
  const head = (await remote.fetchTips([`${LESSONS}*`])).get(LESSONS);
  if (!head) return { lessons: [] };
  const stored = parsedAs(Stored, (await repository.file(head, FILE)) ?? '');
  if (!stored)
    throw new Error(`${LESSONS} cannot be read, and was left untouched. Use a newer release, or delete that ref.`);
  return { head, lessons: stored.lessons };
}

/** If another task saves first, `change` is applied again to what that one left. */
export async function changeLessons(git: Git, change: (lessons: Lesson[]) => Lesson[]): Promise<Loaded> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const before = await loadLessons(git);
    const lessons = Stored.shape.lessons.parse(change(before.lessons).slice(0, MOST_LESSONS));
    if (JSON.stringify(lessons) === JSON.stringify(before.lessons)) return before;
    const files = { [FILE]: `${JSON.stringify({ v: 1, lessons })}\n`, [LESSONS_PAGE]: `${lessonsPage(lessons)}\n` };
    const head = await commitFiles(git.repository, before.head, files, 'keep lessons');
    const result = await git.remote.push([{ ref: LESSONS, from: before.head, to: head }]);
    if (result.outcome === 'pushed') return { head, lessons };
    if (result.outcome !== 'moved') throw new Error(result.detail);
  }
  throw new Error(`Other tasks kept changing ${LESSONS}.`);
}
