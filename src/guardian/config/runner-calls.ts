import picomatch from 'picomatch';
import {
  FILTERS_BY_WORD,
  INSTALLS,
  LIMIT,
  LIMIT_WITH_VALUE,
  RUNNER,
  SETTINGS,
  STAYS_IN_FOLDER,
  TAKES_VALUE,
} from './known.js';

/** One call of a test runner in a shell command. */
export interface RunnerCall {
  runner: string;
  /** The runner with its arguments, however those are quoted. */
  key: string;
  /** It may be no runner at all. */
  isUnknown?: true;
  /** The options that leave tests out or let failures pass, each with its value. */
  limits: string[];
  /** The test files or folders that it is given. Empty means all tests. */
  paths: string[];
  threshold?: number;
  cannotFail: boolean;
}

const RUNS_NO_TESTS = /^(echo|printf|true|:|#|rm|cp|mkdir|cd|cat|export)(\s|$)/;
const THRESHOLD = /--(?:cov-fail-under|fail-under(?:-lines)?|lines|test-coverage-lines)[= ](\d+)/;

export function optionsOf(text: string, runner: string): Pick<RunnerCall, 'limits' | 'paths' | 'threshold'> {
  const words = (
    text.replace('-exit-code ', '-exit-code=').match(/(?:"[^"]*"|'[^']*'|\$\{\{.{0,80}?\}\}|[^\s"'])+/g) ?? []
  ).map((word) => word.replace(/["'\\]/g, ''));
  const [limits, paths]: [string[], string[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [name = '', value] = word.split(/=(.*)/);
    const isOwn = SETTINGS.map(({ isLimit }) => isLimit?.(runner, name)).find((answer) => answer !== undefined);
    if (LIMIT.test(word)) limits.push(word);
    else if (isOwn ?? LIMIT_WITH_VALUE.test(name)) limits.push(`${name} ${value ?? words[++at] ?? ''}`);
    else if (TAKES_VALUE.test(word) || word.endsWith('>')) at++;
    else if (
      /^(?![-$>{\d]|\w+=|(run|watch|discover|start)$)./.test(word) &&
      (/[/.*]|^(tests?|spec)$/.test(word) || FILTERS_BY_WORD.test(runner))
    )
      paths.push(word.replace(/^\.\/|\/$/g, '').replace(/\.\.\.$/, '**'));
  }
  const threshold = THRESHOLD.exec(text)?.[1];
  return {
    limits,
    paths: paths.includes('**') || (paths.join() === '.' && !STAYS_IN_FOLDER.test(runner)) ? [] : paths,
    threshold: threshold ? Number(threshold) : undefined,
  };
}

/** The runner calls in a script. `scriptOf` gives the text of the script that a command starts, if it is known. */
export function runnerCallsOf(
  script: string,
  scriptOf: (command: string) => string | undefined,
  stopsAtFailure: boolean,
  depth = 0,
): RunnerCall[] {
  const rows = script.replace(/\\\n/g, ' ').split('\n', 500);
  const withoutComment = (row: string): string => row.replace(/(^|\s)#.*/, '').trim();
  const lines = rows.map((row) => withoutComment(row.slice(0, 1000))).filter(Boolean);
  const parts = lines.join('\n').match(/(?:"[^"\n]*"|'[^'\n]*'|>&|[^&|;\n])+|&&|\|\||[&|;\n]/g) ?? [];
  const calls: RunnerCall[] = [];
  let isLenient = false;
  for (const [at, part] of parts.slice(0, 200).entries()) {
    const command = part.trim().replace(/^[@(]+|\)$/g, '');
    if (
      command === 'exit 0' &&
      !/^(\|\||&&)$/.test(parts[at - 1] ?? '') &&
      !lines.some((line) => /^(if|case) /.test(line))
    )
      break;
    if (command === 'set +e') isLenient = !/\$\?|set -e/.test(script.slice(script.indexOf('set +e')));
    if (RUNS_NO_TESTS.test(command) || INSTALLS.test(command)) continue;
    const rest = parts.slice(at + 1).join('');
    const [sameLine = ''] = rest.split('\n');
    const before = parts.slice(Math.max(0, at - 2), at).join('');
    const cannotFail =
      isLenient ||
      command.startsWith('-') ||
      /\|\|(?!.*(exit [^0]|false|exit$|\$\?|=1))/.test(sameLine) ||
      (!stopsAtFailure &&
        /^(;(?!.*\$\?)|\|(?!\|)\s*(cat|tee|true|tail|head)|&$)/.test(sameLine) &&
        !/^;.*(test|spec)/.test(sameLine)) ||
      /^;\s*(exit 0|true)/.test(sameLine) ||
      /^(true|:|exit 0)\s*\|\|$/.test(before.trim());
    const inner = depth < 3 ? scriptOf(command) : undefined;
    const found = RUNNER.exec(command.replace(/^-/, ''));
    if (inner !== undefined) {
      const extra = / -- (.*)/.exec(command)?.[1] ?? '';
      for (const call of runnerCallsOf(`${inner} ${extra}`, scriptOf, stopsAtFailure, depth + 1))
        calls.push({ ...call, cannotFail: call.cannotFail || cannotFail });
    } else if (found) {
      const runner = found[1] ?? '';
      const options = optionsOf(command.replace(/^-/, '').slice(found.index + found[0].length), runner);
      const key = command
        .replace(/^-/, '')
        .slice(found.index)
        .replace(/^\/|[\s_"'\\]/g, '');
      calls.push({ runner, key, ...options, threshold: Number(THRESHOLD.exec(command)?.[1]) || undefined, cannotFail });
    } else if (/^[\w./-]/.test(command))
      calls.push({ runner: '', key: command, isUnknown: true, limits: [], paths: [], cannotFail });
    if (calls.length > 300) break;
  }
  return calls;
}

/** Whether the path or glob `wide` matches everything that `narrow` does, going by one sample path. */
export function takesIn(wide: string, narrow: string): boolean {
  const plain = (glob: string): string => glob.replace(/^(<rootDir>|\.)\/|\/$/g, '');
  const [outer, inner] = [plain(wide), plain(narrow)];
  if (outer === inner || inner.startsWith(`${outer}/`) || /^(\.|<rootDir>|)$/.test(outer)) return true;
  // A long glob, or one with many stars or a range, could take very long to match.
  if (outer.length > 200 || inner.length > 200 || outer.split('*').length > 8 || /\{.*\.\./.test(outer)) return false;
  const sample = inner
    .replace(/\*\*/g, 'a/b')
    .replace(/\*/g, 'a')
    .replace(/[?@+]?[{(]([^,|})]*)[^})]*[})]/g, '$1')
    .replace(/\[(.)[^\]]*\]/g, '$1');
  return picomatch.isMatch(sample, outer, { dot: true }) || (!/[.*]/.test(inner) && outer.startsWith(`${inner}/**`));
}
