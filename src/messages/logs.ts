// The links to the logs of agent runs.
import { RUN_FILES } from '../task/files.js';
import { inline } from '../text/escape.js';
import type { View } from './links.js';

const MOST_LINKS = 12;

/** Those of the round's runs. A log is linked only once it has been pushed. */
export function logsLine({ state, links, savedRuns = 0 }: View): string | false {
  const all = state.runs
    .slice(state.round.firstRun, savedRuns)
    .flatMap(({ log, work, role, failure }) =>
      log ? links.recordFile(log, `${inline(work?.subtask ?? role, 40)}${failure ? ` (${failure.kind})` : ''}`) : [],
    );
  const earlier = all.length > MOST_LINKS ? [links.recordFile(RUN_FILES, `${all.length - MOST_LINKS} earlier`)] : [];
  return all.length > 0 && `<sub>Logs: ${[...earlier, ...all.slice(-MOST_LINKS)].join(', ')}</sub>`;
}

/** A link to a log holds the record's latest commit. An older one leads to the same file, so a newer one is no news. */
export const withoutLogCommits = (comment: string): string =>
  comment.replace(/^<sub>Logs: .*/gm, (line) => line.replace(/\/blob\/[\da-f]+\//g, '/'));

export const REFUSED_LOG = "This log was not kept, because GitHub's push protection found a secret in it.\n";
