import { bullets, paragraphs, spendLine } from '../messages/format.js';
import { currentEvidence } from '../state/standing.js';
import { roundRuns, type Task } from '../state/task.js';
import { spendOf } from '../task/budget.js';
import type { Event } from '../task/events.js';
import { remarkLine } from '../task/request.js';
import { planOf, type Work } from '../task/work.js';
import { planDocument, planText, reviewText, threadText } from './documents.js';

interface Tags {
  plan: 'USER_REQUEST' | 'ATTACHED_FILES' | 'PLAN_DRAFT' | 'REVIEWER_FEEDBACK' | 'USER_FEEDBACK' | 'APPROVED_PLAN';
  implementation:
    | 'APPROVED_PLAN'
    | 'IMPLEMENTATION_REPORT'
    | 'REVIEWER_FEEDBACK'
    | 'USER_FEEDBACK'
    | 'APPROVED_IMPLEMENTATION_REPORT';
}

export type JournalEntry = { [J in keyof Tags]: { journal: J; tag: Tags[J]; text: string } }[keyof Tags];

export const entryText = ({ tag, text }: JournalEntry, uuid: string, time: string): string =>
  `--${uuid}--${time}\n<${tag}>\n${text}\n</${tag}>\n\n`;

/** RFC 3339, to the second, with a numeric offset. */
export function stamp(date: Date, timeZone: string): string {
  // The first use of Intl takes tens of milliseconds.
  const zone =
    timeZone === 'UTC' ? '' : new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(date);
  const [, sign = '+', hours = '00', minutes = '00'] = /GMT([+-])(\d\d):(\d\d)/.exec(zone) ?? [];
  const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  return `${new Date(date.getTime() + offset).toISOString().slice(0, 19)}${sign}${hours}:${minutes}`;
}

/** What an event adds to the journals. `state` already includes it. */
export function entriesFor(event: Event, state: Task): JournalEntry[] {
  switch (event.type) {
    case 'planned':
      return [{ journal: 'plan', tag: 'PLAN_DRAFT', text: planText(event.plan) }];
    case 'asked':
      return [{ journal: 'plan', tag: 'PLAN_DRAFT', text: paragraphs(event.summary, bullets(event.questions)) }];
    case 'concluded':
      return [{ journal: 'plan', tag: 'PLAN_DRAFT', text: paragraphs(event.summary, event.report) }];
    case 'plan-reviewed':
      return [{ journal: 'plan', tag: 'REVIEWER_FEEDBACK', text: reviewText(event.opinion) }];
    case 'remarked':
      return [{ journal: 'implementation', tag: 'USER_FEEDBACK', text: paragraphs(...event.remarks.map(remarkLine)) }];
    case 'feedback': {
      const threads = event.revision?.threads.map((thread) => threadText(thread, false)) ?? [];
      return [
        {
          journal: event.about === 'plan' ? 'plan' : 'implementation',
          tag: 'USER_FEEDBACK',
          text: paragraphs(event.text, ...threads),
        },
      ];
    }
    case 'accepted': {
      const summary = state.round.work && finalSummary(state, state.round.work).trim();
      const text = paragraphs(`${event.actor} approved ${event.commit}.`, event.text, summary);
      return [{ journal: 'implementation', tag: 'APPROVED_IMPLEMENTATION_REPORT', text }];
    }
    case 'approved': {
      const { proposal } = state.round;
      if (!proposal) return [];
      const { planRevision, plan } = proposal;
      const by = event.auto ? `mode: auto, at the request of ${event.actor}` : event.actor;
      const text = paragraphs(`Revision ${planRevision}, hash ${event.hash}, approved by ${by}.`, planText(plan));
      return [
        { journal: 'plan', tag: 'APPROVED_PLAN', text },
        { journal: 'implementation', tag: 'APPROVED_PLAN', text },
      ];
    }
    case 'reviewed':
      return [{ journal: 'implementation', tag: 'REVIEWER_FEEDBACK', text: reviewText(event.opinion) }];
    default:
      return [];
  }
}

/** The documents that an event writes afresh. */
export function documentsFor(event: Event, state: Task): Record<string, string> {
  if (event.type === 'planned') return { 'plan.md': planDocument(event.plan) };
  const concludes = event.type === 'reviewed' || event.type === 'ended';
  return concludes && state.round.work ? { 'final-summary.md': finalSummary(state, state.round.work) } : {};
}

function finalSummary(state: Task, work: Work): string {
  const { request, subtasks, review } = work;
  return `${paragraphs(
    `# ${request.title}`,
    planOf(work)?.summary,
    bullets(
      [...subtasks.values()].map(
        ({ subtask, done }) => `${subtask.id}: ${subtask.title} (${done?.commit ?? 'no commit'})`,
      ),
    ),
    review && `## Review\n\n${reviewText(review.opinion)}`,
    `## Spent\n\n${spendLine(spendOf(roundRuns(state)))}`,
    state.round.ending &&
      `## End\n\nThe pull request was ${state.round.ending.how}. Last verdict: ${currentEvidence(state)?.verdict ?? 'none'}.`,
  )}\n`;
}
