import { runners as cpp } from './cpp/runners.js';
import { go } from './go/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';
import type { Language } from './language.js';

export const LANGUAGES = [javascript, python, go, rust, java, ruby];

/** With those of the languages whose source we cannot read. */
export const RUNNERS = [...LANGUAGES.map(({ runners }) => runners), cpp];

export const languageOf = (path: string): Language | undefined => LANGUAGES.find(({ files }) => files.test(path));
