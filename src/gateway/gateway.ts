import { randomBytes } from 'node:crypto';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { NO_USAGE } from '../task/usage.js';
import type { Env, ModelAccess, ModelEndpoint, Traffic } from './access.js';
import { openExits, WEB_OPTIONS, type Exits, type OpenExits } from './exits.js';
import { openListeners } from './listeners.js';
import { MCP_ROUTE, relayMcp } from './mcp.js';
import { ModelRoutes } from './model.js';
import { DIALECTS } from './vendors.js';

// Above the range that the kernel hands out, and unlikely to be one that a repository's tests ask for.
const FIRST_PORT = 61_417;

interface Gateway {
  /** The port of the proxy, the Go route, the MCP servers and the model routes, as the job sees it. */
  port: number;
  endpoint: ModelEndpoint | undefined;
  /** Call this once the job has been started, so that the two get ready side by side. */
  getReady: () => void;
  /** Ends the calls that are still open. Their tokens are included in the result. */
  close(): Promise<Traffic>;
}

/** One job's gateway. Without `exits` it serves only the model routes and MCP servers, on a loopback port of the machine. */
export async function openGateway(
  access: ModelAccess | undefined,
  env: Env,
  exits: Exits | undefined,
): Promise<Gateway> {
  const token = `ai-al-gaib-${randomBytes(16).toString('hex')}`;
  const model = access && new ModelRoutes(access, token, env);
  const calls = new Set<Promise<void>>();
  let outside: OpenExits | undefined;
  let fault: { error: unknown } | undefined;

  const web = http.createServer(WEB_OPTIONS, (request, response) => {
    if (outside?.answer(request, response)) return;
    if (!model || !request.url?.startsWith('/'))
      return void response.writeHead(403).end('This job has no such access.\n');
    const answering = request.url.startsWith(MCP_ROUTE)
      ? relayMcp(request, response, { access, token, env })
      : model.answer(request, response);
    const call = answering
      .catch((error: unknown) => {
        fault ??= { error };
        response.destroy();
      })
      .finally(() => calls.delete(call));
    calls.add(call);
  });

  const listeners = await openListeners(exits?.folder);
  let port = FIRST_PORT;
  try {
    if (exits) {
      while (exits.ports.includes(port)) port++;
      outside = await openExits(exits, env, web, listeners);
      await listeners.listen(web, String(port));
    } else if (model) {
      await listeners.listen(web, { host: '127.0.0.1', port: 0 });
      ({ port } = web.address() as AddressInfo);
    }
  } catch (error) {
    await listeners.close();
    throw error;
  }

  const origin = `http://127.0.0.1:${port}`;
  let closing: Promise<unknown> | undefined;
  return {
    port,
    endpoint: access && { url: origin + DIALECTS[access.api].base, mcp: origin + MCP_ROUTE, token },
    getReady: () => model?.getReady(),
    async close() {
      await (closing ??= Promise.all([listeners.close(), ...calls]));
      if (fault) throw fault.error;
      const unreachedHosts = outside?.outages.hosts ?? [];
      return {
        usage: NO_USAGE,
        ...model?.tally,
        refusedHosts: [...(outside?.refused ?? [])],
        ...(unreachedHosts.length > 0 && { unreachedHosts }),
        ...(outside?.used.size ? { usedPorts: [...outside.used] } : {}),
      };
    },
  };
}
