// Which of CI's tests the config's own checks do not run.
import { posix } from 'node:path';
import type { Skipped } from '../../change/terms.js';
import type { Recipes } from './calls.js';
import type { JobCommands } from './job-commands.js';
import { roleOfProgram } from './roles.js';

/** Options that choose which tests run. Others only change how they run or are reported. */
const CHOOSES =
  /^(-[kmepct]|--?(config|project|tags|features|all-features|workspace|all|package|filter|grep|lib|doc|test))$/;
const IS_PATH = /^[^-]*([/*]|^tests?$|\.\w+$)/;

/** A line that runs tests, without what makes no difference to which ones. */
function runOf(line: string, folder: string): { runner: string; paths: string[] } {
  const words = line.replace(/^(nyc|c8)( -\S+)* /, '').split(' ');
  const [program = '', ...args] = words.slice(/^(go|cargo)$/.test(words[0] ?? '') ? 1 : 0);
  const options = args.flatMap((word, at) => {
    const [name = '', value = args[at + 1]?.replace(/^-.*/, '')] = word.split('=');
    return CHOOSES.test(name) ? `${name}=${/all|lib|doc|workspace/.test(name) ? '' : (value ?? '')}` : [];
  });
  const paths = args.filter(
    (word, at) => IS_PATH.test(word) && word !== './...' && !/^-(?!-?(v|q|x|race)\w*$)[^=]*$/.test(args[at - 1] ?? ''),
  );
  return {
    runner: [folder, words[0], program, ...options.sort()].join(' '),
    paths: paths.map((path) => posix.join(path, '.').replace(/\/$/, '')),
  };
}

/** One entry for each test command that none of `commands` runs, and for each job of tests that cannot be read. */
export async function uncovered(
  jobs: readonly JobCommands[],
  commands: readonly string[],
  recipes: Recipes,
): Promise<Skipped[]> {
  const own = await recipes.linesOf(commands);
  const runs = own.map(({ line, folder }) => runOf(line, folder));
  const plain = (line: string): string => line.replace(/^(npm|pnpm|yarn) (run )?| --if-present/g, '');
  const isRun = (line: string, folder: string): boolean => {
    const { runner, paths } = runOf(line, folder);
    const covers = (run: (typeof runs)[number]): boolean =>
      run.paths.length === 0 || (paths.length > 0 && paths.every((path) => run.paths.includes(path)));
    return runs.some((run) => run.runner === runner && covers(run));
  };
  const said = new Set<string>();
  return jobs.flatMap(({ source, tests, skipped }) => {
    if (tests.length === 0) return /test/i.test(source.job ?? '') ? skipped.filter(({ what }) => !what) : [];
    return tests.flatMap(({ text, line, lines, folder }) => {
      const runners = lines.filter((each) => roleOfProgram(each) === 'test');
      const isCovered =
        own.some((each) => each.folder === folder && plain(each.line) === plain(line)) ||
        (runners.length > 0 && runners.every((each) => isRun(each, folder)));
      if (isCovered || said.has(folder + text)) return [];
      said.add(folder + text);
      return { source, what: text, reason: "is not among the config's checks" };
    });
  });
}
