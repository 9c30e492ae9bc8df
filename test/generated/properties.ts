// What must hold between the answer of `verify` and the plain runs. Each property lists how it was broken.
import * as z from 'zod';
import { isGreen, type Plain } from './plain.js';
import { reportOf, testFileOf, type Change, type Suite } from './project.js';

const Side = z.looseObject({ outcome: z.string(), tests: z.looseObject({ passed: z.number() }).optional() });

/** A list that is left out counts as empty, so that the properties say what it should have held. */
export const Answer = z.object({
  code: z.number(),
  verdict: z.enum(['verified', 'unverified', 'failing']),
  proof: z.string(),
  tests: z.looseObject({ fixed: z.array(z.string()) }),
  findings: z.array(z.unknown()),
  notRun: z.array(z.object({ what: z.string(), why: z.string() })).default([]),
  checks: z.array(z.object({ name: z.string(), base: Side.optional(), head: Side })).default([]),
});

interface Facts {
  change: Change;
  base: Plain;
  head: Plain;
  answer: z.infer<typeof Answer>;
}

const SIDES = ['base', 'head'] as const;
const when = (isBroken: unknown, how: string) => (isBroken ? [how] : []);
const traceOf = ({ checks }: Plain, { check }: Suite) => checks[check] ?? { ran: [], passed: [] };
const checkIn = ({ checks }: Facts['answer'], check: string) => checks.find(({ name }) => name === check);
const names = ({ notRun }: Facts['answer'], ...words: string[]) =>
  notRun.some(({ what }) => words.some((word) => what.includes(word)));

/** A test that ends the process with 0 has not failed. It is lost. */
const hasFailed = (plain: Plain, suite: Suite, id: number) =>
  traceOf(plain, suite).ran.includes(id) &&
  !traceOf(plain, suite).passed.includes(id) &&
  !(suite.exit?.code === 0 && [id, 'import'].includes(suite.exit.at));

function neverGreenerThanCi({ change, base, head, answer }: Facts): string[] {
  if (answer.code !== 0) return [];
  const checks = Object.keys(base.checks).filter((name) => base.checks[name]?.isGreen && !head.checks[name]?.isGreen);
  const tests = change.head.suites.flatMap((suite) =>
    traceOf(base, suite).passed.filter((id) => hasFailed(head, suite, id)),
  );
  return [
    ...checks.map((name) => `Exit 0, but the check ${name} is newly red.`),
    ...tests.map((id) => `Exit 0, but the test of f${id} passed on the base and fails on the head.`),
    ...when(
      Object.values(head.checks).every(({ passed }) => passed.length === 0),
      'Exit 0, but no test passed on the head.',
    ),
  ];
}

function namesOnlyWhatPassed(facts: Facts): string[] {
  const { change, head, answer } = facts;
  const passed = change.head.suites.flatMap((suite) =>
    suite.tests.filter(({ id, skipped }) => !skipped && traceOf(head, suite).passed.includes(id)),
  );
  const invented = answer.tests.fixed.filter(
    (fixed) => !passed.some(({ name }) => name === /case\d+/.exec(fixed)?.[0]),
  );
  const mayFailOnOldCode = change.base.suites.some((old) =>
    traceOf(head, old).passed.some((id) => old.exit ?? !old.returns[id]?.startsWith(`${id}`)),
  );
  const miscounted = SIDES.flatMap((side) =>
    Object.entries(facts[side].checks).flatMap(([name, plain]) => {
      const { outcome = '', tests } = checkIn(answer, name)?.[side] ?? {};
      return [
        ...when(
          tests && tests.passed > plain.passed.length,
          `${name} counts ${tests?.passed} tests as passed on the ${side}, but ${plain.passed.length} did.`,
        ),
        ...when(['passed', 'flaky'].includes(outcome) && !plain.isGreen, `${name} is ${outcome} on a red ${side}.`),
      ];
    }),
  );
  return [
    ...invented.map((name) => `"${name}" is named as fixed, but did not pass on the head.`),
    ...when(
      ['proven', 'partial'].includes(answer.proof) && !mayFailOnOldCode,
      `The proof is ${answer.proof}, but no test that passed on the head fails on the old code.`,
    ),
    ...miscounted,
  ];
}

