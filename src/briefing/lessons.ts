import { bullets, paragraphs, some } from '../messages/format.js';
import type { Recalled } from '../task/lesson.js';
import type { Section } from './briefing.js';

const HOW_TO_TAKE =
  'These were asked of earlier pull requests, and were done there. They are not part of this task. Keep to them where they bear on it. Where the present request differs, it comes first.';

export const lessonsSection = (lessons: readonly Recalled[]): Section | false =>
  lessons.length > 0 && {
    title: 'What maintainers have asked of this code before',
    text: paragraphs(
      HOW_TO_TAKE,
      bullets(
        lessons.map(
          ({ paths, author, text, url }) => `On ${some(paths, 3, String).join(', ')}, ${author}: ${text} (${url})`,
        ),
      ),
    ),
  };
