// What the tests do not hold of a change, for a reviewer who has a minute.
import type { Gap } from '../change/gaps.js';
import type { Evidence } from '../change/results.js';
import { cut } from '../text/escape-clip.js';
import { fenced, inline } from '../text/escape.js';
import { count, paragraphs, some } from './format.js';
import type { Links } from './links.js';
import { notRunText } from './not-run.js';

export const MOST_UNSEEN = 2;
const WIDEST_LINE = 80;
const BEFORE_EDIT = 24;

export const gapCount = ({ gaps = [], moreGaps = 0 }: Evidence): number => gaps.length + moreGaps;

/** Long lines begin shortly before the place where they differ. */
function editText({ before, after }: NonNullable<Gap['edit']>): string {
  const [old = [], now = []] = [before, after].map((line) => Array.from(line.trim().replace(/\s*[\r\n]\s*/g, ' ')));
  const differsAt = old.findIndex((character, at) => character !== now[at]);
  const isLong = Math.max(old.length, now.length) > WIDEST_LINE;
  const from = isLong ? Math.max(0, (differsAt < 0 ? old.length : differsAt) - BEFORE_EDIT) : 0;
  const side = (sign: string, line: string[]): string[] =>
    line.length > 0 ? [`${sign} ${from > 0 ? '…' : ''}${cut(line.slice(from).join(''), WIDEST_LINE, '…')}`] : [];
  return fenced([...side('-', old), ...side('+', now)].join('\n'), 1_000, 'diff');
}

/** `files` is a line about the changed files, which the gaps come before. */
export function whereToLook(evidence: Evidence, links: Links, files?: string): string {
  const { gaps = [], moreGaps = 0, unseen = [], head } = evidence;
  const items = gaps.map(
    ({ file, line, reason, edit }) =>
      `- ${links.file(head, file, line)} ${edit ? `The tests still pass with this edit:\n${editText(edit)}` : inline(reason, 200)}`,
  );
  if (moreGaps > 0) items.push(`- and ${count(moreGaps, 'more gap')}`);
  return paragraphs(
    items.length > 0
      ? paragraphs('**Where to look**', items.join('\n'), files && `Files, riskiest first: ${files}`)
      : files && `**Where to look:** ${files}`,
    unseen.length > 0 && `<sub>Not searched for gaps: ${some(unseen, MOST_UNSEEN, notRunText(70)).join(', ')}.</sub>`,
  );
}
