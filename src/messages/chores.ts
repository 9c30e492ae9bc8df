import { fenced, prose } from './escape.js';
import { name, paragraphs } from './format.js';
import type { Voice } from './voice.js';

export const choreIssue = (
  chore: { id: string; prompt: string; when?: string },
  found: { commit: string; output: string },
): string =>
  paragraphs(
    prose(chore.prompt, 10_000),
    chore.when && `${name(chore.when)} exited non-zero:\n\n${fenced(found.output || '(no output)', 6_000)}`,
    `<sub>The chore ${name(chore.id)}, from the config at ${found.commit}.</sub>`,
  );

export const ciOffer = (voice: Voice, commit: string): string =>
  `CI has failed on ${voice.commit(commit)}. ${voice.command('retry')} has an agent read the logs and try a fix.`;
