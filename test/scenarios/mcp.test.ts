import { expect, test } from 'vitest';
import { httpServer } from '../world/mcp.js';
import { hasBubblewrap } from '../world/tools.js';
import { openPull } from './pulls.js';
import { withCli } from './real-agents.js';
import { FIXED, lastWord, SUCCESS } from './sample.js';

const SECRET = 'dummy-key-of-the-mcp-server';
const STEPS = [{ write: { path: 'src/add.js', content: FIXED } }, { json: SUCCESS }];
const APPROVES = [{ json: { verdict: 'APPROVE', summary: 'Fine.', findings: [] } }];

test.skipIf(!hasBubblewrap)(
  'a role gets the servers that the approved plan lists for it, and a fork gets none',
  async () => {
    const { url } = await httpServer(`Bearer ${SECRET}`);
    const mcp = {
      docs: { url, keyVariable: 'DOCS_KEY', tools: ['look'] },
      notes: { url, keyVariable: 'DOCS_KEY', roles: ['Planner'] },
    };
    const { world, issue, model, config } = await withCli('claude', STEPS, { mcp });
    const offered = () => model.requests.at(-1)?.tools.filter((tool) => tool.startsWith('mcp__'));
    await issue.say('/plan');
    expect(lastWord(issue)).toContain('The MCP server `docs` has no key');

    world.options.env = { DOCS_KEY: SECRET };
    await issue.say('/retry');
    expect(lastWord(issue)).toMatch(
      /MCP server `docs`.*127\.0\.0\.1.*`look`, for every role\n.*`notes`.*all its tools, for planner/,
    );

    world.configure({ ...config, mcp: { ...mcp, late: { url, keyVariable: 'DOCS_KEY' } } });
    await issue.say('/approve');
    expect(offered()).toEqual(['mcp__docs__look']);

    world.configure({ ...config, roles: { reviewer: 'claude' } });
    model.script = APPROVES;
    await openPull(world, { 'a.txt': 'a\n' }, { fork: true }).say('/review');
    expect(model.requests.at(-1)?.prompt).toContain('a.txt');
    expect(offered()).toEqual([]);
  },
);

test.skipIf(!hasBubblewrap)('a config that changes after the plan gives agents no more than both allow', async () => {
  const { url } = await httpServer(`Bearer ${SECRET}`);
  const server = { url, keyVariable: 'DOCS_KEY' };
  const look = { ...server, tools: ['look'] };
  const changes = {
    wider: [look, server],
    narrower: [server, look],
    disjoint: [look, { ...server, tools: ['other'] }],
    roles: [{ ...look, roles: ['planner'] }, look],
    moved: [{ ...look, url: `${url}?readonly` }, look],
    program: [{ command: ['true'] }, look],
  };
  const mcpAt = (at: number) => Object.fromEntries(Object.entries(changes).map(([name, both]) => [name, both[at]]));
  const { world, issue, model, config } = await withCli('claude', STEPS, { mcp: mcpAt(0) });
  world.options.env = { DOCS_KEY: SECRET };
  await issue.say('/plan');
  world.configure({ ...config, mcp: mcpAt(1) });
  await issue.say('/approve');
  const offered = model.requests.at(-1)?.tools.filter((tool) => tool.startsWith('mcp__'));
  expect(offered?.sort()).toEqual(['mcp__narrower__look', 'mcp__wider__look']);
});
