// Often-changed code that no test runs, or in which a fault goes unnoticed.
import * as z from 'zod';
import { pathsOf } from '../change/files.js';
import { groupBy } from '../change/lists.js';
import { namesTests, type Outcome } from '../change/outcome.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { EditedRuns } from '../evidence/edited-runs.js';
import { readMarkedCode, type MarkedCode } from '../evidence/marked-code.js';
import { tryFaults } from '../evidence/probes/faults.js';
import { traceMarks } from '../evidence/probes/marks.js';
import { readChange } from '../evidence/read.js';
import { Repeater } from '../evidence/repeater.js';
import { filesAt } from '../evidence/terms.js';
import { isFileLeftAlone } from '../gaps/left-alone.js';
import { faultsToTry, linesOf, repeats, unrunIn, type Planned } from '../gaps/plan.js';
import { changesBetween } from '../git/diffs.js';
import { commitTree, withEntries } from '../git/trees.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { count, name, names, paragraphs, some } from '../messages/format.js';
import { fenced } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import type { Recipe, Scene, Sighted } from './recipe.js';
import { runOnce, setupTroubleIn, type Code } from './runs.js';

const COMMITS = 200;
/** A file counts as often changed from here on. */
const FEWEST_CHANGES = 3;
const MOST_FILES = 3;
const MOST_OPEN = 3;
/** Each costs a run of all tests. */
const MOST_TRIED = { inRunCode: 12, inUnrunCode: 3 };
/** Fewer are not worth an issue, since a single one often changes nothing that a test could see. */
const FEWEST_FAULTS = 2;
const MOST_FAULTS = 6;

/** An edit of one line that the tests let through. Lines move, so it is known by its text. */
const Fault = z.object({ line: z.number(), before: z.string(), after: z.string() });
type Fault = z.infer<typeof Fault>;
const Data = z.object({ file: z.string(), commit: z.string(), faults: z.array(Fault) });
type Data = z.infer<typeof Data>;

/** With the number of commits that changed each, the most first. */
async function oftenChanged({ runner: { repository }, remote, commit }: Scene<Data>): Promise<[string, number][]> {
  await remote.deepen(commit, COMMITS);
  const log = [
    'log',
    '-z',
    '--format=',
    '--name-only',
    '--no-renames',
    '--no-merges',
    '--min-parents=1',
    `-${COMMITS}`,
    commit,
  ];
  const [changed, { files }] = await Promise.all([repository.list(log), filesAt(repository, commit)]);
  const present = new Set(files);
  const isSource = (path: string): boolean =>
    present.has(path) && kindOf(path) === 'code' && languageOf(path) !== undefined && !isFileLeftAlone(path, '');
  return [...groupBy(changed.filter(isSource), (path) => path)]
    .map(([path, times]): [string, number] => [path, times.length])
    .filter(([, times]) => times >= FEWEST_CHANGES)
    .sort(([, a], [, b]) => b - a);
}

/** The search for gaps looks at changed lines, so it is given a change that adds the whole file. */
async function withFile<T>(
  runner: CheckRunner,
  { commit, terms }: Code,
  { file, green }: { file: string; green: Outcome[] },
  job: (runs: EditedRuns, code: MarkedCode) => Promise<T>,
): Promise<T> {
  const { repository } = runner;
  const base = await commitTree(
    repository,
    await withEntries(repository, commit, [{ path: file }]),
    [commit],
    'Without the file\n',
  );
  const change = {
    base,
    reviewed: commit,
    head: commit,
    terms: { ...terms, crossRuns: true },
    mustFix: [],
    expectedFiles: [],
    grants: [],
  };
  const sofar = { change, reading: await readChange(runner, change), outcomes: { base: green, head: green } };
  const repeater = new Repeater(runner, change, green, (terms.limits.checkMinutes * 60_000) / MOST_FILES);
  try {
    return await job(new EditedRuns(repeater, sofar), await readMarkedCode(runner, change));
  } finally {
    repeater.close();
  }
}

async function fateOf(runs: EditedRuns, code: MarkedCode, fault: Planned): Promise<'caught' | 'missed' | undefined> {
  const { survivors, noticed } = await tryFaults(runs, code, [fault], undefined);
  return noticed.length > 0 ? 'caught' : survivors.length > 0 ? 'missed' : undefined;
}

async function holesIn(runs: EditedRuns, code: MarkedCode): Promise<{ unrun: string[]; missed: Planned[] }> {
  const { isReached, isSure } = await traceMarks(runs, code, undefined, false);
  if (!isSure) return { unrun: [], missed: [] };
  const inRunCode = faultsToTry(code.files, isReached);
  const inUnrunCode = faultsToTry(code.files, () => true).filter(
    ({ file, needs }) => !needs.every((mark) => isReached(file, mark)),
  );
  const missed: Planned[] = [];
  for (const fault of [...inUnrunCode.slice(0, MOST_TRIED.inUnrunCode), ...inRunCode.slice(0, MOST_TRIED.inRunCode)]) {
    if (missed.length === MOST_FAULTS || missed.some((other) => repeats(fault, other))) continue;
    if ((await fateOf(runs, code, fault)) === 'missed') missed.push(fault);
  }
  const unrun = code.files.flatMap((file) => unrunIn(file, isReached));
  return {
    unrun: unrun.map(({ line, lastLine }) => (line === lastLine ? `${line}` : `${line} to ${lastLine}`)),
    missed,
  };
}

