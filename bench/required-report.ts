import * as z from 'zod';
import type { Ran } from './required-run.js';

const Answer = z.object({
  verdict: z.string(),
  proof: z.string(),
  tests: z.object({ fixed: z.array(z.string()) }),
  notRun: z.array(z.unknown()),
});

/** Undefined if `verify` ended with an error. */
type Answer = z.infer<typeof Answer> | undefined;

export const answerOf = ({ stdout }: Ran): Answer => Answer.safeParse(JSON.parse(stdout || '{}')).data;

export interface Row {
  project: string;
  commit: string;
  subject: string;
  plain: Ran;
  ours: Ran;
  /** The same again, with no stored result. */
  unstored?: Ran;
  /** Which price it counts for: its parent has been verified, or it changes only docs. */
  price: 'seen' | 'docs' | undefined;
  answer: Answer;
  /** The parent with this commit's test files, if those make plain CI fail. */
  testsAlone: { answer: Answer } | undefined;
}

/** A fix may also change an old expectation, and is then `altered` with its new tests named. */
const isShown = ({ answer }: Row): boolean =>
  answer?.proof === 'proven' ||
  answer?.proof === 'partial' ||
  (answer?.proof === 'altered' && answer.tests.fixed.length > 0);

export const rowLine = ({ project, commit, subject, plain, ours, answer, testsAlone }: Row): string =>
  [
    `${project} ${commit.slice(0, 8)}`,
    `plain CI ${plain.passed ? 'passes' : 'fails'}`,
    answer ? `${answer.verdict}, ${answer.proof}, ${answer.notRun.length} not run` : 'error',
    ...(testsAlone ? [`brings a failing test, which alone is ${testsAlone.answer?.verdict ?? 'an error'}`] : []),
    `${ours.cpu.toFixed(1)} against ${plain.cpu.toFixed(1)} CPU s`,
    subject.slice(0, 50),
  ].join(' | ');

export function share<T>(rows: readonly T[], counts: (row: T) => boolean): string {
  const count = rows.filter(counts).length;
  return `${count} of ${rows.length}${rows.length > 0 ? ` (${((100 * count) / rows.length).toFixed(1)}%)` : ''}`;
}

/** The median and the 90th percentile. */
export function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.5, 0.9].map((part) => sorted[Math.ceil(part * sorted.length) - 1]?.toFixed(2) ?? '-').join(' and ');
}

/** Our time over plain CI's. A run that could tell nothing has no price. */
function price(title: string, rows: readonly Row[], runOf: (row: Row) => Ran | false | undefined): string {
  const of = (time: 'cpu' | 'wall'): number[] =>
    rows.flatMap((row) => {
      const ran = runOf(row);
      return ran && (ran.passed || row.answer?.verdict === 'failing') ? ran[time] / row.plain[time] : [];
    });
  return `${title} (${of('cpu').length} runs): CPU ${spread(of('cpu'))}, wall time ${spread(of('wall'))}`;
}

export function totals(rows: readonly Row[]): string {
  const green = rows.filter(({ plain }) => plain.passed);
  const fixes = green.filter(({ testsAlone }) => testsAlone);
  const newlyRed = rows.flatMap((row, at) => {
    const before = rows[at - 1];
    return !row.plain.passed && before?.project === row.project && before.plain.passed ? row : (row.testsAlone ?? []);
  });
  const missed = newlyRed.filter(({ answer }) => answer?.verdict !== 'failing');
  return [
    `Plain CI passes: ${share(rows, ({ plain }) => plain.passed)}`,
    `Of those, red or an error: ${share(green, ({ answer }) => !answer || answer.verdict === 'failing')}`,
    `Of those, verified: ${share(green, ({ answer }) => answer?.verdict === 'verified')}`,
    `Of those that bring a failing test, shown: ${share(fixes, isShown)}`,
    `Where plain CI newly fails, red: ${share(newlyRed, (change) => !missed.includes(change))}`,
    `Of the others, with something named as not run: ${share(missed, ({ answer }) => Boolean(answer?.notRun.length))}`,
    price('The base has been seen', green, (row) => row.price === 'seen' && row.ours),
    price('Only docs changed', green, (row) => row.price === 'docs' && row.ours),
    price('Nothing is stored', green, (row) => row.unstored),
  ].join('\n');
}
