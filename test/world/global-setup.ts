import { buildBundle, DEFAULT_BUNDLE } from './bundles.js';
import { ensureExtract } from './github/openapi.js';
import { CHEAP_FORKS } from './processes.js';
import { preferMemory } from './scratch.js';

export async function setup(): Promise<void> {
  // For the test workers, which start git thousands of times.
  Object.assign(process.env, CHEAP_FORKS);
  preferMemory();
  ensureExtract();
  if (DEFAULT_BUNDLE === 'dist') return;
  await Promise.all([buildBundle('action'), buildBundle('app'), buildBundle('cli')]);
}
