import { LANGUAGES } from './all.js';

/**
 * The `file` that a runner reports for the tests, or the snapshots, in `path`. Where that is a folder, its test files
 * are compiled together.
 */
export const placeOfTests = (path: string): string =>
  LANGUAGES.map(({ layout }) => layout.placeOf?.(path)).find(Boolean) ?? path;
