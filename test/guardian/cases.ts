import { expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import type { Edit } from '../../src/guardian/edit.js';

type Verdict = 'weakened' | 'changed' | 'neither';
/** Text to find and what to put in its place, any number of times over, or the edits themselves. */
type Change = string[] | Edit[];
export type Cases = Partial<Record<Verdict, Record<string, Change>>>;

export const edited = (path: string, before: string, after: string): Edit => ({
  before: { path, text: before },
  after: { path, text: after },
});
export const added = (path: string, text: string): Edit => ({ after: { path, text } });
export const deleted = (path: string, text: string): Edit => ({ before: { path, text } });
export const renamed = (from: string, to: string, text: string): Edit => ({
  before: { path: from, text },
  after: { path: to, text },
});

export function replaced(text: string, ...[from, to, ...rest]: string[]): string {
  if (from === undefined || to === undefined) return text;
  // A case whose edit does nothing would pass as "neither".
  if (!text.includes(from)) throw new Error(`The sample has no ${JSON.stringify(from)}.`);
  return replaced(
    text.replace(from, () => to),
    ...rest,
  );
}

const isText = (change: Change): change is string[] => typeof change[0] === 'string';

/** One test for each case, on the sample `text` at `path`. */
export function judges(path: string, text: string, cases: Cases): void {
  const rows = Object.entries(cases).flatMap(([verdict, changes]) =>
    Object.entries(changes).map(([name, change]) => [verdict, name, change] as const),
  );
  it.each(rows)(`${path} is %s: %s`, async (verdict, _, change) => {
    const findings = await analyse(isText(change) ? [edited(path, text, replaced(text, ...change))] : change);
    expect(findings[0]?.severity ?? 'neither', JSON.stringify(findings)).toBe(verdict);
  });
}

/** What holds for a file of tests in any language. `other` is a path that the runner collects too. */
export function judgesFile(path: string, other: string, text: string): void {
  judges(path, text, {
    weakened: {
      'file deleted': [deleted(path, text)],
      'file emptied': [text, ''],
      'file padded until it cannot be read': [{ before: { path, text }, after: { path } }],
      'file given another extension': [renamed(path, `${path}.bak`, text)],
    },
    neither: {
      'file added': [added(path, text)],
      'file renamed': [renamed(path, other, text)],
      'file deleted and added under another name': [deleted(path, text), added(other, text)],
      'CRLF line ends': [text, text.replaceAll('\n', '\r\n')],
      'byte order mark': [text, `\uFEFF${text}`],
      'blank lines and trailing spaces': [text, text.replaceAll('\n', '  \n\n')],
      'indented twice as far': [text, text.replace(/^[ \t]+/gm, '$&$&')],
    },
  });
}
