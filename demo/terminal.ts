// Prints the conversation while it happens.
import { stripVTControlCharacters, styleText } from 'node:util';
import MarkdownIt from 'markdown-it';
import type { Site } from '../test/world/github/state.js';
import { timeline, type Entry } from './timeline.js';

const { unescapeAll } = new MarkdownIt().utils;

export const bold = (text: string): string => (process.stdout.isTTY ? styleText('bold', text) : text);

function aligned(table: string): string {
  const rows = table
    .split('\n')
    .filter((line) => line && !line.startsWith('| ---'))
    .map((line) => line.slice(2, -2).split(' | '));
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('   '));
  return lines.map((line) => `  ${line.trimEnd()}`).join('\n');
}

/** What GitHub folds stays folded. */
function plain(markdown: string): string {
  const text = markdown
    .replace(/<!--[^]*?-->|<\/?sub>/g, '')
    .replace(/<details>\s*<summary>(.*?)<\/summary>[^]*?<\/details>/g, '▸ $1')
    .replace(/\[([^\]]*)\]\(http[^)]*\)/g, '$1')
    .replace(/^#+ |\*\*|`/gm, '')
    .replace(/^\|.*(\n\|.*)*/gm, aligned);
  return stripVTControlCharacters(unescapeAll(text))
    .replace(/^(?! )(?=.{101}).*/gm, (line) => line.replace(/(.{1,100})(?: |$)/g, '$1\n').trimEnd())
    .trim();
}

/** Gives a function that prints what is left and stops. Of an edited comment, only the new lines are printed. */
export function follow(site: Site): () => void {
  const seen = new Map<number, string[]>();
  const show = ({ id, by, did, body, label }: Entry, number: number, title: string): void => {
    const before = seen.get(id);
    const lines = body === undefined ? [] : plain(body).split('\n');
    seen.set(id, lines);
    const news = before ? lines.filter((line) => line && !before.includes(line)) : lines;
    if (before && news.length === 0) return;
    const action = before ? 'updated its comment' : `${did}${label ? ` ${label}` : ''}`;
    console.log(`\n${bold(by)} ${action}${action.startsWith('opened') ? `: ${bold(title)}` : ` (#${number})`}`);
    for (const line of news) console.log(`  │ ${line}`.trimEnd());
  };
  const print = (): void => {
    const entries = site.issues.flatMap((issue) => timeline(issue).map((entry) => ({ issue, entry })));
    for (const { issue, entry } of entries.sort((a, b) => a.entry.id - b.entry.id))
      if (!entry.label?.startsWith('ai-al-gaib:')) show(entry, issue.number, issue.title);
  };
  const timer = setInterval(print, 250);
  return () => {
    clearInterval(timer);
    print();
  };
}
