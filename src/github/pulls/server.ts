import type { Server } from '../../conversation/server.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { adviceOn } from '../api/errors.js';
import { wasCancelled } from '../api/runs.js';
import { failedJobs } from './failed-ci.js';
import { commentOnLines } from './findings.js';
import { factsOf, publish, setStatus, tryTo } from './pulls.js';
import { ruleProblems } from './rules.js';
import { openThreads, replyToThreads } from './threads.js';

export const githubServer = (
  github: GitHub,
  redact: (text: string) => Promise<string>,
  warn: (line: string) => void,
): Server => ({
  publish: (known, delivery) => publish(github, known, delivery, warn),
  adviceOn,
  pull: async (number) => factsOf(github, await github.pull(number)),
  setStatus: (...status) => tryTo('set the commit status', setStatus(github, ...status), warn),
  commentOnLines: (pull, commit, findings) =>
    tryTo('comment on lines', commentOnLines(github, { pull, commit }, findings, warn), warn),
  ruleProblems: (push) => ruleProblems(github, push),
  failedJobs: (commit) => failedJobs(github, commit, redact, warn),
  openThreads: (pull, order) => openThreads(github, pull, order, warn),
  reply: (pull, replies) => replyToThreads(github, pull, replies, warn),
  wasCancelled: (run) => wasCancelled(github, run),
  newName: (branch, wasDefault) => (wasDefault ? github.defaultBranchNow() : github.nameOfBranch(branch)),
  async requestReview(pull, reviewer) {
    await github.client.rest.pulls
      .requestReviewers({ ...github.where, pull_number: pull, reviewers: [reviewer] })
      .catch((error: unknown) => {
        warn(`Could not ask ${reviewer} to review again: ${messageOf(error)}`);
      });
  },
});
