// An agent whose program we drive: a vendor's CLI, or one that speaks ACP.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { lazily } from '../async/once.js';
import type { AgentSettings } from '../config/agents.js';
import type { Env, ModelAccess, Route } from '../gateway/access.js';
import { openPricer } from '../gateway/prices.js';
import type { Job } from '../sandbox/job.js';
import { NO_USAGE, tokensOf, type Usage } from '../task/usage.js';
import { messageOf } from '../text/errors.js';
import { talkAcp } from './acp.js';
import type { Agent, AgentRun, Assignment } from './agent.js';
import type { Driver, Program, Transcript } from './cli.js';
import { filesIn } from './custom.js';
import type { Failure } from './failure.js';
import type { Installed } from './install.js';
import { remoteServers, serverStarts } from './mcp.js';
import { outcomeOf, type Ending } from './outcome.js';
import { carryOver, sessionIn } from './session.js';

export interface Options extends Pick<Agent, 'name' | 'vendor' | 'keySource'> {
  driver: Driver;
  settings: AgentSettings;
  env: Env;
  folder: string;
  find(): Promise<Installed>;
  /** The gateway's way to the model, or the variables with which the user's own program finds their login. */
  access: { route: Route } | { route?: never; login: Record<string, string> };
}

/** Codex refuses a prompt a little longer than this. Given too long a prompt, Gemini CLI exits 0 and prints nothing. */
const LONGEST_BRIEFING = 1_000_000;
const SHORT_CALL_TOKENS = 10_000;

const unstarted = (failure: Failure): AgentRun => ({ ...failure, usage: NO_USAGE, ms: 0, refusedHosts: [] });

/** On the user's own login nothing passes the gateway, so the CLI's own count is all there is. */
async function reportedUsage({ usage, model }: Transcript, { prices }: AgentSettings): Promise<Usage> {
  if (!usage || (usage.dollars !== undefined && !prices)) return usage ?? NO_USAGE;
  const price = await openPricer(prices);
  // The totals are of many calls. Priced as one, they would get the higher rate for long conversations.
  const calls = Math.max(1, tokensOf(usage) / SHORT_CALL_TOKENS);
  const call = { input: usage.input / calls, cached: usage.cached / calls, output: usage.output / calls };
  const { dollars } = price(call, model?.split(', ').at(-1));
  return dollars === undefined ? usage : { ...usage, dollars: dollars * calls, about: true, notional: true };
}

const accessFor = (route: Route, { settings, env }: Options, assignment: Assignment): ModelAccess => ({
  ...route,
  model: settings.model,
  prices: settings.prices,
  servers: remoteServers(assignment.mcp, env),
  onUsage: assignment.onUsage.bind(assignment),
  mayCall: assignment.mayCall.bind(assignment),
  onServerFault: assignment.log.bind(assignment),
});

async function drive(scratch: string, options: Options, program: Program, assignment: Assignment): Promise<AgentRun> {
  const { driver, settings, access } = options;
  const { route } = access;
  const { timeoutMs, signal, mcp } = assignment;
  const transcript: Transcript = { text: '' };
  const finished = new AbortController();
  const [toAgent, fromAgent] = [new PassThrough(), new PassThrough()];
  const log = assignment.log.bind(assignment);
  const commands = [settings, ...Object.values(mcp)].flatMap(({ command = [] }) => command);
  let talking: Promise<void> | undefined;
  let stderr = '';
  let waited: Ending['waited'];
  const job: Job = {
    folders: assignment.folders,
    writable: assignment.writable,
    readable: [program.folder, process.execPath, ...filesIn(commands), ...assignment.readable],
    scratch: [scratch],
    timeoutMs,
    signal: AbortSignal.any([signal, finished.signal]),
    model: route && {
      ...accessFor(route, options, assignment),
      onWait(cause, ms) {
        waited = { cause, ms: (waited?.ms ?? 0) + ms };
        assignment.log(`waiting ${Math.ceil(ms / 1000)} s for its vendor (${cause})`);
      },
    },
    async launch(endpoint, inside) {
      const gateway = endpoint && route && { ...endpoint, kind: route.credential.kind };
      const servers = gateway ? await serverStarts(mcp, gateway, scratch) : [];
      if (servers.length < Object.keys(mcp).length) log('gets no MCP server, because it runs on your own login');
      const start = { assignment, program: program.path, scratch, settings, gateway, inside, servers };
      const launch = await driver.launch(start);
      if (driver.read) return access.route ? launch : { ...launch, env: { ...access.login, ...launch.env } };
      talking = talkAcp({ start, prompt: launch.stdin, toAgent, fromAgent, transcript, log }).then(() => {
        // A program that hangs up without an answer is ending by itself, and its exit says why.
        if (transcript.end) finished.abort();
      });
      return { ...launch, stdin: toAgent };
    },
    onText(text, stream) {
      if (talking && stream === 'stdout') fromAgent.write(text);
    },
    onLine(line, stream) {
      if (stream === 'stderr') {
        if (!/^warning:/i.test(line)) stderr = `${stderr}${assignment.hide(line)}\n`.slice(-4000);
        driver.readError?.(line, transcript);
      } else if (!transcript.end) driver.read?.(line, transcript, log);
      if (transcript.failure && !transcript.end) finished.abort();
      return transcript.end ? 'done' : undefined;
    },
  };
  const result = await assignment.sandbox.run(job).finally(() => {
    toAgent.resume();
    fromAgent.end();
    return talking;
  });
  const usage = route ? result.usage : await reportedUsage(transcript, settings);
  return {
    ...outcomeOf({
      title: driver.title,
      transcript,
      result: { ...result, usage },
      stderr: stderr || (result.ended === 'missing' ? assignment.hide(result.output) : ''),
      stopped: signal.aborted,
      timeoutMs,
      waited,
    }),
    usage,
    ms: result.ms,
    model: transcript.model ?? settings.model,
    version: route && driver.version,
    refusedHosts: result.refusedHosts,
    refusedTools: result.refusedTools,
    session: route && driver.sessions && tokensOf(usage) > 0 ? sessionIn(scratch, transcript.session) : undefined,
  };
}

export function drivenAgent(options: Options): Agent {
  const { driver, folder } = options;
  const ready = lazily(() => options.find());
  return {
    name: options.name,
    vendor: options.vendor,
    keySource: options.keySource,
    async prepare() {
      const program = await ready();
      return program.ok ? undefined : program.problem;
    },
    async run(assignment) {
      const program = await ready();
      if (!program.ok) return unstarted({ outcome: 'crash', detail: program.problem });
      if (assignment.briefing.length > LONGEST_BRIEFING) {
        return unstarted({
          outcome: 'context',
          detail: `The briefing is over the limit of ${LONGEST_BRIEFING.toLocaleString('en')} characters.`,
        });
      }
      await mkdir(folder, { recursive: true });
      // It holds the session, and is removed with the run's folder.
      const scratch = await mkdtemp(join(folder, `${driver.name}-`));
      try {
        if (assignment.session && driver.sessions) await carryOver(driver.sessions, assignment.session, scratch);
      } catch (error) {
        return unstarted({ outcome: 'crash', detail: `The session cannot be resumed: ${messageOf(error)}` });
      }
      return drive(scratch, options, program, assignment);
    },
  };
}
