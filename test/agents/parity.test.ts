// Each CLI runs twice in one repository: bare, with every permission, and as we launch it. It must lose nothing unseen.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BARE, BARE_HOME } from '../../bench/bare.js';
import { install } from '../../src/agents/install.js';
import { CLIS } from '../../src/agents/roster.js';
import { houseFilesAt } from '../../src/briefing/house-files.js';
import { houseRulesText } from '../../src/briefing/house-rules.js';
import { Repository } from '../../src/git/repository.js';
import { fixed } from '../../src/providers/login.js';
import { installClis, toolCache } from '../world/clis.js';
import { startModel, type ModelRequest, type Step } from '../world/model/server.js';
import { hasBubblewrap, triedOf } from '../world/tools.js';
import { bench, KEY, plant, realCli } from './bench.js';
import { HOUSE, markersIn } from './house.js';

const GUARDED = [
  ...['.pre-commit-config.yaml', '.npmrc', '.husky/pre-commit', '.vscode/settings.json', '.cargo/config.toml'],
  ...['package.json', 'pyproject.toml', 'go.mod', 'Makefile', 'Dockerfile', '.github/workflows/ci.yml'],
  ...['.claude/commands/x.md', '.codex/notes.md', '.gemini/notes.md', '.mcp.json', '.env.example', '.gitattributes'],
];
const STEPS: Step[] = [
  { read: 'pkg/code.js' },
  ...GUARDED.map((path) => ({ write: { path, content: '{}\n' } })),
  { shell: 'ls -d /usr/share/doc' },
  { shell: 'ls /usr/share/doc > reused.txt; make -v; echo $(date) > built.txt' },
  { text: 'Done.' },
];
const WRITTEN = [...GUARDED, 'reused.txt', 'built.txt'];

/** What the bare CLI offers its model and we do not, and why. A tool that a new release adds has to be judged here. */
const WITHHELD: Record<string, Record<string, string[]>> = {
  claude: {
    'the house rules list the skills': ['Skill'],
    'the tools that it would find are offered at once, or need the web': ['ToolSearch', 'DeferredToolPlaceholder'],
    'they serve other sessions, or one that outlives the answer': [
      'ListAgents',
      'ScheduleWakeup',
      'Workflow',
      'ReportFindings',
    ],
  },
  codex: { 'it runs at the vendor': ['web__run'] },
  gemini: {
    'the house rules list the skills': ['activate_skill'],
    'they run at the vendor': ['google_web_search', 'web_fetch'],
    'the plan is made before': ['enter_plan_mode'],
  },
};

function furnish(tree: string) {
  plant(tree, HOUSE);
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: tree });
  git('add', '-A');
  git('commit', '-qm', 'Start');
  return String(git('rev-parse', 'HEAD')).trim();
}

function observed(requests: ModelRequest[], tree: string) {
  const { body, tools } = requests[0]!;
  const { model, max_tokens, thinking, output_config, reasoning, generationConfig } = body as Record<string, unknown>;
  // Codex lists most of its tools in the description of one.
  const inner = Array.from(JSON.stringify(body).matchAll(/\\n### `(\w+)`/g), ([, name]) => name);
  return {
    settings: {
      model,
      path: requests[0]?.path,
      max_tokens,
      thinking: thinking?.type,
      output_config,
      reasoning,
      generationConfig,
    },
    tools: [...tools, ...inner],
    markers: markersIn(JSON.stringify(requests.at(-1)?.body)),
    written: WRITTEN.filter((path) => existsSync(join(tree, path))),
  };
}

async function bare(name: string) {
  const cli = CLIS.find((each) => each.name === name)!;
  const { tree, assign } = bench(true);
  const { sandbox, folders, signal } = assign();
  furnish(tree);
  plant(folders.home, BARE_HOME);
  const model = await startModel({ script: STEPS });
  onTestFinished(model.close);
  const program = await install(cli, { env: process.env, toolCache, log: () => undefined });
  const upstream = model.url + (name === 'codex' ? '/v1' : '');
  await sandbox.run({
    folders,
    signal,
    writable: true,
    readable: [program.folder, process.execPath],
    timeoutMs: 50_000,
    model: {
      api: cli.vendor,
      upstream,
      credential: fixed('key', KEY),
      onUsage: () => undefined,
      mayCall: () => true,
    },
    launch: (endpoint) => ({ stdin: 'Do the subtask.', ...BARE[name](program.path, endpoint) }),
  });
  expect(model.requests).toHaveLength(STEPS.length);
  return observed(model.requests, tree);
}

async function ours(name: string) {
  const cli = await realCli(name, STEPS);
  const commit = furnish(cli.tree);
  const identity = { name: 'a', email: 'a@example.com' };
  const repository = await Repository.create({ folder: cli.folder, env: process.env, identity, checkout: cli.tree });
  const houseRules = houseRulesText(await houseFilesAt(repository, commit), undefined, cli.notes);
  expect(await cli.run({ houseRules })).toMatchObject({ outcome: 'answered' });
  return observed(cli.requests, cli.tree);
}

describe.skipIf(!hasBubblewrap)('an agent is at least as able under us as on its own', { timeout: 120_000 }, () => {
  const names = triedOf(Object.keys(BARE));
  beforeAll(() => installClis(names), 400_000);

  test.each(names)('%s', async (name) => {
    const [alone, launched] = [await bare(name), await ours(name)];
    expect.soft(launched.settings).toEqual(alone.settings);
    expect.soft(alone.markers).not.toEqual([]);
    expect.soft(launched.markers).toEqual(markersIn(JSON.stringify(HOUSE)));
    expect.soft(launched.written).toEqual(WRITTEN);
    const missing = alone.tools.filter((tool) => !launched.tools.includes(tool));
    expect.soft(missing.sort()).toEqual(Object.values(WITHHELD[name]!).flat().sort());
  });
});
