import { visibleIn } from '../../conversation/conversation.js';
import type { Order } from '../../task/inbox.js';
import type { Uses } from '../parts.js';

const LONGEST_REMARK = 10_000;

/** What writers have said before an approval that no agent has been told. The approver could see it, so it goes with the plan. */
export async function remarksUnderPlan(
  { conversation, redactor, record }: Uses<'conversation' | 'redactor' | 'record'>,
  approval: Order,
): Promise<{ author: string; text: string }[]> {
  const said = (await conversation.remarksBefore?.(approval)) ?? [];
  if (said.length === 0) return [];
  const [input] = await record.read(['input.md']);
  const known = [String(input ?? ''), ...record.state.round.feedback];
  const remarks = [];
  for (const { author, text } of said) {
    const visible = visibleIn(conversation)(text).trim();
    const whole = await redactor.prose(visible);
    const kept = await redactor.shorten(visible, LONGEST_REMARK);
    if (!known.some((each) => each.includes(whole) || each.includes(kept))) remarks.push({ author, text: kept });
  }
  return remarks;
}
