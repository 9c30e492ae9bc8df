import type { Lesson, PlanLessons } from '../task/lesson.js';
import { inline } from '../text/escape.js';
import { name, names, paragraphs, some, table } from './format.js';

export const LESSONS_PAGE = 'lessons.md';

export const lessonsAddress = (repository: string, commit: string): string =>
  `${repository}/blob/${commit}/${LESSONS_PAGE}`;

export const lessonsFooter = (repository: string, commit: string): string =>
  `<sub>[Lessons from earlier reviews](${lessonsAddress(repository, commit)})</sub>`;

export const lessonsLine = ({ links, list }: PlanLessons): string =>
  `**Lessons from earlier reviews:** ${some(links, 5, ({ url, path }) => `[${name(path)}](${url})`).join(', ')} ([see or remove](${list}))`;

export function lessonsPage(lessons: readonly Lesson[]): string {
  const rows = lessons.map(({ post, url, author, text, anchors }) => [
    inline(text, 600),
    names(anchors.map(({ path }) => path)),
    `[${name(author)} on #${post.on}](${url})`,
  ]);
  return paragraphs(
    '# Lessons',
    'People with write access asked for these changes in pull requests that were then merged. An agent that works on the same code is given the newest few, for as long as that code is there.',
    'To remove one, delete its comment, or edit it to say only "Done". To change one, edit its comment. That counts from the next run, and this list follows when the lesson next comes up.',
    rows.length > 0 ? table(['Asked for', 'Files', 'Comment'], rows) : 'There are none.',
  );
}
