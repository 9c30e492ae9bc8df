import type { Attempt } from './attempt.js';
import type { Progress } from './progress.js';

/** What a commit is called. The words of a change request say what was asked, and not what was done. */
export function subjectFor(
  { progress, attempt }: { progress: Progress; attempt: Attempt },
  files: readonly string[],
): string {
  const { work, result } = attempt.run;
  if (!progress.changeRequest) return (progress.merge ? undefined : work.subject) ?? progress.subtask.title;
  const [sentence = ''] = (result?.summary ?? '').split(/\n|(?<=\.) /, 1);
  // "Done." describes nothing.
  const described = sentence.split(' ').length >= 3 ? sentence.replace(/^I (have )?/, '') : undefined;
  return work.subject ?? described ?? `Change ${files.slice(0, 3).join(', ')}`;
}
