// What is left of CI once its jobs are merged, with what may hide a broken test first.
import { distinct } from '../../change/lists.js';
import type { Skipped } from '../../change/terms.js';
import type { Chosen } from './choose.js';
import { keyOf, variablesOf, type CiCommand } from './command.js';
import type { JobCommands } from './job-commands.js';
import { restInWords, type Entries } from './matrix.js';

const IN_MATRIX = 'runs only in CI';
/** These look at something else than whether the code works. */
const ASIDE =
  /codeql|scorecard|dependency-review|zizmor|audit|outside database|system packages|check out the code|release|publishes|uploads/i;

const variables = (check: CiCommand): string => variablesOf(check).split(' ').sort().join(' ');

/** `used` has the command that runs for each key of a check. */
function leftOfChosen(
  { jobs, repeating, entries, checkKey }: Chosen,
  used: ReadonlyMap<string, CiCommand>,
  installs: readonly CiCommand[],
): Skipped[] {
  const judges = new Set([...installs, ...used.values()].flatMap(({ after }) => after.map(keyOf)));
  const matrices = new Map<string, { source: Skipped['source']; parts: Set<Entries> }>();
  const leave = ({ source }: JobCommands, parts: readonly Entries[]): void => {
    const key = JSON.stringify(source);
    if (parts.length > 0)
      matrices.set(key, { source, parts: new Set([...(matrices.get(key)?.parts ?? []), ...parts]) });
  };
  const steps = [...jobs, ...repeating].flatMap((job): Skipped[] => {
    const { source, entry, rest, checks } = job;
    const varied = checks.filter(
      (check) => check.role !== 'database' && variables(used.get(checkKey(check)) ?? check) !== variables(check),
    );
    const unjudged = job.installs.flatMap(({ after }) => after).filter((each) => !judges.has(keyOf(each)));
    if (checks.length > 0) leave(job, entry && varied.length > 0 ? [...rest, entry] : rest);
    const skip =
      (reason: string) =>
      ({ text }: CiCommand): Skipped => ({ source, what: text, reason });
    return [
      ...(entry ? [] : varied).map(skip("runs here with another job's variables")),
      ...unjudged.map(skip('judges an install that its job does not run here')),
    ];
  });
  for (const job of entries) leave(job, job.entry ? [job.entry] : []);
  const lines = [...matrices.values()].map(({ source, parts }) => ({
    source,
    what: restInWords([...parts]),
    reason: IN_MATRIX,
  }));
  return [...steps, ...lines];
}

export function leftOf(
  all: readonly JobCommands[],
  chosen: Chosen,
  used: ReadonlyMap<string, CiCommand>,
  installs: readonly CiCommand[],
): Skipped[] {
  const rank = ({ source, what, reason }: Skipped): number => {
    const tests = all.filter((job) => job.source === source).flatMap((job) => job.tests);
    if (tests.some(({ text }) => !what || what === text) || (!what && /test/i.test(source.job ?? ''))) return 0;
    if (reason === IN_MATRIX) return tests.length > 0 ? 1 : 3;
    return ASIDE.test(`${what ?? ''} ${reason}`) ? 4 : 2;
  };
  const left = [...all.flatMap((job) => job.skipped), ...chosen.skipped, ...leftOfChosen(chosen, used, installs)];
  return distinct(left).sort((a, b) => rank(a) - rank(b));
}
