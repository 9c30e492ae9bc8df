import { renewed, valueOf, type LoginPlace, type Reached } from './login.js';

function hostFor(region: string): string {
  if (region === 'global') return 'aiplatform.googleapis.com';
  // "us" and "eu" each stand for several regions.
  return region.includes('-') ? `${region}-aiplatform.googleapis.com` : `aiplatform.${region}.rep.googleapis.com`;
}

export function vertex(vendor: 'anthropic' | 'google', baseUrl: string | undefined, place: LoginPlace): Reached {
  const { env } = place;
  const file = valueOf(env, 'GOOGLE_APPLICATION_CREDENTIALS');
  const project = valueOf(env, 'GOOGLE_CLOUD_PROJECT') ?? '';
  const region = valueOf(env, 'GOOGLE_CLOUD_LOCATION')?.toLowerCase() ?? 'global';
  if (!file) return { missing: 'Run `google-github-actions/auth` first, or set `GOOGLE_APPLICATION_CREDENTIALS`.' };
  if (!/^\w[\w.:-]*$/.test(project)) return { missing: "Set `GOOGLE_CLOUD_PROJECT` to the project's id." };
  if (!/^[a-z\d-]+$/.test(region)) return { missing: 'Set `GOOGLE_CLOUD_LOCATION` to a region, or leave it out.' };
  const origin = baseUrl?.replace(/\/+$/, '') ?? `https://${hostFor(region)}`;
  return {
    api: `${vendor}-on-vertex`,
    upstream: `${origin}/${vendor === 'google' ? 'v1beta1' : 'v1'}/projects/${project}/locations/${region}`,
    credential: renewed('bearer', place, async () => (await import('./google-token.js')).accessToken(project)),
    source: 'the Google Cloud login',
  };
}
