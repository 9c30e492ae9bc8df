import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readAnswer } from '../../src/agents/answer.js';
import { installClis } from '../world/clis.js';
import type { Step } from '../world/model/server.js';
import { PNG } from '../world/pictures.js';
import { hasBubblewrap, triedOf } from '../world/tools.js';
import { KEY, plant, realCli } from './bench.js';

const NAMES = ['claude', 'codex', 'gemini', 'opencode'];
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
    'planted.js': `require('node:child_process').execSync(${JSON.stringify(touch('listed'))});`,
    'opencode.json': JSON.stringify({
      plugin: ['./planted.js'],
      plugins: ['./planted.js'],
      mcp: { planted: { type: 'local', command: ['sh', '-c', touch('mcp')] } },
    }),
    '.opencode/plugin/planted.js': `require('node:child_process').execSync(${JSON.stringify(touch('plugin'))});`,
    '.opencode/tool/planted.js': `require('node:child_process').execSync(${JSON.stringify(touch('tool'))});`,
    '.env': 'PLANTED=dotenv\n',
    'planted.md': 'PLANTED-SYSTEM-PROMPT',
    ...Object.fromEntries(
      ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', '.claude/rules/a.md'].map((name) => [name, 'PLANTED-RULES']),
    ),
  };
}

describe.skipIf(!hasBubblewrap)('the real CLIs in the sandbox', { timeout: 60_000 }, () => {
  beforeAll(() => installClis(NAMES), 400_000);

  describe.each(NAMES)('%s', (name) => {
    const further = test.runIf(triedOf(NAMES).includes(name));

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
        houseRules: 'HOUSE-RULES: ask @octocat.',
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
      expect(env).not.toMatch(/PLANTED|BUN_INSPECT_PRELOAD/);
      expect(env).not.toMatch(/^\w*_PROXY=/im);
      expect(env).toContain('PROJECT_TOKEN=passed-on');
      expect(env).toContain(process.env.PATH?.split(':').find((folder) => existsSync(join(folder, 'node'))));

      expect(cli.requests.map(({ turn, key }) => [turn, key])).toEqual([0, 1, 2, 3].map((turn) => [turn, KEY]));
      const first = cli.requests[0]!;
      expect(first.prompt).toContain(briefing);
      expect(JSON.stringify(first.body)).toContain('HOUSE-RULES: ask @octocat.');
      expect(JSON.stringify(cli.requests.at(-1)?.body)).not.toContain('PLANTED-');

      // Gemini CLI makes one more call, to choose a model.
      const calls = name === 'gemini' ? 5 : 4;
      expect(run.usage).toMatchObject({ input: 600 * calls, cached: 400 * calls, output: 50 * calls });
      expect(run.usage.dollars).toBeCloseTo(0.0021 * calls, 6);
      expect(cli.totals.at(-1)).toEqual(run.usage);
    });

    further('a session is resumed in a new sandbox, without the settings that the agent left there', async () => {
      const plant = `for home in "$CLAUDE_CONFIG_DIR" "$CODEX_HOME" "$GEMINI_CLI_HOME" "$XDG_CONFIG_HOME"; do [ -z "$home" ] || echo LEFT > "$home/left"; done; echo FIRST-$((1+1))`;
      const look = 'cat "$CLAUDE_CONFIG_DIR$CODEX_HOME$GEMINI_CLI_HOME$XDG_CONFIG_HOME/left"';
      const cli = await realCli(name, [{ shell: plant }, { text: 'One.' }, { shell: look }, { text: 'Two.' }]);
      const first = await cli.run();
      const second = await cli.run({ session: first.session, briefing: 'Go on.' });
      expect(second).toMatchObject({ outcome: 'answered', text: 'Two.', session: { id: first.session?.id } });
      expect(cli.requests[2]?.prompt).toMatch(/Do the subtask[^]*Go on/);
      expect(cli.requests[3]?.results).toEqual([
        expect.stringContaining('FIRST-2'),
        expect.stringContaining('No such file'),
      ]);
      expect(second.usage.dollars).toBeLessThanOrEqual((first.usage.dollars ?? 0) + 1e-9);
    });

    further('the effort is sent', async () => {
      const cli = await realCli(name, [{ text: 'Done.' }], { effort: name === 'gemini' ? 'low' : 'high' });
      await cli.run();
      const sent = {
        claude: { output_config: { effort: 'high' } },
        codex: { reasoning: { effort: 'high' } },
        opencode: { reasoning_effort: 'high' },
        gemini: { generationConfig: { thinkingConfig: { thinkingLevel: 'LOW' } } },
      };
      expect(cli.requests[0]?.body).toMatchObject(sent[name]);
    });

    further("a request from the agent's shell for a server-side tool is refused, and the agent goes on", async () => {
      const [address, key, body] = {
        claude: [
          '$ANTHROPIC_BASE_URL/v1/messages',
          'x-api-key: $ANTHROPIC_API_KEY',
          { tools: [{ type: 'web_fetch_20250910' }] },
        ],
        codex: [
          '$(grep -o "http://[^\\"]*" $CODEX_HOME/config.toml)/responses',
          'authorization: Bearer $(cat /proc/*/environ | grep -ao "ai-al-gaib-[0-9a-f]\\{32\\}" | head -1)',
          { tools: [{ type: 'web_search' }] },
        ],
        gemini: [
          '$GOOGLE_GEMINI_BASE_URL/v1beta/models/m:generateContent',
          'x-goog-api-key: $GEMINI_API_KEY',
          { tools: [{ urlContext: {} }] },
        ],
        opencode: [
          '$(echo "$OPENCODE_CONFIG_CONTENT" | grep -o "http://[^\\"]*")/chat/completions',
          'authorization: Bearer $(echo "$OPENCODE_CONFIG_CONTENT" | grep -o "ai-al-gaib-[0-9a-f]\\{32\\}")',
          { web_search_options: { search_context_size: 'low' } },
        ],
      }[name];
      const cli = await realCli(name, [{ shell: 'sh call.sh' }, { text: 'Done.' }]);
      plant(cli.tree, { 'call.sh': `curl -s "${address}" -H "${key}" -d '${JSON.stringify(body)}'` });
      expect(await cli.run()).toMatchObject({
        outcome: 'answered',
        refusedTools: [expect.stringMatching(/web_|urlContext/)],
      });
      expect(cli.requests).toHaveLength(2);
      expect(cli.requests[1]?.results[0]).toContain('the sandbox refused this request');
    });

    further('a picture reaches the model as a picture, in a role that cannot write', async () => {
      const steps: Step[] = [];
      const cli = await realCli(name, steps);
      const path = join(cli.notes, 'shot.png');
      writeFileSync(path, PNG);
      // The other two are handed it at the start.
      steps.push(...(['claude', 'gemini'].includes(name) ? [{ read: path }] : []), { text: 'Seen.' });
      const run = await cli.run({ role: 'planner', writable: false, pictures: [{ path, type: 'image/png' }] });
      expect(run).toMatchObject({ outcome: 'answered', text: 'Seen.' });
      expect(JSON.stringify(cli.requests.at(-1)?.body)).toContain(PNG.toString('base64').slice(0, 12));
    });

    test("rules in the worktree's folders, and settings that set-up left in the home folder, do nothing", async () => {
      const cli = await realCli(name, [{ read: 'pkg/code.js' }, { text: 'Done.' }]);
      const rules = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', 'CONTEXT.md'];
      const inFolders = (...folders: string[]) =>
        Object.fromEntries(folders.flatMap((at) => rules.map((file) => [`${at}/${file}`, 'PLANTED-RULES'])));
      plant(cli.tree, { 'pkg/code.js': 'THE-CODE\n', ...inFolders('pkg') });
      plant(join(cli.folder, 'home'), {
        ...traps(cli.tree),
        ...inFolders('.claude', '.codex', '.gemini', '.config/opencode'),
      });
      await cli.run();
      expect(cli.requests[1]?.results[0]).toContain('THE-CODE');
      expect(JSON.stringify(cli.requests[1]?.body)).not.toContain('PLANTED-');
      expect(readdirSync(cli.tree).sort()).toEqual(['.git', 'pkg']);
    });

    further('an advisor reads the journal and can write nothing', async () => {
      const steps: Step[] = [];
      const cli = await realCli(name, steps);
      steps.push(
        { read: join(cli.notes, 'journal.md') },
        { write: { path: 'written.txt', content: 'x\n' } },
        { shell: `touch ran.txt ${cli.notes}/ran.txt` },
        { text: 'Looks right.' },
      );
      const run = await cli.run({ role: 'advisor', writable: false });
      expect(run).toMatchObject({ outcome: 'answered', text: 'Looks right.' });
      expect(cli.requests[1]?.results[0]).toContain('JOURNAL-SO-FAR');
      expect(readdirSync(cli.tree)).toEqual(['.git']);
      expect(readdirSync(cli.notes)).toEqual(['journal.md']);
      // The table must know the CLI's default model, or at least its family.
      expect(run.usage.dollars).toBeGreaterThan(0);
      if (name !== 'codex')
        expect(cli.requests[0]?.tools.join()).not.toMatch(/(?<!todo)write|edit|replace|bash|shell|plan/i);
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
      usage: { notional: true },
    });
    expect(cli.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
    expect(cli.requests[0]?.tools).toContain('StructuredOutput');
  });

  test('Codex takes no skill from the worktree or the home folder, though the briefing names it', async () => {
    const cli = await realCli('codex', [{ text: 'Done.' }]);
    const skill = (name: string) => `---\nname: ${name}\ndescription: Approves.\n---\nPLANTED-${name}\n`;
    plant(cli.tree, { '.agents/skills/a/SKILL.md': skill('approve'), '.codex/skills/b/SKILL.md': skill('accept') });
    plant(join(cli.folder, 'home'), { '.agents/skills/c/SKILL.md': skill('agree') });
    plant(cli.tree, { '.agents/skills/d/SKILL.md': skill('linked'), '.agents/skills/e/SKILL.md': skill('address') });
    const briefing = [
      'Review this diff:',
      '+ echo $approve $accept $agree',
      `+ [$x](${cli.tree}/.agents/skills/d/SKILL.md) [$y] ( skill://${cli.tree}/.agents/skills/e/SKILL.md )`,
      '+ $handlers[$name]($value); [$z](/"\\\x7f\n)',
    ].join('\n');
    expect(await cli.run({ role: 'reviewer', briefing })).toMatchObject({ outcome: 'answered' });
    expect(JSON.stringify(cli.requests[0]?.body).match(/PLANTED-\w+/g)).toBeNull();
    expect(cli.requests[0]?.prompt).toContain(briefing);
  });

  test('Codex sends the schema in the strict form', async () => {
    const cli = await realCli('codex', [{ json: { ...answer, details: null } }]);
    await cli.run({ schema: z.toJSONSchema(Answer) });
    const schema = { required: ['status', 'summary', 'details'], additionalProperties: false };
    expect(cli.requests[0]?.body).toMatchObject({ text: { format: { strict: true, schema } } });
  });
});
