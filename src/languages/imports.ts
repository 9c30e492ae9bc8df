import { memoised } from '../source/likeness.js';
import type { ReadFile } from './read.js';

/** The module that each imported name comes from. */
export const importsOf = memoised(({ language, text }: ReadFile): Map<string, string> => {
  const imports = new Map<string, string>();
  for (const { groups } of (language.canary.imports ?? []).flatMap((pattern) => [...text.matchAll(pattern)]))
    for (const name of groups?.names?.match(/[\w$]+/g) ?? []) imports.set(name, groups?.from ?? '');
  return imports;
});
