import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { BlockList, connect, isIP, isIPv4, type Socket, type TcpNetConnectOpts } from 'node:net';
import { unescape } from 'node:querystring';
import tls from 'node:tls';
import type { Env } from './access.js';
import { addressOf, bare, isLoopback, type Address } from './addresses.js';

/** The runner's proxy for this address, by the conventions that curl follows. */
export function proxyFor(address: Address, secure: boolean, env: Env): URL | undefined {
  const setting = (name: string): string | undefined =>
    [env[name], env[name.toUpperCase()]].map((value) => value?.trim()).find(Boolean);
  const proxy = setting(secure ? 'https_proxy' : 'http_proxy');
  const exempt =
    setting('no_proxy')
      ?.toLowerCase()
      .split(/[\s,]+/) ?? [];
  if (!proxy || isLoopback(address.host) || exempt.some((entry) => exempts(entry, address))) return undefined;
  const url = proxy.includes('://') ? proxy : `http://${proxy}`;
  // The error does not quote the value, since it may hold a password.
  if (!/^https?:/i.test(url) || !URL.canParse(url))
    throw new Error("the runner's proxy variable is no http(s) address");
  return new URL(url);
}

function exempts(entry: string, { host, port }: Address): boolean {
  const [, network = '', bits] = /^([\d.]+)\/([12]?\d|3[0-2])$/.exec(entry) ?? [];
  if (isIPv4(network)) {
    const range = new BlockList();
    range.addSubnet(network, Number(bits));
    return isIPv4(host) && range.check(host);
  }
  const name = entry.replace(new RegExp(`:${port}$`), '').replace(/^\*?\./, '');
  return name === '*' || bare(name) === bare(host) || (name !== '' && host.endsWith(`.${name}`));
}

function askProxy(proxy: URL, options: http.RequestOptions, headers: http.OutgoingHttpHeaders): http.ClientRequest {
  const { host, port } = addressOf(proxy);
  const login = Buffer.from(unescape(`${proxy.username}:${proxy.password}`)).toString('base64');
  const all = proxy.username ? { ...headers, 'proxy-authorization': `Basic ${login}` } : headers;
  const to = { ...options, host: bare(host), port, headers: all, agent: false };
  return proxy.protocol === 'https:' ? https.request({ ...to, servername: serverName(host) }) : http.request(to);
}

const serverName = (host: string): string => (isIP(bare(host)) ? '' : host);

function directly({ host, port, checked }: Address): TcpNetConnectOpts {
  if (!checked) return { host: bare(host), port };
  // With `autoSelectFamily`, Node asks `lookup` for the whole list.
  return {
    host,
    port,
    autoSelectFamily: true,
    lookup: (_name, _options, give) => {
      process.nextTick(give, null, checked);
    },
  };
}

/** The runner's proxy works, and does not let us through. */
export class ProxyRefusal extends Error {}

/** A connection to `address`, through the runner's proxy if it has one. */
export async function openTunnel(address: Address, env: Env, signal: AbortSignal): Promise<Socket> {
  const proxy = proxyFor(address, true, env);
  if (!proxy) {
    const socket = connect({ ...directly(address), allowHalfOpen: true, noDelay: true, signal });
    await once(socket, 'connect');
    return socket;
  }
  const target = `${address.host}:${address.port}`;
  const request = askProxy(proxy, { method: 'CONNECT', path: target, signal }, { host: target }).end();
  const [reply, socket, head] = (await once(request, 'connect')) as [http.IncomingMessage, Socket, Buffer];
  if (reply.statusCode !== 200) {
    socket.destroy();
    const Failure = Number(reply.statusCode) >= 500 ? Error : ProxyRefusal;
    throw new Failure(`the runner's proxy answered ${String(reply.statusCode)}`);
  }
  socket.unshift(head);
  return socket;
}

/** Sends on the request `incoming`, or a POST of these bytes, or else a GET. It follows no redirect. */
export async function forward(
  incoming: http.IncomingMessage | Buffer | undefined,
  url: URL,
  given: http.OutgoingHttpHeaders,
  {
    env,
    signal,
    to: address = addressOf(url),
    onSent,
  }: { env: Env; signal: AbortSignal; to?: Address; onSent?: () => void },
): Promise<http.IncomingMessage> {
  // Without this header, Node sends a GET's body with no length, and a server could read it as a second request.
  const stream = Buffer.isBuffer(incoming) ? undefined : incoming;
  const framing = stream?.headers['transfer-encoding'] ? { 'transfer-encoding': 'chunked' } : {};
  const headers = { ...given, ...framing, host: url.host };
  const options = { method: stream?.method ?? (incoming && 'POST'), path: url.pathname + url.search, signal };
  const proxy = url.protocol === 'http:' && proxyFor(address, false, env);
  let request: http.ClientRequest;
  if (proxy) request = askProxy(proxy, { ...options, path: url.origin + options.path }, headers);
  else if (url.protocol === 'http:') {
    request = http.request({ ...options, headers, createConnection: () => connect(directly(address)) });
  } else {
    const socket = await openTunnel(address, env, signal);
    const secured = tls.connect({ socket, host: bare(address.host), servername: serverName(address.host) });
    request = http.request({ ...options, headers, createConnection: () => secured });
  }
  return new Promise((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    // A request also finishes when its connection could not be made.
    request.on('finish', () => {
      if (request.socket?.writable) onSent?.();
    });
    if (stream) stream.pipe(request);
    else request.end(incoming);
  });
}

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;

export const endToEnd = (headers: http.IncomingHttpHeaders): http.IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));

/** Falls back on the code, because Node gives no message when all addresses of a name refuse the connection. */
export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
