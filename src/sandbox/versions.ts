// Gives jobs the toolchain versions that their commit asks for.
import { basename, join } from 'node:path';
import type { NotRun } from '../change/results.js';
import { ALL_TOOLS, type Toolchains } from '../change/terms.js';
import type { Env } from '../gateway/access.js';
import { SOURCES } from './downloads.js';
import { installationsOf, javaVersion, rustToolchains, type Tool } from './installed.js';
import type { Errand } from './job.js';
import { keepToolchain, keptToolchains } from './kept-toolchains.js';
import { within } from './paths.js';
import { fits, isAlias, nearest, newestFirst, rangeOf, versionIn, type Version } from './ranges.js';

/** How one toolchain is put in force. With no `root`, the one on PATH stays. */
export interface Choice {
  root?: string | undefined;
  /** Set if `root` was fetched, by this run or an earlier one. */
  isFetched?: boolean;
  env?: Record<string, string>;
  shortfall?: NotRun | undefined;
}

export interface Means {
  env: Env;
  errand: Errand;
  setupHasInternet: boolean;
  keptIn?: string | undefined;
}

interface Kind {
  name: string;
  /** Prints the version that is on PATH. */
  ask: string;
  /** How many numbers name a release. */
  parts: number;
  /** The variables that would otherwise lead to another version. */
  variables?: (root: string, env: Env) => Record<string, string>;
}

const KINDS: Record<Tool, Kind> = {
  node: { name: 'Node', ask: 'node --version', parts: 1 },
  go: { name: 'Go', ask: 'GOTOOLCHAIN=local go version', parts: 2, variables: (GOROOT) => ({ GOROOT }) },
  java: {
    name: 'Java',
    ask: '"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version',
    parts: 1,
    variables: (JAVA_HOME) => ({ JAVA_HOME }),
  },
  python: {
    name: 'Python',
    ask: 'python3 --version',
    parts: 2,
    variables: (root, { RUNNER_TOOL_CACHE, LD_LIBRARY_PATH, UV_PYTHON }) => ({
      ...(UV_PYTHON && { UV_PYTHON: join(root, 'bin/python3') }),
      // As setup-python does, whose builds may not find their own library.
      ...(RUNNER_TOOL_CACHE &&
        within(root, RUNNER_TOOL_CACHE) && {
          LD_LIBRARY_PATH: [join(root, 'lib'), LD_LIBRARY_PATH].filter(Boolean).join(':'),
        }),
    }),
  },
};

export const insteadOf = (what: string, used: string | undefined): NotRun => ({
  what,
  why: `is not on this machine${used ? `, so ${used} was used` : ''}`,
});

const lastLine = (output: string): string => output.trim().split('\n').at(-1) ?? '';

async function choose(tool: Tool, written: string, { env, errand, setupHasInternet, keptIn }: Means): Promise<Choice> {
  const { name, ask, parts, variables } = KINDS[tool];
  const plain = tool === 'java' ? javaVersion : (text: string): string => text;
  // A distribution's name may come first, as in `temurin-21`.
  const asked = plain(written.toLowerCase().replace(tool === 'java' ? /^[a-z][a-z-]*(?=\d)/ : /^go(?=\d)/, ''));
  const use = (root: string | undefined): Choice => (root ? { root, env: variables?.(root, env) } : {});

  const answer = await errand(ask);
  const onPath = answer.passed ? versionIn(plain(lastLine(answer.output))) : undefined;
  const here: { root?: string; version: Version }[] = [
    ...(onPath ? [{ version: onPath }] : []),
    ...installationsOf(tool, env),
  ];
  const source = SOURCES[tool]?.needsInternet && !setupHasInternet ? undefined : SOURCES[tool];
  const listed = isAlias(asked) ? await source?.releases?.(errand) : undefined;
  const range = rangeOf(asked, listed?.length ? listed : here, parts);
  const fitting = here.find(({ version }) => fits(version, range));
  if (fitting) return use(fitting.root);

  const kept = keptToolchains(keptIn, tool).find(({ version }) => fits(version, range));
  if (kept) return { ...use(kept.root), isFetched: true };

  const releases = listed ?? (await source?.releases?.(errand));
  const WANTED = releases
    ? newestFirst(releases)
        .find(({ version }) => fits(version, range))
        ?.version.join('.')
    : /^[\d.,<>=]+$/.exec(range.replace(/\.x$|\s/g, ''))?.[0];
  const fetched = source && WANTED ? await errand(source.get, { WANTED }) : undefined;
  const root = lastLine(fetched?.output ?? '');
  if (WANTED && fetched?.passed && within(root, fetched.folder)) {
    if (keptIn) await keepToolchain(keptIn, tool, WANTED, root).catch(() => undefined);
    return { ...use(root), isFetched: true };
  }

  const next = nearest(here, range);
  return { ...use(next?.root), shortfall: insteadOf(`${name} ${written}`, next?.version.join('.')) };
}

/** Rustup's programs stay on PATH, and a variable tells them which toolchain to run. */
async function chooseRust(written: string, { env, errand }: Means): Promise<Choice> {
  const asked = written.toLowerCase();
  const names = rustToolchains(env).map((path) => basename(path));
  const use = (name: string | undefined): Choice => (name ? { env: { RUSTUP_TOOLCHAIN: name } } : {});
  const channelOf = (name: string): string => /^[^-]+(-\d{4}-\d\d-\d\d)?/.exec(name)?.[0] ?? name;
  const named = names.find((name) => channelOf(name) === channelOf(asked));
  if (named) return use(named);

  const here: { name?: string; version: Version; isStable: boolean }[] = [];
  for (const name of names.length > 0 ? names : [undefined]) {
    const { passed, output } = await errand('rustc --version', name ? { RUSTUP_TOOLCHAIN: name } : {});
    const version = passed && versionIn(lastLine(output));
    if (version) here.push({ name, version, isStable: !/nightly|beta/.test(output) });
  }
  const alike = here.filter(({ isStable }) => isStable !== /^(nightly|beta)/.test(asked));
  const fitting = newestFirst(alike).find(({ version }) => asked === 'stable' || fits(version, asked));
  if (fitting) return use(fitting.name);
  const next = nearest(alike.length > 0 ? alike : here, asked);
  const used = next && next.version.join('.') + (next.isStable ? '' : ` (${channelOf(next.name ?? 'not stable')})`);
  return { ...use(next?.name), shortfall: insteadOf(`Rust ${written}`, used) };
}

export function chooseVersions(toolchains: Toolchains, means: Means): Promise<Choice[]> {
  const choices = ALL_TOOLS.flatMap((tool) => {
    const written = toolchains[tool]?.trim();
    if (!written) return [];
    return tool === 'rust' ? chooseRust(written, means) : choose(tool, written, means);
  });
  return Promise.all(choices);
}
