// Some projects run only what a change affects. What such a check does depends on the base, as well as on its own tree.
import type { Check } from './terms.js';

/** A name for the base that a check can use where CI has GitHub's value, also as `origin/pull-base`. */
export const PULL_BASE = 'pull-base';

const PICKS = [
  / --(affected|changed(Since)?|only-changed|onlyChanged|lastCommit)(?![\w-])/,
  /\bnx(@\S+)? affected\b/,
  /\b(turbo|pnpm)\b.* (--filter(-prod)?|-F)[ =]\S*\[\S+\]/,
  /\b(lerna|workspaces foreach) .*--since\b/,
];

/** Whether a line of shell asks git what has changed, to choose what it runs. Set-up serves any change, so it may not. */
export const isAffectedLine = (line: string): boolean =>
  PICKS.some((pattern) => pattern.test(line)) && !/^pnpm (\S+ )*(i|install)( (?!.*&&).*)?$/.test(line);

/** Whether the check does so, itself or through the scripts that it names. */
export const picksAffected = (check: Pick<Check, 'command' | 'picksAffected'>): boolean =>
  check.picksAffected ?? isAffectedLine(check.command);
