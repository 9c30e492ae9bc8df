import { PULL_BASE } from '../../change/affected.js';
import { GEMS_IN_HOME, TOOLS } from '../stacks/toolchain.js';
import { lineOf } from './calls.js';
import type { Call } from './script.js';

export const BARE_TOX = /^tox( run)?( -[^e]\S*)*$/;
const PIP_INSTALL = /\bpip[\d.]* install\b/;

const REWRITES: [applies: RegExp, from: RegExp, to: string][] = [
  // Global installs go into the home folder.
  [/^npm /, / -([a-z]*)g([a-z]*)(?<! -g)(?= |$)/, ' -g -$1$2'],
  [/^npm /, / (-g|--global|--location=global)(?= |$)/, ` --global --prefix ${TOOLS}`],
  [
    /^(yarn|pnpm|bun) /,
    /^(yarn global add|(pnpm|bun) (add|install|i) (-g|--global))/,
    `npm install --global --prefix ${TOOLS}`,
  ],
  [/^go install \S+@/, /^/, `GOBIN=${TOOLS}/bin `],
  [/^cargo install /, /^cargo install/, `cargo install --root ${TOOLS}`],
  [/^gem install /, /^gem install/, `gem install --user-install --bindir ${TOOLS}/bin`],
  [/^bundle( install| -|$)/, /^/, `${GEMS_IN_HOME} && `],
  [/pipx install /, /^(python3? -m )?pipx install/, 'pip install'],
  [PIP_INSTALL, / --(user|break-system-packages)(?= |$)/g, ''],
  [/^uv pip /, / --system(?= |$)/, ` --python ${TOOLS}/bin/python`],
  // Set-up is reused while the code changes, so the project must be linked and not copied.
  [PIP_INSTALL, /(?<! -e| --editable) (["']?\.\/?(\[[^\]]*\])?["']?)(?= |$)/, ' -e $1'],
  // The machine's own version of Python stands in for the matrix's.
  [/^(uv|uvx) /, / (--python[ =]|-p )["']?((python|pypy)?3[\d.]*|\$\(cat [^)]*\))["']?(?= |$)/, ''],
  [/^tox /, /( -e ?["']?)(py)?3\.?\d+\b/, '$1py'],
  // Its other formats name no single tests.
  [/^gotestsum /, / (--format|-f)[ =][\w-]+/, ''],
  [/playwright install/, / --with-deps/, ''],
  // A check may run twice in one folder.
  [/^mkdir (?!-p)/, /^mkdir/, 'mkdir -p'],
];

const BASE =
  /«github\.(base_ref|event\.(pull_request\.base\.(ref|sha)|repository\.default_branch))[\w.]*»|\$\{GITHUB_BASE_REF(:-[\w/-]*)?\}|\$GITHUB_BASE_REF\b/g;
const HEAD = /«github\.(sha|event\.pull_request\.head\.sha)[\w.]*»|\$\{GITHUB_SHA\}|\$GITHUB_SHA\b/g;

/** For a command that picks what is affected: the text with our names for the two commits, in place of GitHub's. */
export const withOurCommits = (text: string): string => text.replace(BASE, PULL_BASE).replace(HEAD, 'HEAD');

/** The call as it must be written to do the same in the sandbox. A bare `tox` gets `environments`, if there are any. */
export function madeLocal({ text, words }: Call, environments: string | undefined): string {
  const line = lineOf(words);
  return REWRITES.reduce(
    (local, [applies, from, to]) =>
      applies.test(local) || (line.startsWith('tox') && applies.test(line)) ? local.replace(from, to) : local,
    environments && BARE_TOX.test(line) ? `${text} -e ${environments}` : text,
  );
}
