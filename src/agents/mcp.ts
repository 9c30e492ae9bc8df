// The config's MCP servers, as the gateway and a CLI each need them.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Env, ModelEndpoint, RemoteServer } from '../gateway/access.js';
import { runtimeScript } from '../package/files.js';
import { valueOf } from '../providers/login.js';
import type { Assignment } from './agent.js';

type Servers = Assignment['mcp'];

export type ServerStart = { name: string } & (
  { command: string; args: string[] } | { url: string; headers: Record<string, string> }
);

/** A server may have to be downloaded before it answers. */
export const SERVER_START_MS = 120_000;

export function whyNoServer(servers: Servers, env: Env): string | undefined {
  const [name, { keyVariable = '' } = {}] =
    Object.entries(servers).find(([, server]) => server.keyVariable && !valueOf(env, server.keyVariable)) ?? [];
  return name && `The MCP server \`${name}\` has no key. Set the \`${keyVariable}\` environment variable.`;
}

export const remoteServers = (servers: Servers, env: Env): RemoteServer[] =>
  Object.entries(servers).flatMap(([name, { url, tools, keyVariable, header }]) => {
    const secret = keyVariable && valueOf(env, keyVariable);
    const added = secret ? { name: header ?? 'authorization', prefix: header ? '' : 'Bearer ', secret } : undefined;
    return url ? { name, url, tools, header: added } : [];
  });

/** The CLIs cannot all limit a server's tools, so a server in the sandbox is started through a filter of ours. */
export async function serverStarts(servers: Servers, gateway: ModelEndpoint, scratch: string): Promise<ServerStart[]> {
  const filter = join(scratch, 'mcp-filter.cjs');
  if (Object.values(servers).some(({ command, tools }) => command && tools))
    await writeFile(filter, runtimeScript('mcp-filter.cjs'));
  return Object.entries(servers).map(([name, { command: given, tools }]) => {
    if (!given) return { name, url: gateway.mcp + name, headers: { Authorization: `Bearer ${gateway.token}` } };
    const [command = '', ...args] = tools ? [process.execPath, filter, JSON.stringify(tools), ...given] : given;
    return { name, command, args };
  });
}
