import * as z from 'zod';
import { inAnyCase, listOf, Plan, Subtask } from './plan.js';

const summary = z.string().trim().min(1);

export const PlannerAnswer = Plan.extend({
  subtasks: z.array(Subtask).default([]),
  questions: z.array(summary).default([]),
  /** Why there is nothing to change, and what was tried. */
  report: z.string().trim().nullish(),
}).refine(
  ({ subtasks, questions, report }) => subtasks.length + questions.length > 0 || report,
  'give "subtasks", "questions" or "report"',
);
export type PlannerAnswer = z.infer<typeof PlannerAnswer>;

export const ExecutorAnswer = z.object({
  status: inAnyCase('toLowerCase', ['success', 'blocked']),
  summary,
  details: z.string().optional(),
  /** Why the change removes or loosens tests. */
  whyTestsWeakened: z.string().trim().nullish(),
  /** For its commit. */
  subject: z.string().trim().nullish(),
  /** What a maintainer should know before merging. */
  warnings: listOf(z.string().trim()).optional(),
});
/** What an executor says of one thread of a review. */
export const ThreadAnswer = z.object({
  id: z.coerce.number(),
  addressed: z.boolean().optional(),
  reply: z.string().optional(),
});

/** The executor of a change request may also answer each of the review's threads, and describe the whole change anew. */
export const ChangeRequestAnswer = ExecutorAnswer.extend({
  threads: z.array(ThreadAnswer).optional(),
  wholeChange: z.string().trim().nullish(),
});
export type ExecutorAnswer = z.infer<typeof ExecutorAnswer>;

/** Models often give a finding as a bare sentence, or under a synonym. That is not worth a repair turn. */
const ReviewFinding = z.preprocess(
  (value) => {
    if (typeof value !== 'object' || value === null) return { message: value };
    const given: Record<string, unknown> = { ...value };
    const message = given.message ?? given.comment ?? given.body ?? given.text ?? given.summary ?? given.description;
    const { line, startLine, suggestion } = given;
    return { file: given.file ?? given.path, line, startLine, suggestion, message };
  },
  z.object({
    message: summary,
    file: z.string().optional(),
    line: z.int().optional(),
    /** `suggestion` replaces the lines from here to `line`. */
    startLine: z.int().optional(),
    suggestion: z.string().optional(),
  }),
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
  /** `off`: no review was wanted. */
  z.object({ verdict: z.literal('NOT_REVIEWED'), summary: z.string(), off: z.boolean().optional() }),
]);
export type Opinion = z.infer<typeof Opinion>;

export const NOT_WANTED: Opinion = { verdict: 'NOT_REVIEWED', summary: 'No review was asked for.', off: true };

export const isOff = (opinion: Opinion | undefined): boolean =>
  opinion?.verdict === 'NOT_REVIEWED' && opinion.off === true;
