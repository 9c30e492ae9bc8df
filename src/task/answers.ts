import * as z from 'zod';
import { inAnyCase, Plan, Subtask } from './plan.js';

const summary = z.string().trim().min(1);

export const PlannerAnswer = Plan.extend({
  subtasks: z.array(Subtask).default([]),
  questions: z.array(summary).default([]),
}).refine((answer) => answer.subtasks.length + answer.questions.length > 0, 'give "subtasks" or "questions"');
export type PlannerAnswer = z.infer<typeof PlannerAnswer>;

export const ExecutorAnswer = z.object({
  status: inAnyCase('toLowerCase', ['success', 'blocked']),
  summary,
  details: z.string().optional(),
  /** Why the change removes or loosens tests. */
  whyTestsWeakened: z.string().trim().nullish(),
});
/** What an executor says of one thread of a review. */
export const ThreadAnswer = z.object({
  id: z.coerce.number(),
  addressed: z.boolean().optional(),
  reply: z.string().optional(),
});

/** The executor of a change request may also answer each of the review's threads. */
export const ChangeRequestAnswer = ExecutorAnswer.extend({ threads: z.array(ThreadAnswer).optional() });
export type ExecutorAnswer = z.infer<typeof ExecutorAnswer>;

/** Models often give a finding as a bare sentence, or under a synonym. That is not worth a repair turn. */
const ReviewFinding = z.preprocess(
  (value) => {
    if (typeof value !== 'object' || value === null) return { message: value };
    const given: Record<string, unknown> = { ...value };
    const message = given.message ?? given.comment ?? given.body ?? given.text ?? given.summary ?? given.description;
    return { file: given.file ?? given.path, line: given.line, message };
  },
  z.object({ message: summary, file: z.string().optional(), line: z.int().optional() }),
);

export const Review = z.object({
  verdict: inAnyCase('toUpperCase', ['APPROVED', 'REQUEST_CHANGES']),
  summary,
  findings: z.array(ReviewFinding).default([]),
});
export type Review = z.infer<typeof Review>;

/** A reviewing agent's opinion, or why there is none. A missing verdict is never an approval. */
export const Opinion = z.union([
  Review.extend({ agent: z.string(), sameVendor: z.boolean() }),
  z.object({ verdict: z.literal('NOT_REVIEWED'), summary: z.string() }),
]);
export type Opinion = z.infer<typeof Opinion>;
