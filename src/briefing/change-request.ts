import { bullets, paragraphs } from '../messages/format.js';
import { threadText } from '../record/documents.js';
import type { Progress } from '../task/progress.js';
import { progressIn, type Work } from '../task/work.js';
import type { Section } from './briefing.js';
import { asData } from './request.js';

const SPEAK_TO_EACH =
  'Add to your answer: "threads": [{"id": the number, "addressed": true or false, "reply": "one sentence"}], with one entry for each of these. Leave alone what you think is wrong, and say why.';

const HOW_TO_ANSWER =
  'If you were only asked a question, change nothing, and give the answer as your "summary": it is posted as it is.';
const DESCRIBE_WHOLE =
  'Add to your answer: "wholeChange": "one to three sentences on what the whole pull request does, now that your change is in it".';

/** What the executor of a change request is told besides the request's own text. */
export function changeRequestSections(work: Work, progress: Progress): Section[] {
  if (!progress.changeRequest) return [];
  const { threads, ci, background = '' } = progress.changeRequest;
  const earlier = progressIn(work).filter(({ done, merge }) => done && !merge);
  const comments = (hunks: boolean): string =>
    threads.length > 0 ? [SPEAK_TO_EACH, ...threads.map((thread) => threadText(thread, hunks))].join('\n\n') : '';
  return [
    { title: 'Your answer', text: paragraphs(HOW_TO_ANSWER, earlier.length > 0 && DESCRIBE_WHOLE) },
    {
      title: "The review's line comments",
      text: comments(true),
      brief: comments(false),
      subject: true,
      hasPictures: true,
    },
    {
      title: 'CI jobs that failed on this code',
      text: ci.map(({ job, log }) => asData(`${job}\n\n${log}`, 'a CI log')).join('\n\n'),
    },
    { title: 'What else has been said and found', text: background },
    {
      title: 'Earlier decisions, which still hold',
      text: bullets(
        earlier.map(({ subtask, changeRequest }) =>
          [
            `${subtask.id}: ${subtask.description || subtask.title}`,
            ...(changeRequest?.threads ?? []).map(({ path, text }) => `  On ${path}, ${text}`),
          ].join('\n'),
        ),
      ),
    },
  ];
}

export function testerSection(
  { changeRequest }: Progress,
  { patch, isApplied }: { patch: string; isApplied: boolean },
): Section {
  const where = isApplied
    ? 'They are in your working directory, and will be committed with your change.'
    : changeRequest?.tests === 'add'
      ? 'Add them to the repository.'
      : 'Do not add them to the repository.';
  const advice =
    'A second agent wrote these tests from the request alone. Where one fails, the code or the test may be wrong: say which.';
  return {
    title: "The tester's tests",
    text: paragraphs(`${advice} ${where}`, asData(patch, 'the tester')),
    subject: true,
  };
}
