import type { CommandResult } from '../change/results.js';
import { fenced, prose } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { name, paragraphs } from './format.js';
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

export const brokenChoreIssue = ({ when = '' }: { when?: string }, { outcome, output }: CommandResult): string =>
  paragraphs(
    `Its \`when\` command, ${name(when)}, ${OUTCOME[outcome]}. That says nothing about the code, so nothing was planned or spent.`,
    output && fenced(output, 3_000),
    'Correct the command, or install what it needs in the workflow. The chore is tried again in each period, and this is not said again.',
  );

export const brokenConfigIssue = (problems: readonly string[]): string =>
  paragraphs(
    configProblemsText(problems),
    'Until that is corrected on the default branch, no chore runs and no task goes on. The first sweep after that closes this issue.',
  );
