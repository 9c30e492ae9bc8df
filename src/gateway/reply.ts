import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { LARGEST_REPLY } from './meter.js';
import { endToEnd } from './upstream.js';

/** Removes the key from a vendor's reply, because some errors quote the request's headers. */
export function withoutKey(text: string, secret: string): string {
  const forms = [
    secret,
    encodeURIComponent(secret),
    JSON.stringify(secret).slice(1, -1),
    Buffer.from(secret).toString('base64'),
  ];
  return forms.filter(Boolean).reduce((rest, form) => rest.replaceAll(form, '[redacted]'), text);
}

export function replyHeaders(reply: IncomingMessage, secret: string): OutgoingHttpHeaders {
  const kept = Object.entries(endToEnd(reply.headers)).filter(
    ([name, value]) =>
      !/^(content-(length|encoding)|set-cookie|location)$/.test(name) &&
      withoutKey(String(value), secret) === String(value),
  );
  return Object.fromEntries(kept);
}

/** The body in pieces that end with a line, so that neither an event nor the key is ever split between two. */
export async function* wholeLines(reply: IncomingMessage, onData: () => void): AsyncGenerator<string> {
  let pending = '';
  for await (const chunk of decoded(reply).setEncoding('utf8') as AsyncIterable<string>) {
    onData();
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield pending + chunk.slice(0, end);
      pending = '';
    }
    pending += chunk.slice(end);
    if (pending.length > LARGEST_REPLY) throw new Error('a line of the reply is over 32 MB');
  }
  if (pending) yield pending;
}

/** We ask for no compression, but a server in between may compress anyway. */
function decoded(reply: IncomingMessage): Readable {
  const encoding = reply.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return reply;
  return pipeline(reply, encoding === 'br' ? createBrotliDecompress() : createUnzip(), () => undefined);
}