/** Of the faults that can still be put in. One that was not tried is in neither list. */
function retry(
  runner: CheckRunner,
  at: Code,
  { file, faults }: Data,
  green: Outcome[],
): Promise<Record<'caught' | 'missed' | 'untried', Fault[]>> {
  return withFile(runner, at, { file, green }, async (runs, code) => {
    const fates = { caught: new Array<Fault>(), missed: new Array<Fault>(), untried: new Array<Fault>() };
    const all = code.files.flatMap((each) => each.faults.map((fault) => ({ ...fault, file: each })));
    for (const fault of faults) {
      const alike = all.filter(
        (each) => linesOf(each).map(runner.redactor.line).join('\n') === `${fault.before}\n${fault.after}`,
      );
      const [planned] = alike.sort((a, b) => Math.abs(a.line - fault.line) - Math.abs(b.line - fault.line));
      if (planned) fates[(await fateOf(runs, code, planned)) ?? 'untried'].push(fault);
    }
    return fates;
  });
}

const PROMPT = `Add tests for a file that often changes, with one subtask. Change no code, and no test that is there: only add tests. Each fault below is a one-line edit that the present tests let through. Test the behaviour that those lines are there for, through the public interface and in the style of the present tests. Leave out a fault that changes nothing which a caller could see. If none is worth a test, say so in a report.`;

const diffOf = ({ before, after }: Fault): string => (after ? `- ${before}\n+ ${after}` : `- ${before}`);

export const missingTests: Recipe<Data> = {
  Data,
  async look(scene) {
    const { runner, links, commit, terms, known, isOld } = scene;
    const at = { base: commit, commit, terms };
    const green = await runOnce(runner, at);
    if (!namesTests(green) || green.some((outcome) => outcome.result.tests?.failed))
      return { note: setupTroubleIn(green) ?? 'It takes a check that names its tests, and that those pass.' };
    const sighted: Sighted<Data> & { gone: string[] } = { gone: [] };
    const open = known.filter(({ isOpen }) => isOpen);
    for (const { id, data } of open) {
      const { missed, untried } = await retry(runner, at, data, green);
      if (missed.length + untried.length === 0) sighted.gone.push(id);
    }
    if (open.length - sighted.gone.length >= MOST_OPEN) return { ...sighted, note: 'Enough of its issues are open.' };
    const idOf = (file: string): string => hashOf(file).slice(0, 12);
    const files = (await oftenChanged(scene)).filter(([file]) => !isOld(idOf(file))).slice(0, MOST_FILES);
    for (const [file, changes] of files) {
      const { unrun, missed } = await withFile(runner, at, { file, green }, holesIn);
      if (missed.length < FEWEST_FAULTS) continue;
      const faults = missed
        .map((fault) => {
          const [before = '', after = ''] = linesOf(fault).map(runner.redactor.line);
          return { line: fault.line, before, after };
        })
        .sort((a, b) => a.line - b.line);
      const notRun = unrun.length > 0 && `No test runs these lines: ${some(unrun, 12, String).join(', ')}.`;
      const body = paragraphs(
        `${name(file)} was changed by ${count(changes, 'commit')} among the last ${COMMITS}. On ${links.commit(commit)}, all tests still pass with any of these edits:`,
        ...faults.flatMap((fault) => [links.file(commit, file, fault.line), fenced(diffOf(fault), 600, 'diff')]),
        notRun,
      );
      const facts = paragraphs(...faults.map((fault) => `${file}:${fault.line}\n${diffOf(fault)}`), notRun);
      // One file a period is as much as anyone wants to review.
      return {
        ...sighted,
        found: [
          {
            id: idOf(file),
            title: `Tests are missing for ${file}`,
            body,
            data: { file, commit, faults },
            ask: { prompt: PROMPT, facts },
          },
        ],
      };
    }
    const note =
      files.length > 0
        ? `Of the faults put into ${names(files.map(([file]) => file))}, too few went unnoticed for an issue.`
        : 'No file that often changes is left to look at.';
    return { ...sighted, note };
  },

  async measure(runner, change, data) {
    const { base, head, terms } = change;
    const heading = 'Faults caught';
    const { hasCode, written } = await readChange(runner, change);
    const changed = pathsOf(await changesBetween(runner.repository, base, head)).filter(
      (path) => kindOf(path) === 'code',
    );
    if (hasCode && changed.length > 0)
      return { isMet: false, heading, text: `only tests may be added, and the code changes in ${changed.join(', ')}` };
    // One that reads the source would notice every fault.
    const empty = written.find(({ kind, seemsUnfailing }) => kind === 'empty' && !seemsUnfailing);
    if (empty) return { isMet: false, heading, text: `${empty.title} ${empty.why ?? 'shows nothing'}` };
    const at = { base, commit: head, terms };
    const { caught, missed, untried } = await retry(runner, at, data, await runOnce(runner, at));
    const lines = (faults: readonly Fault[]): string => faults.map(({ line }) => line).join(', ');
    const text = [
      `the new tests catch ${caught.length} of ${count(data.faults.length, 'fault')} that those of ${data.commit.slice(0, 7)} let through in ${data.file}`,
      caught.length > 0 && `Caught, by line: ${lines(caught)}`,
      missed.length > 0 && `Still missed: ${lines(missed)}`,
      untried.length > 0 && `Not tried, for lack of time: ${lines(untried)}`,
    ];
    return {
      isMet: caught.length > 0 || (missed.length > 0 && untried.length === 0 ? false : undefined),
      heading,
      text: text.filter(Boolean).join('. '),
    };
  },
};
