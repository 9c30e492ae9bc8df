import { counselComment } from '../messages/counsel.js';
import { planComment, questionsComment, supersededPlan } from '../messages/plan.js';
import { replyComment } from '../messages/replies.js';
import { deliveredComment, statusComment } from '../messages/status.js';
import { stopComment } from '../messages/stops.js';
import { termsInForce, viewOf, type Context } from '../steps/parts.js';
import type { Notice } from '../task/state.js';

function render(context: Context, notice: Notice): string {
  const view = viewOf(context);
  switch (notice.kind) {
    case 'plan':
      return planComment(view, notice.proposal);
    case 'questions':
      return questionsComment(view, notice.asked);
    case 'reply':
      return replyComment(view, notice.replied.reply, notice.replied.detail);
    case 'counsel':
      return counselComment(view, notice.counsel);
    case 'delivered':
      return deliveredComment(view);
    case 'stop': {
      const keySource = (agent: string): string | undefined => context.roster.available.get(agent)?.keySource;
      return stopComment({ ...view, limits: termsInForce(context).limits, keySource }, notice.stop);
    }
  }
}

export function showStatus(context: Context): Promise<void> {
  const { state } = context.task;
  return context.conversation.showStatus(
    state,
    state.work && statusComment(viewOf(context), context.active),
    context.active,
  );
}

/** Brings the comments and the label into line with the record. Nothing is said before it is recorded. */
export async function redraw(context: Context): Promise<void> {
  const { task, conversation } = context;
  // That a comment was posted can wait for the next push: until then its marker finds it.
  if (task.hasNews) await task.save();
  const { notices, proposal } = task.state;
  for (const notice of notices.filter(({ posted }) => !posted)) {
    const comment = await conversation.post(
      notice.id,
      render(context, notice),
      notice.kind === 'reply' ? notice.replied.cause : undefined,
    );
    task.note({ type: 'posted', notice: notice.id, comment });
  }
  for (const notice of notices) {
    if (notice.kind !== 'plan' || !notice.posted || !proposal?.opinion || notice.proposal === proposal) continue;
    await conversation.fold(notice.posted, () => supersededPlan(viewOf(context), notice.proposal));
  }
  await showStatus(context);
}
