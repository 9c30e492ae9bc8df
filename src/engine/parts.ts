import type { Terms } from '../change/terms.js';
import { givesWay } from '../decide/round.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { shellFor, type Shell } from '../evidence/shell.js';
import { codeIn } from '../state/code.js';
import { statusOf } from '../state/state.js';
import { AgentRunner } from '../steps/agent-runner.js';
import { GivingWay, type GiveWay } from '../steps/giving-way.js';
import type { Parts } from '../steps/parts.js';
import { preflight } from '../steps/preflight.js';
import { showStatus } from './board.js';
import { termsInForce, type Engine } from './engine.js';

export function partsFor(engine: Engine, halt: AbortController): Omit<Parts, 'record' | 'branch'> {
  const { host, record, worktrees, baseChecker, spending, activity, sessions, active } = engine;
  const terms = termsInForce(engine);
  const runsAtStart = record.state.runs.length;
  const code = codeIn(record.state);
  const checks: CheckRunner = {
    ...host,
    code,
    worktrees,
    signal: halt.signal,
    known: record.state.checked,
    failedBefore: record.state.failedBefore,
    searched: engine.searched,
    shelf: {
      put: record.addFile.bind(record),
      get: async (path) => (await record.read([path]))[0]?.toString(),
    },
    remember(result) {
      record.note({ type: 'checked', result });
    },
    log: host.log.activity,
  };
  const shell = shellFor(checks, terms);
  const shellUnder = (own: Terms | undefined): Shell =>
    own ? shellFor(checks, { ...own, sandbox: terms.sandbox, limits: terms.limits }) : shell;
  const giveWay: GiveWay = async ({ mayAsk = true } = {}) => {
    if (!record.holds('task')) return;
    // Until an agent has ended, the last look is recent enough.
    if (mayAsk && record.state.round.work && record.state.runs.length > runsAtStart)
      engine.polled = await host.conversation.read(record.state);
    if (engine.polled && givesWay(record.state, engine.polled)) throw new GivingWay(engine.polled);
  };
  return {
    ...host,
    active,
    halt,
    checks,
    baseChecker,
    agents: new AgentRunner(
      { ...host, code, worktrees, shell, shellUnder, spending, activity, sessions, giveWay },
      record,
      terms,
    ),
    giveWay,
    async preflight(requirements) {
      // Showing a new status sets the label, so a token that may not do that is found out here too.
      const showing = engine.shown === statusOf(record.state) ? undefined : showStatus(engine);
      const [stop] = await Promise.all([preflight({ ...host, sandbox: shell.sandbox }, requirements), showing]);
      return stop;
    },
  };
}
