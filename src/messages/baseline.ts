import { isAllGreen, isGreen, type Baseline, type CommandResult } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import type { Proposal } from '../task/work.js';
import { code, fenced, inline } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { collapsed, duration, name, names, paragraphs } from './format.js';
import type { Links } from './links.js';
import { registryLoginHint } from './registry-login.js';

/** What to change so that set-up passes. */
export function setupAdvice({ sandbox }: Terms, { outcome, refusedHosts, output, why }: CommandResult): string {
  if (why) return `It was cut short: ${inline(why, 200)}.`;
  if (outcome === 'timeout') return 'Raise `limits.checkMinutes` in the config.';
  if (outcome === 'missing') return 'Install the missing program in the workflow, or correct `setup` in the config.';
  const login = registryLoginHint({ output, refusedHosts }, sandbox.setup?.env);
  if (login) return login;
  if (refusedHosts.length === 0) return 'Correct `setup` in the config, or mend the base branch.';
  const hosts = `sandbox: { hosts: [${[...sandbox.hosts, ...refusedHosts.slice(0, 10)].map((host) => JSON.stringify(host)).join(', ')}] }`;
  return `The sandbox refused ${names(refusedHosts, 10)}. ${code(hosts)} in the config lets agents, set-up and checks reach that.`;
}

export const setupFailure = (terms: Terms, failed: CommandResult, subtask: string): string =>
  paragraphs(
    `Set-up (${name(terms.setup ?? '')}) ${OUTCOME[failed.outcome]}, before any agent ran on ${name(subtask)}. ${failed.refusedHosts.length > 0 ? '' : setupAdvice(terms, failed)}`.trim(),
    fenced(failed.output, 4_200),
  );

/** How set-up and the checks did on the base, and what that means for the plan. */
export function baselineText(links: Links, { terms, hosts, plan, base = '' }: Proposal, baseline: Baseline): string {
  const { failedSetup, checks } = baseline;
  const where = `**On the base** ${links.commit(base)}:`;
  const again = `${links.command('retry')} then offers this plan again, with no new agent run.`;
  if (failedSetup) {
    const what = `${where} ❌ set-up (${name(terms.setup ?? '')}) ${OUTCOME[failedSetup.outcome]}.`;
    const next = hosts
      ? `The sandbox refused ${names(hosts, 10)}, so this plan asks to open the internet to set-up.`
      : `No agent can start until it passes. ${setupAdvice(terms, failedSetup)} ${again}`;
    return paragraphs(`${what} ${next}`, collapsed('Output of set-up', fenced(failedSetup.output, 4_200)));
  }
  const passed = [terms.setup && 'set-up', checks.length > 0 && 'every check'].filter(Boolean).join(' and ');
  if (isAllGreen(baseline)) return `${where} ✅ ${passed} passed.`;

  const red = checks.filter((check) => !isGreen(check));
  const refused = [...new Set(red.flatMap(({ refusedHosts }) => refusedHosts))];
  const isPlanned = red.every((check) => plan.fixes.includes(check.name));
  return paragraphs(
    [
      `${where} ⚠️ ${red.map((check) => `${name(check.name)} ${OUTCOME[check.outcome]}`).join(', ')}.`,
      refused.length > 0 && `The sandbox refused ${names(refused, 10)}, which \`sandbox.hosts\` can allow.`,
      !isPlanned &&
        `The result cannot be verified while a check fails. Correct \`checks\` in the config, or mend the base branch. ${again}`,
    ]
      .filter(Boolean)
      .join(' '),
    ...red
      .slice(0, 3)
      .map((check) =>
        collapsed(
          `Output on the base, after ${duration(check.ms)}`,
          paragraphs(name(check.command), fenced(check.output, 2_500)),
        ),
      ),
  );
}
