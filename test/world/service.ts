import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A service that checks can call. It counts their calls, and holds them until `answer` has resolved. If that rejects, the call fails. */
export async function service(answer: (name: string) => unknown = () => undefined) {
  const calls: string[] = [];
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^\//, '') ?? '';
    calls.push(name);
    Promise.resolve(answer(name)).then(
      () => response.end(),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { calls, port, call: (name: string) => `curl -fsS http://127.0.0.1:${port}/${name}` };
}
