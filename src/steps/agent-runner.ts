import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentRun, Roster, Session } from '../agents/agent.js';
import { oneLine } from '../agents/failure.js';
import { answerSchema } from '../agents/schema.js';
import type { CommandResult } from '../change/results.js';
import { termsFor, type Code, type Terms } from '../change/terms.js';
import type { McpServer } from '../config/agents.js';
import type { Config } from '../config/schema.js';
import type { Checkout } from '../evidence/checkouts.js';
import type { Shell } from '../evidence/shell.js';
import { placeOfServer } from '../evidence/terms.js';
import type { Worktrees } from '../evidence/worktrees.js';
import { USUAL_PAUSE_MS } from '../gateway/patience.js';
import { paragraphs } from '../messages/format.js';
import type { TaskRecord } from '../record/record.js';
import { effortIn, type Worked } from '../state/state.js';
import { overrun } from '../task/budget.js';
import { pathsOfRun } from '../task/files.js';
import { hasRefusedPictures } from '../task/picture.js';
import { nextTry, type NextTry, type Try } from '../task/retry.js';
import type { Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import { NO_USAGE, tokensOf } from '../task/usage.js';
import type { Activity } from './activity.js';
import { Briefer, type BrieferSurroundings } from './agent-briefing.js';
import { withAnswer, type AgentRequest, type Answered } from './agent-request.js';
import type { GiveWay } from './giving-way.js';
import { RunLog } from './run-log.js';
import type { Spending } from './spending.js';

/** `previous` is the run before, which this one repairs or goes on from. `signal` ends this run alone. */
export type Turn = NextTry & { attempt: number; previous?: Run; signal?: AbortSignal };

/** The code that an agent works on. The house rules come from `base`. Without `terms` it is neither set up nor run. */
export interface Place {
  commit: string;
  base: string;
  terms?: Terms;
  /** Set if set-up is known to fail on this code, so that it is not run again. */
  failedSetup?: CommandResult;
}

/** The sessions on this machine, by the number of the run that left each, with the folders that it was pointed to. */
export type Sessions = Map<number | undefined, Session & { readable: string[] }>;

interface Surroundings extends BrieferSurroundings {
  code: Code;
  roster: Roster;
  worktrees: Worktrees;
  shell: Shell;
  /** The same, with the toolchains and services of terms that may not be approved yet. */
  shellUnder: (terms: Terms | undefined) => Shell;
  spending: Spending;
  activity: Activity;
  sessions: Sessions;
  giveWay: GiveWay;
}

/** What both the config and the terms allow. So a plan's approval covers it, and a fork's code gets no server. */
function serversFor(role: string, { mcp }: Config, terms: Terms | undefined): Config['mcp'] {
  const allowed = (terms?.mcp ?? []).flatMap((listed): [string, McpServer][] => {
    const server = mcp[listed.name];
    if (!server) return [];
    const { where, hash } = placeOfServer(server);
    const isSame = listed.hash ? listed.hash === hash : listed.where === where;
    const hasRole = [listed, server].every(({ roles }) => !roles || roles.some((each) => each === role));
    const tools = listed.tools?.filter((tool) => server.tools?.includes(tool) ?? true) ?? server.tools;
    return isSame && hasRole && tools?.length !== 0 ? [[listed.name, { ...server, tools }]] : [];
  });
  return Object.fromEntries(allowed);
}

/** Starts agents for one step, within the task's budget. */
export class AgentRunner {
  readonly roster: Roster;
  private readonly briefer: Briefer;
  private lastNumber: number;

  constructor(
    private readonly around: Surroundings,
    private readonly record: TaskRecord<Worked>,
    private readonly terms: Pick<Terms, 'limits' | 'policy'>,
  ) {
    this.roster = around.roster;
    this.briefer = new Briefer(around, record);
    this.lastNumber = record.state.lastRun;
  }

  get names(): string[] {
    return [...this.roster.available.keys()];
  }

  /** Who runs next, once any wait is over and that agent is installed. With no `stop`, the tries are used up. */
  async nextTurn(
    agent: string,
    tries: readonly Try[],
    keepsWork: boolean,
  ): Promise<{ ok: true; next: NextTry } | { ok: false; stop?: Stop }> {
    const { config, log, shell, spending, giveWay } = this.around;
    shell.signal.throwIfAborted();
    await giveWay();
    const effort = effortIn(this.record.state);
    const busy = new Map([...effort.busy].filter(([, until]) => Date.parse(until) > Date.now()));
    const next = nextTry(tries, {
      agent,
      fallback: config.roles.fallback,
      available: this.names,
      unusable: effort.unusable,
      busy: [...busy.keys()],
      attempts: this.terms.limits.attempts,
      keepsWork,
    });
    if (!next) return { ok: false };
    if ('waitFor' in next) {
      const soon = new Date(Date.now() + USUAL_PAUSE_MS).toISOString();
      const [until = soon] = next.waitFor.map((name) => busy.get(name) ?? soon).sort();
      return { ok: false, stop: { kind: 'waiting', until } };
    }
    if (next.waitMs > 0) log.info(`Waiting ${next.waitMs / 1000} s before ${next.agent} is asked again.`);
    await sleep(next.waitMs, undefined, { signal: shell.signal });
    await spending.readOtherTasks();
    const stop = spending.stop(this.terms.limits);
    // A CLI that is told what is left may stop just short of the limit.
    if (stop ?? tries.at(-1)?.failure === 'budget') return { ok: false, stop: stop ?? { kind: 'budget' } };
    const problem = this.roster.whyNoServer(config.mcp) ?? (await this.roster.available.get(next.agent)?.prepare());
    return problem ? { ok: false, stop: { kind: 'not-ready', problems: [problem] } } : { ok: true, next };
  }

  /** Whether this turn would go on in the session that `run` left. */
  canResume(run: Run | undefined, { agent }: NextTry): boolean {
    const isSpoilt = run?.failure?.kind === 'context' || (run !== undefined && hasRefusedPictures([run], agent));
    return run?.agent === agent && !isSpoilt && this.around.sessions.has(run.number);
  }

  /** Lends a worktree at `commit`. Set-up runs on `accepted`, which holds no work that is still to be checked. */
  async withCheckout<T>(
    { commit, base, terms, failedSetup }: Place,
    accepted: string,
    job: (checkout: Checkout) => Promise<T>,
  ): Promise<T> {
    const { worktrees, shellUnder } = this.around;
    const setup = failedSetup ? undefined : terms?.setup;
    return worktrees.use(commit, { base, setup, shell: shellUnder(terms) }, job, {
      setUpAt: setup ? await worktrees.setupFor(accepted, base) : commit,
    });
  }

  /** Runs an agent of which only the answer is kept. The run is noted, and saved with whatever the caller notes next. */
  async ask<T extends { summary: string }>(given: Place, asked: AgentRequest<T>, turn: Turn): Promise<Answered<T>> {
    // Nobody has approved anything yet, so without the sandbox these roles run no command.
    const writable = given.terms !== undefined && this.around.shell.settings.enabled;
    const prepared = writable ? given : { ...given, terms: undefined };
    const result = await this.withCheckout(prepared, given.commit, (checkout) =>
      this.run(checkout, { ...given, writable }, asked, turn),
    );
    this.record.note({ type: 'ran', run: result.run }, { files: result.files });
    return result;
  }

  /** One agent run. The caller records it, before anything else is done with it. */
  async run<T extends { summary: string }>(
    checkout: Checkout,
    place: Place & { writable: boolean },
    asked: AgentRequest<T>,
    turn: Turn,
  ): Promise<Answered<T>> {
    const { redactor, log, shellUnder, spending, activity, sessions, giveWay } = this.around;
    // Set-up may have taken minutes.
    await giveWay({ mayAsk: false });
    const shell = shellUnder(place.terms);
    const { role, subtask } = asked;
    const { limits, policy } = this.terms;
    const agent = this.roster.available.get(turn.agent);
    if (!agent) throw new Error(this.roster.whyNot(turn.agent));
    const label = subtask?.id ?? role;
    const failedSetup = checkout.failedSetup ?? place.failedSetup;
    const [briefed] = await Promise.all([
      this.briefer.brief(
        asked,
        { ...place, failedSetup, keepsWork: role === 'executor' || role === 'tester', minutes: limits.agentMinutes },
        {
          agent: agent.name,
          shrink: turn.shrink,
          repairs: turn.repair && !asked.prose ? turn.previous?.failure : undefined,
        },
      ),
      spending.readOtherTasks(),
    ]);
    const number = (this.lastNumber += 1);
    const paths = pathsOfRun(number, agent.name, label);
    const whole = briefed.houseRules ? paragraphs(briefed.text.trimEnd(), briefed.houseRules) : briefed.text;
    const run: Run = {
      number,
      role,
      agent: agent.name,
      vendor: agent.vendor,
      usage: NO_USAGE,
      ms: 0,
      refusedHosts: [],
      briefing: {
        path: paths.briefing,
        characters: whole.length,
        whole: briefed.whole,
        pictures: briefed.pictures.length || undefined,
      },
      repair: turn.repair,
    };
    spending.add(run, whole);

    const runLog = new RunLog(redactor);
    const tell = (line: string): void => {
      log.activity(label, line);
      runLog.add(line);
    };
    const say = (action: string): void => {
      const line = oneLine(redactor.line(action), 200);
      log.activity(label, line);
      activity.note(number, { label, agent: agent.name, line });
      runLog.add(action);
    };
    const start = (session?: Session & { readable: string[] }): Promise<AgentRun> => {
      tell(
        `${agent.name} starts${turn.repair ? ' a repair turn' : ` attempt ${turn.attempt}`}${session ? ' in the same session' : ''}`,
      );
      return agent.run({
        role,
        briefing: session ? briefed.followUp : briefed.text,
        houseRules: briefed.houseRules,
        session,
        sandbox: shell.sandbox,
        folders: checkout.worktree.folders,
        writable: place.writable,
        readable: [...new Set([...briefed.readable, ...(session?.readable ?? [])])],
        pictures: briefed.pictures,
        mcp: serversFor(role, this.around.config, place.terms && termsFor(place.terms, this.around.code)),
        subtask: subtask?.id,
        attempt: turn.attempt,
        schema: asked.prose ? undefined : answerSchema(asked.schema),
        denyCommands: policy.commands.deny,
        timeoutMs: limits.agentMinutes * 60_000,
        signal: turn.signal ? AbortSignal.any([shell.signal, turn.signal]) : shell.signal,
        onUsage: (total) => void (run.usage = total),
        mayCall: () => !spending.stop(limits),
        dollarsLeft: -overrun(spending.total, limits).dollars,
        hide: redactor.line,
        log: say,
      });
    };

    let session = this.canResume(turn.previous, turn) ? sessions.get(turn.previous?.number) : undefined;
    sessions.delete(turn.previous?.number);
    let outcome = await start(session);
    // A session that its CLI cannot open costs no attempt.
    if (session && outcome.outcome === 'crash' && tokensOf(outcome.usage) === 0)
      outcome = await start((session = undefined));
    activity.end(number);
    // The CLIs file a session under its worktree's path, which only the sandbox keeps the same.
    if (outcome.session && place.writable && shell.settings.enabled)
      sessions.set(number, { ...outcome.session, readable: [...briefed.readable, ...(session?.readable ?? [])] });

    const sent = session ? briefed.followUp : whole;
    run.usage = outcome.usage;
    const ended = {
      ...run,
      model: outcome.model && redactor.line(outcome.model),
      ms: outcome.ms,
      refusedHosts: outcome.refusedHosts.map(redactor.line),
      refusedTools: outcome.refusedTools?.map(redactor.line),
      briefing: { ...run.briefing, characters: sent.length },
      log: paths.log,
    };
    const answered = await withAnswer(
      { run: ended, files: { [paths.briefing]: sent }, paths },
      outcome,
      asked,
      redactor,
    );
    const { failure } = answered.run;
    tell(`${agent.name} ${failure ? `failed (${failure.kind}): ${failure.detail}` : 'answered'}`);
    answered.files[paths.log] = await runLog.text(answered.run, label, outcome.printed);
    return answered;
  }
}
