import { joinParts, layoutOf } from '../../briefing/request.js';
import { commitAcceptedIn, commitNamedIn } from '../../change/permissions.js';
import type { PullFacts } from '../../conversation/server.js';
import { acceptanceOf } from '../../evidence/accepted.js';
import { fetchPull } from '../../evidence/pull.js';
import { threadText } from '../../record/documents.js';
import { acceptancesOn } from '../../state/inspections.js';
import { grantsFor } from '../../state/task.js';
import type { Command } from '../../task/command.js';
import { compareMoments, type Order } from '../../task/inbox.js';
import type { Inspection } from '../../task/inspection.js';
import type { StepOf } from '../../task/step.js';
import { taskOfPull } from '../../task/target.js';
import { cleanedThreads } from '../deliver/wishes.js';
import type { Uses } from '../parts.js';
import { testerFor } from '../plan/proposal.js';
import { BadRequest, orRefuse, partsOf, requestText, testerText, withKnownAgents } from '../request-text.js';

type RequestParts = Uses<
  'record' | 'branch' | 'repository' | 'conversation' | 'server' | 'redactor' | 'config' | 'agents'
>;

const REVIEW_REQUEST = 'attempts/review-request.md';

/** Fixes the head that a `/verify` or a `/review` is about, and the terms that it is checked under. */
export const requestInspection = (parts: RequestParts, step: StepOf<'request-inspection'>): Promise<undefined> =>
  orRefuse(parts, step.order, step.order.command.name === 'review' ? 'review' : 'verify', take(parts, step));

async function take(
  parts: RequestParts,
  { order, pull: number, accepts }: StepOf<'request-inspection'>,
): Promise<void> {
  const { record, branch, repository, server } = parts;
  const { actor, id: cause, command } = order;
  const pull = await server?.pull(number);
  if (!pull?.isOpen) throw new BadRequest('The pull request is not open.');
  const { head } = pull;
  const git = { repository, remote: branch.remote };
  const { tip, parted: base } = await fetchPull(git, pull);
  const commit = accepts ? await commitMeant(parts, order, pull) : undefined;
  const acceptance = commit
    ? await acceptanceOf(git, { by: actor, commit, at: order.moment.at }, { tip, head })
    : undefined;
  if (accepts && !acceptance) {
    record.note({ type: 'replied', reply: 'other-head', detail: head, actor, cause });
    return;
  }

  const { holdsFork } = taskOfPull(pull);
  const terms = await branch.termsForPull(holdsFork);
  const { last, givenUp } = record.state.inspections;
  const earlier = givenUp ?? last;
  const review =
    command.name === 'review' ? await reviewRequest(parts, order, command, { ...pull, commit: base }) : undefined;
  record.note(
    {
      type: 'inspecting',
      inspection: {
        pull: number,
        base,
        head,
        onto: pull.base,
        terms,
        holdsFork,
        grants: grantsFor(record.state.round, head),
        acceptance,
        repaired: earlier?.head === head ? earlier.repaired : undefined,
        request: review?.request,
        tester: review?.tester,
      },
      cause,
    },
    { files: review?.files },
  );
}

/** The commit that the person who gave an `/approve` can only have meant. The author may have pushed since. */
async function commitMeant(
  { record: { state }, server }: RequestParts,
  { command, within, moment }: Order,
  { number, head }: PullFacts,
): Promise<string | undefined> {
  if (command.name === 'approve' && commitNamedIn(command.text)) {
    const start = commitAcceptedIn(command.text);
    if (!start || head.startsWith(start)) return start && head;
    // Whoever repeats an old line wants more accepted than it can give.
    const isRepeated = acceptancesOn(state.inspections, number).some(({ commit }) => commit.startsWith(start));
    return isRepeated ? undefined : server?.commitStarting(start);
  }
  const inspected = state.inspections.last;
  const hasSeen = within?.commit
    ? within.commit === head
    : inspected?.head === head && inspected.shown !== undefined && compareMoments(moment, inspected.shown) > 0;
  return hasSeen ? head : undefined;
}

async function reviewRequest(
  parts: RequestParts,
  order: Order,
  { text, arguments: given }: Extract<Command, { name: 'review' }>,
  { number, base, commit }: { number: number; base: string; commit: string },
): Promise<Pick<Inspection, 'request' | 'tester'> & { files: Record<string, string> }> {
  const { conversation, server } = parts;
  const [source, open = []] = await Promise.all([
    conversation.sourceWithPull?.(order) ?? conversation.source(order),
    server?.openThreads(number, order),
  ]);
  const read = await requestText(parts, source, { actor: order.actor, text, commit });
  const threads = (await cleanedThreads(parts, open)).map((thread) => ({
    text: threadText(thread, false),
    untrusted: true,
  }));
  const all = [...partsOf(read), ...threads];
  const request = { ...read.facts, arguments: {}, base, file: REVIEW_REQUEST, ...layoutOf(all) };
  const agent = testerFor(parts.config, withKnownAgents(parts.agents, given));
  const isDue = agent !== undefined && (given.tester !== undefined || !parts.record.state.tester?.patch);
  const shown = testerText(read);
  const tester = isDue ? { agent, request: { ...request, ...shown.layout } } : undefined;
  return {
    request,
    tester,
    files: { [REVIEW_REQUEST]: joinParts(all), ...(tester && shown.files) },
  };
}
