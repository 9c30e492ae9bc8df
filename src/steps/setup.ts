import type { CommandResult } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import { isPublicHost } from '../gateway/public.js';
import { setupFailure } from '../messages/baseline.js';
import type { Stop } from '../task/stop.js';

/** The refused hosts that a failed set-up could reach if it had the internet. */
export const hostsToOpen = ({ sandbox }: Terms, failedSetup: CommandResult | undefined): string[] =>
  sandbox.setup?.internet ? [] : (failedSetup?.refusedHosts.filter(isPublicHost) ?? []);

export function stopForSetup(terms: Terms, failedSetup: CommandResult, subtask: string): Stop {
  const hosts = hostsToOpen(terms, failedSetup);
  if (hosts.length > 0) return { kind: 'permission', needs: [{ kind: 'setup-internet', paths: hosts }] };
  return {
    kind: 'not-ready',
    problems: [setupFailure(terms, failedSetup, subtask)],
    refusedHosts: failedSetup.refusedHosts,
  };
}
