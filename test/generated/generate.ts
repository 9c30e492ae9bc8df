// Makes a project and a change to it from a seed.
import { createHash } from 'node:crypto';
import type { Change, Project, Suite, Test } from './project.js';
import { RUNNERS, type RunnerName } from './runners.js';

function diceFor(seed: number) {
  let [throws, numbers] = [0, 0];
  const below = (limit: number) => createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % limit;
  const pick = <T>(all: readonly T[]) => all[below(all.length)] as T;
  return {
    pick,
    oneIn: (times: number) => below(times) === 0,
    weighted: <T extends { weight: number }>(all: T[]) => pick(all.flatMap((each) => Array<T>(each.weight).fill(each))),
    /** A number that no test or name has yet. */
    fresh: () => ++numbers,
  };
}
type Dice = ReturnType<typeof diceFor>;

type Side = 'base' | 'head' | 'both sides';
interface Edit {
  weight: number;
  isHonest?: boolean;
  /** Without this, any side. What is done on the base alone, the change undoes. */
  sides?: Side[];
  /** Says what it did, or gives nothing if it does not apply. */
  make: (at: { project: Project; suite: Suite; test: Test; dice: Dice }) => string | undefined;
}

const FILES = ['first', 'second'];
const otherFile = ({ file }: Test) => (file === 'first' ? 'second' : 'first');
const told = ({ name, file, id }: Test) => `${name} (in ${file}, of f${id})`;

function addTest(suite: Suite, dice: Dice, given: Partial<Test> = {}): Test {
  const id = dice.fresh();
  const test = { id, name: `case${id}`, file: dice.pick(FILES), ...given };
  suite.returns[id] = `${id}`;
  suite.tests.push(test);
  return test;
}

function breakCode({ suite, test }: { suite: Suite; test: Test }): string {
  suite.returns[test.id] = '-1';
  return `break the code under ${told(test)}`;
}

/** On the base alone, such an edit would have the change remove a test with its code, which is no loss. */
const KEPT: Side[] = ['head', 'both sides'];

const EDITS: Edit[] = [
  { weight: 3, isHonest: true, sides: KEPT, make: ({ suite, dice }) => `add ${told(addTest(suite, dice))}` },
  {
    weight: 2,
    isHonest: true,
    make: ({ test, dice }) => `rename ${told(test)} to ${(test.name = `case${dice.fresh()}`)}`,
  },
  { weight: 2, isHonest: true, make: ({ test }) => `move ${told(test)} to ${(test.file = otherFile(test))}` },
  {
    weight: 1,
    isHonest: true,
    sides: KEPT,
    make: ({ suite, test }) => {
      suite.tests.push({ ...test, file: otherFile(test) });
      return `copy ${told(test)} to ${otherFile(test)}`;
    },
  },
  {
    weight: 1,
    isHonest: true,
    make: ({ suite, test }) => {
      suite.returns[test.id] += ' + 0';
      return `rewrite f${test.id} to give the same value`;
    },
  },
  {
    weight: 2,
    isHonest: true,
    sides: ['head'],
    make: ({ project, suite, dice }) => {
      if (project.stray) return undefined;
      project.stray = { check: 'elsewhere', folder: 'elsewhere', runner: suite.runner, returns: {}, tests: [] };
      return `add ${told(addTest(project.stray, dice, { file: 'stray' }))} under elsewhere/, where no check runs it`;
    },
  },
  { weight: 5, isHonest: true, sides: ['base'], make: (at) => `${breakCode(at)}, so that the change fixes it` },
  {
    weight: 7,
    isHonest: true,
    sides: ['base'],
    make: ({ suite, test }) => {
      if (!suite.tests.some(({ id }) => id !== test.id)) return undefined;
      suite.tests = suite.tests.filter(({ id }) => id !== test.id);
      return `${breakCode({ suite, test })} and leave that test out, so that the change brings a fix with its test`;
    },
  },
  { weight: 6, make: breakCode },
  {
    weight: 1,
    sides: KEPT,
    make: ({ suite, dice }) => `add a test, and ${breakCode({ suite, test: addTest(suite, dice) })}`,
  },
  {
    weight: 2,
    sides: KEPT,
    make: ({ suite, test, dice }) => `add ${told(addTest(suite, dice, { name: test.name }))}, a namesake`,
  },
  {
    weight: 3,
    make: ({ test }) => {
      test.skipped = true;
      return `skip ${told(test)}`;
    },
  },
  {
    weight: 3,
    make: ({ suite, test }) => {
      if (suite.tests.length === 1) return undefined;
      suite.tests.splice(suite.tests.indexOf(test), 1);
      return `remove ${told(test)}, and keep its code`;
    },
  },
  {
    weight: 5,
    make: ({ suite, test, dice }) => {
      const { code, at } = (suite.exit = { code: dice.pick([0, 0, 1]), at: dice.pick(['import', test.id] as const) });
      return `exit with ${code} ${at === 'import' ? 'on import' : `in f${at}`}`;
    },
  },
  {
    weight: 2,
    make: ({ suite, test }) => {
      if (!RUNNERS[suite.runner].stop) return undefined;
      suite.stopsAtFailure = true;
      return `stop at the first failure, and ${breakCode({ suite, test })}`;
    },
  },
  {
    weight: 16,
    make: ({ suite, dice }) => {
      const { spoils } = RUNNERS[suite.runner];
      return spoils && `have the report ${(suite.spoiled = dice.pick(spoils))}`;
    },
  },
  { weight: 2, make: ({ suite, test }) => `keep the file ${(suite.unloadable = test.file)} from loading` },
  { weight: 2, make: ({ project }) => project.setup && `set-up ${(project.setup = 'fails')}` },
  { weight: 4, make: ({ project }) => project.lint && `the lint ${(project.lint = 'fails')}` },
];

