import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Env } from './access.js';
import { addressOf, allows, parseHost, ruleFor, type Address, type HostRule } from './addresses.js';
import { causeOf, endToEnd, forward, openTunnel } from './upstream.js';

const MOST_REFUSALS = 50;

interface Proxy {
  request(request: IncomingMessage, response: ServerResponse): Promise<void>;
  connect(request: IncomingMessage, fromJob: Duplex, head: Buffer): Promise<void>;
  refused: Set<string>;
}

export function splice(fromJob: Duplex, toHost: Duplex): void {
  fromJob
    .on('error', () => toHost.destroy())
    .on('close', () => toHost.destroy())
    .pipe(toHost);
  toHost.on('error', () => fromJob.destroy()).pipe(fromJob);
}

/** Aborts when the job's side of a connection closes. */
export function whileOpen(stream: Duplex | ServerResponse): AbortSignal {
  const open = new AbortController();
  stream.on('close', () => {
    open.abort();
  });
  return open.signal;
}

/** An HTTP proxy to the listed hosts. A name is checked before its lookup, so no data can leak through DNS. */
export function openProxy(rules: readonly HostRule[], env: Env): Proxy {
  const refused = new Set<string>();
  const refusal = (address: Address | undefined): string | undefined => {
    if (!address) return 'The sandbox could not read the address in this request.\n';
    if (allows(rules, address)) return undefined;
    if (refused.size < MOST_REFUSALS) refused.add(ruleFor(address));
    return `The sandbox refused this host. To allow it, add ${ruleFor(address)} to sandbox.hosts.\n`;
  };
  const failure = (error: unknown): string => `The sandbox could not reach this host: ${causeOf(error)}\n`;

  return {
    refused,
    async request(request, response) {
      const url = URL.canParse(request.url ?? '') ? new URL(request.url ?? '') : undefined;
      const readable = url && /^https?:$/.test(url.protocol) && exactAddress(`${url.hostname}:${addressOf(url).port}`);
      const reason = refusal(readable || undefined);
      if (reason !== undefined || !url) return void response.writeHead(403).end(reason);
      try {
        const reply = await forward(request, url, endToEnd(request.headers), { env, signal: whileOpen(response) });
        await pipeline(reply, response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)));
      } catch (error) {
        if (response.headersSent) response.destroy();
        else response.writeHead(502).end(failure(error));
      }
    },
    async connect(request, fromJob, head) {
      const answer = (status: string, body = ''): void => {
        fromJob
          .resume()
          .end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
      };
      const address = exactAddress(request.url ?? '');
      const reason = refusal(address);
      if (reason !== undefined || !address) {
        answer('403 Refused by the sandbox', reason);
        return;
      }
      try {
        const toHost = await openTunnel(address, env, whileOpen(fromJob));
        fromJob.write('HTTP/1.1 200 Connection established\r\n\r\n');
        toHost.write(head);
        splice(fromJob, toHost);
      } catch (error) {
        answer('502 Bad Gateway', failure(error));
      }
    },
  };
}

function exactAddress(text: string): Address | undefined {
  const { host, port } = parseHost(text) ?? {};
  return host && port && !host.startsWith('*') ? { host, port } : undefined;
}
