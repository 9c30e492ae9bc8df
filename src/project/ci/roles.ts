import type { Language } from '../stacks/toolchain.js';
import { scriptOf, targetsOf } from './calls.js';

/**
 * What a command is for. 'prepare' serves the next command, as `cp .env.example .env` does. 'confirm' judges what the
 * one before it left behind, as `git diff --exit-code` does. 'database' fills a server for the tests after it.
 * 'noise' makes no difference here.
 */
export type Role =
  'install' | 'test' | 'build' | 'types' | 'lint' | 'other' | 'database' | 'confirm' | 'prepare' | 'noise';

/** If a statement has several roles, the first of these counts. */
export const ROLES: Role[] = ['test', 'build', 'types', 'lint', 'install', 'other', 'confirm', 'prepare', 'noise'];

const any = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})( |$)`);

const NOISE = any(
  'echo|printf|ls|pwd|cat|tree|which|command -v|whoami|date|uname|nproc|df|du|free|env|printenv|sleep|wait|true|:|tee|head|tail|sort|wc|tr|cut|awk|jq(?!.* (-e|--exit-status) )|find(?!.* -exec (?!rm|chmod|cat|ls|printf|echo))|dirname|readlink|realpath|mktemp|seq|uniq|(sha256sum|shasum)(?!.* (-c|--check))|basename|cd|set|export|read',
  '\\S+( \\S+)? --version$|(node|npm|pnpm|yarn|bun|ruby|bundle|go|javac?|python3?|cargo|mvn|gradle) (-[vV]|-?version)$',
  'npm (i|install)( -\\S+)* npm(@\\S+)?( -\\S+)*$',
  'corepack|nvm|rustup|rustc -\\w+|go (env|list)|cargo metadata|git (config|log|show|branch|rev-parse|submodule|lfs|remote|ls-files)|git fetch(?!.*://)',
  '(npm|pnpm|yarn|bun) (ls|list|why|cache|store|info|view|get|bin|config|set version)',
  '(pip3?|uv pip) (list|freeze|show|cache|debug)|uv (python|cache|tree)|poetry (env|show|self)|cargo tree|gem (update|install bundler)',
  'coverage (xml|html|json|lcov|combine)|(nyc|c8) report|go tool cover',
);

/** Commands that install the dependencies which a folder's manifest names. */
export const PROJECT_INSTALL = new RegExp(
  '^((npm|pnpm|yarn|bun)( (--(prefix|dir|cwd|filter)|-C) \\S+| -\\S+)* (ci|clean-install|install|i)|yarn|uv sync|poetry (install|sync)|(pdm|pipenv) (install|sync)|bundle( install)?|go mod download|cargo fetch)' +
    '( (--(prefix|dir|cwd|filter|omit|include|loglevel|network-timeout|group|extra|extras|with|without|only|python|jobs|retry|mode)|-[CEwj]) \\S+| (?!-g\\b|--global)-\\S+)*$',
);

const INSTALL = any(
  '(npm|pnpm|yarn|bun)( -\\S+)* (ci|install|i|add|global add|rm|remove|uninstall|update|rebuild)',
  '(pip[\\d.]*|uv pip) (install|uninstall|sync)|pip-sync|(pipx|uv tool) install|uv (sync|venv|add)|venv|virtualenv|poetry (install|config|add)',
  'go (install \\S+@\\S+|get)|cargo (install|update|generate-lockfile)|gem install|bundle (install|config|update)|ensurepip',
  'composer (install|update)|dotnet( tool)? restore|mix (deps\\.get|local\\.\\w+)|(dart|flutter) pub get|deno install|cabal update',
  '((pnpm|yarn|bun) )?(playwright install|cypress install|lerna bootstrap)',
);

const BY_PROGRAM: [Role, RegExp][] = [
  ['other', any('cargo run|coverage report|(nyc|c8) check-coverage')],
  ['test', any('(nx affected|turbo) (.*[ =,])?(?<!--filter[ =])test(,\\S+)?')],
  ['confirm', any('git (diff|diff-index|diff-files|status|add)|test|\\[|exit|false|diff|cmp|grep|jq|sha256sum|shasum')],
  ['prepare', any('mkdir|cp|mv|rm|ln|touch|chmod|sed|tar|unzip|git init')],
  ['types', any('(vue-)?tsc .*--noEmit|tsd|attw|mypy|(based)?pyright|ty check|svelte-check|cargo check|flow')],
  [
    'lint',
    any(
      'eslint|prettier|biome|oxlint|oxfmt|xo|standard|stylelint|knip|publint|dprint|ruff|flake8|pycodestyle|pyflakes|pylint|black|isort|codespell|rubocop|standardrb|gofmt|goimports|staticcheck|golangci-lint|shellcheck|go (vet|fmt|mod (tidy|verify))|cargo (fmt|clippy)',
    ),
  ],
  [
    'test',
    any(
      'jest|vitest|mocha|ava|tap|tape|uvu|borp|jasmine|karma|nyc|c8|pytest|py\\.test|unittest|coverage run|rspec|ctest|phpunit|gotestsum|bats',
      '(go|cargo|bun|deno|playwright|dotnet|mix|hatch|swift) test|cargo nextest|(node|tsx)( \\S+)* --test|rake$|tox( run)?( -[^e]\\S*)*$|nox$',
    ),
  ],
  [
    'build',
    any(
      '(vue-)?tsc|tsup|tsdown|rollup|webpack|esbuild|unbuild|babel|cmake|go build|cargo build|\\./configure|build|go generate',
    ),
  ],
];

const BY_NAME: [Role, RegExp][] = [
  ['types', /\b(type-?checks?|types?|typing|typings|tsc|tsd|mypy|pyright)\b/i],
  [
    'lint',
    /lint|\b(format|(go|rust)?fmt|prettier|style|(go)?vet|clippy|spell\w*|rubocop|spotless\w*|checkstyle\w*)\b/i,
  ],
  ['build', /^(build|compile)\b/i],
  ['test', /\b(tests?|specs?|unit|unittest|pytest|runtests|cov|cover|coverage|e2e|(?<!\.)py[\d.]*(?= |$))\b/i],
  ['build', /\b(build|compile|bundle|generate|codegen|prepare|prepack|assemble|dist)\b/i],
];

const first = (rules: [Role, RegExp][], text: string): Role | undefined =>
  rules.find(([, pattern]) => pattern.test(text))?.[0];

export const roleOfName = (name: string): Role | undefined => first(BY_NAME, name.replaceAll('_', '-'));

/** Maven and Gradle test as part of most goals. */
function roleOfJava(line: string): Role | undefined {
  if (!/^(\.\/)?(mvn|gradle)w?( |$)/.test(line)) return undefined;
  if (/ (dependency:\S+|dependencies)( |$)/.test(line)) return 'install';
  // With no goal, the project's file names one.
  if (/^\S+( -\S+)*$/.test(line)) return undefined;
  const tests = / (\S*:)?(test|verify|package|install|check|build)( |$)/.test(line);
  if (!tests && /lint|spotless|checkstyle|detekt|format/i.test(line)) return 'lint';
  if (!tests) return / \S*Test( |$)/.test(line) ? 'test' : 'build';
  return /skipTests(?!=false)|test\.skip(?!=false)|-x (test|check)/.test(line) ? 'build' : 'test';
}

export function roleOfProgram(line: string): Role | undefined {
  if (/^(cargo|go) test .*(--no-run|-c)( |$)/.test(line)) return 'build';
  return first(BY_PROGRAM, line.replace(/^cargo \+\S+/, 'cargo')) ?? roleOfJava(line);
}

/** `behind` are the lines of the package script, Make target or script file that the line names. */
export function roleOf(line: string, behind: readonly string[] = []): Role {
  if (NOISE.test(line)) return 'noise';
  if (PROJECT_INSTALL.test(line) || INSTALL.test(line)) return 'install';
  const name = scriptOf(line)?.name ?? targetsOf(line)?.join(' ');
  const words = name ?? line.replace(/ -\S*/g, '').split(' ').slice(0, 4).join(' ');
  const inner = behind.map((each) => roleOf(each));
  // A script named `check` may well run the compiler, but nothing needs what that writes.
  const roles = ROLES.slice(0, 5).filter((role) => inner.includes(role));
  const strongest = roles[0] === 'build' && /check|verify|validate/.test(words) ? (roles[1] ?? 'types') : roles[0];
  if (strongest === 'install' && (roleOfName(words) === undefined || /\b(install|deps|setup)\b/.test(words)))
    return 'install';
  if (!strongest && /^(\S*sh )?\S*\/(install|setup|bootstrap)[\w-]*(\.sh)?$/.test(line)) return 'install';
  if (name === undefined) return roleOfProgram(line) ?? roleOfName(words) ?? strongest ?? 'other';
  if (/cov/.test(name) && behind.length > 0 && inner.every((role) => role === 'noise')) return 'noise';
  // `pnpm vitest` names a program if there is no such script. `pnpm -r test` never names the shell's `test`.
  const program =
    behind.length === 0 && scriptOf(line) && name !== 'test'
      ? roleOfProgram(line.slice(line.indexOf(` ${name}`) + 1))
      : undefined;
  return program ?? roleOfName(name) ?? strongest ?? (name ? 'other' : 'build');
}

const LANGUAGES: [Language, RegExp][] = [
  ['node', any('npm|npx|pnpm|pnpx|yarn|bun|bunx|node|corepack')],
  [
    'python',
    any('python[\\d.]*|pip[\\dx.]*|uvx?|poetry|pdm|pipenv|hatch|tox|nox|pytest|coverage|ruff|mypy|flake8|black'),
  ],
  ['go', any('go|gofmt|gotestsum')],
  ['rust', any('cargo|rustc')],
  ['java', any('(\\./)?(mvn|gradle)w?|java')],
  ['ruby', any('bundle|ruby|gem|rake|rspec|bin/rails')],
];

export const languageOf = (program: string): Language | undefined =>
  LANGUAGES.find(([, pattern]) => pattern.test(program))?.[0];
