import { viewOf } from '../conversation/conversation.js';
import { baselineText } from '../messages/baseline.js';
import { counselComment } from '../messages/counsel.js';
import { paragraphs } from '../messages/format.js';
import { pullComment } from '../messages/inspection.js';
import type { View } from '../messages/links.js';
import { planComment, questionsComment, reportComment, supersededPlan } from '../messages/plan.js';
import { replyComment } from '../messages/replies.js';
import { deliveredComment, statusComment } from '../messages/status.js';
import { inspectionStopComment, stopComment } from '../messages/stops.js';
import { explanation } from '../messages/threads.js';
import { troubleComment } from '../messages/trouble.js';
import { unreadRunsNote } from '../messages/unread-runs.js';
import type { Notice } from '../state/ledger.js';
import { asKind, statusOf } from '../state/state.js';
import type { Moment } from '../task/inbox.js';
import { targetOf } from '../task/target.js';
import { termsInForce, type Engine } from './engine.js';

function render(engine: Engine, notice: Notice): string {
  const { state, links } = viewOf(engine.host.conversation, engine.record);
  const keySource = (agent: string): string | undefined => engine.host.roster.available.get(agent)?.keySource;
  const stopView = { state, links, limits: termsInForce(engine).limits, keySource };
  const ofTask = (): View => ({ state: asKind(state, 'task'), links });
  switch (notice.kind) {
    case 'plan':
      return planComment(ofTask(), notice.proposal);
    case 'baseline':
      return baselineText(links, notice.proposal, notice.baseline);
    case 'questions':
      return questionsComment(ofTask(), notice.asked);
    case 'report':
      return paragraphs(reportComment(links, notice.concluded), unreadRunsNote(ofTask().state.round.request));
    case 'trouble':
      return troubleComment(links, notice.trouble, notice.why, notice.base);
    case 'reply':
      return replyComment({ state, links }, notice.replied);
    case 'counsel':
      return counselComment({ state: asKind(state, 'question'), links }, notice.counsel);
    case 'delivered':
      return deliveredComment(ofTask(), notice.repaired);
    case 'explanation':
      return explanation(links, notice.attempt);
    case 'stop':
      return stopComment(stopView, notice.stop);
    case 'inspection-stop':
      return inspectionStopComment(stopView, notice.stop, notice.inspection);
  }
}

/** Posts the comments that the record calls for. Nothing is said before it is recorded. */
export async function postNotices(engine: Engine): Promise<void> {
  const { record } = engine;
  const { conversation } = engine.host;
  const { notices } = record.state;
  const redraw = async (notice: string, comment: Moment, body: string): Promise<boolean> => {
    const shown = await conversation.edit?.(comment, body, record.state.shown.get(comment.id));
    if (shown) record.note({ type: 'posted', notice, comment, shown });
    return shown !== undefined;
  };
  for (const notice of notices.filter(({ posted }) => !posted)) {
    // That a comment was posted can wait for the next push: until then its marker finds it.
    if (record.hasNews) await record.save();
    if (notice.kind === 'baseline' && record.holds('task')) {
      const plan = planComment(viewOf(conversation, record), notice.proposal);
      if (await redraw(notice.id, notice.comment, plan)) continue;
    }
    const cause = notice.kind === 'reply' ? notice.replied.cause : undefined;
    const isAboutPull = notice.kind === 'trouble' || (notice.kind === 'delivered' && notice.repaired !== undefined);
    const { shown, ...comment } = await conversation.post(notice.id, render(engine, notice), { cause, isAboutPull });
    const earlier = notices.slice(0, notices.indexOf(notice)).findLast((other) => other.kind === 'plan');
    if (notice.kind === 'plan' && earlier?.posted && record.holds('task'))
      await redraw(earlier.id, earlier.posted, supersededPlan(viewOf(conversation, record), earlier.proposal));
    record.note({ type: 'posted', notice: notice.id, comment, shown: notice.kind === 'plan' ? shown : undefined });
  }
}

/** It makes no call when nothing has changed. */
export async function showStatus(engine: Engine): Promise<void> {
  const { record, active } = engine;
  const { conversation } = engine.host;
  engine.shown = statusOf(record.state);
  if (!record.holds('task')) return;
  const { state } = record;
  const lines = (state.round.work ?? state.inspections.current) ? engine.activity.toShow(Date.now()) : [];
  const doing = await Promise.all(
    lines.map(async (each) => ({ ...each, line: await engine.host.redactor.prose(each.line) })),
  );
  const view = viewOf(conversation, record);
  const target = targetOf(state);
  const table =
    target.kind === 'pull' && conversation.showOnPull
      ? pullComment(view, target.number, { active, doing }) || undefined
      : state.round.work && statusComment(view, { active, doing });
  await conversation.showStatus?.(state, table, active);
}

/** Saves the record, and brings the board, which is our comments and the label, into line with it. */
export async function syncBoard(engine: Engine): Promise<void> {
  if (engine.record.hasNews) await engine.record.save();
  await postNotices(engine);
  await showStatus(engine);
}
