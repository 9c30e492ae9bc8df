import { beforeAll, describe, expect, test } from 'vitest';
import { installClis } from '../world/clis.js';
import { httpServer, STDIO_SERVER } from '../world/mcp.js';
import type { ModelRequest, Step } from '../world/model/server.js';
import { hasBubblewrap, triedOf } from '../world/tools.js';
import { DOCS_KEY, realCli } from './bench.js';

const NAMES = triedOf(['claude', 'codex', 'gemini', 'opencode']);

function callOf(name: string, server: string): Step {
  if (name === 'codex') return { tool: { name: 'exec', input: `text(await tools.mcp__${server}__look({}))` } };
  const full = { claude: `mcp__${server}__look`, gemini: `mcp_${server}_look`, opencode: `${server}_look` }[name];
  return { tool: { name: full, input: {} } };
}

/** Codex is told of its servers, and looks their tools up. */
const offeredIn = (name: string, requests: ModelRequest[]) =>
  name === 'codex' ? requests.at(-1)?.results[2] : requests[0]?.tools.join();
const LIST: Step = { tool: { name: 'exec', input: 'text(ALL_TOOLS.map(({ name }) => name).join())' } };

describe.skipIf(!hasBubblewrap)('MCP servers with the real CLIs', { timeout: 90_000 }, () => {
  beforeAll(() => installClis(NAMES), 400_000);

  test.each(NAMES)('%s calls the allowed tools of both kinds of server, and never sees the key', async (name) => {
    const remote = await httpServer(`Bearer ${DOCS_KEY}`);
    const steps = [callOf(name, 'near'), callOf(name, 'far'), ...(name === 'codex' ? [LIST] : []), { text: 'Done.' }];
    const cli = await realCli(name, steps);
    const mcp = {
      near: { command: [...STDIO_SERVER, '6000'], tools: ['look'] },
      far: { url: remote.url, keyVariable: 'DOCS_KEY', tools: ['look'] },
    };
    const outcome = await cli.run({ mcp, role: 'planner', writable: false });
    expect(outcome, JSON.stringify(outcome)).toMatchObject({ outcome: 'answered' });

    const { results, body } = cli.requests.at(-1)!;
    expect(results[0]).toContain('look says passed-on');
    expect(results[1]).toContain('look says hello to Bearer [redacted]');
    expect(JSON.stringify(body)).not.toContain(DOCS_KEY);
    expect(offeredIn(name, cli.requests)).toMatch(/look.*look/);
    expect(offeredIn(name, cli.requests)).not.toContain('erase');
    expect(cli.log.join('\n')).toMatch(/near.*look[^]*far.*look/);
  });

  test.each(NAMES)('%s works on when a server does not start', async (name) => {
    const remote = await httpServer('another key');
    const cli = await realCli(name, [{ text: 'Done.' }]);
    const mcp = { near: { command: ['false'] }, far: { url: remote.url, keyVariable: 'DOCS_KEY' } };
    expect(await cli.run({ mcp })).toMatchObject({ outcome: 'answered', text: 'Done.' });
    expect(cli.log.join('\n')).toContain('far failed: it answered HTTP 401');
  });
});
