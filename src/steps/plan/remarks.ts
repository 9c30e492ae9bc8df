import { RemarkCleaner } from '../../briefing/remarks.js';
import { commentPart, splitParts } from '../../briefing/request.js';
import type { Order } from '../../task/inbox.js';
import { remarkLine, type PlanRemark, type TaskRequest } from '../../task/request.js';
import { isComplete } from '../../task/work.js';
import { hashOf } from '../../text/hash.js';
import type { Uses } from '../parts.js';

const LONGEST_REMARK = 10_000;

type RemarkParts = Uses<'conversation' | 'redactor' | 'record'>;

/** What writers have said in plain comments that no agent has been given. */
async function unheardRemarks(
  { conversation, redactor, record }: RemarkParts,
  request: TaskRequest,
  before?: Order,
): Promise<PlanRemark[]> {
  const said = (await conversation.remarks?.(before)) ?? [];
  if (said.length === 0) return [];
  const [input = ''] = await record.read(['input.md']);
  const known = new Set([
    ...splitParts(String(input), request).map(({ text }) => text),
    ...record.state.round.feedback,
  ]);
  const remarks = [];
  for (const whole of await new RemarkCleaner(redactor).all(said)) {
    const remark = { author: whole.author, text: await redactor.shorten(whole.text, LONGEST_REMARK) };
    if (remark.text && !known.has(commentPart(whole).text) && !known.has(remarkLine(remark))) remarks.push(remark);
  }
  return remarks;
}

/** Whoever gave the order could see these remarks, so they go to the agents, if any is due. Under `mode: auto` there is no order. */
export async function handOverRemarks(parts: RemarkParts, order?: Order): Promise<void> {
  const { work } = parts.record.state.round;
  const remarks = work && !isComplete(work) ? await unheardRemarks(parts, work.request, order) : [];
  if (remarks.length > 0) parts.record.note({ type: 'remarked', remarks });
}

/** Only what was approved runs, so later remarks reach no agent. An author is told so once, until they say more. */
export async function answerLateRemarks(parts: RemarkParts, request: TaskRequest): Promise<void> {
  const { notices } = parts.record.state;
  const told = notices.flatMap((notice) => (notice.kind === 'reply' ? (notice.replied.detail ?? []) : []));
  const latest = (await unheardRemarks(parts, request)).map((each) => [each.author, hashOf(remarkLine(each))] as const);
  for (const [actor, detail] of new Map(latest))
    if (!told.includes(detail)) parts.record.note({ type: 'replied', reply: 'remarked-late', actor, detail });
}
