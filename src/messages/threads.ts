import type { Attempt } from '../task/attempt.js';
import { inline, prose } from '../text/escape.js';
import { attemptText } from './failures.js';
import { name, names, paragraphs } from './format.js';
import type { Links } from './links.js';

interface Outcome {
  attempt: Attempt;
  commit?: string;
  files: readonly string[];
  resolve: boolean;
  /** What the executor says of this thread. */
  said?: { addressed?: boolean; reply?: string };
}

export function threadReply(links: Links, { attempt, commit, files, resolve, said }: Outcome): string {
  if (attempt.outcome.kind === 'landed' && !commit && !attempt.withheld)
    return explanation(links, attempt, said?.reply);
  const words = said?.reply ?? (resolve ? undefined : attempt.run.result?.summary);
  const blocked = attempt.outcome.kind === 'blocked' && !said?.reply;
  const landed = (sha: string): string => {
    if (resolve) return `Changed in ${links.commit(sha)}.`;
    if (said?.addressed === false) return `Left open: ${links.commit(sha)} does not show a change for this.`;
    return `Answered with ${links.commit(sha)}, which changes ${names(files)}. Resolve this thread if that settles it.`;
  };
  return paragraphs(
    commit ? landed(commit) : `Nothing changed: ${attemptText(attempt)}`,
    words && !blocked && `> The agent says: ${inline(words, 1_000)}`,
  );
}

/** For an executor that has answered in words. */
export const explanation = (links: Links, { run: { agent, result } }: Attempt, words = result?.summary ?? ''): string =>
  paragraphs(
    `Nothing was changed. ${name(agent)} answers:`,
    prose(words, 6_000),
    result && `<sub>${links.recordFile(result.path, 'Its whole report')}</sub>`,
  );
