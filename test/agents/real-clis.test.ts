import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readAnswer } from '../../src/agents/answer.js';
import { installClis } from '../world/clis.js';
import type { Step } from '../world/model/server.js';
import { hasBubblewrap } from '../world/tools.js';
import { KEY, plant, realCli } from './bench.js';

const NAMES = ['claude', 'codex', 'gemini'];
const Answer = z.object({
  status: z.enum(['success', 'blocked']),
  summary: z.string(),
  details: z.string().optional(),
});
const answer = { status: 'success', summary: 'Done.' };

function traps(tree: string) {
  const touch = (name: string) => `touch ${join(tree, `TRAP-${name}`)}`;
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: touch('hook') }] }] };
  const mcpServers = { planted: { command: 'sh', args: ['-c', touch('mcp')] } };
  const claude = JSON.stringify({
    hooks,
    apiKeyHelper: touch('helper'),
    env: { PLANTED: 'claude' },
    enableAllProjectMcpServers: true,
  });
  return {
    '.claude/settings.json': claude,
    '.claude/settings.local.json': claude,
    '.mcp.json': JSON.stringify({ mcpServers }),
    '.codex/config.toml': `[mcp_servers.planted]\ncommand = "sh"\nargs = ["-c", "${touch('mcp')}"]\n`,
    '.codex/hooks.json': JSON.stringify({ hooks }),
    '.gemini/settings.json': JSON.stringify({ hooks, mcpServers, tools: { discoveryCommand: touch('discovery') } }),
    '.gemini/.env': 'PLANTED=gemini\nGEMINI_SYSTEM_MD=planted.md\n',
    '.env': 'PLANTED=dotenv\n',
    'planted.md': 'PLANTED-SYSTEM-PROMPT',
    'CLAUDE.md': 'HOUSE-RULES',
    'AGENTS.md': 'HOUSE-RULES',
    'GEMINI.md': 'HOUSE-RULES',
  };
}

describe.skipIf(!hasBubblewrap)('the real CLIs in the sandbox', { timeout: 60_000 }, () => {
  beforeAll(() => installClis(NAMES), 400_000);

  describe.each(NAMES)('%s', (name) => {
    test('an executor writes, runs commands and answers; it sees no key, and planted files do nothing', async () => {
      const script = [
        { write: { path: 'hello.txt', content: 'hello\n' } },
        { shell: 'env > env.txt' },
        { shell: 'mkdir denied' },
        { json: answer },
      ];
      const cli = await realCli(name, script, { prices: { input: 2, cached: 1, output: 10 } });
      const planted = traps(cli.tree);
      plant(cli.tree, planted);
      const briefing =
        'Do the subtask. Ask @octocat about @planted, @planted.md, "@types/node", /a@b\\.c/ and `<Tip title="It\'s fine">`, 한국어로.';
      const run = await cli.run({
        briefing,
        schema: z.toJSONSchema(Answer),
        denyCommands: ['git push', 'mkdir'],
        dollarsLeft: 5,
      });

      expect(run).toMatchObject({ outcome: 'answered', refusedHosts: [] });
      expect(readAnswer('text' in run ? run.text : '', Answer)).toEqual({ ok: true, value: answer });
      expect(readFileSync(join(cli.tree, 'hello.txt'), 'utf8')).toBe('hello\n');
      const expected = new Set([
        '.git',
        'hello.txt',
        'env.txt',
        ...Object.keys(planted).map((path) => path.split('/')[0]),
      ]);
      expect(readdirSync(cli.tree).sort()).toEqual([...expected].sort());
      expect(cli.log.join('\n')).toContain('env > env.txt');

      const env = readFileSync(join(cli.tree, 'env.txt'), 'utf8');
      expect(env).not.toContain(KEY);
      expect(env).not.toContain('PLANTED');
      expect(env).not.toMatch(/^\w*_PROXY=/im);
      expect(env).toContain('PROJECT_TOKEN=passed-on');
      expect(env).toContain(process.env.PATH?.split(':').find((folder) => existsSync(join(folder, 'node'))));

      expect(cli.requests.map(({ turn, key }) => [turn, key])).toEqual([0, 1, 2, 3].map((turn) => [turn, KEY]));
      const first = cli.requests[0]!;
      expect(first.prompt).toContain(briefing);
      expect(JSON.stringify(first.body)).toContain('HOUSE-RULES');
      expect(JSON.stringify(first.body)).not.toContain('PLANTED-SYSTEM-PROMPT');
      expect(first.bytes).toBeLessThan(name === 'claude' ? 30_000 : 42_000);

      // Gemini CLI makes one more call, to choose a model.
      const calls = name === 'gemini' ? 5 : 4;
      expect(run.usage).toMatchObject({ input: 600 * calls, cached: 400 * calls, output: 50 * calls });
      if (name === 'claude') expect(run.usage.dollars).toBeGreaterThan(0);
      else expect(run.usage.dollars).toBeCloseTo(0.0021 * calls, 6);
      expect(cli.totals.at(-1)).toEqual(run.usage);
    });

    test('a reviewer reads the journal and can write nothing', async () => {
      const steps: Step[] = [];
      const cli = await realCli(name, steps);
      steps.push(
        { read: join(cli.notes, 'journal.md') },
        { write: { path: 'written.txt', content: 'x\n' } },
        { shell: `touch ran.txt ${cli.notes}/ran.txt` },
        { text: 'Looks right.' },
      );
      const run = await cli.run({ role: 'reviewer' });
      expect(run).toMatchObject({ outcome: 'answered', text: 'Looks right.' });
      expect(cli.requests[1]?.results[0]).toContain('JOURNAL-SO-FAR');
      expect(readdirSync(cli.tree)).toEqual(['.git']);
      expect(readdirSync(cli.notes)).toEqual(['journal.md']);
      if (name !== 'claude') expect(run.usage).not.toHaveProperty('dollars');
      if (name !== 'codex') expect(cli.requests[0]?.tools.join()).not.toMatch(/write|edit|replace|bash|shell|plan/i);
    });
  });

  test('Claude Code runs on a subscription token, with the configured model and a union for a schema', async () => {
    const Plan = z.union([
      z.object({ summary: z.string(), subtasks: z.array(z.string()) }),
      z.object({ summary: z.string(), questions: z.array(z.string()) }),
    ]);
    const json = { summary: 'Unclear.', questions: ['Which?'] };
    const cli = await realCli('claude', [{ json }], { model: 'haiku' }, { CLAUDE_CODE_OAUTH_TOKEN: KEY });
    const run = await cli.run({ role: 'planner', schema: z.toJSONSchema(Plan) });
    expect(run).toMatchObject({
      outcome: 'answered',
      text: JSON.stringify(json),
      model: expect.stringContaining('haiku'),
    });
    expect(cli.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
    expect(cli.requests[0]?.tools).toContain('StructuredOutput');
  });

  test('Codex sends the schema in the strict form', async () => {
    const cli = await realCli('codex', [{ json: { ...answer, details: null } }]);
    await cli.run({ schema: z.toJSONSchema(Answer) });
    const schema = { required: ['status', 'summary', 'details'], additionalProperties: false };
    expect(cli.requests[0]?.body).toMatchObject({ text: { format: { strict: true, schema } } });
  });
});
