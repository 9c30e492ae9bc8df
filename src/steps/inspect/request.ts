import { joinParts, layoutOf } from '../../briefing/request.js';
import { acceptanceBy, commitNamedIn, namesCommit } from '../../change/permissions.js';
import { fetchPull } from '../../evidence/pull.js';
import { threadText } from '../../record/documents.js';
import type { Command } from '../../task/command.js';
import { compareMoments, type Order } from '../../task/inbox.js';
import type { State } from '../../task/state.js';
import type { StepOf } from '../../task/step.js';
import { taskOfPull } from '../../task/target.js';
import { grantsFor } from '../../task/grants.js';
import type { Inspection } from '../../task/inspection.js';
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
  if (accepts && !isAbout(head, order, record.state)) {
    record.note({ type: 'replied', reply: 'other-head', detail: head, actor, cause });
    return;
  }

  const { holdsFork } = taskOfPull(pull);
  const terms = await branch.termsForPull(holdsFork);
  const { parted: base } = await fetchPull({ repository, remote: branch.remote }, pull);
  const acceptedBy = accepts ? actor : record.state.acceptances.get(head);
  const grants = [...grantsFor(record.state, head), ...(accepts ? [acceptanceBy(actor)] : [])];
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
        grants,
        acceptedBy,
        request: review?.request,
        tester: review?.tester,
      },
      cause,
    },
    { files: review?.files },
  );
}

/** Whether the person who gave an `/approve` can only have meant this head. */
function isAbout(head: string, { command, within, moment }: Order, { inspected }: State): boolean {
  if (command.name === 'approve' && commitNamedIn(command.text)) return namesCommit(command.text, head);
  if (within?.commit) return within.commit === head;
  return inspected?.head === head && inspected.shown !== undefined && compareMoments(moment, inspected.shown) > 0;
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
