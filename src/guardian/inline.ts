// Some languages keep tests inside source files.
import { languageOf } from '../languages/all.js';
import { parseFile } from '../source/parse.js';

/** This cheap search spares most files from being parsed. */
export const mayHoldTests = (path: string, text = ''): boolean => languageOf(path)?.inline?.sign.test(text) ?? false;

async function inlineTests(path: string, text = ''): Promise<string> {
  const language = languageOf(path);
  if (!language?.inline || !mayHoldTests(path, text)) return '';
  const file = await parseFile(path, text, language);
  return language.inline.textsIn(file).sort().join('\n');
}

export const changesInlineTests = async (path: string, before?: string, after?: string): Promise<boolean> =>
  (await inlineTests(path, before)) !== (await inlineTests(path, after));
