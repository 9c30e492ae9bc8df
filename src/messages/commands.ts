import type { Skipped, Source, Terms } from '../change/terms.js';
import { inline } from '../text/escape.js';
import { checkLabel, name, some } from './format.js';

const MOST_CHECKS = 20;
const MOST_SOURCES = 10;
const MOST_SKIPPED = 10;

const sourceLabel = ({ file, job }: Source): string => `${name(file)}${job ? `, job ${name(job)}` : ''}`;

const nested = (items: readonly string[]): string => items.map((item) => `\n  - ${item}`).join('');

/** The plan's bullets about set-up and the checks: what runs, where it comes from, and what of CI is left out. */
export function commandBullets(terms: Terms): (string | false)[] {
  const { setup, checks, skipped = [] } = terms;
  const listed = some(checks, MOST_CHECKS, checkLabel).join(', ');
  const reasons = [...grouped(skipped.map((each) => [`${sourceLabel(each.source)}\n${each.reason}`, each])).values()];
  return [
    `**Checks:** ${listed || 'none found, so the result will be unverified'}${setup ? `, after ${name(setup)}` : ''}`,
    sourcesBullet(terms),
    reasons.length > 0 && `**Skipped from CI:**${nested(some(reasons, MOST_SKIPPED, skippedLine))}`,
  ];
}

function sourcesBullet({ setupSources = [], checks }: Terms): string | false {
  const uses = grouped([
    ...setupSources.map((source) => [sourceLabel(source), 'set-up'] as const),
    ...checks.flatMap((check) => (check.source ? [[sourceLabel(check.source), inline(check.name, 40)] as const] : [])),
  ]);
  if (uses.size < 2) return uses.size > 0 && `**Taken from:** ${[...uses.keys()].join('')}`;
  const line = ([source, names]: [string, string[]]): string =>
    `${source}: ${some(names, MOST_CHECKS, String).join(', ')}`;
  return `**Taken from:**${nested(some([...uses], MOST_SOURCES, line))}`;
}

/** One line for the parts of one job that are skipped for one reason. */
function skippedLine([first, ...others]: readonly Skipped[]): string {
  if (!first) return '';
  const what = first.what ? `: ${name(first.what)}` : '';
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return `${sourceLabel(first.source)}${what}${more} ${inline(first.reason, 200)}`;
}

function grouped<T>(pairs: readonly (readonly [string, T])[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [key, item] of pairs) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}
