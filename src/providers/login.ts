// What the logins of all providers share.
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import type { Credential, Env, Route } from '../gateway/access.js';
import { forward } from '../gateway/upstream.js';

export const LOGIN_MS = 30_000;
/** A token is renewed this long before it ends, or after half its life if that is later. */
const MARGIN_MS = 5 * 60_000;

export interface LoginPlace {
  env: Env;
  /** Is given every token that a login obtains, so that it can be redacted. */
  onSecret: (secret: string) => void;
}

/** `source` names the credential in messages. `missing` says what to set. */
export type Reached = (Route & { source: string }) | { missing: string };

export interface Token {
  secret: string;
  /** In milliseconds since 1970. */
  endsAt: number;
}

/** The first of these variables that is set. */
export const valueOf = (env: Env, ...names: string[]): string | undefined =>
  names.map((name) => env[name]?.trim()).find(Boolean);

export const fixed = (kind: Credential['kind'], secret: string): Credential => ({
  kind,
  secret: () => Promise.resolve(secret),
});

/** All jobs share one token, and one login at a time. */
export function renewed(kind: Credential['kind'], { onSecret }: LoginPlace, logIn: () => Promise<Token>): Credential {
  let current: Promise<string> | undefined;
  let renewAt = 0;
  const renew = async (): Promise<string> => {
    renewAt = Infinity;
    try {
      const { secret, endsAt } = await logIn();
      onSecret(secret);
      renewAt = Math.max(endsAt - MARGIN_MS, (Date.now() + endsAt) / 2);
      return secret;
    } catch (error) {
      current = undefined;
      throw error;
    }
  };
  return { kind, secret: () => (current && Date.now() < renewAt ? current : (current = renew())) };
}

/** A POST of `body`, or else a GET, through the runner's proxy. It follows no redirect. */
export async function ask(
  url: string | URL,
  { headers, body }: { headers?: Record<string, string>; body?: string },
  env: Env,
): Promise<{ status: number; body: string }> {
  const bytes = body === undefined ? undefined : Buffer.from(body);
  const all = { ...headers, ...(bytes && { 'content-length': bytes.length }) };
  const reply = await forward(bytes, new URL(url), all, { env, signal: AbortSignal.timeout(LOGIN_MS) });
  return { status: reply.statusCode ?? 502, body: await text(reply) };
}

/** As `ask`, for a reply that must be a success of this shape. */
export async function askFor<T>(shape: z.ZodType<T>, ...request: Parameters<typeof ask>): Promise<T> {
  const { status, body } = await ask(...request);
  if (status !== 200) throw new Error(`${new URL(request[0]).host} answered HTTP ${status}. ${body.slice(0, 2_000)}`);
  return shape.parse(JSON.parse(body));
}

export const NO_IDENTITY = 'Give the job the permission `id-token: write`.';

export const hasIdentity = (env: Env): boolean => Boolean(valueOf(env, 'ACTIONS_ID_TOKEN_REQUEST_URL'));

/** GitHub's signed word on which workflow is running. It lasts five minutes, and may be good for one login only. */
export async function identityFor(audience: string, { env, onSecret }: LoginPlace): Promise<string> {
  const url = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? '');
  url.searchParams.set('audience', audience);
  const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? ''}` };
  const { value } = await askFor(z.object({ value: z.string() }), url, { headers }, env);
  onSecret(value);
  return value;
}
