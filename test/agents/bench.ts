import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Assignment } from '../../src/agents/agent.js';
import { createRoster } from '../../src/agents/roster.js';
import type { AgentSettings } from '../../src/config/agents.js';
import { openSandbox } from '../../src/sandbox/sandbox.js';
import type { Usage } from '../../src/task/usage.js';
import { toolCache } from '../world/clis.js';
import { type Script, startModel } from '../world/model/server.js';

export const KEY = 'dummy-key-that-only-the-gateway-holds';
export const DOCS_KEY = 'dummy-key-of-the-mcp-server';
export const CHAT = { model: 'anthropic/claude-sonnet-5', keyVariable: 'CHAT_KEY' };

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'agents-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function plant(folder: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
}

export function roster(options: Partial<Parameters<typeof createRoster>[0]>) {
  const base = { settings: {}, env: {}, keys: 'environment', toolCache, folder: '', ownLogin: false } as const;
  return createRoster({ ...base, log: () => undefined, onSecret: () => undefined, ...options });
}

/** A repository, a sandbox, and an assignment in them. */
export function bench(sandboxed: boolean) {
  const folder = tempFolder();
  const place = { tree: join(folder, 'tree'), home: join(folder, 'home'), gitPaths: [] };
  const notes = join(folder, 'notes');
  mkdirSync(place.home);
  plant(notes, { 'journal.md': 'JOURNAL-SO-FAR\n' });
  execFileSync('git', ['init', '-q', place.tree]);
  const sandbox = openSandbox(
    { enabled: sandboxed, hosts: [], ports: [], env: ['PROJECT_TOKEN'] },
    { env: { PATH: process.env.PATH, PROJECT_TOKEN: 'passed-on' }, folder, hidden: [], log: () => undefined },
  );
  const log: string[] = [];
  const totals: Usage[] = [];
  const assign = (changes: Partial<Assignment> = {}): Assignment => ({
    role: 'executor',
    briefing: 'Do the subtask.',
    houseRules: '',
    writable: true,
    sandbox,
    folders: place,
    readable: [notes],
    pictures: [],
    mcp: {},
    attempt: 1,
    denyCommands: [],
    timeoutMs: 50_000,
    signal: new AbortController().signal,
    onUsage: (total) => void totals.push(total),
    mayCall: () => true,
    hide: (text) => text,
    log: (line) => void log.push(line),
    ...changes,
  });
  return { folder, tree: place.tree, notes, log, totals, assign };
}

/** A real CLI in the real sandbox, talking to a scripted model. */
export async function realCli(
  name: string,
  script: Script,
  settings: AgentSettings = {},
  keys?: Record<string, string>,
) {
  const place = bench(true);
  const model = await startModel({ script, apiKey: KEY });
  onTestFinished(() => model.close());
  const agent = roster({
    settings: {
      [name]: {
        baseUrl: name === 'codex' ? `${model.url}/v1` : model.url,
        ...(name === 'opencode' && CHAT),
        ...settings,
      },
    },
    env: keys ?? { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY, CHAT_KEY: KEY, DOCS_KEY },
    folder: place.folder,
  }).available.get(name)!;
  return {
    ...place,
    model,
    requests: model.requests,
    run: (changes?: Partial<Assignment>) => agent.run(place.assign(changes)),
  };
}
