import { WORKFLOW } from '../../change/files.js';
import type { Finding } from '../../change/results.js';
import { weakened } from '../edit.js';
import { quoted } from '../../source/quoted.js';
import type { ConfigEntry } from './entries.js';
import { PACKAGE_MANAGER, SCRIPT_CALL } from './known.js';
import { runnerCallsOf, takesIn, type RunnerCall } from './runner-calls.js';

interface File {
  path: string;
  old: ConfigEntry[];
  now: ConfigEntry[];
}

interface Script {
  /** Absent for the commands of a CI file, which are compared as one group. */
  name?: string;
  line: number;
  calls: RunnerCall[];
  unknown: RunnerCall[];
}

export const CI_FILE = /\.ya?ml$/;

/** Whether a workflow that the change leaves alone stands in for the CI file `other`. For a workflow, it must run on every pull request. */
function standsIn({ path, old, now }: File, other: string): boolean {
  const events = now.filter(({ key }) => /^\.on\b/.test(key)).map(({ key, values }) => `${key}.${values.join()}`);
  const event = WORKFLOW.test(other) ? /^\.on\.pull_request\b/ : /^\.on\.(pull_request|push)\b(?!\.tags)/;
  const isLimited =
    events.some((one) => one.includes('.paths')) || now.some(({ key }) => /^\.jobs\.[^.]+\.if$/.test(key));
  return (
    WORKFLOW.test(path) && CI_FILE.test(other) && old === now && !isLimited && events.some((one) => event.test(one))
  );
}

const NAMED = /\.(?:scripts|make)\.(.+)$/;
const CI_COMMAND = /\.(run|script|command|commands|shell)$/;