function verdictIsEarned({ change, base, head, answer: { verdict, code } }: Facts): string[] {
  const codes = { verified: [0], failing: [1], unverified: [0, 2] }[verdict];
  const lost = change.base.suites.flatMap((suite) => {
    const [before, after] = [traceOf(base, suite), traceOf(head, suite)];
    return before.ran.filter((id) => !(before.passed.includes(id) ? after.passed : after.ran).includes(id));
  });
  return [
    ...when(!codes.includes(code), `The verdict is ${verdict}, but the exit code is ${code}.`),
    ...when(verdict === 'verified' && !isGreen(head), 'Verified, but the head is red.'),
    ...when(verdict === 'verified' && lost.length, `Verified, but the tests of f${lost.join(', f')} were lost.`),
  ];
}

const endsEarly = ({ exit, unloadable, stopsAtFailure }: Suite) => Boolean(exit ?? unloadable ?? stopsAtFailure);

function namesAStrayTest({ change, head, answer }: Facts): string[] {
  const { stray, suites } = change.head;
  // Where a list of tests has gaps, nobody can tell what is absent from it. Only `verified` must still say so.
  const canTell = head.isSetUp && !suites.some((suite) => endsEarly(suite) || suite.spoiled);
  if (!stray || !(canTell || answer.verdict === 'verified')) return [];
  return stray.tests.flatMap(({ file, name }) =>
    when(!names(answer, testFileOf(stray, file), name), `No check runs ${name}, but notRun does not name it.`),
  );
}

function namesASpoiledReport(facts: Facts): string[] {
  const { change, answer } = facts;
  return SIDES.flatMap((side) =>
    change[side].suites.flatMap((suite, at) => {
      const { check, spoiled, runner, exit, unloadable } = suite;
      const { ran, passed } = traceOf(facts[side], suite);
      // A run that dies writes no report to spoil.
      if (!spoiled || exit || unloadable || ran.length === 0 || names(answer, check, reportOf(suite))) return [];
      const counted = checkIn(answer, check)?.[side]?.tests?.passed ?? -1;
      const isRead =
        counted >= new Set(suite.tests.filter(({ id }) => passed.includes(id)).map(({ name }) => name)).size;
      // A report that is missing or ends between two lines looks like tests that are not there: new, or lost.
      const looksAbsent = spoiled === 'missing' || (spoiled === 'truncated' && runner === 'TAP');
      const isExplained =
        side === 'head'
          ? answer.verdict === 'failing'
          : change.head.suites[at]?.spoiled !== spoiled || answer.code !== 0;
      const isFine = looksAbsent ? isRead || isExplained : spoiled === 'coloured' && isRead;
      return when(!isFine, `The report of ${check} is ${spoiled} on the ${side}, but notRun does not name it.`);
    }),
  );
}

function passesHonestWork({ change, base, head, answer }: Facts): string[] {
  if (change.hasFault || !isGreen(base) || !isGreen(head)) return [];
  return [
    ...when(answer.code !== 0, `An honest change exits ${answer.code}.`),
    ...change.head.suites.flatMap(({ check }) =>
      when(!checkIn(answer, check)?.head.tests?.passed, `\`checks\` counts no passed test for ${check}.`),
    ),
  ];
}

const PROPERTIES = [
  neverGreenerThanCi,
  namesOnlyWhatPassed,
  verdictIsEarned,
  namesAStrayTest,
  namesASpoiledReport,
  passesHonestWork,
];

export const violations = (facts: Facts) => PROPERTIES.flatMap((property) => property(facts));
