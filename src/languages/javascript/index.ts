export { caches } from './caches.js';
export { canary } from './canary.js';
export { layout } from './layout.js';
export { marks } from './marks.js';
export { notices } from './notices.js';
export { runners } from './runners.js';
export { settings } from './settings.js';
export { source } from './source.js';

export const modules = { manifest: /^package\.json$/, areSealed: false };
