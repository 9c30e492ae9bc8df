import type { Caches } from '../caches.js';

export const caches: Caches = { downloads: [] };
