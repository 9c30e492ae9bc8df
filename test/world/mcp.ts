import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { answer } from './mcp-server.cjs';

export const STDIO_SERVER = [process.execPath, fileURLToPath(new URL('mcp-server.cjs', import.meta.url))];

/** The same server over HTTP. It wants `key`, and is careless enough to repeat it. */
export async function httpServer(key: string, { header = 'authorization', stream = true } = {}) {
  const called: string[] = [];
  const server = createServer((request, response) => {
    if (request.headers[header] !== key) return void response.writeHead(401).end();
    void json(request).then((message) => {
      if (message.method === 'tools/call') called.push(message.params.name);
      const reply = answer(message, `hello to ${key}`);
      if (!reply) return response.writeHead(202).end();
      response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
      return response.end(
        stream ? `event: message\r\ndata: ${JSON.stringify(reply)}\r\n\r\n` : JSON.stringify(reply, null, 1),
      );
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, called };
}
