// A suite may be split over several runners. Each runs one part of the checks, on the base and on the head.
import type { Change } from './change.js';
import { mayBuild, testCheckOf } from './suites.js';
import { ALL_TOOLS, Toolchains, type Check } from './terms.js';

export interface Part {
  /** As it was written, but for its spaces. */
  name: string;
  /** Jobs of CI or checks. None means all. */
  wanted: string[];
  /** In place of CI's. */
  toolchains: Toolchains;
}

const VERSION = /(?:^| )(\w+)@([\w.*/+-]+)(?= |$)/g;
const CHECK = 'check:';

/** Reads `test`, `lint & types`, `node@20` or `test node@20`. */
export function readPart(text: string): Part {
  const name = text.trim().replace(/\s+/g, ' ');
  const versions = Array.from(name.matchAll(VERSION), ([, tool = '', version = '']) => [tool, version]).sort();
  const { data: toolchains } = Toolchains.safeParse(Object.fromEntries(versions));
  const rest = name.replace(VERSION, '').trim();
  const wanted = rest ? rest.split('&').map((each) => each.trim()) : [];
  if (!toolchains || /[@,]/.test(rest) || wanted.includes(''))
    throw new Error(
      `The part "${name}" cannot be read. Write one such as \`test\`, \`lint & types\` or \`test node@20\`. A version may be given for ${ALL_TOOLS.join(', ')}.`,
    );
  return { name, wanted, toolchains };
}

export const partOfChecks = (checks: readonly Check[]): Part => ({
  name: '',
  wanted: checks.map(({ name }) => CHECK + name),
  toolchains: {},
});

type Sides = Pick<Change, 'terms' | 'baseTerms'>;

/** The head's checks, and those of the base that the change takes out. */
export const checksOnEitherSide = ({ terms, baseTerms = terms }: Sides): Check[] => [
  ...terms.checks,
  ...baseTerms.checks.filter(({ name }) => !terms.checks.some((check) => check.name === name)),
];

/** The names of the checks that a part stands for. A job goes before a check of the same name. */
export function checksNamedBy({ wanted }: Part, sides: Sides): Set<string> {
  const all = checksOnEitherSide(sides);
  const named = (word: string): Check[] => {
    const ofJob = all.filter(({ source }) => source?.job === word);
    const found = ofJob.length > 0 ? ofJob : all.filter(({ name }) => [name, CHECK + name].includes(word));
    if (found.length > 0) return found;
    const list = (names: readonly string[]): string => [...new Set(names)].join(', ') || 'none';
    throw new Error(
      `No job of CI and no check is named "${word}". The jobs that have checks: ${list(all.flatMap(({ source }) => source?.job ?? []))}. The checks: ${list(all.map(({ name }) => name))}.`,
    );
  };
  return new Set((wanted.length > 0 ? wanted.flatMap(named) : all).map(({ name }) => name));
}

/** The change with only that part's checks, and the builds that come before them. */
export function narrowedTo<T extends Sides>(part: Part, change: T): T {
  const { terms, baseTerms = terms } = change;
  const names = checksNamedBy(part, change);
  const withBuilds = (checks: readonly Check[]): Check[] =>
    checks
      .slice(0, checks.findLastIndex(({ name }) => names.has(name)) + 1)
      .filter((check) => names.has(check.name) || (mayBuild(check) && !testCheckOf([check])));
  // The sides may have their checks in another order, and each check must be compared with its partner.
  const run = new Set([terms, baseTerms].flatMap(({ checks }) => withBuilds(checks)).map(({ name }) => name));
  const only = ({ checks }: T['terms']): Check[] => checks.filter(({ name }) => run.has(name));
  return { ...change, terms: { ...terms, checks: only(terms) }, baseTerms: { ...baseTerms, checks: only(baseTerms) } };
}
