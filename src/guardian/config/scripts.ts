import type { Finding } from '../../change/results.js';
import { quoted, weakened } from '../files/edit.js';
import { runsOf, takesIn, type Run } from './commands.js';
import type { Setting } from './entries.js';

interface File {
  path: string;
  old: Setting[];
  now: Setting[];
}

interface Script {
  /** Absent for the steps of a CI job, which are all taken together. */
  name?: string;
  line: number;
  runs: Run[];
}

const NAMED = /\.(?:scripts|make)\.(.+)$/;
const STEP = /\.(run|script|command|commands|shell)$/;

function scriptsOf(all: readonly Setting[]): Script[] {
  const settings = all.filter(({ key }) => NAMED.test(key) || STEP.test(key)).slice(0, 300);
  const named = new Map<string, Setting>();
  for (const setting of settings) {
    const name = NAMED.exec(setting.key)?.[1];
    const earlier = name === undefined ? undefined : named.get(name);
    if (name) named.set(name, { ...setting, values: [...(earlier?.values ?? []), ...setting.values] });
  }
  let lookups = 2000;
  const scriptOf = (command: string): string | undefined => {
    const name = /^-?(?:npm|yarn|pnpm|bun|make|just)(?: run(?:-script)?)?(?: -\S+)* ([\w:./-]+)/.exec(command)?.[1];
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
      .map(([name, { values, line }]) => ({ name, line, runs: runsOf(values.join('\n'), scriptOf, false) })),
    ...settings
      .filter(({ key }) => !NAMED.test(key))
      .map(({ key, values, line }) => ({
        line,
        runs: runsOf(values.join('\n'), scriptOf, true).map((run) => ({
          ...run,
          cannotFail: run.cannotFail || excused.some((step) => key.startsWith(step)),
        })),
      })),
  ];
}

const family = ({ runner }: Run): string =>
  runner.replace(/^(npm|yarn|pnpm|bun)( run)?/, 'npm').replace(/ \+\S+|w$|3$/, '');

/** How `now` falls short of `old`, as the end of a sentence. */
function shortfall(old: Run, now: Run, all: readonly Run[]): string | undefined {
  if (now.cannotFail) return 'can no longer fail';
  const limit = now.limits.find((one) => !old.limits.includes(one));
  if (limit) return `now runs with ${quoted(limit)}`;
  if (family(old) !== family(now)) return undefined;
  if ((now.threshold ?? 0) < (old.threshold ?? 0)) return 'has a lower coverage threshold';
  if (now.paths.length === 0) return undefined;
  const paths = all.flatMap((run) => (run.cannotFail ? [] : run.paths)).slice(0, 50);
  const isWhole = (path: string): boolean => /^(tests?|spec|src)(\/\*.*)?$|^\*\*/.test(path);
  const isNarrower =
    old.paths.length === 0
      ? !paths.some(isWhole)
      : old.paths.slice(0, 50).some((path) => !paths.some((wide) => takesIn(wide, path)));
  return isNarrower ? `now runs only ${quoted(now.paths.join(' '))}` : undefined;
}

/** Every call of a test runner must still be made, as widely as before and able to fail. */
export function scriptFindings(files: readonly File[]): Finding[] {
  const read = files.map(({ path, old, now }) => ({
    path,
    isKept: now.length > 0,
    old: scriptsOf(old),
    now: scriptsOf(now),
  }));
  const runsIn = (scripts: readonly Script[]): { run: Run; line: number }[] =>
    scripts.flatMap(({ runs, line }) => runs.map((run) => ({ run, line }))).slice(0, 100);
  const added = read.flatMap(({ old, now }) => {
    const had = new Set(runsIn(old).map(({ run }) => JSON.stringify(run)));
    return runsIn(now).filter(({ run }) => !had.has(JSON.stringify(run)) && !run.cannotFail);
  });
  return read.flatMap(({ path, isKept, old, now }) =>
    old.flatMap(({ name, runs }) => {
      const what = name ? `The script ${quoted(name)}` : 'The test command';
      const own = now.filter((script) => script.name === name);
      const candidates = runsIn(own);
      return runs.flatMap((run): Finding[] => {
        if (run.cannotFail || (name && !isKept)) return [];
        const alike = candidates.filter((other) => family(other.run) === family(run));
        const isReplaced = candidates.length >= runsIn(old.filter((script) => script.name === name)).length;
        const rivals = alike.length > 0 ? alike : isReplaced || !name ? candidates : [];
        if (rivals.length === 0) {
          const hasMoved = (!name || (own.length === 0 && name !== 'test')) && added.length > 0;
          return hasMoved
            ? []
            : [weakened(path, `${what} no longer runs ${quoted(run.runner)}.`, name ? own[0]?.line : undefined)];
        }
        const faults = rivals.map((other) =>
          shortfall(
            run,
            other.run,
            rivals.map((one) => one.run),
          ),
        );
        const [fault] = faults;
        return fault && !faults.includes(undefined) ? [weakened(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
      });
    }),
  );
}
