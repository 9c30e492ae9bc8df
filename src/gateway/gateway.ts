import { once } from 'node:events';
import { open } from 'node:fs/promises';
import http from 'node:http';
import net from 'node:net';
import { NO_USAGE } from '../task/usage.js';
import type { Env, ModelAccess, ModelEndpoint, Traffic } from './access.js';
import type { HostRule } from './addresses.js';
import { openModelRoutes } from './model.js';
import { openProxy, splice } from './proxy.js';

// Above the range that the kernel hands out, and unlikely to be one that a repository's tests ask for.
const FIRST_PORT = 61_417;
const MOST_CONNECTIONS = 512;

/** What a sandboxed job may reach. For each of `ports`, a Unix socket named after the port is opened in `folder`. */
export interface Exits {
  folder: string;
  hosts: readonly HostRule[];
  ports: readonly number[];
}

interface Gateway {
  /** The port of the proxy and the model routes, as the job sees it. */
  port: number;
  endpoint: ModelEndpoint | undefined;
  /** Ends the calls that are still open. Their tokens are included in the result. */
  close(): Promise<Traffic>;
}

/** One job's gateway. Without `exits` it serves only the model routes, on a loopback port of the machine. */
export async function openGateway(
  access: ModelAccess | undefined,
  env: Env,
  exits: Exits | undefined,
): Promise<Gateway> {
  const model = access && openModelRoutes(access, env);
  const proxy = exits && openProxy(exits.hosts, env);
  const calls = new Set<Promise<void>>();
  const sockets = new Set<net.Socket>();
  const servers: net.Server[] = [];
  let fault: { error: unknown } | undefined;

  const web = http.createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    const answering = request.url?.startsWith('/')
      ? model?.answer(request, response)
      : proxy?.request(request, response);
    if (!answering) return void response.writeHead(403).end('This job has no such access.\n');
    const call = answering
      .catch((error: unknown) => {
        fault ??= { error };
        response.destroy();
      })
      .finally(() => calls.delete(call));
    calls.add(call);
  });
  if (proxy) web.on('connect', (request, socket, head) => void proxy.connect(request, socket, head));

  const track = (socket: net.Socket): net.Socket => {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  };
  const listen = async (server: net.Server, at: net.ListenOptions): Promise<void> => {
    servers.push(server);
    server.maxConnections = MOST_CONNECTIONS;
    await once(server.on('connection', track).listen(at), 'listening');
  };

  // A socket's path is limited to about 100 bytes. Naming the folder by its descriptor keeps the path short.
  const folder = exits && (await open(exits.folder));
  const shut = async (): Promise<void> => {
    const closed = servers.map((server) => new Promise((resolve) => server.close(resolve)));
    for (const socket of sockets) socket.destroy();
    await Promise.all([...closed, ...calls]);
    await folder?.close();
  };

  let shutting: Promise<void> | undefined;

  let port = FIRST_PORT;
  try {
    if (exits && folder) {
      const socketFor = (number: number): net.ListenOptions => ({
        path: `/proc/self/fd/${folder.fd}/${number}`,
      });
      while (exits.ports.includes(port)) port++;
      await listen(web, socketFor(port));
      for (const each of exits.ports) {
        const service = net.createServer({ allowHalfOpen: true }, (fromJob) => {
          splice(fromJob, track(net.connect({ host: '127.0.0.1', port: each, allowHalfOpen: true, noDelay: true })));
        });
        await listen(service, socketFor(each));
      }
    } else if (model) {
      await listen(web, { host: '127.0.0.1', port: 0 });
      ({ port } = web.address() as net.AddressInfo);
    }
  } catch (error) {
    await shut();
    throw error;
  }

  return {
    port,
    endpoint: model && { url: `http://127.0.0.1:${port}${model.base}`, token: model.token },
    async close() {
      await (shutting ??= shut());
      if (fault) throw fault.error;
      return { usage: NO_USAGE, ...model?.tally, refusedHosts: [...(proxy?.refused ?? [])] };
    },
  };
}
