// The shipped Action with Claude Code, a model that answers at once, and 100 ms for each API call.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ISSUE } from '../demo/sample.js';
import { withClis } from '../demo/stage.js';
import { createRoster } from '../src/agents/roster.js';
import { openSandbox } from '../src/sandbox/sandbox.js';
import { toolCache } from '../test/world/clis.js';
import type { Call } from '../test/world/github/faults.js';
import { startModel, type ModelRequest, type Step } from '../test/world/model/server.js';
import { startWorld, type World } from '../test/world/world.js';
import { median, medianOf, now, RUNS, seconds, subtask, type Figure } from './measure.js';

const KEY = 'a-key-that-only-the-scripted-model-accepts';

const isApi = ({ operation }: Call): boolean => !operation.startsWith('git/');

export function slowDown(world: World, after?: (call: Call) => void): World {
  world.github.intercept({ match: isApi, delayMs: 100, times: Infinity, after });
  return world;
}

function answer({ prompt, turn }: ModelRequest): Step {
  if (prompt.includes('You are the planner.')) return { json: { summary: 'Add a file.', subtasks: [subtask('a')] } };
  if (!prompt.includes('You are the executor')) return { json: { verdict: 'APPROVED', summary: 'Fine.' } };
  return turn ? { json: { status: 'success', summary: 'Done.' } } : { write: { path: 'a.txt', content: 'a\n' } };
}

/** One task from its label to its pull request. */
async function journey() {
  const asked: number[] = [];
  const model = await startModel({ apiKey: KEY, script: (request) => (asked.push(now()), answer(request)) });
  const options = await withClis(['claude'], {
    inputs: { 'anthropic-api-key': KEY },
    env: { ANTHROPIC_BASE_URL: model.url },
  });
  let reacted = NaN;
  const world = slowDown(await startWorld(options), ({ operation }) => {
    if (operation.startsWith('reactions/')) reacted = now();
  });
  /** Gives the time at which the job's process was started. */
  const run = async (stage: 'listen' | 'work'): Promise<number> => {
    const job = world.startJob(
      stage === 'work' ? { stage, task: 'issue-1' } : { stage, event: world.github.webhooks.shift() },
    );
    const began = now();
    const { code, log } = await job.done;
    if (code !== 0) throw new Error(log);
    return began;
  };
  try {
    const issue = world.openIssue(ISSUE);
    issue.comment('Thanks, I will look at it.');
    const chatting = await run('listen');
    const chat = { seconds: now() - chatting, calls: world.github.calls.length };
    issue.label('ai-al-gaib');
    const listening = await run('listen');
    const response = reacted - listening;
    const planning = await run('work');
    issue.comment('/approve');
    await world.settle();
    const calls = world.github.calls.filter(isApi).map(({ operation }) => operation);
    if (!issue.pull) throw new Error(world.jobs.at(-1)?.log);
    const firsts = model.requests.filter(({ turn }) => turn === 0).map(({ bytes }) => bytes / 1000);
    return {
      response,
      firstRequest: (asked[0] ?? NaN) - planning,
      chatSeconds: chat.seconds,
      chatCalls: chat.calls,
      kilobytes: Math.max(...firsts),
      callsToPull: calls.indexOf('pulls/create') + 1,
      calls: calls.length,
    };
  } finally {
    await world.close().finally(model.close);
  }
}

/** From starting Claude Code in the sandbox to its first request, with nothing else of ours. */
async function bareCli(): Promise<number> {
  let asked = NaN;
  const model = await startModel({ script: () => ((asked = now()), { text: 'Hello.' }) });
  const world = await startWorld();
  const { root: folder } = world;
  const [env, log] = [
    { PATH: process.env.PATH, ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: model.url },
    () => undefined,
  ];
  const sandbox = openSandbox({ enabled: true, hosts: [], ports: [], env: [] }, { env, folder, hidden: [], log });
  const folders = { tree: join(folder, 'tree'), home: join(folder, 'home'), gitPaths: [] };
  execFileSync('git', ['init', '-q', folders.tree]);
  await sandbox.problem();
  const roster = createRoster({
    settings: {},
    env,
    keys: 'environment',
    toolCache,
    folder,
    ownLogin: false,
    log,
    onSecret: log,
  });
  const began = now();
  await roster.available.get('claude')?.run({
    ...{ role: 'planner', briefing: 'Hello.', sandbox, folders, readable: [], attempt: 1, denyCommands: [] },
    ...{ houseRules: '', pictures: [], mcp: {}, writable: false },
    ...{ timeoutMs: 60_000, signal: new AbortController().signal, onUsage: log, mayCall: () => true, log },
    hide: (text: string) => text,
  });
  await world.close().finally(model.close);
  return asked - began;
}

export async function* actionFigures(): AsyncGenerator<Figure> {
  const runs: Awaited<ReturnType<typeof journey>>[] = [];
  while (runs.length < RUNS) runs.push(await journey());
  const of = (name: keyof (typeof runs)[number]): number => median(runs.map((run) => run[name]));
  yield {
    figure: 'bare node',
    value: await medianOf(() => seconds(() => execFileSync(process.execPath, ['-e', ''], { env: {} }))),
    unit: 's',
  };
  yield { figure: 'bare Claude Code in the sandbox, to its first request', value: await medianOf(bareCli), unit: 's' };
  yield { figure: 'process start to first visible response', value: of('response'), unit: 's' };
  yield { figure: 'work start to first model request', value: of('firstRequest'), unit: 's' };
  yield { figure: 'a comment that is no command', value: of('chatSeconds'), unit: 's', target: 0.2 };
  yield { figure: 'API calls for that comment', value: of('chatCalls'), unit: 'calls', target: 0 };
  yield { figure: "first request to the model, the largest role's", value: of('kilobytes'), unit: 'KB', target: 30 };
  yield {
    figure: 'API calls, label to pull request, one subtask',
    value: of('callsToPull'),
    unit: 'calls',
    target: 30,
  };
  yield { figure: 'the same, to the end of that run', value: of('calls'), unit: 'calls' };
}
