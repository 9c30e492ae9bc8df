import { MOST_REPAIRS, type Restraint, type Trouble } from '../task/trouble.js';
import { inline } from '../text/escape.js';
import { name, names, some } from './format.js';
import type { Links } from './links.js';

const WHY_NOT: Record<Restraint, string> = {
  'not-covered': '',
  approved: 'A review has approved it, so I push nothing unasked.',
  'too-often': `I have made ${MOST_REPAIRS} repairs unasked, and make no more.`,
  'red-on-base': 'The same jobs fail on the base, so I have changed nothing.',
  'not-our-commit': 'That commit is not mine, so I have changed nothing.',
};

function whatIsWrong(links: Links, trouble: Trouble, base: string): string {
  if (trouble.is === 'conflict') return `${name(base)} has moved, and conflicts with this in ${names(trouble.files)}.`;
  const runs = some(trouble.runs, 3, (run) => `[${inline(run.name, 60)}](${run.url})`);
  return `CI has failed on ${links.commit(trouble.head)}: ${runs.join(', ')}.`;
}

export function troubleComment(links: Links, trouble: Trouble, why: Restraint, base: string): string {
  const remedy = trouble.is === 'conflict' ? 'merge it in' : 'read the logs and try a fix';
  const next = `${links.command('retry')} has an agent ${remedy}${why === 'red-on-base' ? ' all the same' : ''}.`;
  return [whatIsWrong(links, trouble, base), WHY_NOT[why], next].filter(Boolean).join(' ');
}

/** It does not say that CI passes, since that has yet to run on the repair. */
export const repairText = (links: Links, trouble: Trouble, base: string): string =>
  trouble.is === 'conflict'
    ? `I have merged ${name(base)} in, and resolved the conflict in ${names(trouble.files)}.`
    : `CI failed${trouble.runs.some(({ wasRunAgain }) => wasRunAgain) ? ' twice' : ''} on ${links.commit(trouble.head)}, so I have pushed a repair.`;
