import type { Evidence } from '../change/results.js';
import { bullets, count, some } from '../messages/format.js';
import { MOST_GAPS_TOLD } from '../task/attempt.js';
import { clip } from '../text/escape.js';
import type { Section } from './briefing.js';
import { asData } from './request.js';

type Gaps = Pick<Evidence, 'gaps' | 'moreGaps' | 'unseen'>;

/** Gaps quote the code, so they are marked as data. */
export function gapsAsData({ gaps = [], moreGaps = 0, unseen = [] }: Gaps): string {
  const untold = Math.max(0, gaps.length - MOST_GAPS_TOLD) + moreGaps;
  const list = bullets([
    ...gaps.slice(0, MOST_GAPS_TOLD).map(({ file, line, reason }) => `${file}:${line}: ${clip(reason, 400)}`),
    untold > 0 && `and ${count(untold, 'more gap')}`,
    ...some(unseen, 5, ({ what, why }) => `Not searched: ${what} (${why})`),
  ]);
  return list && asData(list, 'the search for gaps');
}

/** For a reviewing agent. */
export function gapsSection(found: Gaps): Section | undefined {
  const list = gapsAsData(found);
  const advice =
    'The tests do not hold the change in these places, so read them first. The maintainer is shown them too. Report one only if the code there is wrong, or was not asked for.';
  return list ? { title: 'Gaps', text: `${advice}\n\n${list}` } : undefined;
}
