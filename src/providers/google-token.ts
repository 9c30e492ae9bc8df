import { GoogleAuth } from 'google-auth-library';
import type { Token } from './login.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

/** The library reads the file in GOOGLE_APPLICATION_CREDENTIALS, which says how to get a new token at any time. */
export async function accessToken(projectId: string): Promise<Token> {
  const client = await new GoogleAuth({ projectId, scopes: SCOPE }).getClient();
  const { token } = await client.getAccessToken();
  if (!token) throw new Error('Google gave no token.');
  return { secret: token, endsAt: client.credentials.expiry_date ?? Date.now() };
}
