import type { Found } from '../task/chore.js';
import { name, paragraphs } from './format.js';
import type { Links } from './links.js';
import { configProblemsText } from './replies.js';

export const choreIssue = (
  links: Links,
  chore: string,
  { body, ask, commit }: Found & { commit: string },
  hasAgent: boolean,
): string =>
  paragraphs(
    body,
    ask &&
      (hasAgent
        ? `If no plan follows, it waits for room under \`sweep.pulls\`, and ${links.command('plan')} starts it now.`
        : `No agent has a key here, so nothing is planned. With one, ${links.command('plan')} would start on this.`),
    `<sub>The chore ${name(chore)}, from the config at ${commit}.</sub>`,
  );

export const causeIsGone = (links: Links, commit: string): string =>
  `This is out of date as of ${links.commit(commit)}, so I am closing it.`;

export const brokenConfigIssue = (problems: readonly string[]): string =>
  paragraphs(
    configProblemsText(problems),
    'Until that is corrected on the default branch, no chore runs and no task goes on. The first sweep after that closes this issue.',
  );
