import http from 'node:http';
import net from 'node:net';
import type { Env } from './access.js';
import type { Address } from './addresses.js';
import { fetchGoModule, GO_ROUTE } from './go-modules.js';
import { openGuard, type Reach } from './guard.js';
import type { Listeners } from './listeners.js';
import { openNames } from './names.js';
import { Outages } from './outages.js';
import { openProxy, splice } from './proxy.js';

/** The Unix socket that takes one DNS query for each connection, and replies in JSON. */
export const NAMES_SOCKET = 'names';
export const WEB_OPTIONS = { requestTimeout: 0, keepAliveTimeout: 0 };

/** What a sandboxed job may reach. For each of `ports`, a Unix socket named after the port is opened in `folder`. */
export interface Exits extends Reach {
  folder: string;
  ports: readonly number[];
  /** Hosts that speak plain HTTP on a port other than 80. A runner's proxy often refuses to open a tunnel to those. */
  plain: readonly Address[];
  /** The runner's GOPROXY, without credentials. */
  goMirrors: string;
}

export interface OpenExits {
  /** Answers a request to the gateway's own port, or gives undefined if it is for neither the proxy nor go. */
  answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> | undefined;
  refused: ReadonlySet<string>;
  outages: Outages;
  /** Those of `ports` that the job has connected to. */
  used: ReadonlySet<number>;
}

/** Opens a job's ways out: the runner's ports, hosts by name, and an HTTP proxy on `web`. */
export async function openExits(exits: Exits, env: Env, web: http.Server, listeners: Listeners): Promise<OpenExits> {
  const guard = openGuard(exits, env);
  const outages = new Outages();
  const proxy = openProxy(guard, outages, env);
  web.on('connect', (request, socket, head) => void proxy.connect(request, socket, head));

  const used = new Set<number>();
  for (const port of exits.ports) {
    const service = net.createServer({ allowHalfOpen: true }, (fromJob) => {
      const toService = listeners.track(net.connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true }));
      used.add(port);
      splice(fromJob, toService);
      watchService(
        toService,
        { host: 'localhost', port },
        exits.plain.some((each) => each.port === port),
        outages,
      );
    });
    await listeners.listen(service, String(port));
  }

  const serverFor = ({ host, port }: Address): net.Server =>
    port === 80 || exits.plain.some((each) => each.host === host && each.port === port)
      ? http.createServer(WEB_OPTIONS, (request, response) => {
          const path = request.url?.startsWith('/') ? request.url : '/';
          void proxy.request(`http://${host}:${port}${path}`, request, response);
        })
      : net.createServer({ allowHalfOpen: true }, (fromJob) => void proxy.join({ host, port }, fromJob));
  const resolve = openNames(exits.hosts, guard, (socket, target) => listeners.listen(serverFor(target), socket));
  const names = net.createServer({ allowHalfOpen: true }, (keeper) => {
    keeper.once('data', (query) => {
      resolve(query).then(
        (answer) => keeper.end(JSON.stringify(answer)),
        () => keeper.destroy(),
      );
    });
  });
  await listeners.listen(names, NAMES_SOCKET);

  return {
    refused: guard.refused,
    outages,
    used,
    answer(request, response) {
      const { url = '' } = request;
      if (url.startsWith(GO_ROUTE))
        return fetchGoModule(request, response, { setting: exits.goMirrors, guard, outages, env });
      return url.startsWith('/') ? undefined : proxy.request(url, request, response);
    },
  };
}

/**
 * A service on the runner may speak any protocol. If that is plain HTTP, its last status counts. Unless it is a
 * registry, a 500 may be its answer to what the tree sent.
 */
function watchService(socket: net.Socket, service: Address, isRegistry: boolean, outages: Outages): void {
  socket.on('connectionAttemptFailed', () => {
    outages.note(service, true);
  });
  socket.on('connect', () => {
    outages.note(service, false);
  });
  socket.on('data', (bytes: Buffer) => {
    const [, status] = /^HTTP\/1\.[01] (\d{3})/.exec(bytes.toString('latin1', 0, 12)) ?? [];
    if (status) outages.note(service, Number(status) >= (isRegistry ? 500 : 502));
  });
}
