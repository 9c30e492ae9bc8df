import type { Check, Limits } from '../change/terms.js';
import type { Spend } from '../task/budget.js';
import { escapePipes } from '../text/escape-markdown.js';
import { code, inline } from '../text/escape.js';

type Part = string | false | undefined;

export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');

export const bullets = (items: readonly Part[]): string =>
  items
    .filter(Boolean)
    .map((item) => `- ${String(item)}`)
    .join('\n');

/** The first use of a locale takes 25 ms, so a small number does without. */
export const count = (number: number, noun: string): string =>
  `${Number.isInteger(number) && number < 1000 ? number : number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;

export const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escapePipes).join(' | ')} |`).join('\n');

export const collapsed = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** The first `most` items, and a count of the rest. */
export function some<T>(items: readonly T[], most: number, show: (item: T) => string): string[] {
  const rest = items.length - most;
  return [...items.slice(0, most).map(show), ...(rest > 0 ? [`and ${rest} more`] : [])];
}

export const name = (text: string): string => code(text.length > 120 ? `${text.slice(0, 119)}…` : text);

export const names = (items: readonly string[], most = 5): string => some(items, most, name).join(', ');

export const checkLabel = (check: Check): string => `${inline(check.name, 40)}: ${name(check.command)}`;

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return ms < 10_000 ? `${(ms / 1000).toFixed(1)} s` : `${seconds} s`;
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const money = (dollars: number): string =>
  dollars > 0 && dollars < 0.005 ? 'under $0.01' : `$${dollars.toFixed(2)}`;

export function cost({
  dollars,
  billed,
  about,
  unpriced,
}: Pick<Spend, 'dollars' | 'billed' | 'about' | 'unpriced'>): string {
  if (dollars === undefined) return 'unknown';
  const amount = `${about && dollars >= 0.005 ? 'about ' : ''}${money(dollars)}`;
  const share = billed > 0 ? `${money(dollars - billed)} of it ` : '';
  const notional = dollars > billed ? ` (${share}notional, on a subscription)` : '';
  return `${amount}${notional}${unpriced > 0 ? `, and unknown for ${count(unpriced, 'run')}` : ''}`;
}

/** Rounded up to the minute. */
export const utcTime = (time: string): string =>
  `${new Date(Date.parse(time) + 59_999).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

export const spendLine = (spend: Spend): string =>
  `${count(spend.runs, 'agent run')}, ${count(spend.tokens, 'token')}, ${duration(spend.ms)}, cost ${cost(spend)}`;

export const budgetLine = (limits: Limits): string => `${count(limits.tokens, 'token')} or ${money(limits.dollars)}`;
