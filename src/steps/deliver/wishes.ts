// Gathers what a command on a pull request asks for, besides its own text.
import { RemarkCleaner } from '../../briefing/remarks.js';
import { asData, leftOutPart, said } from '../../briefing/request.js';
import { failsVerdict } from '../../change/blame.js';
import type { OpenThread } from '../../conversation/server.js';
import { paragraphs } from '../../messages/format.js';
import { reviewText, threadText } from '../../record/documents.js';
import type { Task } from '../../state/task.js';
import type { Order } from '../../task/inbox.js';
import type { ChangeRequest, ReviewThread } from '../../task/request.js';
import { executorsIn } from '../../task/rivals.js';
import { clip } from '../../text/escape.js';
import type { Uses } from '../parts.js';
import { withKnownAgents } from '../request-text.js';

const MOST_THREADS = 200;
const THREAD_CHARACTERS = 8_000;
const HUNK_LINES = 8;
const REMARKS_A_THREAD = 8;
const BACKGROUND_CHARACTERS = 30_000;
const LOG_CHARACTERS = 4_000;
const MOST_ANSWERS = 3;

/** `isFix`: it is a `/fix`, or a `/revise` of someone else's pull request. */
export interface Wish {
  order: Order;
  text: string;
  isFix: boolean;
}

/** Whether it also takes up failed CI and a conflict with the base. A `/fix` that names its work does no other. */
export const takesAll = ({ order, text, isFix }: Wish): boolean =>
  !isFix || (!text && !order.within?.thread && !('tests' in order.command));

export const holdsWork = ({ threads, ci, tests }: ChangeRequest): boolean =>
  threads.length + ci.length > 0 || tests !== undefined;

function isAsked(thread: OpenThread, all: readonly OpenThread[], { order, text, isFix }: Wish): boolean {
  const hasWriter = thread.remarks.some(({ writer }) => writer);
  if (order.within?.thread) return thread.id === order.within.thread;
  const review = order.review ?? order.within?.review ?? 0;
  if (order.review ?? all.some(({ reviews }) => reviews.includes(review)))
    return hasWriter && thread.reviews.includes(review);
  return !text || (!isFix && hasWriter);
}

export async function changeRequestFor(
  parts: Uses<'record' | 'server' | 'redactor' | 'agents'>,
  wish: Wish,
  { pull, head, isTheirs }: { pull?: number; head: string; isTheirs: boolean },
): Promise<ChangeRequest> {
  const { record, server } = parts;
  const { order, isFix } = wish;
  const { command } = order;
  const named = command.name === 'fix' ? executorsIn(withKnownAgents(parts.agents, command.arguments).executor) : [];
  const typed = {
    isFix,
    agents: named.length > 0 ? named : undefined,
    tests: command.name === 'revise' ? command.tests : undefined,
  };
  if (!pull || !server) return { threads: [], ci: [], ...typed };
  const [open, jobs] = await Promise.all([server.openThreads(pull, order), server.failedJobs(head)]);
  const failed = [...jobs, ...failedChecks(record.state, head)];
  const ci = takesAll(wish) ? failed : [];
  const asked = open.filter((thread) => isAsked(thread, open, wish));
  const others = isFix && !order.within?.thread ? open.filter((thread) => !asked.includes(thread)) : [];
  const threads = await cleanedThreads(parts, [...asked, ...others]);
  const background = [
    ...(isTheirs ? answersIn(record.state) : []),
    ...reviewsIn(record.state),
    ...failed
      .slice(ci.length)
      .map(({ job, log }) => asData(`${job}\n\n${log.slice(-LOG_CHARACTERS)}`, 'a failed check')),
    ...threads.slice(asked.length).map((thread) => threadText(thread, false)),
  ];
  return {
    threads: threads.slice(0, asked.length),
    ci,
    mendsChecks: isTheirs && ci.length > 0,
    reviewer: order.review ? order.actor : undefined,
    orders: [{ id: order.id, pull: order.pull }],
    pull,
    thread: order.within?.thread,
    background: clip(paragraphs(...background), BACKGROUND_CHARACTERS) || undefined,
    ...typed,
  };
}

/** On someone else's pull request each fix stands alone, so no earlier subtask tells what its executor said. */
const answersIn = ({ runs }: Task): string[] =>
  runs
    .flatMap(({ role, result }) => (role === 'executor' && result ? asData(result.summary, 'an earlier executor') : []))
    .slice(-MOST_ANSWERS);

const reviewsIn = ({ round, inspections }: Task): string[] =>
  [round.work?.review, inspections.last?.review].flatMap((review) =>
    review && review.opinion.verdict !== 'NOT_REVIEWED'
      ? asData(reviewText(review.opinion), `our reviewing agent, on ${review.commit.slice(0, 7)}`)
      : [],
  );

/** What a `/verify` has found on this head. */
const failedChecks = ({ inspections: { last } }: Task, head: string): ChangeRequest['ci'] =>
  (last?.head === head ? last.evidence.checks : [])
    .filter(failsVerdict)
    .map(({ head: { name, command, output } }) => ({ job: `${name} (${command})`, log: output }));

export async function cleanedThreads(
  { redactor }: Uses<'redactor'>,
  threads: readonly OpenThread[],
): Promise<ReviewThread[]> {
  const cleaner = new RemarkCleaner(redactor);
  const copies: ReviewThread[] = [];
  for (const { id, path, line, hunk, remarks, last } of threads.slice(0, MOST_THREADS)) {
    // The latest, but writers' words are cut last.
    const chosen = new Set(remarks.toSorted((a, b) => Number(a.writer) - Number(b.writer)).slice(-REMARKS_A_THREAD));
    const before = cleaner.leftOut.length;
    const cleaned = await cleaner.all(remarks.filter((remark) => chosen.has(remark)));
    const text = paragraphs(
      ...cleaned.map((remark) => {
        const words = said({ ...remark, text: clip(remark.text, THREAD_CHARACTERS / cleaned.length) });
        return remark.writer ? `${remark.author}: ${words}` : words;
      }),
      remarks.length > chosen.size && `[Left out: ${remarks.length - chosen.size} more comments in this thread.]`,
      leftOutPart(cleaner.leftOut.slice(before)),
    );
    // A hunk ends at the line that was commented on.
    const near = clip((await redactor.prose(hunk)).split('\n').slice(-HUNK_LINES).join('\n'), 1_000);
    copies.push({ id, path, line, hunk: near, text, last });
  }
  return copies;
}
