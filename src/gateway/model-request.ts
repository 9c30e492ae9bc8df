import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import * as z from 'zod';
import type { Route } from './access.js';
import { endToEnd } from './upstream.js';
import { DIALECTS } from './vendors.js';

export const LARGEST_REQUEST_MB = 64;
export const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';

const Fields = z.record(z.string(), z.unknown());

export type Fields = z.infer<typeof Fields>;

/** What is sent on is written afresh from these fields, so that a server cannot read in it what we did not, such as a repeated key. */
export async function readRequest(request: IncomingMessage): Promise<Fields | 'too-large' | 'not-json'> {
  const chunks: Buffer[] = [];
  let room = LARGEST_REQUEST_MB * 2 ** 20;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) if ((room -= chunk.length) >= 0) chunks.push(chunk);
    if (room < 0) return 'too-large';
    const fields = Fields.parse(JSON.parse(Buffer.concat(chunks).toString()));
    // This throws for one that is nested too deeply to be written again.
    JSON.stringify(fields);
    return fields;
  } catch {
    return 'not-json';
  }
}

/** The job's headers, with the real key in place of its token. */
export function headersFor(
  request: IncomingMessage,
  { api, credential: { kind } }: Route,
  secret: string,
): OutgoingHttpHeaders {
  const passed = Object.entries(endToEnd(request.headers)).filter(
    ([name]) =>
      !KEY_HEADERS.includes(name) &&
      !/^(cookie|content-encoding|forwarded|x-forwarded-.*|x-(http-)?method.*)$/.test(name),
  );
  const headers: OutgoingHttpHeaders = {
    ...Object.fromEntries(passed),
    'content-type': 'application/json',
    'accept-encoding': 'identity',
  };
  const betas = String(request.headers['anthropic-beta'] ?? '');
  if (api === 'anthropic' && (kind === 'subscription' || kind === 'federated') && !betas.includes('oauth-')) {
    headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
  }
  const { keyHeader } = DIALECTS[api];
  if (secret && keyHeader && kind === 'key') headers[keyHeader] = secret;
  else if (secret) headers.authorization = `Bearer ${secret}`;
  return headers;
}
