import { once } from 'node:events';
import { open } from 'node:fs/promises';
import type { ListenOptions, Server, Socket } from 'node:net';

const MOST_CONNECTIONS = 512;

/** The servers and connections of one gateway, which all end together. */
export interface Listeners {
  /** A string is the name of a Unix socket in the folder. */
  listen(server: Server, at: string | ListenOptions): Promise<void>;
  track(socket: Socket): Socket;
  close(): Promise<void>;
}

export async function openListeners(path: string | undefined): Promise<Listeners> {
  // A socket's path is limited to about 100 bytes. Naming the folder by its descriptor keeps the path short.
  const folder = path === undefined ? undefined : await open(path);
  const sockets = new Set<Socket>();
  const servers: Server[] = [];
  let closed = false;

  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  };
  return {
    track,
    async listen(server, at) {
      if (closed) throw new Error('The gateway is closed.');
      servers.push(server);
      server.maxConnections = MOST_CONNECTIONS;
      const options = typeof at === 'string' ? { path: `/proc/self/fd/${String(folder?.fd)}/${at}` } : at;
      await once(server.on('connection', track).listen(options), 'listening');
    },
    async close() {
      closed = true;
      const ended = servers.map((server) => new Promise((resolve) => server.close(resolve)));
      for (const socket of sockets) socket.destroy();
      await Promise.all(ended);
      await folder?.close();
    },
  };
}
