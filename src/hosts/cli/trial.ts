import { isGreen, type Baseline } from '../../change/results.js';
import type { Terms } from '../../change/terms.js';
import type { Config } from '../../config/schema.js';
import { checkBase } from '../../evidence/baseline.js';
import { shelfInMemory } from '../../evidence/reports.js';
import { termsAt } from '../../evidence/terms.js';
import { Worktrees } from '../../evidence/worktrees.js';
import { setupAdvice } from '../../messages/baseline.js';
import { OUTCOME } from '../../messages/failures.js';
import { duration } from '../../messages/format.js';
import { preflight } from '../../steps/preflight.js';
import { hostsToOpen } from '../../steps/setup.js';
import type { Redactor } from '../../text/redact.js';
import { equipment, haltOnSignals } from '../wiring.js';
import { commitNamed, inRepository } from './local.js';
import { note, problem, type Diagnostic } from './setup/diagnostic.js';

const LAST_LINES = 15;

/** For `doctor --run`: runs set-up and the checks on the last commit, as a task would on its base. */
export const tryCommands = (config: Config, redactor: Redactor, log: (line: string) => void): Promise<Diagnostic[]> =>
  inRepository(async (local) => {
    const { root, folder, repository } = local;
    const base = await commitNamed(local, 'HEAD');
    const terms = await termsAt(repository, config, base);
    const machine = { env: process.env, folder, hidden: [root], log, keys: 'environment' as const, toolCache: folder };
    const { roster, sandbox } = equipment(config, machine, redactor);
    const stop = await preflight({ roster, sandbox: sandbox(terms.sandbox), configProblems: [] }, terms);
    if (stop?.kind === 'not-ready') return stop.problems.map((text) => problem(`Nothing was run. ${text}`));

    const worktrees = new Worktrees(repository, folder);
    const runner = {
      ...{ repository, worktrees, sandbox, redactor, signal: haltOnSignals() },
      known: new Map(),
      failedBefore: new Map(),
      shelf: shelfInMemory(),
      remember: () => undefined,
      log: (_: string, line: string) => {
        log(line);
      },
    };
    const baseline = await checkBase(runner, { base, terms }).finally(() => worktrees.close());
    const changed = await local.ask('status', '--porcelain');
    return [
      ...(changed ? [note('Set-up and the checks ran on the last commit, without your uncommitted changes.')] : []),
      ...diagnosticsOf(terms, baseline),
    ];
  });

const ending = (output: string): string =>
  `Its output ends:\n${output.trimEnd().split('\n').slice(-LAST_LINES).join('\n')}`;

function diagnosticsOf(terms: Terms, { failedSetup, checks }: Baseline): Diagnostic[] {
  if (failedSetup) {
    const internet =
      hostsToOpen(terms, failedSetup).length > 0
        ? ' `sandbox: { setup: { internet: true } }` opens public hosts to set-up alone.'
        : '';
    const what = `Set-up (\`${terms.setup ?? ''}\`) ${OUTCOME[failedSetup.outcome]}.`;
    return [problem(`${what} ${setupAdvice(terms, failedSetup)}${internet} ${ending(failedSetup.output)}`)];
  }
  return checks.map((check) => {
    const what = `The check ${check.name} (\`${check.command}\`) ${OUTCOME[check.outcome]}, in ${duration(check.ms)}.`;
    const refused =
      check.refusedHosts.length > 0
        ? ` The sandbox refused ${check.refusedHosts.join(', ')}; see \`sandbox.hosts\`.`
        : '';
    return isGreen(check) ? note(what) : problem(`${what}${refused} ${ending(check.output)}`);
  });
}
