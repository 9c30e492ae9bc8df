// An MCP server with the tools `look` and `erase`. As a program, it speaks on standard input and output.
const { createInterface } = require('node:readline');

const tool = (name) => ({ name, description: `Does ${name}.`, inputSchema: { type: 'object', properties: {} } });

/** Undefined for a notification. */
function answer({ id, method, params }, says) {
  if (id === undefined) return undefined;
  const result = {
    initialize: {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'sample', version: '1' },
    },
    'tools/list': { tools: [tool('look'), tool('erase')] },
    'tools/call': { content: [{ type: 'text', text: `${params?.name} says ${says}` }] },
  }[method];
  return { jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'No such method.' } }) };
}

module.exports = { answer };

// It starts slowly, as a server that is downloaded first does.
if (require.main === module) {
  setTimeout(
    () => {
      createInterface({ input: process.stdin }).on('line', (line) => {
        const reply = answer(JSON.parse(line), process.env.PROJECT_TOKEN);
        if (reply) console.log(JSON.stringify(reply));
      });
    },
    Number(process.argv[2] ?? 0),
  );
}
