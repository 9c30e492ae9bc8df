import { pause } from '../async/pause.js';
import { groupBy } from '../change/lists.js';
import type { Source } from '../change/renamed.js';
import type { Unit } from '../source/model.js';
import { parseFile } from '../source/parse.js';
import type { Scope } from '../source/scope.js';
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

// The guardian and then the canary read the same files. These last as long as `parseFile` keeps those.
const scopes = new WeakMap<ParsedFile, { files: readonly ParsedFile[]; scope: Scope }>();
const readings = new WeakMap<ParsedFile, { scope?: Scope; isTestCode: boolean; units: ReadFile['units'] }>();

function scopeOf(files: readonly ParsedFile[]): Scope | undefined {
  const [first] = files;
  const known = first && scopes.get(first);
  if (!first || (known?.files.length === files.length && known.files.every((file, at) => file === files[at])))
    return known?.scope;
  const scope = sharedScope(files);
  scopes.set(first, { files, scope });
  return scope;
}

function unitsIn(file: ParsedFile, scope: Scope | undefined, isTestCode: boolean): ReadFile['units'] {
  const known = readings.get(file);
  if (known?.isTestCode === isTestCode && known.scope === scope) return known.units;
  const units = unitsOf(file, scope, isTestCode);
  readings.set(file, { scope, isTestCode, units });
  return units;
}

/**
 * Reads the tests in the files of one side of a change, which may call each other's helpers. The result has each
 * file at its own index, unless it has no text or no known language.
 */
export async function readTests(
  files: readonly { path?: string; text?: string; isTestCode: boolean }[],
  signal?: AbortSignal,
): Promise<(ReadFile | undefined)[]> {
  const parsed: (ParsedFile | undefined)[] = [];
  for (const { path = '', text } of files) {
    await pause(signal);
    const language = languageOf(path);
    parsed.push(language && text !== undefined ? await parseFile(path, text, language) : undefined);
  }
  const testFiles = parsed.flatMap((file) => (file && kindOf(file.path) === 'test' ? file : []));
  const shared = new Map([...groupBy(testFiles, (file) => file.language)].map(([key, own]) => [key, scopeOf(own)]));
  const read: (ReadFile | undefined)[] = [];
  for (const [at, { path = '', isTestCode }] of files.entries()) {
    await pause(signal);
    const [file, language] = [parsed[at], languageOf(path)];
    read.push(file && language && { ...file, language, units: unitsIn(file, shared.get(file.language), isTestCode) });
  }
  return read;
}

/** Both versions of some files, each at its own index. */
export async function readBothSides(
  files: readonly Source[],
  signal?: AbortSignal,
): Promise<[before: (ReadFile | undefined)[], after: (ReadFile | undefined)[]]> {
  const side = (name: 'before' | 'after'): Parameters<typeof readTests>[0] =>
    files.map(({ path, [name]: text }) => ({ path, text, isTestCode: kindOf(path) === 'test' }));
  return [await readTests(side('before'), signal), await readTests(side('after'), signal)];
}
