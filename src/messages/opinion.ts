import type { Opinion, Review } from '../task/answers.js';
import { inline } from '../text/escape.js';
import { bullets, name, paragraphs, some } from './format.js';

const findingText = ({ file, line, message }: Review['findings'][number]): string =>
  `${file ? `${name(line ? `${file}:${line}` : file)}: ` : ''}${inline(message, 400)}`;

export function opinionText(label: string, opinion: Opinion, most: number): string {
  if (opinion.verdict === 'NOT_REVIEWED') return `**${label}:** not reviewed. ${inline(opinion.summary, 400)}`;
  const who = `${name(opinion.agent)}, ${opinion.sameVendor ? 'same-vendor as the author' : 'another vendor'}`;
  return paragraphs(
    `**${label}** (${who}): \`${opinion.verdict}\`. ${inline(opinion.summary, 600)}`,
    bullets(some(opinion.findings, most, findingText)),
  );
}
