import { escape } from './markdown.js';

const KIND: Record<string, string> = { '+': 'added', '-': 'removed' };

/** Hunks of a unified diff, with the new file's line numbers. `upTo` ends it at that line, as a review comment does. */
export function diffTable(hunks: string, upTo = Infinity): string {
  let next = 0;
  const rows: string[] = [];
  for (const line of hunks.trimEnd().split('\n')) {
    const start = /^@@ \S+ \+(\d+)/.exec(line)?.[1];
    if (start) next = Number(start);
    if (next > upTo) break;
    const number = start || /^[-\\]/.test(line) ? '' : next++;
    const kind = start ? 'hunk' : (KIND[line.charAt(0)] ?? '');
    rows.push(`<tr class="${kind}"><td>${number}</td><td>${escape(line)}</td></tr>`);
  }
  return `<table class="diff">${rows.join('')}</table>`;
}

export const fileDiff = (path: string, diff: string): string =>
  `<div class="box"><header><code>${escape(path)}</code></header>${diffTable(diff.slice(Math.max(0, diff.search(/^@@ /m))))}</div>`;
