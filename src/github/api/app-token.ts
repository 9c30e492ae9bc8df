import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import type { Octokit } from '@octokit/rest';
import * as z from 'zod';
import { fixedToken, NoToken, type Credentials } from '../../git/credentials.js';
import { messageOf, statusOfError } from '../../text/errors.js';

interface App {
  id: string;
  privateKey: string;
  where: { owner: string; repo: string };
  /** A client that sends these credentials. */
  clientFor: (credentials: Credentials) => Octokit;
  /** Told of each token before it is used. */
  onToken: (token: string) => void;
}

const RENEW_BEFORE_MS = 5 * 60_000;

const Minted = z.object({ token: z.string(), expires_at: z.string() });
const Dated = z.object({ response: z.object({ headers: z.object({ date: z.string() }) }) });

/** Installation tokens for this one repository. The first is minted when it is first needed. */
export function appCredentials(app: App): Credentials & { revoke(): Promise<void> } {
  let current: Promise<{ token: string; renewAt: number }> | undefined;
  const mint = minter(app);
  const replace = (stale: typeof current): NonNullable<typeof current> => {
    // Of several calls that find the same token stale, only the first mints.
    if (current && current !== stale) return current;
    const next = (current = mint());
    next.catch(() => (current = current === next ? undefined : current));
    return next;
  };
  return {
    async token() {
      const held = replace(undefined);
      return (await (Date.now() < (await held).renewAt ? held : replace(held))).token;
    },
    async renew(refused) {
      const held = replace(undefined);
      if ((await held).token === refused) await replace(held);
      return true;
    },
    async revoke() {
      const held = await current?.catch(() => undefined);
      if (!held) return;
      const client = app.clientFor(fixedToken(() => held.token));
      // It expires within the hour anyway.
      await client.rest.apps.revokeInstallationAccessToken({ request: { retries: 0 } }).catch(() => undefined);
    },
  };
}

function minter({ id, privateKey, where, clientFor, onToken }: App): () => Promise<{ token: string; renewAt: number }> {
  let skewMs = 0;
  const { apps } = clientFor(fixedToken(() => jwt(id, keyOf(id, privateKey), Date.now() + skewMs))).rest;
  const ask = async (): Promise<z.infer<typeof Minted>> => {
    const installation = z.object({ id: z.number() }).parse((await apps.getRepoInstallation(where)).data);
    const request = { installation_id: installation.id, repositories: [where.repo] };
    return Minted.parse((await apps.createInstallationAccessToken(request)).data);
  };
  return async () => {
    const { token, expires_at } = await ask()
      .catch((error: unknown) => {
        // GitHub judges the JWT by its own clock, and a self-hosted runner's may be minutes off.
        const date = Dated.safeParse(error).data?.response.headers.date;
        if (statusOfError(error) !== 401 || !date) throw error;
        skewMs = Date.parse(date) - Date.now();
        return ask();
      })
      .catch((error: unknown) => {
        throw explained(error, where);
      });
    onToken(token);
    return { token, renewAt: Date.parse(expires_at) - skewMs - RENEW_BEFORE_MS };
  };
}

function explained(error: unknown, { owner, repo }: App['where']): unknown {
  const status = statusOfError(error);
  if (error instanceof NoToken || (status !== 401 && status !== 404)) return error;
  const advice =
    status === 401
      ? 'GitHub does not accept this `app-id` with this `app-private-key`.'
      : `The App of \`app-id\` is not installed on ${owner}/${repo}.`;
  return new NoToken(`${advice} (${messageOf(error)})`);
}

function keyOf(id: string, pem: string): KeyObject {
  if (!id || !pem) throw new NoToken('Give both `app-id` and `app-private-key`, or neither.');
  try {
    // A secret that was pasted from JSON or a .env file has its line breaks spelt out.
    return createPrivateKey(pem.replaceAll('\\n', '\n'));
  } catch (error) {
    throw new NoToken("`app-private-key` must be the whole text of the App's .pem file.", { cause: error });
  }
}

function jwt(issuer: string, key: KeyObject, now: number): string {
  const seconds = Math.floor(now / 1000);
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iss: issuer, iat: seconds - 60, exp: seconds + 480 },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}
