import { runners as cpp } from './cpp/runners.js';
import * as go from './go/index.js';
import * as java from './java/index.js';
import * as javascript from './javascript/index.js';
import * as python from './python/index.js';
import * as ruby from './ruby/index.js';
import * as rust from './rust/index.js';
import type { Language } from './language.js';

export const LANGUAGES = [javascript, python, go, rust, java, ruby].map(({ source, ...parts }): Language => ({
  ...source,
  ...parts,
}));

/** With those of the languages whose source we cannot read. */
export const RUNNERS = [...LANGUAGES.map(({ runners }) => runners), cpp];

export const languageOf = (path: string): Language | undefined => LANGUAGES.find(({ files }) => files.test(path));
