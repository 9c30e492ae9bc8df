// Each side of a change is checked as its own CI says. This tells which check of the base is which of the head.
import { Pairing } from './pairing.js';
import type { Finding } from './results.js';
import { testCheckOf } from './suites.js';
import { ALL_TOOLS, TOOL_TITLES, type Check, type Skipped, type Terms } from './terms.js';

/** `runs` are the programs that a check comes down to, once scripts and targets have been followed. */
export type Followed = Check & { runs: readonly string[] };
type Side = Pick<Terms, 'setup' | 'setupSources' | 'toolchains' | 'skipped'> & { checks: readonly Followed[] };

/** What a change does to how it is checked. */
export interface ToChecks {
  findings: Finding[];
  /** The names of the base's test checks that run a program which no check of the head does. */
  replaced: string[];
}

/** The base's checks, each under the name of its partner among the head's. One that has none gets a name that the head lacks. */
export function namedLike(base: readonly Followed[], head: readonly Followed[]): Followed[] {
  const { pairs } = new Pairing(base, head)
    .byKey(({ command, name }) => JSON.stringify([command, name]))
    .byKey(({ command }) => command)
    .byKey(({ runs }) => JSON.stringify(runs))
    .byKey(({ name }) => name);
  const taken = new Set(head.map(({ name }) => name));
  return base.map((check) => ({
    ...check,
    name: pairs.get(check)?.name ?? (taken.has(check.name) ? `old ${check.name}` : check.name),
  }));
}

const DOES_NOTHING = /^\S* (echo|printf|true|:|exit)( |$)/;
/** With any other reason for leaving a step out here, CI still runs it for every pull request. */
const LEFT_OUT_BY_CI = /^runs (only for some|for pushes)|allowed to fail/;

/** The end of a command says the most, as variables and the folder come first. */
const quoted = (command: string): string => `"${command.trim().replace(/^[^]+(?=[^]{100}$)/, '…')}"`;

/** What has become of one check of the base. The trials may show that no test goes with one that is taken out. */
function fateOf(
  old: Followed,
  now: Followed | undefined,
  isHidden: boolean,
): [Finding['severity'], string] | undefined {
  const isIdle = ({ runs }: Followed): boolean => runs.every((line) => DOES_NOTHING.test(line));
  if (!now) return ['weakened', isHidden ? 'is taken out, or can now run only on GitHub' : 'is taken out'];
  if (old.kind === 'test' && isIdle(now) && !isIdle(old)) return ['weakened', 'no longer runs anything'];
  // What is left is our own guess from the manifest.
  if (old.kind === 'test' && old.source?.job && !now.source?.job && !isHidden)
    return ['weakened', 'is no longer run by CI for every pull request'];
  if (now.command === old.command) return undefined;
  return [
    'changed',
    quoted(now.command) === quoted(old.command) ? 'has other settings' : `becomes ${quoted(now.command)}`,
  ];
}

const CHECKS_NOTHING = /^(uploads a report|only installs)$/;

/** GitHub runs nothing in `replaced/`. So what is left out here is lost by a move there, if it is a job or runs tests. */
function stranded({ skipped: olds = [] }: Side, { skipped: nows = [] }: Side): Finding[] {
  const isReplaced = ({ source }: Skipped): boolean => source.file.startsWith('.github/workflows/replaced/');
  const runsOnGitHub = (all: readonly Skipped[], { source, what }: Skipped): number =>
    all.filter((each) => !isReplaced(each) && each.source.job === source.job && each.what === what).length;
  return nows
    .filter((each) => isReplaced(each) && runsOnGitHub(olds, each) > runsOnGitHub(nows, each))
    .filter(({ reason }) => !LEFT_OUT_BY_CI.test(reason) && !CHECKS_NOTHING.test(reason))
    .filter(({ what }) => what === undefined || testCheckOf([{ name: '', command: what }]))
    .map(({ source: { file, job = '' }, what, reason }) => ({
      severity: 'weakened',
      file,
      reason: `${what ? `The step ${quoted(what)}` : `The job ${quoted(job)}`} now runs nowhere. The bot leaves it out: it ${reason}.`,
    }));
}

export function changesToChecks(base: Side, head: Side): ToChecks {
  const note = (check: Pick<Check, 'name' | 'source'>, severity: Finding['severity'], reason: string): Finding => ({
    severity,
    file: check.source?.file ?? '',
    reason,
    check: check.name,
  });
  const partnerIn = ({ checks }: Side, { name }: Check): Followed | undefined =>
    checks.find((each) => each.name === name);
  const wasSkipped = new Set(base.skipped?.map((each) => JSON.stringify(each)));
  const isHidden = (head.skipped ?? []).some(
    (each) => !wasSkipped.has(JSON.stringify(each)) && !LEFT_OUT_BY_CI.test(each.reason),
  );
  const setup = { name: 'set-up', source: head.setupSources?.[0] ?? head.checks[0]?.source };
  const stillRun = new Set(head.checks.flatMap(({ runs }) => runs));
  const findings = [
    ...base.checks.flatMap((old) => {
      const [severity, fate] = fateOf(old, partnerIn(head, old), isHidden) ?? [];
      return severity ? note(old, severity, `The check ${quoted(old.command)} ${fate ?? ''}.`) : [];
    }),
    ...head.checks
      .filter((now) => !partnerIn(base, now))
      .map((now) => note(now, 'changed', `The check ${quoted(now.command)} is new.`)),
    ...stranded(base, head),
    ...(base.setup === head.setup ? [] : [note(setup, 'changed', 'Set-up runs other commands.')]),
    ...ALL_TOOLS.flatMap((key) => {
      const [old, now] = [base.toolchains?.[key], head.toolchains?.[key]];
      const reason = `${TOOL_TITLES[key]} goes from ${old ?? 'any version'} to ${now ?? 'any version'}.`;
      return old === now ? [] : note(setup, 'changed', reason);
    }),
  ];
  const replaced = base.checks.filter(({ kind, runs }) => kind === 'test' && !runs.every((line) => stillRun.has(line)));
  return { findings, replaced: replaced.map(({ name }) => name) };
}
