import type { Command } from '../task/command.js';
import { parseBounded, span } from '../text/visible-parse.js';
import { asksForChange } from './courtesy.js';
import { openingOf, parseCommand } from './parse.js';

/** Anyone's comment is searched, so only this much of it is. */
const SEARCHED = 4_000;
const NOT_OWN_WORDS = ['blockquote', 'code', 'inlineCode', 'html', 'link', 'image', 'definition'];
const QUOTATION = /"[^"\n]*"|“[^”\n]*”|<(code|pre|blockquote)\b[^]*?<\/\1>/gi;

/** What a comment asks by mentioning the App whose slug is `app`. A command comes first, and thanks ask nothing. */
export function mentionIn(body: string, app: string | undefined): Command | undefined {
  if (!app || parseCommand(openingOf(body))) return undefined;
  const name = String.raw`@${app.replace(/\W/g, '\\$&')}(?:\[bot\])?(?![\w/-]|\.\w)`;
  const text = body.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const start = text.slice(0, SEARCHED);
  const mention = new RegExp(String.raw`(?<![\w/@\\.-])${name}`, 'gi');
  const places = Array.from(text.matchAll(mention), ({ index }) => index).filter((at) => at < SEARCHED);
  const nodes = places.length > 0 ? parseBounded(start)?.nodes : undefined;
  if (!nodes) return undefined;
  const quoted = [
    ...nodes.filter(({ type }) => NOT_OWN_WORDS.includes(type)).map(span),
    ...Array.from(start.matchAll(QUOTATION), ({ 0: found, index }) => ({ start: index, end: index + found.length })),
  ];
  if (places.every((at) => quoted.some((each) => each.start <= at && at < each.end))) return undefined;
  const question = text.replace(new RegExp(String.raw`^\s*${name}[,:]?`, 'i'), '').trim();
  if (!question) return { name: 'invalid', problem: `Say what you want to know: \`@${app} <question>\`.` };
  return asksForChange(start.replace(mention, '')) ? { name: 'ask', text: question } : undefined;
}
