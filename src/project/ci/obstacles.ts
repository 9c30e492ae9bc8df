import { isAffectedLine } from '../../change/affected.js';
import { scriptOf, targetsOf } from './calls.js';

export const NEEDS_SERVICE = 'needs a service';
export const NEEDS_COMMITS = "needs the pull request's commits";
export const STAYS_RUNNING = 'stays running in the background';

const starts = (patterns: string): RegExp => new RegExp(`^(${patterns})(@\\S+)?( |$)`);

const BY_LINE: [string, RegExp][] = [
  [
    'needs system packages or root',
    starts('sudo|apt|apt-get|apk|yum|dnf|brew|choco|snap|dpkg|systemctl|service|sysctl'),
  ],
  ['needs Docker', starts('docker|docker-compose|podman|kind|minikube|cross|cibuildwheel')],
  [NEEDS_SERVICE, starts('redis-server|mongosh|mongod')],
  ['tries out a release', / publish (.* )?--dry-run/],
  [
    'publishes or deploys',
    starts(
      '(npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|jsr|lerna|changeset|vsce)( -\\S+| npm)* publish|twine upload|gem push|git (push|commit|tag)|semantic-release|release-it|goreleaser|pkg-pr-new|gh-pages|vercel|netlify|firebase|wrangler (deploy|publish|pages)|aws|gcloud|az|kubectl|helm|terraform|flyctl|ssh|scp|rsync|(\\./)?(mvn|gradle)w? .*(deploy|publish\\w*)',
    ),
  ],
  [
    'uploads a report',
    starts(
      '(\\./)?codecov\\w*|coveralls|goveralls|codacy\\S*|(\\./)?cc-test-reporter|sonar-scanner|chromatic|percy|codspeed',
    ),
  ],
  [
    'needs the internet',
    starts('curl|wget|gh|git (.* )?(clone|fetch|pull)(?= .*://)|git clone|pre-commit|prek|lychee|markdown-link-check'),
  ],
  [
    'asks an outside database',
    starts(
      '(npm|pnpm|yarn|yarn npm|bun|cargo) (audit|outdated|deny)|pip-audit|safety|govulncheck|snyk|(bin/)?bundler?-audit|audit-ci|make( \\S+)* linkcheck',
    ),
  ],
  [
    NEEDS_COMMITS,
    starts(
      'commitlint|changeset status|towncrier check|diff-cover|danger|git (.* )?(checkout|switch|merge|merge-base|rebase|reset)',
    ),
  ],
  ['needs another toolchain', /^cargo \+(?!stable)|^cargo .* (-Z|--target[ =](?!x86_64-unknown-linux-gnu))/],
  ['is a benchmark', starts('(cargo|vitest) bench(?! .*--no-run)|hyperfine')],
];

const BY_NAME: [string, RegExp][] = [
  ['publishes or deploys', /^(deploy|publish|release)\b(?!.*(check|dry))/],
  ['is a benchmark', /\b(bench|benchmarks?|fuzz)\b/],
];

/** Package managers and Go also start tools, by their name or their module's. */
const toolIn = (line: string): string =>
  line
    .replace(/^(pnpm|yarn|bun) (run )?(-\S+ )*/, '')
    .replace(/^go (?:tool |run (?:-\S+ )*[\w-]+\.\S*?\/)([\w-]+)(?:\/v\d+)?(?:@\S+)?(?= |$)/, '$1');

/** Why a command cannot be used here. `behind` are the lines of the package script or Make target that it names. */
export function obstacleOf(line: string, behind: readonly string[]): string | undefined {
  const name = scriptOf(line)?.name ?? targetsOf(line)?.join(' ') ?? '';
  const lines = [line, ...behind].flatMap((each) => [each, toolIn(each)]);
  const namesBranch = [line, ...behind].some((each) => /[ =[]origin\/\S/.test(each) && !isAffectedLine(each));
  return (
    BY_LINE.find(([, pattern]) => lines.some((each) => pattern.test(each)))?.[0] ??
    (namesBranch ? NEEDS_COMMITS : BY_NAME.find(([, pattern]) => pattern.test(name))?.[0])
  );
}

/** These come with the servers that the sandbox starts. */
export const CLIENT = starts(
  'psql|createdb|createuser|dropdb|pg_restore|mysql|mariadb|mysqladmin|redis-cli|valkey-cli',
);
export const WAITS = starts(
  'pg_isready|mysqladmin (.* )?ping|wait-on|(\\S*/)?wait-for(-it)?(\\.sh)?|nc (.* )?-\\w*z\\w*',
);

/** These repair files unless they are asked not to. Inside a script or a pipe, something else may judge what they say. */
export const REPAIRS =
  /^(go (mod tidy|fmt)|cargo fmt|black|isort|ruff format)(?!.* (--check|--check-only|-c|--?diff|--exit-non-zero-on-\w+)( |$))( |$)/;

export const rewrites = (lines: readonly string[]): boolean =>
  lines.some(
    (line) =>
      / --(fix|write)( |$)|^(gofmt|goimports|prettier) (.* )?-w /.test(line) &&
      !line.includes('--exit-non-zero-on-fix'),
  ) && !lines.some((line) => / --(no-fix|fix=false)( |$)/.test(line));

/** What a GitHub runner has, and most other machines too. */
const COMMON = starts(
  'sh|bash|git|make|cmake|ctest|gcc|cc|g\\+\\+|perl|node|npm|npx|yarn|pnpm|pnpx|python[\\d.]*|pip[\\dx.]*|go|gofmt|cargo|rustc|java|javac|jar|mvn|gradle|timeout|command|corepack',
);
const CARGO_OWN =
  /^cargo( \+\S+| -\S+)* (build|b|check|c|test|t|run|r|doc|fmt|clippy|fetch|update|install|package|metadata|clean|bench|rustc|rustdoc|generate-lockfile|xtask)( |$)/;
/** Tools that scripts call, but that the project's own manifests do not bring. */
const FROM_OUTSIDE = starts(
  'golangci-lint|staticcheck|gotestsum|richgo|goimports|deno|bun|shellcheck|actionlint|typos|protoc|buf|wasm-pack',
);

/** The programs that a command needs beyond the common ones. `program` is its very first word. */
export function toolsOf(program: string, lines: readonly string[]): string[] {
  const cargo = lines
    .filter((line) => line.startsWith('cargo ') && !CARGO_OWN.test(line))
    .map((line) => `cargo-${line.replace(/ [+-]\S+/g, '').split(' ')[1] ?? ''}`);
  const inner = lines.slice(1).flatMap((line) => FROM_OUTSIDE.exec(line)?.[1] ?? []);
  return [
    ...(COMMON.test(program) || CLIENT.test(program) || /[/$]/.test(program) ? [] : [program]),
    ...cargo,
    ...inner,
  ];
}

/** Secrets that only serve uploads, caches and registries. A command does its work without them. */
export const OPTIONAL_SECRET =
  /CODECOV|COVERALLS|CODACY|CC_TEST|QLTY|SONAR|TURBO_|NX_|GRADLE_|DEVELOCITY|BUILDKITE|DATADOG|^DD_|RECORD_KEY|^(NPM_(AUTH_)?|NODE_AUTH_|GITHUB_|GH_)TOKEN$/i;
