import type { Finding } from '../../task/evidence.js';
import { weakened, type Edit } from './edit.js';
import { kindOf, languageOf } from './kinds.js';
import { flat, parse } from './tree.js';

export const isWorthReading = (path: string): boolean => kindOf(path) === 'test';

export function analyse(edits: readonly Edit[]): Finding[] {
  const count = (version: Edit['before'], pattern: RegExp): number => {
    const language = version && languageOf(version.path);
    return language ? flat(parse(version.text ?? '', language)).filter((word) => pattern.test(word)).length : 0;
  };
  return edits.flatMap(({ before, after }) => {
    if (!before) return [];
    const [checks, skips] = [/^(assert|expect)/, /^(skip|only|todo)$/i];
    if (count(after, checks) < count(before, checks)) return [weakened(before.path, 'An assertion was removed.')];
    return count(after, skips) > count(before, skips) ? [weakened(before.path, 'A test is now skipped.')] : [];
  });
}
