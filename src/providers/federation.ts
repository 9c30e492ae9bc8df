// Anthropic and OpenAI each exchange a workflow's identity for a token of their own.
import * as z from 'zod';
import {
  askFor,
  hasIdentity,
  identityFor,
  NO_IDENTITY,
  renewed,
  valueOf,
  type LoginPlace,
  type Reached,
} from './login.js';

const Granted = z.object({ access_token: z.string(), expires_in: z.number().default(3_600) });

interface Exchange {
  /** The fields of the request, each with the variable that holds its value. */
  required: Record<string, string>;
  optional: Record<string, string>;
  audience: string;
  url(upstream: string): string;
  headers: Record<string, string>;
  grant(identity: string): Record<string, string>;
}

const EXCHANGES: Record<'anthropic' | 'openai', Exchange> = {
  anthropic: {
    required: { federation_rule_id: 'ANTHROPIC_FEDERATION_RULE_ID', organization_id: 'ANTHROPIC_ORGANIZATION_ID' },
    optional: { service_account_id: 'ANTHROPIC_SERVICE_ACCOUNT_ID', workspace_id: 'ANTHROPIC_WORKSPACE_ID' },
    audience: 'https://api.anthropic.com',
    url: (upstream) => `${upstream.replace(/\/+$/, '')}/v1/oauth/token`,
    headers: { 'anthropic-beta': 'oauth-2025-04-20,oidc-federation-2026-04-01' },
    grant: (assertion) => ({ grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion }),
  },
  openai: {
    required: { identity_provider_id: 'OPENAI_IDENTITY_PROVIDER_ID', service_account_id: 'OPENAI_SERVICE_ACCOUNT_ID' },
    optional: {},
    audience: 'https://api.openai.com/v1',
    url: () => 'https://auth.openai.com/oauth/token',
    headers: {},
    grant: (identity) => ({
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      subject_token: identity,
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    }),
  },
};

/** The variables that set up this vendor's exchange. */
export const federationVariables = (vendor: string): string[] =>
  vendor === 'anthropic' || vendor === 'openai' ? Object.values(EXCHANGES[vendor].required) : [];

/** Undefined where nobody has begun to set the exchange up. */
export function federation(api: 'anthropic' | 'openai', upstream: string, place: LoginPlace): Reached | undefined {
  const { env } = place;
  const exchange = EXCHANGES[api];
  const needed = federationVariables(api);
  // The first one is used for nothing else.
  if (!valueOf(env, ...needed.slice(0, 1))) return undefined;
  const unset = needed.find((name) => !valueOf(env, name));
  if (unset) return { missing: `Set \`${unset}\` as well.` };
  if (!hasIdentity(env)) return { missing: NO_IDENTITY };

  const fields = Object.entries({ ...exchange.required, ...exchange.optional });
  const ids = Object.fromEntries(fields.map(([field, name]) => [field, valueOf(env, name)]));
  const credential = renewed('federated', place, async () => {
    const body = JSON.stringify({ ...exchange.grant(await identityFor(exchange.audience, place)), ...ids });
    const headers = { ...exchange.headers, 'content-type': 'application/json' };
    const granted = await askFor(Granted, exchange.url(upstream), { headers, body }, env);
    return { secret: granted.access_token, endsAt: Date.now() + granted.expires_in * 1000 };
  });
  return { api, upstream, credential, source: 'the OIDC login' };
}
