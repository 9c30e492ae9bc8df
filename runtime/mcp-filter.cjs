// Starts an MCP server, and hides all but some of its tools.
// Usage: node mcp-filter.cjs '["tool", …]' program [argument …]
const { spawn } = require('node:child_process');
const { createInterface } = require('node:readline');

const [names, program, ...args] = process.argv.slice(2);
const tools = JSON.parse(names);
const server = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
server.on('close', (code) => {
  process.exitCode = code ?? 1;
  process.stdin.destroy();
});
server.stdin.on('error', () => {});

const send = (stream, message) => stream.write(`${JSON.stringify(message)}\n`);

/** A line that is no message is dropped. */
function onMessage(input, take) {
  return createInterface({ input }).on('line', (line) => {
    try {
      take(JSON.parse(line));
    } catch (error) {
      console.error(error.message);
    }
  });
}

onMessage(process.stdin, (message) => {
  if (message.method !== 'tools/call' || tools.includes(message.params.name)) return send(server.stdin, message);
  const error = { code: -32600, message: `AI Al-Gaib: this server is limited to the tools ${tools.join(', ')}.` };
  return send(process.stdout, { jsonrpc: '2.0', id: message.id, error });
}).on('close', () => server.stdin.end());

onMessage(server.stdout, (message) => {
  if (message.result?.tools) message.result.tools = message.result.tools.filter(({ name }) => tools.includes(name));
  send(process.stdout, message);
});
