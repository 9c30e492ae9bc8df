// A GitHub App: its key, its installation on the repository, and the tokens that it mints.
import { generateKeyPairSync, randomBytes, verify, type KeyPairKeyObjectResult } from 'node:crypto';
import type { Operations } from './operations.js';
import { created, ok } from './results.js';
import { all } from './shapes.js';
import { NAME, OWNER, Refusal, found, type App, type Site, type Token } from './state.js';

export const APP_LOGIN = 'ai-al-gaib[bot]';
/** These take the App's JWT, and no token. */
export const AS_APP = ['apps/get-repo-installation', 'apps/create-installation-access-token'];
export const INSTALLATION = 77;

let keys: KeyPairKeyObjectResult | undefined;
export const appKeys = (): KeyPairKeyObjectResult => (keys ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));

/** The App itself as a caller, if it signed the JWT and the JWT is good by GitHub's clock. */
export function appCaller(site: Site, authorization = ''): Token | undefined {
  const [, head = '', claims = '', signature = ''] = /^bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/i.exec(authorization) ?? [];
  if (!site.app || !head) return undefined;
  const signed = Buffer.from(`${head}.${claims}`);
  if (!verify('sha256', signed, appKeys().publicKey, Buffer.from(signature, 'base64url'))) return undefined;
  const read = (part: string): unknown => JSON.parse(Buffer.from(part, 'base64url').toString());
  const { iss, iat, exp } = read(claims) as { iss: string | number; iat: number; exp: number };
  const now = Date.parse(site.now()) / 1000;
  const isTimely = iat <= now && now < exp && exp <= now + 600;
  if ((read(head) as { alg: string }).alg !== 'RS256' || String(iss) !== site.app.id || !isTimely) return undefined;
  return { value: '', kind: 'app', login: APP_LOGIN, permissions: {}, revoked: false };
}

const installed = ({ app }: Site): App => found(app?.installed ? app : undefined);

export const appOperations: Operations = {
  'apps/get-repo-installation': ({ site }) =>
    ok({
      ...all(null, 'single_file_name suspended_by suspended_at'),
      ...all(site.createdAt, 'created_at updated_at'),
      ...all(site.url, 'access_tokens_url html_url repositories_url'),
      id: INSTALLATION,
      app_id: Number(installed(site).id),
      app_slug: 'ai-al-gaib',
      account: null,
      target_id: site.idOf(OWNER),
      target_type: 'Organization',
      repository_selection: 'all',
      events: [],
      permissions: {},
    }),
  'apps/create-installation-access-token': ({ site, params, body }) => {
    const app = installed(site);
    if (Number(params.installation_id) !== INSTALLATION) throw new Refusal(404, 'Not Found');
    if (body.repositories?.some((name) => name !== NAME))
      throw new Refusal(422, 'There is at least one repository that does not exist or is not accessible.');
    const value = `ghs_${app.id}_${[24, 280, 64].map((size) => randomBytes(size).toString('base64url')).join('.')}`;
    const expiresAt = new Date(Date.parse(site.now()) + 3_600_000).toISOString().replace(/\.\d+/, '');
    const permissions = { ...app.permissions };
    const token: Token = { value, kind: 'app', login: APP_LOGIN, permissions, revoked: false, expiresAt };
    site.tokens.push(token);
    app.tokens.push(token);
    return created({ token: value, expires_at: expiresAt });
  },
  'apps/revoke-installation-access-token': ({ actor }) => {
    actor.token.revoked = true;
    return { status: 204 };
  },
};
