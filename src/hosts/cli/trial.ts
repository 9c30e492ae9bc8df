import { isGreen, type Baseline } from '../../change/results.js';
import type { Terms } from '../../change/terms.js';
import type { Config } from '../../config/schema.js';
import { checkBase } from '../../evidence/baseline.js';
import { termsAt } from '../../evidence/terms.js';
import { setupAdvice } from '../../messages/baseline.js';
import { OUTCOME } from '../../messages/failures.js';
import { duration } from '../../messages/format.js';
import { hostsToOpen } from '../../steps/setup.js';
import type { Redactor } from '../../text/redact.js';
import { missingFor, withRunner } from '../one-off.js';
import { localMachine } from './host.js';
import { commitNamed, inRepository } from './local.js';
import { note, problem, type Diagnostic } from './setup/diagnostic.js';

const LAST_LINES = 15;

/** For `doctor --run`: runs set-up and the checks on the last commit, as a task would on its base. */
export const tryCommands = (config: Config, redactor: Redactor, log: (line: string) => void): Promise<Diagnostic[]> =>
  inRepository(async (local) => {
    const base = await commitNamed(local, 'HEAD');
    const terms = await termsAt(local.repository, config, base);
    const machine = await localMachine(local, config, redactor, log);
    const missing = await missingFor(machine, terms);
    if (missing.length > 0) return missing.map((text) => problem(`Nothing was run. ${text}`));

    const baseline = await withRunner(
      {
        ...machine,
        log: (_, line) => {
          log(line);
        },
      },
      (runner) => checkBase(runner, { base, terms }),
    );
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
