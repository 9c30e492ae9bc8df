import type { Source } from '../../change/terms.js';
import { quote, runIn } from '../stacks/shell.js';
import type { Language } from '../stacks/toolchain.js';
import type { Role } from './roles.js';
import type { Statement } from './script.js';

/** A command of a job, with all that it needs in order to run apart from that job. */
export interface CiCommand {
  role: Role;
  source: Source;
  /** The main statement, and the line of its main call. */
  text: string;
  line: string;
  /** The first word of each call. */
  programs: string[];
  language: Language | undefined;
  folder: string;
  env: Record<string, string>;
  pipefail: boolean;
  /** Earlier statements that set variables, then the main one. */
  statements: Statement[];
  /** Commands that must run just before it and just after it, since tracked files are put back between checks. */
  before: CiCommand[];
  after: CiCommand[];
}

/** GitHub's variables that have a stand-in here. */
export const STAND_INS: Record<string, string> = {
  GITHUB_WORKSPACE: '"$PWD"',
  GITHUB_STEP_SUMMARY: '/dev/null',
  GITHUB_OUTPUT: '/dev/null',
  GITHUB_ENV: '/dev/null',
  RUNNER_TEMP: '/tmp',
  RUNNER_OS: 'Linux',
};

/** Variables that the sandbox sets itself, or that only choose colours, caches and toolchain versions. */
const NOT_PASSED =
  /^(CI|HOME|PATH|TERM|UV_(SYSTEM_)?PYTHON|RUSTC_WRAPPER|SCCACHE_\w+|TURBO_\w+|ACTIONS_\w+|(FORCE|CARGO_TERM|PY|CLI)_?COLORS?|(NODE|PNPM|PYTHON|GO|JAVA|RUBY|RUST)\w*_VERSION)$|^\d|\W/;

const mentions = (text: string, name: string): boolean => text.includes(`$${name}`) || text.includes(`\${${name}`);

function alone({ statements, folder, env, pipefail }: CiCommand): string {
  const texts = statements.map(({ text }) => text);
  const script = texts.join('\n');
  const own = Object.entries(env).filter(
    ([name]) => !NOT_PASSED.test(name) || (name.endsWith('_VERSION') && mentions(script, name)),
  );
  const standIns = Object.entries(STAND_INS).filter(([name]) => mentions(script + own.join(), name));
  const value = (text: string): string =>
    text
      .split('$GITHUB_WORKSPACE')
      .map((part) => part && quote(part))
      .join('"$PWD"');
  const variables = [
    ...standIns.map((pair) => pair.join('=')),
    ...own.map(([name, text]) => `${name}=${value(text)}`),
  ].join(' ');
  const portable = statements.every((statement) => statement.portable);
  const body = portable ? texts.join(' && ') : `bash -e${pipefail ? 'o pipefail -' : ''}c ${quote(script)}`;
  if (!variables) return runIn(folder, body);
  const oneCall = folder === '.' && (!portable || !/[$&]/.test(body));
  return oneCall ? `${variables} ${body}` : `export ${variables} && ${runIn(folder, body)}`;
}

/** The commands that make up this one, each written for `sh -ec` in the repository's root. */
export const partsOf = (command: CiCommand): string[] => [
  ...command.before.flatMap(partsOf),
  alone(command),
  ...command.after.flatMap(partsOf),
];
