import type { Query } from './bm25.js';
import { termsOf } from './words.js';

const TITLE_WEIGHT = 3;
/** Beyond this many terms each gets less weight, so that a long thread does not outweigh its title. */
const USUAL_TERMS = 200;

/** Everyday words that are ignored. They are rare in code, so BM25 would take them for significant. */
const FILLER = new Set(
  termsOf(`an and are as at be but by can do does for from has have if in into is it its no not of on or should so
    that the this to was we when which will with without instead more only also some now
    add fix use make remove update avoid allow ensure improve support feat chore refactor bug issue`),
);

/** The first line counts most. Saying a word again adds nothing, since logs and quoted replies repeat themselves. */
export function queryOf(request: string): Query {
  // The tags that we put around untrusted text are not part of the request.
  const text = request.replace(/^<\/?untrusted-data-.*>$/gm, '').trim();
  const title = new Set(termsOf(/.{0,200}/.exec(text)?.[0] ?? ''));
  const terms = termsOf(text).filter((term) => !FILLER.has(term));
  const weight = Math.min(1, Math.sqrt(USUAL_TERMS / terms.length));
  return new Map(terms.map((term) => [term, title.has(term) ? TITLE_WEIGHT : weight]));
}
