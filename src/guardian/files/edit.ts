import type { Finding } from '../../change/results.js';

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

const finding =
  (severity: Finding['severity']) =>
  (file: string, reason: string, line?: number): Finding => ({ severity, file, reason, ...(line ? { line } : {}) });

export const weakened = finding('weakened');
export const changed = finding('changed');

/** Quotes text from the repository for a finding, on one line of at most 80 characters. */
export function quoted(text: string): string {
  const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
  return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}
