import { posix } from 'node:path';
import type { Check, Source } from '../../change/terms.js';
import type { Ci } from '../ci/read.js';
import { runIn } from '../stacks/shell.js';
import type { Stack } from '../stacks/toolchain.js';

export const sourceOf = ({ folder, file }: Stack): Source => ({ file: posix.join(folder, file) });

interface Found {
  /** `build`, `lint`, `types`, `test` or the like. */
  name: string;
  kind: Check['kind'];
  /** Words to tell it by, if the name is taken. */
  labels: string[];
  command: string;
  source: Source;
  main: boolean;
}

/** The stacks whose own checks are needed, because CI gives no checks or none of its tests can run. */
export function fallbackStacks(stacks: readonly Stack[], ci: Ci | undefined): Stack[] {
  const tests = ci?.checks.filter(({ role }) => role === 'test') ?? [];
  const tested = stacks.filter(({ checks }) => checks.test);
  if (tests.length > 0)
    return tested.filter(
      ({ language }) =>
        ci?.lostTests.includes(language) && tests.every((test) => test.language && test.language !== language),
    );
  // Many repositories use a second language only for tooling, and a Makefile mostly calls the language's own tools.
  const languages = tested.filter(({ language }) => language !== 'make');
  if (tested.length > 0 || ci?.checks.length) return languages.length > 0 ? languages : tested;
  return stacks.filter(({ checks }) => Object.values(checks).some(Boolean)).slice(0, 1);
}

/** CI's checks, then those of `fallbacks`: all of them if CI gave none, and otherwise only the tests. */
export function checksOf(ci: Ci | undefined, fallbacks: readonly Stack[]): Check[] {
  const fromCi = (ci?.checks ?? []).map(({ role, label, options, folder, command, source, main }) => ({
    name: role === 'other' || role === 'database' ? slug(label) || 'check' : role,
    kind: kindOf(role === 'database' ? 'build' : role),
    // A number would pass to another check when a step is added, so it comes last.
    labels: [posix.basename(folder), label, options, source.job ?? ''],
    command,
    source,
    main,
  }));
  const fromFiles = fallbacks.flatMap((stack) =>
    Object.entries(stack.checks).flatMap(([name, own]) => {
      if (!own || (name !== 'test' && fromCi.length > 0)) return [];
      const labels = [posix.basename(stack.folder), stack.language];
      return {
        name,
        kind: kindOf(name),
        labels,
        command: runIn(stack.folder, own),
        source: sourceOf(stack),
        main: false,
      };
    }),
  );
  return named([...fromCi, ...fromFiles]);
}

const kindOf = (name: string): Check['kind'] => (name === 'build' || name === 'test' ? name : undefined);

const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^[-\d]+/, '')
    .slice(0, 30)
    .replace(/-$/, '');

/** The main suite is `test`, and a script keeps its own name. Other checks that want a name get a suffix. */
function named(found: readonly Found[]): Check[] {
  const plain = (check: Found): number =>
    Number(check.main && check.name === 'test') * 2 + Number(check.labels.slice(0, 2).includes(check.name));
  const names = new Map<Found, string>();
  for (const check of [...found].sort((a, b) => plain(b) - plain(a))) {
    const { name, labels } = check;
    const suffixes = labels
      .map((label) =>
        slug(label)
          .split('-')
          .filter((word) => word !== name)
          .join('-'),
      )
      .filter(Boolean);
    const choices = [name, ...[...suffixes, ...found.map((_, at) => at + 2)].map((suffix) => `${name}-${suffix}`)];
    names.set(check, choices.find((choice) => ![...names.values()].includes(choice)) ?? name);
  }
  return found.map((check) => {
    const { name, kind, command, source } = check;
    return { name: names.get(check) ?? name, command, ...(kind && { kind }), source };
  });
}
