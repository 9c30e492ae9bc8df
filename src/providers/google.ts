import { renewed, valueOf, type LoginPlace, type Reached, type Token } from './login.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** The file that google-github-actions/auth leaves says how to get a new token, for as long as the job runs. */
async function accessToken(keyFile: string, projectId: string): Promise<Token> {
  const { GoogleAuth } = await import('google-auth-library');
  const client = await new GoogleAuth({ keyFile, projectId, scopes: SCOPE }).getClient();
  const { token } = await client.getAccessToken();
  if (!token) throw new Error('Google gave no token.');
  return { secret: token, endsAt: client.credentials.expiry_date ?? Date.now() };
}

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
    credential: renewed('bearer', place, () => accessToken(file, project)),
    source: 'the Google Cloud login',
  };
}
