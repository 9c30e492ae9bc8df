// What set-up and the checks run, once package scripts, Make targets and shell scripts have been followed.
import { posix } from 'node:path';
import type { Change } from '../change/change.js';
import type { Followed } from '../change/sides.js';
import { mayRunTests } from '../change/suites.js';
import type { Check, Terms } from '../change/terms.js';
import { lineOf, Recipes, scriptOf, targetsOf } from '../project/ci/calls.js';
import { callsWithFolders } from '../project/ci/script.js';
import type { Repository } from '../git/repository.js';
import { filesAt } from './terms.js';

/** A program with its arguments, and the folder that it starts in. */
interface Call {
  line: string;
  folder: string;
}

const INSTALLS = /^(npm (ci|i|install)|(pnpm|yarn|bun) (i|install))( |$)|^yarn( -|$)/;
const AFTER_INSTALL = ['preinstall', 'install', 'postinstall', 'prepare'];

/** The package scripts that run with a line, though it does not name them. */
function hooksOf(line: string): string[] {
  if (INSTALLS.test(line)) return AFTER_INSTALL;
  const script = scriptOf(line)?.name;
  return script && !/^(pre|post)/.test(script) ? [`pre${script}`, `post${script}`] : [];
}

/** CI's steps for bash are run as `bash -c`, with the step's script as one word. */
const callsWithin = (script: string, from = '.'): Call[] =>
  callsWithFolders(script).flatMap(({ words, folder }) => {
    const inner = /^(ba)?sh$/.test(words[0] ?? '') && words.at(-2) === '-c' ? words.at(-1) : undefined;
    const place = posix.join(from, folder);
    return inner ? callsWithin(inner, place) : { line: lineOf(words), folder: place };
  });

export async function callsOf(repository: Repository, commit: string, commands: readonly string[]): Promise<Call[]> {
  const recipes = new Recipes(await filesAt(repository, commit));
  const calls: Call[] = [];
  const seen = new Set<string>();
  const follow = async (line: string, folder: string): Promise<void> => {
    if (seen.has(`${folder}\0${line}`)) return;
    seen.add(`${folder}\0${line}`);
    calls.push({ line, folder });
    for (const next of [...(await recipes.behind(line, folder)), ...hooksOf(line).map((hook) => `npm run ${hook}`)])
      await follow(next, folder);
  };
  for (const { line, folder } of commands.flatMap((command) => callsWithin(command))) await follow(line, folder);
  return calls;
}

/** Each check with the programs that it comes down to, each after its folder. */
export const followed = (repository: Repository, commit: string, checks: readonly Check[]): Promise<Followed[]> =>
  Promise.all(
    checks.map(async (check) => {
      const calls = await callsOf(repository, commit, [check.command]);
      const last = calls.filter(({ line }) => !scriptOf(line) && !targetsOf(line));
      const runs = last.length > 0 ? last : [{ folder: '.', line: check.command }];
      return { ...check, runs: runs.map(({ folder, line }) => `${folder} ${line}`) };
    }),
  );

const INTERPRETER = /^(\.|source|(ba|da|z)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|go)$/;
const LOADS =
  /^(-[cfr]|--(require|import|loader|experimental-loader|preload|file|config(-file)?|rcfile|opts|(test-)?reporter|env-file|setup\w*))$/;

/** The words of a call that name what it runs, loads or is configured by. A file that it lints or compiles is not one. */
function steeringWords(line: string): string[] {
  const [program = '', ...args] = line.split(/[ =]/);
  const loaded = args.filter((_, at) => LOADS.test(args[at - 1] ?? ''));
  const script = args.find((arg) => !/^(-|run$)/.test(arg) && !loaded.includes(arg));
  return [program, ...loaded, ...(INTERPRETER.test(program) && script ? [script] : [])];
}

/** The files and package scripts that set-up and the checks that run tests name, on either side of a change. They count as test configuration. */
export async function namedByCommands(
  repository: Repository,
  { base, head, terms, baseTerms = terms }: Change,
): Promise<{ paths: Set<string>; scripts: Set<string> }> {
  const callsOn = (commit: string, { setup = '', checks }: Terms): Promise<Call[]> =>
    callsOf(repository, commit, [setup, ...mayRunTests(checks).map(({ command }) => command)]);
  const calls = (await Promise.all([callsOn(base, baseTerms), callsOn(head, terms)])).flat();
  return {
    paths: new Set(calls.flatMap(({ line, folder }) => steeringWords(line).map((word) => posix.join(folder, word)))),
    scripts: new Set(calls.flatMap(({ line }) => scriptOf(line)?.name ?? [])),
  };
}
