import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Env } from './access.js';
import { addressOf, parseHost, type Address } from './addresses.js';
import { Refusal, type Guard } from './guard.js';
import type { Outages } from './outages.js';
import { causeOf, endToEnd, forward, openTunnel } from './upstream.js';

interface Proxy {
  /** Passes a plain HTTP request on to `url`. */
  request(url: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Answers a CONNECT request. */
  connect(request: IncomingMessage, fromJob: Duplex, head: Buffer): Promise<void>;
  /** Joins a connection to `target`, for a job that believes that it is connected there already. */
  join(target: Address, fromJob: Duplex): Promise<void>;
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

const explain = (error: unknown): string =>
  error instanceof Refusal ? `${error.message}\n` : `The sandbox could not reach this host: ${causeOf(error)}\n`;

export function answerFailure(response: ServerResponse, error: unknown): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(error instanceof Refusal ? 403 : 502, { 'content-type': 'text/plain' }).end(explain(error));
}

/** Carries a job's traffic to the hosts that `guard` admits. */
export function openProxy(guard: Guard, outages: Outages, env: Env): Proxy {
  const tunnel = async (target: Address, fromJob: Duplex): Promise<Duplex> => {
    const signal = whileOpen(fromJob);
    return outages.watch(target, signal, async () => openTunnel(await guard.admit(target, true), env, signal));
  };

  return {
    async request(text, request, response) {
      const signal = whileOpen(response);
      try {
        const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : unreadable();
        const target = exactAddress(`${url.hostname}:${addressOf(url).port}`);
        const ask = async (): Promise<IncomingMessage> => {
          const to = await guard.admit(target, url.protocol === 'https:');
          return forward(request, url, endToEnd(request.headers), { env, signal, to });
        };
        const reply = await outages.watch(target, signal, ask, url.pathname);
        await pipeline(reply, response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)));
      } catch (error) {
        answerFailure(response, error);
      }
    },
    async connect(request, fromJob, head) {
      try {
        const toHost = await tunnel(exactAddress(request.url ?? ''), fromJob);
        fromJob.write('HTTP/1.1 200 Connection established\r\n\r\n');
        toHost.write(head);
        splice(fromJob, toHost);
      } catch (error) {
        const status = error instanceof Refusal ? '403 Refused by the sandbox' : '502 Bad Gateway';
        const body = explain(error);
        fromJob
          .resume()
          .end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
      }
    },
    async join(target, fromJob) {
      try {
        splice(fromJob, await tunnel(target, fromJob));
      } catch {
        // The job speaks a protocol of its own here, so it cannot be told why.
        fromJob.destroy();
      }
    },
  };
}

function unreadable(): never {
  throw new Refusal('The sandbox could not read the address in this request.');
}

function exactAddress(text: string): Address {
  const { host, port } = parseHost(text) ?? {};
  return host && port && !host.startsWith('*') ? { host, port } : unreadable();
}
