import type { Server } from '../../conversation/server.js';
import type { Env } from '../../gateway/access.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { adviceOn } from '../api/errors.js';
import { wasCancelled } from '../api/runs.js';
import { download } from '../api/uploads.js';
import { runEvidenceAgain } from './evidence-job.js';
import { failedCi, failedJobs, runAgain } from './failed-ci.js';
import { commentOnLines } from './findings.js';
import { filesOfOpenPulls } from './overlaps.js';
import { writersLinePosts, writersPost } from './posts.js';
import { commitStarting, factsOf, publish, setStatus, tryTo } from './pulls.js';
import { asksForSignatures, ruleProblems, rulesOn, type Rule } from './rules.js';
import { sign } from './signing.js';
import { openThreads, replyToThreads } from './threads.js';

export function githubServer(
  github: GitHub,
  env: Env,
  redact: (text: string) => Promise<string>,
  warn: (line: string) => void,
): Server {
  const lastRules = new Map<string, Rule[]>();
  const readRules = async (branch: string): Promise<Rule[]> => {
    const rules = await rulesOn(github, branch);
    lastRules.set(branch, rules);
    return rules;
  };
  return {
    publish: (known, delivery) => publish(github, known, delivery, warn),
    adviceOn,
    pull: async (number) => factsOf(github, await github.pull(number)),
    commitStarting: (start) => commitStarting(github, start),
    runEvidenceAgain: (pull, head) => runEvidenceAgain(github, pull, head, redact),
    async setStatus(...status) {
      try {
        await setStatus(github, ...status);
        return undefined;
      } catch (error) {
        const reason = await redact([messageOf(error), adviceOn(error)].filter(Boolean).join(' '));
        warn(`Could not set the commit status: ${reason}`);
        return reason;
      }
    },
    commentOnLines: (pull, commit, findings) =>
      tryTo('comment on lines', commentOnLines(github, { pull, commit }, findings, warn), warn),
    ruleProblems: async (push) => ruleProblems(github, await readRules(push.branch), push),
    async wantsSignatures(branches) {
      const rules = await Promise.all(branches.map(async (branch) => lastRules.get(branch) ?? readRules(branch)));
      return rules.flat().some(asksForSignatures);
    },
    sign: (commit) => sign(github, commit),
    download: (address) => download(github, address, env),
    failedJobs: (commit) => failedJobs(github, commit, redact, warn),
    failedCi: (commit, bases) => failedCi(github, commit, bases, redact),
    runAgain: (runs) => runAgain(github, runs, warn),
    filesOfOpenPulls: (base) =>
      filesOfOpenPulls(github, base).catch((error: unknown) => {
        warn(`Could not read the open pull requests: ${messageOf(error)}`);
        return [];
      }),
    openThreads: (pull, order) => openThreads(github, pull, order, warn),
    writersPost: (id) => writersPost(github, id),
    writersLinePosts: (pull) => writersLinePosts(github, pull),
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
  };
}
