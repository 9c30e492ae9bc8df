import { createHash } from 'node:crypto';
import type { ParsedFile, SourceStyle } from './style.js';
import { parserFor } from './syntax/parser.js';
import { clean } from './syntax/tokens.js';

/** The guardian, the canary and others read the same files in turn. The latest are kept, up to this much text. */
const MOST_CHARACTERS = 4_000_000;
const kept = new Map<string, ParsedFile>();
let characters = 0;

export async function parseFile(path: string, written: string, language: SourceStyle): Promise<ParsedFile> {
  const [parse, text] = [await parserFor(language.syntax, path), clean(written)];
  const key = `${path}\0${createHash('sha256').update(text).digest('base64')}`;
  const known = kept.get(key);
  if (known) return known;
  const file = { path, language, text, parse, ...parse(text) };
  kept.set(key, file);
  characters += key.length + text.length;
  for (const [oldest, { text }] of kept) {
    if (characters <= MOST_CHARACTERS) break;
    kept.delete(oldest);
    characters -= oldest.length + text.length;
  }
  return file;
}
