import type { LinkedRun, Remark, Source } from '../conversation/conversation.js';
import { count, some } from '../messages/format.js';
import type { TaskRequest } from '../task/request.js';
import { clip } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { withoutCodes, type Redactor } from '../text/redact.js';
import { asTyped, LEFT_OUT, visibleText } from '../text/visible.js';
import { RemarkCleaner } from './remarks.js';

export interface Attachment {
  path: string;
  text: string;
}

/** The tag's name comes from the text, so the text cannot close it. */
export function asData(text: string, from: string): string {
  const tag = `untrusted-data-${hashOf(text).slice(0, 8)}`;
  return `<${tag} from="${from}">\n${text}\n</${tag}>`;
}

/** A part of the request. `untrusted` is set for a comment by someone without write access. */
export interface Part {
  text: string;
  untrusted?: boolean;
  /** It is another issue or pull request, which the request refers to. */
  isLinked?: boolean;
}

export const said = ({ author, writer, text }: Remark): string =>
  writer ? text : asData(text, `${author}, who has no write access`);

export const commentPart = (remark: Remark): Part => ({
  text: `### Comment by ${remark.author}\n\n${said(remark)}`,
  untrusted: !remark.writer,
});

const LINKED = { opening: 6_000, comments: 6_000 };

/** It is background, so it gives way as the comments of people without write access do. */
function linkedPart(number: number, remarks: readonly Remark[]): Part {
  const room = (at: number): number => (at === 0 ? LINKED.opening : LINKED.comments / (remarks.length - 1));
  const texts = remarks.map(
    (remark, at) => `${remark.author} wrote:\n\n${said({ ...remark, text: clip(remark.text, Math.floor(room(at))) })}`,
  );
  return {
    text: `### #${number}, which is referred to above\n\n${texts.join(SEPARATOR) || '[It could not be read.]'}`,
    untrusted: true,
    isLinked: true,
  };
}

/** Whoever opened a pull request can make CI print anything. */
function runPart({ run, jobs, problem }: LinkedRun, { isWary }: Redactor): Part {
  const logs = jobs.map(({ job, log }) => `Failed job: ${clip(job, 200)}\n\n${log}`).join(SEPARATOR);
  const none = problem ? `[It could not be read: ${problem}.]` : '[No job of it has failed.]';
  const text = logs ? asData(isWary ? withoutCodes(logs) : logs, 'the log of CI') : none;
  return { text: `### CI run ${run}, which is referred to above\n\n${text}`, untrusted: true };
}

export const leftOutPart = (authors: readonly string[]): string =>
  authors.length > 0
    ? `[Left out, wholly or in part, as too long or too tangled to check: ${count(authors.length, 'text')} by ${some([...new Set(authors)], 10, String).join(', ')}.]`
    : '';

/** Only what the approver could see, with the words of people who cannot write marked as data. A title is plain text. */
export async function requestParts(
  source: Source,
  instruction: { actor: string; text: string },
  { redactor, verbatim }: { redactor: Redactor; verbatim?: boolean },
): Promise<{ title: string; parts: Part[]; leftOut: string[] } & Pick<TaskRequest, 'unreadRuns'>> {
  const cleaner = new RemarkCleaner(redactor, verbatim);
  const title = await redactor.prose(asTyped(source.title).trim());
  const body = (await cleaner.one(source.opening))?.text ?? LEFT_OUT;
  const comments = (await cleaner.all(source.remarks)).map(commentPart);
  const linked = [];
  for (const each of source.linked ?? []) linked.push(linkedPart(each.number, await cleaner.all(each.remarks)));
  const runs = (await source.runs?.(redactor.prose)) ?? [];
  linked.push(...runs.map((run) => runPart(run, redactor)));
  const unread = runs.flatMap(({ run, problem }) => (problem ? { run, problem } : []));
  const notes = [
    leftOutPart(cleaner.leftOut),
    source.dropped > 0 ? `[Left out: ${source.dropped} of the comments, edited after the request was made.]` : '',
    instruction.text && `### Instruction from ${instruction.actor}\n\n${instruction.text}`,
  ];
  const opening = said({ ...source.opening, text: body === title ? body : `# ${title}\n\n${body}`.trim() });
  const parts = [{ text: opening }, ...comments, ...linked, ...notes.filter(Boolean).map((text) => ({ text }))];
  return {
    title,
    parts,
    leftOut: [...new Set(cleaner.leftOut)].slice(0, 20),
    unreadRuns: unread.length > 0 ? unread : undefined,
  };
}

export const ATTACHED = '### Attached file ';

export const attachmentPart = ({ path, text }: Attachment): string =>
  `${ATTACHED}${path}\n\n${path.endsWith('.md') ? visibleText(text) : text}`;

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

export const joinParts = (parts: readonly Part[]): string => parts.map(({ text }) => text).join(SEPARATOR);

/** What the record needs to take input.md apart again. */
export const layoutOf = (parts: readonly Part[]): Pick<TaskRequest, 'parts' | 'untrusted'> => ({
  parts: parts.map(({ text }) => text.length),
  untrusted: parts.flatMap(({ untrusted }, at) => (untrusted ? at : [])),
});

export function splitParts(input: string, layout: Pick<TaskRequest, 'parts' | 'untrusted'>): Part[] {
  const untrusted = new Set(layout.untrusted);
  let end = 0;
  return layout.parts.map((length, at) => ({
    text: input.slice(end, (end += length + SEPARATOR.length) - SEPARATOR.length),
    untrusted: untrusted.has(at),
  }));
}
