import { attemptText, refusedHostsNote } from '../messages/failures.js';
import { bullets, paragraphs } from '../messages/format.js';
import { subtaskStatus } from '../task/progress.js';
import { workOf } from '../task/state.js';
import type { Context } from './parts.js';

/** Writes the round's IMPLEMENTATION_REPORT: our account of each subtask, then its executor's own words. */
export async function noteReport({ task }: Context): Promise<void> {
  const all = [...workOf(task.state).subtasks.values()];
  const reports = await task.read(all.map(({ attempts }) => attempts.at(-1)?.run.result?.path ?? ''));
  const sections = all.map((progress, at) => {
    const { subtask, attempts, done } = progress;
    const failed = attempts.filter((attempt) => !done || attempt !== attempts.at(-1));
    return paragraphs(
      `## ${subtask.id}: ${subtask.title}`,
      bullets([
        `State: ${subtaskStatus(workOf(task.state), progress)}`,
        done?.commit && `Commit ${done.commit}: ${done.files.join(', ')}`,
        ...failed.map((attempt) => `Attempt ${attempt.number}: ${attemptText(attempt)}`),
      ]),
      reports[at]
        ?.toString()
        .replace(/^---\n.*?\n---\n/s, '')
        .trim(),
    );
  });
  task.note(
    { type: 'reported' },
    {
      journal: [
        {
          journal: 'implementation',
          tag: 'IMPLEMENTATION_REPORT',
          text: paragraphs(...sections, refusedHostsNote(task.state)),
        },
      ],
    },
  );
}