function scriptsOf(all: readonly ConfigEntry[]): Script[] {
  const entries = all.filter(({ key }) => NAMED.test(key) || CI_COMMAND.test(key)).slice(0, 300);
  const named = new Map<string, ConfigEntry>();
  for (const entry of entries) {
    const name = NAMED.exec(entry.key)?.[1];
    const earlier = name === undefined ? undefined : named.get(name);
    if (name) named.set(name, { ...entry, values: [...(earlier?.values ?? []), ...entry.values] });
  }
  let lookups = 2000;
  const scriptOf = (command: string): string | undefined => {
    const name = SCRIPT_CALL.exec(command)?.groups?.name;
    return lookups-- > 0 ? named.get(name ?? '')?.values.join('\n') : undefined;
  };
  const excused = all
    .filter(
      ({ key, values }) =>
        (/\.(continue-on-error|allow_failure)$/.test(key) && values[0] === 'true') ||
        (key.endsWith('.if') && /^(\$\{\{ *)?false\b/.test(values[0] ?? '')),
    )
    .slice(0, 100)
    .map(({ key }) => key.slice(0, key.lastIndexOf('.') + 1));
  return [
    ...[...named]
      .filter(([name]) => /^(tests?|check|unit|ci)$|^test[:_-](unit|ci|all|integration|e2e)$/.test(name))
      .map(([name, { values, line }]) => ({ name, line, calls: runnerCallsOf(values.join('\n'), scriptOf, false) })),
    ...entries
      .filter(({ key }) => !NAMED.test(key))
      .map(({ key, values, line }) => ({
        line,
        calls: runnerCallsOf(values.join('\n'), scriptOf, true).map((call) => ({
          ...call,
          cannotFail: call.cannotFail || excused.some((prefix) => key.startsWith(prefix)),
        })),
      })),
  ].map(({ calls, ...script }) => ({
    ...script,
    calls: calls.filter(({ isUnknown }) => !isUnknown),
    unknown: calls.filter(({ isUnknown }) => isUnknown),
  }));
}

/** Whether the scripts have gained commands that may be a runner which we do not know, and all of those can fail. */
function gainsUnknown(old: readonly Script[], now: readonly Script[]): boolean {
  const had = new Set(old.flatMap(({ unknown }) => unknown.map((call) => JSON.stringify(call))));
  const gained = now.flatMap(({ unknown }) => unknown.filter((call) => !had.has(JSON.stringify(call))));
  return gained.length > 0 && !gained.some(({ cannotFail }) => cannotFail);
}

const family = ({ runner }: RunnerCall): string =>
  runner.replace(PACKAGE_MANAGER, 'script').replace(/ \+\S+|w$|3$/, '');

/** The keys of the runner calls in these command lines, if all but one of those only start a script. */
export function soleRunnerIn(lines: readonly string[]): string[] {
  const calls = lines.flatMap((line) => runnerCallsOf(line, () => undefined, true));
  const known = calls.filter(({ isUnknown }) => !isUnknown);
  return known.filter(({ runner }) => !PACKAGE_MANAGER.test(runner)).length === 1 ? known.map(({ key }) => key) : [];
}

/** How `now` falls short of `old`, as the end of a sentence. */
function shortfall(old: RunnerCall, now: RunnerCall, all: readonly RunnerCall[]): string | undefined {
  if (now.cannotFail) return 'can no longer fail';
  const limit = now.limits.find((one) => !old.limits.includes(one));
  if (limit) return `now runs with ${quoted(limit)}`;
  if (family(old) !== family(now)) return undefined;
  if ((now.threshold ?? 0) < (old.threshold ?? 0)) return 'has a lower coverage threshold';
  if (now.paths.length === 0) return undefined;
  const paths = all.flatMap((call) => (call.cannotFail ? [] : call.paths)).slice(0, 50);
  const isWhole = (path: string): boolean => /^(tests?|spec|src)(\/\*.*)?$|^\*\*/.test(path);
  const isNarrower =
    old.paths.length === 0
      ? !paths.some(isWhole)
      : old.paths.slice(0, 50).some((path) => !paths.some((wide) => takesIn(wide, path)));
  return isNarrower ? `now runs only ${quoted(now.paths.join(' '))}` : undefined;
}

/** The actions and called workflows that say by their name that they test. What they run is not in this repository. */
const testActionsIn = (entries: readonly ConfigEntry[]): ConfigEntry[] =>
  entries.filter(
    ({ key, values: [used = ''] }) => key.endsWith('.uses') && /^[^.].*\/tests?\b(?!-(rep|sum|res))/.test(used),
  );

/** Reports each call of a test runner that is gone, runs fewer tests, or can no longer fail. */
export function scriptFindings(files: readonly File[]): Finding[] {
  const read = files.map((file) => ({
    file,
    path: file.path,
    isKept: file.now.length > 0,
    old: scriptsOf(file.old),
    now: scriptsOf(file.now),
  }));
  const callsIn = (scripts: readonly Script[]): { call: RunnerCall; line: number }[] =>
    scripts.flatMap(({ calls, line }) => calls.map((call) => ({ call, line }))).slice(0, 100);
  const added = read.flatMap(({ old, now }) => {
    const effectOf = (call: RunnerCall): string => JSON.stringify({ ...call, key: undefined });
    const had = new Set(callsIn(old).map(({ call }) => effectOf(call)));
    return callsIn(now).filter(({ call }) => !had.has(effectOf(call)) && !call.cannotFail);
  });
  const gainsTestAction = files.some(({ old, now }) => testActionsIn(now).length > testActionsIn(old).length);
  return read.flatMap(({ path, isKept, old, now }) =>
    old.flatMap(({ name, calls }) => {
      const what = name ? `The script ${quoted(name)}` : 'The test command';
      const was = old.filter((script) => script.name === name);
      const own = now.filter((script) => script.name === name);
      const candidates = callsIn(own);
      const standIns = callsIn(read.flatMap((other) => (!name && standsIn(other.file, path) ? other.now : []))).map(
        ({ call }) => call,
      );
      return calls.flatMap((call): Finding[] => {
        if (call.cannotFail || (name && !isKept)) return [];
        if (standIns.some((other) => family(other) === family(call) && !shortfall(call, other, standIns))) return [];
        const alike = candidates.filter((other) => family(other.call) === family(call));
        const isReplaced = candidates.length >= callsIn(was).length;
        const rivals = alike.length > 0 ? alike : isReplaced || !name ? candidates : [];
        if (rivals.length === 0) {
          const hasMoved = (!name || (own.length === 0 && name !== 'test')) && added.length > 0;
          if (hasMoved || (!name && gainsTestAction)) return [];
          const gone = weakened(
            path,
            `${what} no longer runs ${quoted(call.runner)}.`,
            name ? own[0]?.line : undefined,
          );
          const mayBeReplaced = own.length > 0 ? gainsUnknown(was, own) : gainsUnknown(old, now);
          return [mayBeReplaced ? { ...gone, runner: call.key } : gone];
        }
        const rivalCalls = rivals.map((other) => other.call);
        const faults = rivalCalls.map((other) => shortfall(call, other, rivalCalls));
        const [fault] = faults;
        return fault && !faults.includes(undefined) ? [weakened(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
      });
    }),
  );
}
