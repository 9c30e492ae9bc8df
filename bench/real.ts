// `npm run bench:replay -- --real`: real models get only a commit's description, and its hidden tests judge them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Config } from '../src/config/schema.js';
import { termsAt } from '../src/evidence/terms.js';
import { terminalRedactor } from '../src/hosts/cli/host.js';
import { cacheFolder } from '../src/hosts/cli/cache.js';
import { inFreshFolder } from '../src/hosts/folder.js';
import { withRunner } from '../src/hosts/one-off.js';
import { equipment } from '../src/hosts/wiring.js';
import { judgeFor } from './real-hidden.js';
import { Trial, WAYS } from './real-report.js';
import { solveBare, solveWithUs } from './real-ways.js';
import type { Commit } from './replay-commits.js';
import type { Project } from './replay-task.js';

export interface RealOptions {
  /** For all runs together, earlier ones included, and for each. */
  dollars: number;
  dollarsEach: number;
  agents?: string[];
  folder: string;
}

/** The results so far. They are saved after every change, so that the benchmark can be stopped and resumed. */
export class Results {
  readonly trials: Trial[];
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, 'real.json');
    this.trials = existsSync(this.file) ? Trial.array().parse(JSON.parse(readFileSync(this.file, 'utf8'))) : [];
  }

  get spent(): number {
    return this.trials.reduce((sum, { dollars }) => sum + dollars, 0);
  }

  save(): void {
    writeFileSync(this.file, JSON.stringify(this.trials, undefined, 1));
  }
}

/** Its message, without the trailers. A message that spells out the solution flatters every way alike. */
const descriptionOf = async ({ repository }: Project, { hash }: Commit): Promise<string> =>
  `Solve this problem in the repository:\n\n${await repository.text(['log', '-1', '--format=%B', hash])}`
    .replace(/^[\w-]+-by: .*$/gim, '')
    .trim();

/** Tries the ways that are still to do for one commit. Resolves to false once the cap allows no further run. */
export function tryCommit(project: Project, commit: Commit, results: Results, options: RealOptions): Promise<boolean> {
  const due = WAYS.filter(
    (way) =>
      !results.trials.some((trial) => trial.commit === commit.hash && trial.way === way && trial.solved !== undefined),
  );
  const mayGoOn = (): boolean => results.spent + options.dollarsEach <= options.dollars;
  if (due.length === 0 || !mayGoOn()) return Promise.resolve(due.length === 0);
  return inFreshFolder(tmpdir(), async (folder) => {
    const { repository } = project;
    const config = Config.parse({});
    const toolCache = cacheFolder();
    const place = {
      env: process.env,
      folder,
      hidden: [project.path],
      log: console.error,
      keys: 'environment' as const,
      toolCache,
    };
    const tools = equipment(config, place, terminalRedactor());
    const agents = options.agents ?? [...tools.roster.available.keys()];
    const missing =
      agents.length === 0
        ? tools.roster.whyNot()
        : agents.flatMap((name) => (tools.roster.available.has(name) ? [] : tools.roster.whyNot(name)))[0];
    if (missing) throw new Error(missing);

    const ground = { base: commit.parent, terms: await termsAt(repository, config, commit.parent) };
    const problem = {
      project,
      ground,
      agents,
      toolCache,
      dollars: options.dollarsEach,
      description: await descriptionOf(project, commit),
    };
    const machine = {
      ...tools,
      config,
      repository,
      code: { holdsFork: false },
      signal: new AbortController().signal,
      log: () => undefined,
    };
    return withRunner(machine, async (runner) => {
      const judge = await judgeFor(runner, ground, commit);
      if (!judge)
        console.error(
          `${commit.hash.slice(0, 8)} is left out: none of its tests fails on its parent and passes on it.`,
        );
      for (const way of judge ? due : []) {
        if (!mayGoOn()) return false;
        // If this run is killed, nobody knows what it spent, so the most that it could have stays on the bill.
        const trial: Trial = {
          project: basename(project.path),
          commit: commit.hash,
          way,
          dollars: options.dollarsEach,
          minutes: 0,
        };
        await mkdir(options.folder, { recursive: true });
        results.trials.push(trial);
        results.save();
        const began = Date.now();
        const { head, dollars, proven } = await (way === 'bare'
          ? solveBare(runner, problem)
          : solveWithUs(problem, way === 'rivals', await mkdtemp(join(folder, way))));
        Object.assign(trial, { dollars, proven, minutes: (Date.now() - began) / 60_000 });
        results.save();
        trial.solved = head !== undefined && (await judge?.(head));
        results.save();
        console.error(
          `${commit.hash.slice(0, 8)} ${way}: ${trial.solved ? 'solved' : 'not solved'}, $${dollars.toFixed(2)}`,
        );
      }
      return true;
    });
  });
}
