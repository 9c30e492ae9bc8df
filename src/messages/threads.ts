import type { Attempt } from '../task/attempt.js';
import { inline } from '../text/escape.js';
import { attemptText } from './failures.js';
import { paragraphs } from './format.js';
import type { Links } from './links.js';

export function threadReply(
  links: Links,
  facts: { attempt: Attempt; commit?: string; resolve: boolean; words?: string },
): string {
  const { attempt, commit, resolve } = facts;
  const words = facts.words ?? (resolve ? undefined : attempt.run.result?.summary);
  const blocked = attempt.outcome.kind === 'blocked' && !facts.words;
  const landed =
    commit &&
    (resolve
      ? `Changed in ${links.commit(commit)}.`
      : `Left open: ${links.commit(commit)} does not show a change for this.`);
  return paragraphs(
    landed ?? `Nothing changed: ${attemptText(attempt)}`,
    words && !blocked && `> The agent says: ${inline(words, 1_000)}`,
  );
}
