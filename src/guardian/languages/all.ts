import type { Language } from '../read/language.js';
import { go } from './go.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';

const LANGUAGES = [javascript, python, go, rust, java, ruby];

export const languageOf = (path: string): Language | undefined => LANGUAGES.find(({ files }) => files.test(path));
