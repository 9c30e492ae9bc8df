import { asksForChange, withoutMail } from '../commands/courtesy.js';
import { parseCommand } from '../commands/parse.js';
import { cut } from '../text/escape-clip.js';
import type { Redactor } from '../text/redact.js';
import { LEFT_OUT, visibleText } from '../text/visible.js';
import { parseBounded, span } from '../text/visible-parse.js';

const LONGEST = 300;

/** A text made of these and courtesy only points to something else, as "See my comments below" does. */
const POINTING =
  /\b(done|a|the|my|some|few|couple|of|one|two|three|just|small|minor|more|see|left|fix|address|do|same|ditto|this|that|these|it|here|too|above|below|inline|(comment|nit|note|thing|change|suggestion)s?)\b/gi;

export const isQuestion = (text: string): boolean => /[?\uFF1F]\W*$/.test(text);

function withoutQuotes(text: string): string {
  const parsed = parseBounded(text);
  if (!parsed) return '';
  let [own, done] = ['', 0];
  for (const { start, end } of parsed.nodes.filter(({ type }) => type === 'blockquote').map(span)) {
    own += text.slice(done, start);
    done = Math.max(done, end);
  }
  return (own + text.slice(done)).replace(/<blockquote>([^]*<\/blockquote>|[^]*)/i, '');
}

/** What a post asks for in its author's own words, on one line. Undefined if it asks for nothing. */
export async function ownWords(body: string, redactor: Pick<Redactor, 'prose'>): Promise<string | undefined> {
  const command = parseCommand(body)?.command;
  const asked = !command ? body : command.name === 'fix' || command.name === 'revise' ? command.text : '';
  const own = withoutQuotes(visibleText(withoutMail(asked))).replaceAll(LEFT_OUT, '');
  const text = (await redactor.prose(own)).replace(/\s+/g, ' ').trim();
  const saysSomething = asksForChange(text) && asksForChange(text.replace(POINTING, '').replaceAll('?', ''));
  return saysSomething ? cut(text, LONGEST, '…') : undefined;
}
