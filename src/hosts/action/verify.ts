// `stage: verify`: the evidence for the pull request of a `pull_request` event. It writes nothing to GitHub.
import * as core from '@actions/core';
import * as z from 'zod';
import { acceptanceBy, namesCommit } from '../../change/permissions.js';
import { levelOf } from '../../change/proof.js';
import { awaitsAcceptance, exitCodeOf } from '../../change/results.js';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { fetchPull, termsForPull } from '../../evidence/pull.js';
import type { GitHub } from '../../github/api/api.js';
import { defaultBranchIn } from '../../github/api/payload.js';
import { PullRequest } from '../../github/api/shapes.js';
import { firstShortForms } from '../../github/conversation/hearing.js';
import { githubLinks } from '../../github/conversation/links.js';
import { commentPost, reviewPosts } from '../../github/conversation/orders.js';
import { factsOf } from '../../github/pulls/pulls.js';
import { annotationsFor } from '../../messages/annotations.js';
import { headline } from '../../messages/evidence.js';
import { paragraphs } from '../../messages/format.js';
import { inspectionText, notAnAcceptance } from '../../messages/inspection.js';
import { configProblemsText } from '../../messages/replies.js';
import { loadState } from '../../record/load.js';
import { grantsFor } from '../../task/grants.js';
import { taskOfPull } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import { logLine } from '../../text/escape.js';
import { inFreshFolder } from '../folder.js';
import { verifyOnce } from '../one-off.js';
import { haltOnSignals } from '../wiring.js';
import { prepareJob } from './prepare.js';
import { connect, type Runner } from './runner.js';

export async function verifyPull(eventName: string, payload: unknown): Promise<void> {
  const event = z.object({ pull_request: PullRequest }).safeParse(payload).data;
  if (eventName !== 'pull_request' || !event)
    throw new Error(`\`stage: verify\` runs on the event \`pull_request\`, and this is \`${eventName}\`.`);
  const runner = connect(process.env, defaultBranchIn(payload));
  await report(runner, event.pull_request)
    .catch((error: unknown) => {
      core.setFailed(runner.describe(error));
    })
    .finally(() => runner.close());
}

async function report(runner: Runner, given: PullRequest): Promise<void> {
  const { github, log, env } = runner;
  // A job that is run again gets its old event, and the pull request may have another base by now.
  const { base: aimedAt } = await github.pull(given.number).catch(() => given);
  const pull = factsOf(github, { ...given, base: aimedAt });
  const { head } = pull;
  const { key, holdsFork } = taskOfPull(pull);
  return inFreshFolder(runner.temp, async (folder, waitFor) => {
    const job = await prepareJob(runner, folder, waitFor, holdsFork);
    if (job.configProblems.length > 0) throw new Error(configProblemsText(job.configProblems));
    const terms = await termsForPull(job, job.config, { defaultBranch: await github.defaultBranch(), holdsFork });
    const { tip } = await fetchPull(job, pull);
    const [loaded, approvals] = await Promise.all([
      loadState(job, key),
      approvalsOn(github, pull).catch((error: unknown) => {
        log.warn(`Could not look for an acceptance. The job needs \`pull-requests: read\`. ${messageOf(error)}`);
        return [];
      }),
    ]);
    const state = loaded.ok ? loaded.state : undefined;
    const acceptedBy = approvals.find(({ counts }) => counts)?.by ?? state?.acceptances.get(head);
    const grants = [...(state ? grantsFor(state, head) : []), ...(acceptedBy ? [acceptanceBy(acceptedBy)] : [])];

    const machine = { ...job, code: { holdsFork }, signal: haltOnSignals(), log: log.activity };
    const { evidence, judgement } = await verifyOnce(machine, { tip, head, terms, grants });
    core.setOutput('verdict', evidence.verdict);
    core.setOutput('proof', levelOf(judgement.proof));
    for (const { level, text, ...place } of await annotationsFor(judgement, (path) => job.repository.file(head, path)))
      core[level](logLine(text), place);
    const links = githubLinks({ url: github.url, issue: pull.number, short: firstShortForms(job.config) });
    const facts = { evidence, holdsFork, acceptedBy, isSandboxed: terms.sandbox.enabled };
    const missed = awaitsAcceptance(evidence) && approvals.at(-1);
    const summary = paragraphs(
      inspectionText(links, facts, ' in a comment, and then run this job again'),
      missed && notAnAcceptance(missed.by),
    );
    if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
    if (exitCodeOf(judgement) !== 0) core.setFailed(logLine(headline(evidence)));
    else log.info(headline(evidence));
  });
}

/** Each `/approve` by a writer. It `counts` if it names this head. */
async function approvalsOn(
  github: GitHub,
  { number, head }: { number: number; head: string },
): Promise<{ by: string; counts: boolean }[]> {
  const [comments, reviews] = await Promise.all([github.comments(number), github.reviews(number)]);
  const posts = [
    ...comments.map((comment) => commentPost(github, comment)),
    ...(await reviewPosts(github, number, reviews)),
  ];
  const approvals = [];
  for (const post of posts) {
    const { body, user } = post;
    const command = parseCommand(openingOf(body))?.command;
    if (command?.name !== 'approve' || !user || !(await github.isWriter(user))) continue;
    approvals.push({ by: user.login, counts: namesCommit(command.text, head) && !(await post.wasEdited()) });
  }
  return approvals;
}
