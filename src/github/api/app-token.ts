import { createPrivateKey } from 'node:crypto';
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

/** Gives the installation's token. The library mints one for all callers, and another a minute before it expires. */
type Installation = () => Promise<{ token: string }>;

const Dated = z.object({ response: z.object({ headers: z.object({ date: z.string() }) }) });

/** Installation tokens for this one repository. The first is minted when it is first needed. */
export function appCredentials(app: App): Credentials & { revoke(): Promise<void> } {
  let installation: Promise<Installation> | undefined;
  let current: string | undefined;
  let lastCall: Promise<string> | undefined;

  async function getToken(skewSeconds?: number): Promise<string> {
    const used = (installation ??= signIn(app, skewSeconds));
    try {
      const { token } = await (await used)();
      if (token !== current) app.onToken(token);
      return (current = token);
    } catch (error) {
      if (installation === used) installation = undefined;
      // GitHub judges the App's JWT by its own clock, and a self-hosted runner's may be minutes off.
      // The library corrects for that on other requests, but not on the one that mints a token.
      const date = Dated.safeParse(error).data?.response.headers.date;
      if (statusOfError(error) !== 401 || !date || skewSeconds !== undefined) throw explained(error, app.where);
      return getToken(Math.round((Date.parse(date) - Date.now()) / 1000));
    }
  }

  return {
    token: () => (lastCall = getToken()),
    renew(refused) {
      // Of several calls that were refused the same token, only the first discards it.
      if (refused === current) installation = current = undefined;
      return Promise.resolve(true);
    },
    async revoke() {
      const token = await lastCall?.catch(() => undefined);
      if (!token) return;
      const { apps } = app.clientFor(fixedToken(() => token)).rest;
      // A failure is ignored, because the token expires within the hour anyway.
      await apps.revokeInstallationAccessToken({ request: { retries: 0 } }).catch(() => undefined);
    },
  };
}

async function signIn({ id, privateKey, where, clientFor }: App, timeDifference?: number): Promise<Installation> {
  // Loaded here, because most runs use no App.
  const { createAppAuth } = await import('@octokit/auth-app');
  const jwt = async (): Promise<string> => (await auth({ type: 'app' })).token;
  const client = clientFor({ token: jwt, renew: () => Promise.resolve(false) });
  const auth = createAppAuth({ appId: id, privateKey: pemOf(id, privateKey), timeDifference, request: client.request });
  const { data } = await client.rest.apps.getRepoInstallation(where);
  return () => auth({ type: 'installation', installationId: data.id, repositoryNames: [where.repo] });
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

function pemOf(id: string, pem: string): string {
  if (!id || !pem) throw new NoToken('Give both `app-id` and `app-private-key`, or neither.');
  try {
    // A secret that was pasted from JSON or a .env file has its line breaks spelt out.
    return createPrivateKey(pem.replaceAll('\\n', '\n')).export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch (error) {
    throw new NoToken("`app-private-key` must be the whole text of the App's .pem file.", { cause: error });
  }
}
