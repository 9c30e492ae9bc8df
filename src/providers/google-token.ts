import { GoogleAuth } from 'google-auth-library';
import type { Token } from './login.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** The file that google-github-actions/auth leaves says how to get a new token, for as long as the job runs. */
export async function accessToken(keyFile: string, projectId: string): Promise<Token> {
  const client = await new GoogleAuth({ keyFile, projectId, scopes: SCOPE }).getClient();
  const { token } = await client.getAccessToken();
  if (!token) throw new Error('Google gave no token.');
  return { secret: token, endsAt: client.credentials.expiry_date ?? Date.now() };
}
