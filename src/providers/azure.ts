import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { NetworkRequestOptions, NetworkResponse } from '@azure/msal-node';
import * as z from 'zod';
import { findProgram } from '../sandbox/paths.js';
import {
  ask,
  fixed,
  hasIdentity,
  identityFor,
  LOGIN_MS,
  NO_IDENTITY,
  renewed,
  valueOf,
  type LoginPlace,
  type Reached,
  type Token,
} from './login.js';

/** The address of a Foundry project refuses the token that the address of a resource takes. */
const scopeFor = (upstream: string): string =>
  `https://${/\/api\/projects\//i.test(upstream) ? 'ai' : 'cognitiveservices'}.azure.com/.default`;
const KEYS = { anthropic: 'ANTHROPIC_FOUNDRY_API_KEY', openai: 'AZURE_OPENAI_API_KEY' };

const CliToken = z.object({ accessToken: z.string(), expires_on: z.number() });

async function fromIdentity(clientId: string, tenant: string, scope: string, place: LoginPlace): Promise<Token> {
  const { ConfidentialClientApplication } = await import('@azure/msal-node');
  // The library's own client knows no proxy.
  const send = async <T>(url: string, options?: NetworkRequestOptions): Promise<NetworkResponse<T>> => {
    const { status, body } = await ask(url, options ?? {}, place.env);
    if (status >= 500) throw new Error(`Microsoft Entra answered HTTP ${status}.`);
    return { status, headers: {}, body: JSON.parse(body) as T };
  };
  const token = await new ConfidentialClientApplication({
    auth: {
      clientId,
      authority: `https://login.microsoftonline.com/${encodeURIComponent(tenant)}`,
      clientAssertion: await identityFor('api://AzureADTokenExchange', place),
    },
    system: { networkClient: { sendGetRequestAsync: send, sendPostRequestAsync: send } },
  }).acquireTokenByClientCredential({ scopes: [scope] });
  if (!token?.expiresOn) throw new Error('Microsoft Entra gave no token.');
  return { secret: token.accessToken, endsAt: token.expiresOn.getTime() };
}

/** azure/login leaves nothing but a session of this program. */
async function fromCli(az: string, scope: string, { env }: LoginPlace): Promise<Token> {
  const args = ['account', 'get-access-token', '--scope', scope, '--output', 'json'];
  const { stdout } = await promisify(execFile)(az, args, { env, signal: AbortSignal.timeout(LOGIN_MS) });
  const { accessToken, expires_on: seconds } = CliToken.parse(JSON.parse(stdout));
  return { secret: accessToken, endsAt: seconds * 1000 };
}

/** Foundry serves Anthropic's API, and Azure OpenAI serves OpenAI's. The config has made sure of the address. */
export function azure(api: 'anthropic' | 'openai', upstream: string, place: LoginPlace): Reached {
  const { env } = place;
  const key = valueOf(env, KEYS[api]);
  if (key) return { api, upstream, credential: fixed('key', key), source: `the \`${KEYS[api]}\` environment variable` };
  const by = (logIn: () => Promise<Token>): Exclude<Reached, { missing: string }> => ({
    api,
    upstream,
    credential: renewed('bearer', place, logIn),
    source: 'the Azure login',
  });
  const [clientId, tenant] = [valueOf(env, 'AZURE_CLIENT_ID'), valueOf(env, 'AZURE_TENANT_ID')];
  const az = findProgram('az', env.PATH);
  // Kubernetes gives a runner's pod these variables too, for an identity that does not trust GitHub's.
  const isPods = az && valueOf(env, 'AZURE_FEDERATED_TOKEN_FILE');
  if (clientId && tenant && hasIdentity(env) && !isPods)
    return by(() => fromIdentity(clientId, tenant, scopeFor(upstream), place));
  if (az) {
    const route = by(() => fromCli(az, scopeFor(upstream), place));
    // After a login with OIDC, `az` can get a first token for only five minutes. A failure shows at the first call.
    if (env.GITHUB_ACTIONS) route.credential.secret().catch(() => undefined);
    return route;
  }
  const how = `Set \`AZURE_CLIENT_ID\` and \`AZURE_TENANT_ID\`, or \`${KEYS[api]}\`, or run \`azure/login\` first.`;
  return { missing: clientId && tenant ? NO_IDENTITY : how };
}
