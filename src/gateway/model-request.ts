import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import * as z from 'zod';
import type { ModelAccess } from './access.js';
import { endToEnd } from './upstream.js';
import { DIALECTS } from './vendors.js';

export const LARGEST_REQUEST_MB = 64;
export const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';

const Fields = z.record(z.string(), z.unknown());

export interface ModelRequest {
  fields: z.infer<typeof Fields>;
  /** Written afresh from `fields`, so that the vendor cannot read in it what we did not, such as a repeated key. */
  body: Buffer;
}

export async function readRequest(request: IncomingMessage): Promise<ModelRequest | 'too-large' | 'not-json'> {
  const chunks: Buffer[] = [];
  let room = LARGEST_REQUEST_MB * 2 ** 20;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) if ((room -= chunk.length) >= 0) chunks.push(chunk);
    if (room < 0) return 'too-large';
    const fields = Fields.parse(JSON.parse(Buffer.concat(chunks).toString()));
    return { fields, body: Buffer.from(JSON.stringify(fields)) };
  } catch {
    return 'not-json';
  }
}

/** The job's headers, with the real key in place of its token. */
export function headersFor(request: IncomingMessage, { vendor, credential }: ModelAccess): OutgoingHttpHeaders {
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
  if (vendor === 'anthropic' && credential.kind === 'oauth' && !betas.includes('oauth-')) {
    headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
  }
  return { ...headers, ...DIALECTS[vendor].authorise({ ...credential, secret: credential.secret.trim() }) };
}
