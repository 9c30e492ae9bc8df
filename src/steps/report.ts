import { attemptText, refusalsNote } from '../messages/failures.js';
import { bullets, paragraphs } from '../messages/format.js';
import type { TaskRecord } from '../record/record.js';
import { leadingAttempt, statusWord, subtaskStatus } from '../task/progress.js';
import { progressIn, type Work } from '../task/work.js';
import { withoutFrontMatter } from '../text/front-matter.js';

/** Writes the round's IMPLEMENTATION_REPORT: our account of each subtask, then its executor's own words. */
export async function noteReport(record: TaskRecord, work: Work): Promise<void> {
  const all = progressIn(work);
  const reports = await record.read(all.map((progress) => leadingAttempt(progress)?.run.result?.path ?? ''));
  const sections = all.map((progress, at) => {
    const { subtask, attempts, done } = progress;
    const failed = attempts.filter((attempt) => attempt !== done?.attempt);
    return paragraphs(
      `## ${subtask.id}: ${subtask.title}`,
      bullets([
        `State: ${statusWord(subtaskStatus(work, progress))}`,
        done?.commit && `Commit ${done.commit}: ${done.files.join(', ')}`,
        ...failed.map((attempt) => `Attempt ${attempt.number}: ${attemptText(attempt)}`),
      ]),
      withoutFrontMatter(String(reports[at] ?? '')),
    );
  });
  const text = paragraphs(...sections, refusalsNote(record.state));
  record.note({ type: 'reported' }, { journal: [{ journal: 'implementation', tag: 'IMPLEMENTATION_REPORT', text }] });
}
