import type { Finding } from '../change/results.js';

export interface Version {
  path: string;
  /** Absent when the file is too large to read. */
  text?: string;
}

/** One changed file. An added file has no `before`, a deleted one no `after`. */
export interface Edit {
  before?: Version;
  after?: Version;
}

/** Gives the wanted files that the change leaves as they are, and that hold one of these texts. */
export type Search = (texts: readonly string[], isWanted: (path: string) => boolean) => Promise<Version[]>;

const finding =
  (severity: Finding['severity']) =>
  (file: string, reason: string, line?: number): Finding => ({ severity, file, reason, ...(line ? { line } : {}) });

export const weakened = finding('weakened');
export const changed = finding('changed');

type Read = Version & { errorLine?: number };

/** A new syntax error counts as weakening, because otherwise it could hide what was done to the tests. */
export function syntaxFindings(before: Read | undefined, after: Read | undefined): Finding[] {
  if (!after?.errorLine || before?.text === after.text) return [];
  return before && !before.errorLine
    ? [weakened(after.path, 'This file can no longer be parsed, so its tests cannot be compared.', after.errorLine)]
    : [changed(after.path, 'This file cannot be parsed, so a weakened test may have been missed.', after.errorLine)];
}
