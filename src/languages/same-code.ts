import { essenceOf } from '../source/syntax/essence.js';
import { clean } from '../source/syntax/tokens.js';
import { languageOf } from './all.js';

/** Whether two versions of a file differ only in comments, docstrings and layout that carry no meaning. */
export async function isSameCode(
  path: string,
  before: string | undefined,
  after: string | undefined,
): Promise<boolean> {
  const syntax = languageOf(path)?.syntax;
  if (!syntax || before === undefined || after === undefined) return false;
  const old = await essenceOf(syntax, path, clean(before));
  return old !== undefined && old === (await essenceOf(syntax, path, clean(after)));
}
