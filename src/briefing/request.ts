import type { Remark, Source } from '../conversation/conversation.js';
import { hashOf } from '../text/hash.js';
import { visibleText } from '../text/visible.js';

export interface Attachment {
  path: string;
  text: string;
}

/** The tag's name comes from the text, so the text cannot close it. */
export function asData(text: string, from: string): string {
  const tag = `untrusted-data-${hashOf(text).slice(0, 8)}`;
  return `<${tag} from="${from}">\n${text}\n</${tag}>`;
}

const said = ({ author, writer }: Remark, text: string): string =>
  writer ? text : asData(text, `${author}, who has no write access`);

/** The parts of input.md: only what the approver could see, with the words of people who cannot write marked as data. */
export function requestParts(
  source: Source,
  instruction: { actor: string; text: string },
  seen: (text: string) => string,
): string[] {
  const { title, opening, remarks, dropped } = source;
  const body = seen(opening.text).trim();
  const heading = seen(title).trim();
  return [
    said(opening, body === heading ? body : `# ${heading}\n\n${body}`.trim()),
    ...remarks.map((remark) => `### Comment by ${remark.author}\n\n${said(remark, seen(remark.text).trim())}`),
    dropped > 0 ? `[Left out: ${dropped} of the comments, edited after the request was made.]` : '',
    instruction.text && `### Instruction from ${instruction.actor}\n\n${instruction.text}`,
  ].filter(Boolean);
}

export const attachmentPart = ({ path, text }: Attachment): string =>
  `### Attached file ${path}\n\n${path.endsWith('.md') ? visibleText(text) : text}`;

/** Words that could be a path in the repository, in order of appearance. */
export const pathsIn = (text: string): string[] => [
  ...new Set(
    text
      .split(/[\s`'"()<>,;]+/)
      .map((word) =>
        word
          .slice(0, 300)
          .replace(/^[@[*]*(\.?\/)?/, '')
          .replace(/(:\d+)*(#L[\dL-]+)?[.:!?*\]]*$/, ''),
      )
      .filter((word) => /^[^:]*[^:./][./][^:./][^:]*$/.test(word) && !word.includes('..')),
  ),
];

export const SEPARATOR = '\n\n';

export function splitParts(input: string, lengths: readonly number[]): string[] {
  let at = 0;
  return lengths.map((length) => input.slice(at, (at += length + SEPARATOR.length) - SEPARATOR.length));
}
