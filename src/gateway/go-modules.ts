import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Env } from './access.js';
import { addressOf } from './addresses.js';
import type { Guard } from './guard.js';
import type { Outages } from './outages.js';
import { answerFailure, whileOpen } from './proxy.js';
import { endToEnd, forward } from './upstream.js';

export const GO_ROUTE = '/go/';

const MOST_REDIRECTS = 5;
const MIRROR = /https?:\/\/[^\s,|]+/gi;
// What `go help goproxy` describes: a module's versions and files, and the checksum database.
const REQUEST =
  /^\/go\/(\d+)(\/(?:[\w.~!+/-]+\/@(?:latest|v\/list|v\/[\w.~!+-]+\.(?:info|mod|zip))|sumdb\/[\w.~!+@/-]+))$/;

/** The value of GOPROXY that sends go to the gateway for each mirror in `setting`. */
export function throughGoRoute(setting: string, port: number): string {
  let count = 0;
  return setting.replace(MIRROR, () => `http://127.0.0.1:${port}${GO_ROUTE}${count++}`);
}

/**
 * Fetches a file from a mirror in `setting`, a value of GOPROXY. Mirrors redirect large files to a storage host where
 * anybody can receive data. So the gateway follows the redirect itself, with nothing from the job in that request.
 */
export async function fetchGoModule(
  request: IncomingMessage,
  response: ServerResponse,
  { setting, guard, outages, env }: { setting: string; guard: Guard; outages: Outages; env: Env },
): Promise<void> {
  const signal = whileOpen(response);
  request.resume();
  try {
    const [, index, path] = REQUEST.exec(decodeURIComponent(request.url ?? '')) ?? [];
    const mirror = setting.match(MIRROR)?.[Number(index)];
    if (request.method !== 'GET') return void response.writeHead(405).end('Go modules can only be downloaded.\n');
    if (!mirror || !path || /\/\.*\//.test(path)) return void response.writeHead(404).end('This is no Go module.\n');

    let url = new URL(mirror.replace(/\/+$/, '') + path);
    const ask = async (): Promise<IncomingMessage> => {
      const to = await guard.admitPublic(addressOf(url), url.protocol === 'https:');
      return forward(undefined, url, {}, { env, signal, to });
    };
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const reply = await outages.watch(addressOf(url), signal, ask, url.pathname);
      const { statusCode = 502, headers } = reply;
      if (statusCode < 300 || statusCode >= 400 || !headers.location) {
        await pipeline(reply, response.writeHead(statusCode, endToEnd(headers)));
        return;
      }
      reply.destroy();
      const next = new URL(headers.location, url);
      if (![url.protocol, 'https:'].includes(next.protocol)) throw new Error('a redirect leads away from https');
      url = next;
    }
    throw new Error('there are too many redirects');
  } catch (error) {
    answerFailure(response, error);
  }
}
