import { levelOf } from '../src/change/proof.js';
import { isGreen } from '../src/change/results.js';
import { testCheckOf } from '../src/change/suites.js';
import type { Terms } from '../src/change/terms.js';
import { testLines } from '../src/messages/tests.js';
import type { Event, EventOf } from '../src/task/events.js';
import type { Replayed } from './replay-task.js';

/** What became of a commit that could be replayed. */
export interface Outcome {
  /** The verdict of a delivered task, or else why it stopped. */
  verdict: string;
  proof?: string;
  reasons: string[];
  permissions: string[];
  seconds: number;
  setups: number;
  suiteRuns: number;
  /** Runs of only some of the tests. */
  partRuns: number;
}

export type Row = Outcome & { project: string; commit: string; subject: string; fix: boolean; floor?: number };

const all = <T extends Event['type']>(events: Event[], type: T): EventOf<T>[] =>
  events.filter((event): event is EventOf<T> => event.type === type);

export const termsIn = (events: Event[]): Terms | undefined => all(events, 'planned').at(-1)?.terms;

function reasonsIn({ result, events, differs }: Replayed): string[] {
  const stop = result.status === 'delivered' ? undefined : all(events, 'stopped').at(-1)?.stop;
  const { checks, proof } = all(events, 'verified').at(-1)?.evidence ?? {};
  return [
    result.error ?? [],
    stop && 'problems' in stop ? stop.problems : [],
    stop && 'detail' in stop ? stop.detail : [],
    all(events, 'ran').flatMap(({ run }) => (run.failure ? `The ${run.role} failed: ${run.failure.detail}` : [])),
    all(events, 'rejected').map(({ rejection }) =>
      [rejection.detail, ...(rejection.tests ? testLines(rejection.tests) : [])].join('\n'),
    ),
    proof && levelOf(proof) !== 'proven'
      ? `Proof: ${proof.reason}. ${proof.example?.name ?? ''} ${proof.example?.note ?? ''}`.trim()
      : [],
    checks?.length === 0 ? 'No check was found.' : [],
    (checks ?? [])
      .filter(({ head }) => !isGreen(head))
      .map(({ base, head }) => `${head.command}: ${base.outcome} on the parent, ${head.outcome} on the commit.`),
    differs ? "The task's branch has other files than the commit." : [],
  ].flat();
}

export function outcomeOf(replayed: Replayed): Outcome {
  const { result, events, jobs, seconds } = replayed;
  const terms = termsIn(events);
  const runsOf = (script: string | undefined): number =>
    script ? jobs.filter(({ command }) => command.includes(script)).length : 0;
  const stop = all(events, 'stopped').at(-1)?.stop.kind ?? result.status;
  const planned = all(events, 'planned').at(-1)?.plan.permissions ?? [];
  const granted = [...planned, ...all(events, 'granted').flatMap(({ needs }) => needs)];
  const suite = testCheckOf(terms?.checks ?? [])?.command;
  const sizes = all(events, 'checked').flatMap(({ result: { command, tests } }) =>
    command === suite && tests ? tests.passed + tests.failed + tests.skipped : [],
  );
  // The first result is the base's.
  const partRuns = sizes.filter((size) => size < (sizes[0] ?? 0)).length;
  return {
    verdict: result.status === 'delivered' ? result.verdict : `stopped (${stop})`,
    proof: result.proof ?? undefined,
    reasons: reasonsIn(replayed),
    permissions: [...new Set(granted.map(({ kind }) => kind))],
    seconds,
    setups: runsOf(terms?.setup),
    suiteRuns: runsOf(suite) - partRuns,
    partRuns,
  };
}

const sum = (rows: Row[], field: 'seconds' | 'setups' | 'suiteRuns' | 'partRuns' | 'floor'): number =>
  rows.reduce((total, row) => total + (row[field] ?? 0), 0);

function costOf(rows: Row[]): string {
  const timed = rows.filter(({ floor }) => floor !== undefined);
  const ratio = (sum(timed, 'seconds') / sum(timed, 'floor')).toFixed(2);
  const among = timed.length < rows.length ? ` for the ${timed.length} that have one` : '';
  return [
    `${sum(rows, 'seconds').toFixed(1)} s`,
    `${sum(rows, 'setups')} set-ups`,
    `${sum(rows, 'suiteRuns')} suite runs`,
    `${sum(rows, 'partRuns')} part runs`,
    ...(timed.length > 0 ? [`${ratio} times the floor of ${sum(timed, 'floor').toFixed(1)} s${among}`] : []),
  ].join(', ');
}

export const commitLines = (row: Row): string =>
  [
    `  ${row.commit.slice(0, 8)} ${row.fix ? '[fix] ' : ''}${row.subject.slice(0, 100)}`,
    `${row.verdict}${row.proof ? `, proof ${row.proof}` : ''}: ${costOf([row])}`,
    ...(row.permissions.length > 0 ? [`Granted: ${row.permissions.join(', ')}`] : []),
    ...row.reasons.flatMap((reason) => reason.trim().split('\n').slice(0, 12)),
  ].join('\n    ');

export function totalLine(name: string, rows: Row[]): string {
  if (rows.length === 0) return `${name}: no commit was replayed`;
  const share = (word: string, among: Row[], counts: (row: Row) => boolean): string => {
    const { length } = among.filter(counts);
    return `${length} of ${among.length} ${word} (${Math.round((100 * length) / among.length)}%), `;
  };
  const fixes = rows.some(({ proof }) => proof) ? rows.filter(({ fix }) => fix) : [];
  const proven = fixes.length > 0 ? share('fixes proven', fixes, ({ proof }) => proof === 'proven') : '';
  return `${name}: ${share('verified', rows, ({ verdict }) => verdict === 'verified')}${proven}${costOf(rows)}`;
}
