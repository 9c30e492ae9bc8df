import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentSettings } from '../config/schema.js';
import type { ModelAccess } from '../gateway/access.js';
import { openPricer } from '../gateway/prices.js';
import type { Job } from '../sandbox/job.js';
import { NO_USAGE, tokensOf, type Usage } from '../task/usage.js';
import { messageOf } from '../text/errors.js';
import type { Agent, AgentRun, Assignment } from './agent.js';
import type { Cli, Program, Transcript } from './cli.js';
import { oneLine, type Failure } from './failure.js';
import { install, type InstallOptions } from './install.js';
import { outcomeOf } from './outcome.js';
import { carryOver, sessionIn } from './session.js';

export interface Options extends InstallOptions {
  cli: Cli;
  settings: AgentSettings;
  folder: string;
  keySource: string;
  /** A key for the gateway to add, or the user's own program, which holds their login. */
  access: { via: 'gateway'; credential: ModelAccess['credential'] } | { via: 'login'; program: string };
}

/** What a CLI needs to find the user's login, in a file or in the system's keychain. */
const LOGIN_VARIABLES = ['HOME', 'USER', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];

/** Codex refuses a prompt a little longer than this. Given too long a prompt, Gemini CLI exits 0 and prints nothing. */
const LONGEST_BRIEFING = 1_000_000;

const unstarted = (failure: Failure): AgentRun => ({ ...failure, usage: NO_USAGE, ms: 0, refusedHosts: [] });

/** On the user's own login nothing passes the gateway, so the CLI's own count is all there is. */
async function reportedUsage({ usage, model }: Transcript, { prices }: AgentSettings): Promise<Usage> {
  if (!usage || (usage.dollars !== undefined && !prices)) return usage ?? NO_USAGE;
  return (await openPricer(prices))(usage, model?.split(', ').at(-1));
}

function loginEnv({ cli, env, settings }: Options): Record<string, string> {
  const names = [...LOGIN_VARIABLES, cli.homeVariable, cli.baseUrl.variable];
  const found = Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
  return settings.baseUrl ? { ...found, [cli.baseUrl.variable]: settings.baseUrl } : found;
}

async function runCli(scratch: string, options: Options, program: Program, assignment: Assignment): Promise<AgentRun> {
  const { cli, settings, access, env } = options;
  const credential = access.via === 'gateway' ? access.credential : undefined;
  const transcript: Transcript = { text: '' };
  const giveUp = new AbortController();
  let stderr = '';
  const job: Job = {
    folders: assignment.folders,
    writable: assignment.writable,
    readable: [program.folder, process.execPath, ...assignment.readable],
    scratch: [scratch],
    timeoutMs: assignment.timeoutMs,
    signal: AbortSignal.any([assignment.signal, giveUp.signal]),
    model: credential && {
      vendor: cli.vendor,
      upstream: settings.baseUrl ?? (env[cli.baseUrl.variable]?.trim() || cli.baseUrl.standard),
      credential,
      prices: settings.prices,
      onUsage: assignment.onUsage.bind(assignment),
      mayCall: assignment.mayCall.bind(assignment),
      onWait: (cause, ms) => {
        assignment.log(`waiting ${Math.ceil(ms / 1000)} s for its vendor (${cause})`);
      },
    },
    async launch(endpoint) {
      const gateway = endpoint && credential && { ...endpoint, kind: credential.kind };
      const launch = await cli.launch({
        assignment,
        program: program.path,
        scratch,
        settings,
        gateway,
      });
      return gateway ? launch : { ...launch, env: { ...loginEnv(options), ...launch.env } };
    },
    onLine(line, stream) {
      if (stream === 'stderr') {
        if (!/^warning:/i.test(line)) stderr = `${stderr}${line}\n`.slice(-4000);
        cli.readError?.(line, transcript);
      } else if (!transcript.end)
        cli.read(line, transcript, (action) => {
          assignment.log(oneLine(action, 200));
        });
      if (transcript.failure && !transcript.end) giveUp.abort();
      return transcript.end ? 'done' : undefined;
    },
  };
  const result = await assignment.sandbox.run(job);
  const usage = credential ? result.usage : await reportedUsage(transcript, settings);
  const { timeoutMs, signal } = assignment;
  return {
    ...outcomeOf({
      title: cli.title,
      transcript,
      result: { ...result, usage },
      stderr: stderr || (result.ended === 'missing' ? result.output : ''),
      stopped: signal.aborted,
      timeoutMs,
    }),
    usage,
    ms: result.ms,
    model: transcript.model ?? settings.model,
    version: credential && cli.version,
    refusedHosts: result.refusedHosts,
    refusedTools: result.refusedTools,
    session: credential && tokensOf(usage) > 0 ? sessionIn(scratch, transcript.session) : undefined,
  };
}

export function builtinAgent(options: Options): Agent {
  const { cli, access, folder } = options;
  let installing: ReturnType<typeof install> | undefined;
  const ready = async (): ReturnType<typeof install> =>
    access.via === 'login'
      ? { ok: true, path: access.program, folder: access.program }
      : (installing ??= install(cli, options));
  return {
    name: cli.name,
    vendor: cli.vendor,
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
      const scratch = await mkdtemp(join(folder, `${cli.name}-`));
      try {
        if (assignment.session) await carryOver(cli, assignment.session, scratch);
      } catch (error) {
        return unstarted({ outcome: 'crash', detail: `The session cannot be resumed: ${messageOf(error)}` });
      }
      return runCli(scratch, options, program, assignment);
    },
  };
}
