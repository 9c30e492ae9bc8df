// Each side of a change is checked as its own CI says. This tells which check of the base is which of the head.
import { isManifest } from './files.js';
import type { Finding } from './results.js';
import type { Check, Terms, Toolchains } from './terms.js';

const KINSHIPS: ((check: Check) => string | undefined)[] = [
  ({ command, name }) => JSON.stringify([command, name]),
  ({ command }) => command,
  ({ name }) => name,
  ({ source, kind }) => source?.job && JSON.stringify([source.file, source.job, kind]),
];

/** The base's checks, each under the name of its partner among the head's. One that has none gets a name that the head lacks. */
export function namedLike(base: readonly Check[], head: readonly Check[]): Check[] {
  const names = new Map<Check, string>();
  const waiting = new Set(head);
  for (const keyOf of KINSHIPS)
    for (const check of base.filter((each) => !names.has(each) && keyOf(each))) {
      const partner = [...waiting].find((other) => keyOf(other) === keyOf(check));
      if (!partner) continue;
      waiting.delete(partner);
      names.set(check, partner.name);
    }
  const taken = new Set(head.map(({ name }) => name));
  return base.map((check) => ({
    ...check,
    name: names.get(check) ?? (taken.has(check.name) ? `old ${check.name}` : check.name),
  }));
}

type Side = Pick<Terms, 'checks' | 'setup' | 'setupSources' | 'toolchains'>;

const TOOLCHAINS: Record<keyof Toolchains, string> = {
  node: 'Node',
  python: 'Python',
  go: 'Go',
  java: 'Java',
  rust: 'Rust',
};

/** The last line of a command says the most, as those before it set variables and the folder. */
const quoted = (command: string): string => `"${command.trim().split('\n').at(-1)?.slice(0, 100) ?? ''}"`;

/** What a change does to how it is checked. `paths` are the files that it changes. */
export function changesToChecks(base: Side, head: Side, paths: readonly string[]): Finding[] {
  const note = (check: string, { source }: Pick<Check, 'source'>, reason: string): Finding => ({
    severity: 'changed',
    file: source?.file ?? paths.find(isManifest) ?? '',
    reason,
    check,
  });
  const partnerIn = ({ checks }: Side, { name }: Check): Check | undefined => checks.find((each) => each.name === name);
  const setup = { source: head.setupSources?.[0] ?? head.checks[0]?.source };
  return [
    ...base.checks.flatMap((old): Finding | Finding[] => {
      const now = partnerIn(head, old);
      // The trials may show that no test goes with it.
      if (!now)
        return { ...note(old.name, old, `The check ${quoted(old.command)} is taken out.`), severity: 'weakened' };
      if (now.command === old.command) return [];
      const how = quoted(now.command) === quoted(old.command) ? 'has other settings' : `becomes ${quoted(now.command)}`;
      return note(old.name, now, `The check ${quoted(old.command)} ${how}.`);
    }),
    ...head.checks
      .filter((now) => !partnerIn(base, now))
      .map((now) => note(now.name, now, `The check ${quoted(now.command)} is new.`)),
    ...(base.setup === head.setup ? [] : [note('set-up', setup, 'Set-up runs other commands.')]),
    ...(Object.keys(TOOLCHAINS) as (keyof Toolchains)[]).flatMap((key) => {
      const [old, now] = [base.toolchains?.[key], head.toolchains?.[key]];
      const reason = `${TOOLCHAINS[key]} goes from ${old ?? 'any version'} to ${now ?? 'any version'}.`;
      return old === now ? [] : note('set-up', setup, reason);
    }),
  ];
}
