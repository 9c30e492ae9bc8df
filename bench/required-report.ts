import * as z from 'zod';

export const Answer = z.object({
  verdict: z.string(),
  proof: z.string(),
  tests: z.object({ fixed: z.array(z.string()) }),
  notRun: z.array(z.unknown()),
});

export interface Row {
  project: string;
  commit: string;
  subject: string;
  seconds: number;
  plainPasses: boolean;
  /** Plain CI fails on the parent with this commit's test files. */
  bringsFailingTest: boolean;
  /** Undefined if `verify` ended with an error. */
  answer: z.infer<typeof Answer> | undefined;
}

/** A fix may also change an old expectation, and is then `altered` with its new tests named. */
const isShown = ({ answer }: Row): boolean =>
  answer?.proof === 'proven' || (answer?.proof === 'altered' && answer.tests.fixed.length > 0);

export const rowLine = ({ project, commit, subject, seconds, plainPasses, bringsFailingTest, answer }: Row): string =>
  [
    `${project} ${commit}`,
    `plain CI ${plainPasses ? 'passes' : 'fails'}${bringsFailingTest ? ', brings a failing test' : ''}`,
    answer ? `${answer.verdict}, ${answer.proof}, ${answer.notRun.length} not run` : 'error',
    `${seconds.toFixed(0)} s`,
    subject.slice(0, 50),
  ].join(' | ');

function share(rows: readonly Row[], counts: (row: Row) => boolean): string {
  const count = rows.filter(counts).length;
  return `${count} of ${rows.length}${rows.length > 0 ? ` (${((100 * count) / rows.length).toFixed(1)}%)` : ''}`;
}

export function totals(rows: readonly Row[]): string {
  const green = rows.filter(({ plainPasses }) => plainPasses);
  const fixes = green.filter(({ bringsFailingTest }) => bringsFailingTest);
  const newlyRed = rows.filter(({ project, plainPasses }, at) => {
    const before = rows[at - 1];
    return !plainPasses && before?.project === project && before.plainPasses;
  });
  const isTold = ({ answer }: Row): boolean => answer?.verdict === 'failing' || Boolean(answer?.notRun.length);
  return [
    `Plain CI passes: ${share(rows, ({ plainPasses }) => plainPasses)}`,
    `Of those, red or an error: ${share(green, ({ answer }) => !answer || answer.verdict === 'failing')}`,
    `Of those, verified: ${share(green, ({ answer }) => answer?.verdict === 'verified')}`,
    `Of those that bring a failing test, shown: ${share(fixes, isShown)}`,
    `Where plain CI newly fails, red or with something named as not run: ${share(newlyRed, isTold)}`,
  ].join('\n');
}
