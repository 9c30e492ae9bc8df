// The record of one question to the advisors.
import type { Counsel, CounselRequest } from '../task/counsel.js';
import type { Event } from '../task/events.js';
import type { TaskRequest } from '../task/request.js';
import { countRuns, liftStop, newEffort, type Effort } from './effort.js';
import { announce, newLedger, present, type Ledger } from './ledger.js';

export interface Question extends Ledger {
  kind: 'question';
  effort: Effort;
  asked?: { request: TaskRequest; counsel: CounselRequest };
  answer?: Counsel;
}

export const newQuestion = (key: string): Question => ({ ...newLedger(key), kind: 'question', effort: newEffort() });

export function applyToQuestion(question: Question, event: Event): void {
  const { effort } = question;
  switch (event.type) {
    case 'requested':
      question.asked = { request: event.request, counsel: present(event.counsel, 'question') };
      break;
    case 'base-renamed':
      present(question.asked, 'question').request.base = event.to;
      break;
    case 'spending':
    case 'ran':
      countRuns(question, effort, event);
      break;
    case 'counselled':
      question.answer = event.counsel;
      announce(question, { kind: 'counsel', counsel: event.counsel });
      break;
    case 'stopped':
      effort.stop = event.stop;
      // When the record could not be written, the comment came first.
      if (event.stop.kind !== 'unsaved') announce(question, { kind: 'stop', stop: event.stop });
      break;
    case 'resumed':
      liftStop(effort);
      break;
    default:
      throw new Error(`A question has no event ${event.type}.`);
  }
}
