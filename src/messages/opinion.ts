import { isOff, type Opinion, type Review } from '../task/answers.js';
import { fenced, inline, prose } from '../text/escape.js';
import { bullets, name, paragraphs, some } from './format.js';

const findingText = ({ file, line, message }: Review['findings'][number]): string =>
  `${file ? `${name(line ? `${file}:${line}` : file)}: ` : ''}${inline(message, 400)}`;

/** A suggestion that would not arrive letter for letter is left out, because one click commits it. */
export function findingComment(message: string, suggestion: string | undefined): string {
  const lines = suggestion?.replace(/\r\n/g, '\n').trimEnd();
  const block = lines === undefined ? '' : fenced(lines, 8_000, 'suggestion');
  // An empty block deletes the lines. With an empty line in it, it would blank them.
  const exact = lines === '' ? '```suggestion\n```' : block.includes(`\n${lines ?? ''}\n`) && block;
  return paragraphs(prose(message, 2_000), exact);
}

/** `isAgentsWork` is false where nobody knows who wrote the code. */
export function opinionText(label: string, opinion: Opinion, most: number, isAgentsWork = true): string {
  if (isOff(opinion)) return '';
  if (opinion.verdict === 'NOT_REVIEWED') return `**${label}:** not reviewed. ${inline(opinion.summary, 400)}`;
  const vendor = opinion.sameVendor ? 'same-vendor as the author' : 'another vendor';
  const who = `${name(opinion.agent)}, ${isAgentsWork ? vendor : 'whose opinion is no approval'}`;
  return paragraphs(
    `**${label}** (${who}): \`${opinion.verdict}\`. ${inline(opinion.summary, 600)}`,
    bullets(some(opinion.findings, most, findingText)),
  );
}
