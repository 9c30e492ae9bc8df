import type { Language } from '../language.js';
import { caches } from './caches.js';
import { canary } from './canary.js';
import { layout } from './layout.js';
import { marks } from './marks.js';
import { notices } from './notices.js';
import { runners } from './runners.js';
import { settings } from './settings.js';
import { source } from './source.js';

export const python: Language = {
  ...source,
  modules: { manifest: /^(pyproject\.toml|setup\.py)$/, areSealed: false },
  layout,
  canary,
  marks,
  notices,
  settings,
  runners,
  caches,
};
