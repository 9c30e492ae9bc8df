import { SHORTEST_COMMIT_NAME } from '../change/permissions.js';
import { awaitsAcceptance } from '../change/results.js';
import type { CommitStatus, Inspected, Rerun } from '../task/inspection.js';
import { targetOf } from '../task/target.js';
import { inline } from '../text/escape.js';
import { outputs } from './evidence.js';
import { name, paragraphs } from './format.js';
import type { Links, View } from './links.js';
import { logsLine } from './logs.js';
import { opinionText } from './opinion.js';
import { warningsText, workNotes } from './pull-request.js';
import { rivalsText } from './second-opinions.js';
import { statusComment, type Sighting } from './status.js';
import { evidenceSummary } from './summary.js';

type Facts = Pick<Inspected, 'evidence' | 'holdsFork' | 'review'> &
  Partial<Pick<Inspected, 'accepted' | 'reruns'>> & {
    /** The latest `/approve`, and the commit that it names if it may count. */
    acceptance?: { by: string; commit?: string };
    isSandboxed: boolean;
    queue?: Queued;
  };

/** The pull requests of a merge group, oldest first, and the one whose own part the evidence is about, if it is. */
export interface Queued {
  pulls: (number | undefined)[];
  part?: number;
}

/** `afterAccepting` says what else it takes for an acceptance to count. */
export function inspectionText(links: Links, facts: Facts, afterAccepting = ''): string {
  const { evidence, holdsFork, acceptance, accepted = [], reruns = [], review, isSandboxed, queue } = facts;
  const isMoreToAccept = awaitsAcceptance(evidence);
  return paragraphs(
    evidenceSummary(evidence, links, queue && queueText(queue)),
    ...accepted.map(
      ({ by, commit }) =>
        `${name(by)} has accepted what ${commit === evidence.head ? 'this commit' : links.commit(commit)} does to the tests.`,
    ),
    accepted.length > 0 && isMoreToAccept && 'That covers what is marked "with permission". **The rest is new.**',
    links.github &&
      isMoreToAccept &&
      (queue
        ? `**If that is meant,** someone with write access can accept it on the pull request that does it, with ${links.command('approve', '<commit>')}. Then add that to the queue again.`
        : `**If that is meant,** someone with write access can accept it: ${links.command('approve', evidence.head)}${afterAccepting}. That holds through later pushes, for these findings alone.`),
    isMoreToAccept &&
      acceptance &&
      !accepted.some(({ commit }) => commit === acceptance.commit) &&
      notAnAcceptance(acceptance.by),
    ...reruns.map((rerun) => rerunText(links, rerun)),
    review && opinionText(`Review of ${links.commit(review.commit)}`, review.opinion, 20, false),
    holdsFork &&
      `> This code ${queue?.pulls.includes(undefined) ? 'may come' : 'comes'} from a fork, so it ran without \`sandbox.env\`, \`sandbox.setup.env\` and \`sandbox.ports\`.`,
    !isSandboxed && '> ⚠️ **The sandbox was off.** The checks could read and change all that the machine let them.',
    outputs(evidence),
  );
}

function queueText({ pulls, part }: Queued): string {
  const named = (pull: number | undefined): string => (pull ? `#${pull}` : 'commits of an unknown pull request');
  const all = `This group of the merge queue holds ${pulls.map(named).join(', ')}.`;
  return part === undefined ? all : `${all} The result is for ${named(pulls[part])} on top of those before it.`;
}

function rerunText(links: Links, { outcome, url, why = '' }: Rerun): string {
  const job = url ? `[The Evidence job](${url})` : 'The Evidence job';
  switch (outcome) {
    case 'started':
      return `🔄 ${job} was started again.`;
    case 'running':
      return `⚠️ ${job} was still running, and may not have seen this acceptance. If it ends red, press **Re-run jobs** there, or give ${links.command('approve', '<commit>')} again.`;
    case 'forbidden':
      return `⚠️ ${job} was not started again, because the bot's token lacks \`actions: write\`. If it is red, press **Re-run jobs** on its page.`;
    case 'refused':
      return `⚠️ ${job} was not started again. GitHub said: ${inline(why, 300)}\n\nPress **Re-run jobs** on its page. If that is refused too, edit this pull request's description, which starts a new run.`;
  }
}

const notAnAcceptance = (actor: string): string =>
  `The \`/approve\` by ${name(actor)} does not count for this. It must name a commit that does the same to the tests, by at least ${SHORTEST_COMMIT_NAME} characters and with nothing else on its first line, and must not be edited.`;

export const WITHDRAWN = 'Not checked against this base';

/** What a reader must know before trusting the commit status. */
export const statusNotes = (links: Links, { commit, onto, withdrawn, refused }: Omit<CommitStatus, 'pull'>): string =>
  paragraphs(
    withdrawn &&
      `⚠️ **${WITHDRAWN}.** The result for ${links.commit(commit)} is about ${name(onto)}, and the pull request has since been aimed at another branch. ${links.command('verify')} checks it again.`,
    refused !== undefined &&
      `⚠️ **The commit status could not be set,** so one that ${links.commit(commit)} shows is out of date. GitHub said: ${inline(refused, 400)}`,
  );

/** Our one comment on a pull request: the latest evidence and, if it is someone else's, how our work on it stands. */
export function pullComment(view: View, pull: number, sighting: Sighting = { active: new Set() }): string {
  const { state, links } = view;
  const { work } = state.round;
  const { current, last: inspected, givenUp, statuses } = state.inspections;
  const status = statuses.get(pull);
  const target = targetOf(state);
  const isTheirs = target.kind === 'pull' && target.number === pull;
  return paragraphs(
    current?.inspection.pull === pull &&
      !current.result &&
      (current.stop
        ? `⏸️ The check of ${links.commit(current.inspection.head)} was interrupted, and the next run goes on with it.`
        : `🔄 Checking ${links.commit(current.inspection.head)}.`),
    givenUp?.pull === pull &&
      `⚠️ The check of ${links.commit(givenUp.head)} was not finished. ${links.command('verify')} starts it again.`,
    status && statusNotes(links, status),
    inspected?.pull === pull &&
      !status?.withdrawn &&
      inspectionText(links, { ...inspected, isSandboxed: inspected.terms.sandbox.enabled }),
    isTheirs && !work && logsLine(view),
    isTheirs &&
      work &&
      paragraphs(
        statusComment(view, sighting),
        state.round.pull && `The fix is offered in #${state.round.pull.number}.`,
        warningsText(work),
        rivalsText(view, work),
        ...workNotes({ state, links: { ...links, github: undefined } }, work).map((note) => note && `> ${note}`),
        !state.round.pull &&
          work.commits.length > 0 &&
          links.github?.defaultToken &&
          "> Pushed with the workflow's own token, so your CI waits until someone clicks **Approve workflows to run**.",
      ),
  );
}
