// What recipes ask of GitHub.
import type { Git } from '../git/remote.js';
import type { GitHub } from '../github/api/api.js';
import { PullRequest } from '../github/api/shapes.js';
import { failedCi, failedJobs, passedCi, redWorkflows, runAgain } from '../github/pulls/failed-ci.js';
import type { Outside } from '../recipes/recipe.js';
import { loadStates } from '../record/load.js';
import { RECORDS } from '../task/files.js';

/** Nobody else can have these logins. */
const UPDATERS = ['dependabot[bot]', 'renovate[bot]'];

export function githubOutside(
  { github, repository, remote }: Git & { github: GitHub },
  base: string | undefined,
  redact: (text: string) => Promise<string>,
  warn: (line: string) => void,
): Outside {
  const branch = async (): Promise<string> => base ?? github.defaultBranch();
  return {
    async tip() {
      const tip = await github.tipOf(await branch());
      if (!tip) throw new Error(`There is no branch ${await branch()}.`);
      return tip;
    },
    ci: {
      failedCi: (commit, bases) => failedCi(github, commit, bases, redact),
      failedJobs: (commit) => failedJobs(github, commit, redact, warn),
      passed: (commit) => passedCi(github, commit),
      red: async () => redWorkflows(github, await branch()),
      runAgain: (runs) => runAgain(github, runs, warn),
    },
    async updates() {
      // All of them, since one that is left out is taken for closed.
      const pulls = await github.listStart(`/pulls?state=open&base=${encodeURIComponent(await branch())}`, PullRequest);
      return pulls
        .filter((pull) => UPDATERS.includes(pull.user?.login ?? '') && !github.isFork(pull))
        .flatMap(({ number, title = '', body, head: { sha } }) =>
          sha ? { pull: number, title, notes: body, head: sha } : [],
        );
    },
    records: async () => loadStates(repository, [...(await remote.fetchTips([`${RECORDS}*`]))], warn),
  };
}
