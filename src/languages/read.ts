import { pause } from '../async/pause.js';
import { groupBy } from '../source/likeness.js';
import type { Unit } from '../source/model.js';
import { parseFile } from '../source/parse.js';
import type { ParsedFile } from '../source/style.js';
import { sharedScope, unitsOf } from '../source/units.js';
import { languageOf } from './all.js';
import { kindOf } from './kinds.js';
import type { Language } from './language.js';

export interface ReadFile extends ParsedFile {
  language: Language;
  /** Undefined if it is too much work to read them. */
  units: Unit[] | undefined;
}

/**
 * Reads the tests in the files of one side of a change, which may call each other's helpers. The result has each
 * file at its own index, unless it has no text or no known language.
 */
export async function readTests(
  files: readonly { path?: string; text?: string; isTestCode: boolean }[],
  signal?: AbortSignal,
): Promise<(ReadFile | undefined)[]> {
  const parsed: (Omit<ReadFile, 'units'> | undefined)[] = [];
  for (const { path = '', text } of files) {
    await pause(signal);
    const language = languageOf(path);
    parsed.push(language && text !== undefined ? { ...(await parseFile(path, text, language)), language } : undefined);
  }
  const testFiles = parsed.flatMap((file) => (file && kindOf(file.path) === 'test' ? file : []));
  const scopes = new Map(
    [...groupBy(testFiles, ({ language }) => language)].map(([language, own]) => [language, sharedScope(own)]),
  );
  const read: (ReadFile | undefined)[] = [];
  for (const [at, file] of parsed.entries()) {
    await pause(signal);
    read.push(file && { ...file, units: unitsOf(file, scopes.get(file.language), files[at]?.isTestCode ?? false) });
  }
  return read;
}
