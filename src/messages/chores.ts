import { fenced, prose } from '../text/escape.js';
import { name, paragraphs } from './format.js';
import type { Links } from './links.js';
import { configProblemsText } from './replies.js';

export const choreIssue = (
  chore: { id: string; prompt: string; when?: string },
  found: { commit: string; output: string },
): string =>
  paragraphs(
    prose(chore.prompt, 10_000),
    chore.when && `${name(chore.when)} exited non-zero:\n\n${fenced(found.output || '(no output)', 6_000)}`,
    `<sub>The chore ${name(chore.id)}, from the config at ${found.commit}.</sub>`,
  );

export const ciOffer = (links: Links, commit: string): string =>
  `CI has failed on ${links.commit(commit)}. ${links.command('retry')} has an agent read the logs and try a fix.`;

export const brokenConfigIssue = (problems: readonly string[]): string =>
  paragraphs(
    configProblemsText(problems),
    'Until that is corrected on the default branch, no chore runs and no task goes on. The first sweep after that closes this issue.',
  );
