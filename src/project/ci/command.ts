import type { Source } from '../../change/terms.js';
import { chain, quote, runIn } from '../stacks/shell.js';
import type { Description } from './describe.js';
import type { Statement } from './script.js';

/** A command of a job, with all that it needs in order to run apart from that job. */
export interface CiCommand extends Description {
  source: Source;
  /** The main statement, as the workflow has it. */
  text: string;
  folder: string;
  env: Record<string, string>;
  pipefail: boolean;
  /** Earlier statements that set variables, then the main one. */
  statements: Statement[];
  /** Commands that must run just before it and just after it, since tracked files are put back between checks. */
  before: CiCommand[];
  after: CiCommand[];
  /** The programs that it expects of the machine, since CI has them from an action or from the runner's image. */
  brought: string[];
}

/** `npm test` and `npm run test` are one command, whatever the job's variables are. */
export const keyOf = ({ folder, text }: CiCommand): string =>
  `${folder} ${text.replace(/^(npm|pnpm|yarn) (run(-script)? )?/, '$1 ').replace(/ --if-present|["']/g, '')}`;

/** GitHub's variables that have a stand-in here. */
export const STAND_INS: Record<string, string> = {
  GITHUB_WORKSPACE: '"$PWD"',
  GITHUB_STEP_SUMMARY: '/dev/null',
  GITHUB_OUTPUT: '/dev/null',
  GITHUB_ENV: '/dev/null',
  RUNNER_TEMP: '/tmp',
  RUNNER_OS: 'Linux',
};

/**
 * Variables that the sandbox sets itself, that only choose colours, notices, caches, registries and toolchain versions,
 * or that belong to a tool which never runs here.
 */
const NOT_PASSED =
  /^(CI|HOME|TERM|GO(PATH|BIN|PROXY|CACHE|MODCACHE)|\w+_(HOME|CACHE_DIR|CACHE_FOLDER)|npm_config_(cache|loglevel|prefix)|UV_(SYSTEM_)?PYTHON|RUSTC_WRAPPER|(SCCACHE|TURBO|ACTIONS|CIBW|TWINE|HOMEBREW|CODECOV|COVERALLS)_\w+|PIP_\w+_VERSION_\w+|(FORCE|CARGO_TERM|PY|CLI)_?COLORS?|\w+_VERSION)$|^\d|\W/;

const mentions = (text: string, name: string): boolean => text.includes(`$${name}`) || text.includes(`\${${name}`);

/** The assignments that go before the command. */
export function variablesOf({ statements, env, role }: CiCommand): string {
  const script = statements.map(({ text }) => text).join('\n');
  const passed = (name: string): boolean =>
    mentions(script, name)
      ? !/^(HOME|CI)$/.test(name)
      : role !== 'prepare' && role !== 'confirm' && !NOT_PASSED.test(name);
  const own = Object.entries(env).filter(
    // Some workflows keep the versions of their actions in variables.
    ([name, text]) => passed(name) && !/^actions\/[\w-]+@/.test(text) && (name !== 'PATH' || text.endsWith(':$PATH')),
  );
  const standIns = Object.entries(STAND_INS).filter(([name]) => mentions(script, name));
  const value = (text: string): string =>
    text
      .split(/(\$GITHUB_WORKSPACE|\$PATH$)/)
      .map((part, at) => (at % 2 === 0 ? part && quote(part) : part === '$PATH' ? '"$PATH"' : '"$PWD"'))
      .join('');
  return [
    ...standIns.map((pair) => pair.join('=')),
    ...own.map(
      ([name, text]) => `${name}=${value(/^TOX_?ENV$/.test(name) ? text.replace(/^(py)?3\.?\d+/, 'py') : text)}`,
    ),
  ].join(' ');
}

function alone(command: CiCommand): string {
  const { statements, folder, pipefail } = command;
  const texts = statements.map(({ text }) => text);
  const script = texts.join('\n');
  const variables = variablesOf(command);
  const portable = statements.every((statement) => statement.portable);
  const body = portable ? texts.join(' && ') : `bash -e${pipefail ? 'o pipefail -' : ''}c ${quote(script)}`;
  if (!variables) return runIn(folder, body);
  const oneCall = folder === '.' && (!portable || !/[$&]/.test(body));
  return oneCall ? `${variables} ${body}` : `export ${variables} && ${runIn(folder, body)}`;
}

const partsOf = (command: CiCommand): string[] => [
  ...command.before.flatMap(partsOf),
  alone(command),
  ...command.after.flatMap(partsOf),
];

/** The command for `sh -ec` in the repository's root. */
export const written = (command: CiCommand): string => chain(partsOf(command));
