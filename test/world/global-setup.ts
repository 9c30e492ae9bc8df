import { buildBundle } from './bundles.js';
import { ensureExtract } from './github/openapi.js';

export async function setup(): Promise<void> {
  ensureExtract();
  await Promise.all([buildBundle('action'), buildBundle('app'), buildBundle('cli')]);
}