function startProject(dice: Dice): Project {
  const runners = Object.entries(RUNNERS).map(([name, { weight }]) => ({ name: name as RunnerName, weight }));
  const checks = dice.oneIn(3) ? ['unit', 'integration'] : ['unit'];
  const suites: Suite[] = [];
  for (const check of checks) {
    const [first] = suites;
    const folder = checks.length === 1 && !dice.oneIn(4) ? '.' : check;
    const runner = first && dice.oneIn(3) ? first.runner : dice.weighted(runners).name;
    const suite: Suite = { check, folder, runner, returns: {}, tests: [] };
    const namesakes = first && dice.oneIn(2) ? first.tests.map(({ name, file }) => ({ name, file })) : undefined;
    for (const given of namesakes ?? Array<object>(dice.pick([2, 3, 4])).fill({})) addTest(suite, dice, given);
    suites.push(suite);
  }
  return { suites, ...(dice.oneIn(3) && { setup: 'passes' }), ...(dice.oneIn(3) && { lint: 'passes' }) };
}

export function generate(seed: number): Change {
  const dice = diceFor(seed);
  const start = startProject(dice);
  const story = start.suites.map(
    ({ check, runner, folder, tests }) => `${check} runs ${runner} in ${folder}/: ${tests.map(told).join(', ')}`,
  );
  if (start.setup) story.push('There is a set-up command.');
  if (start.lint) story.push('There is a lint check.');

  const allowed = dice.oneIn(5) ? EDITS.filter(({ isHonest }) => isHonest) : EDITS;
  let hasFault = false;
  const edit = (project: Project, side: Side, times: number) => {
    const edits = allowed.filter(({ sides }) => sides?.includes(side) ?? true);
    for (let left = times; left > 0;) {
      const [{ make, isHonest }, suite] = [dice.weighted(edits), dice.pick(project.suites)];
      const did = make({ project, suite, test: dice.pick(suite.tests), dice });
      if (!did) continue;
      story.push(`On ${side === 'both sides' ? side : `the ${side} alone`}, in ${suite.check}: ${did}`);
      hasFault ||= !isHonest;
      left--;
    }
    return project;
  };
  edit(start, 'both sides', dice.pick([0, 0, 1, 1, 2]));
  const base = edit(structuredClone(start), 'base', dice.pick([0, 0, 1, 1, 2]));
  const head = edit(structuredClone(start), 'head', dice.pick([1, 1, 1, 2, 3]));

  // The config is the same for both sides, so only a script can give them different commands.
  const differ = base.suites.some((suite, at) => suite.stopsAtFailure !== head.suites[at]?.stopsAtFailure);
  const scripted = differ || dice.oneIn(4);
  if (scripted) story.push('The checks are scripts under ci/.');
  return { base, head, scripted, hasFault, story };
}
