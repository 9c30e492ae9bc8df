// Programs that CI's machine has without any command installing them: from a set-up action, or from the runner's image.
import { nameOf } from './actions.js';
import type { CiStep } from './steps.js';

/** The programs of a language that we detect no commands for, and the file that marks a project in it. */
const LANGUAGES: [programs: RegExp, action: RegExp, manifest: RegExp][] = [
  [/^(php|composer|phpunit)$/, /setup-php/, /^composer\.json$/],
  [/^dotnet$/, /setup-dotnet/, /^[^/]+\.(slnx?|[cf]sproj)$/],
  [/^(mix|elixir|rebar3)$/, /setup-(beam|elixir)/, /^(mix\.exs|rebar\.config)$/],
  [/^(dart|flutter)$/, /setup-dart|flutter-action/, /^pubspec\.yaml$/],
  [/^swift$/, /setup-swift/, /^Package\.swift$/],
  [/^lein$/, /setup-clojure/, /^project\.clj$/],
  [/^dub$/, /setup-dlang/, /^dub\.(json|sdl)$/],
  [/^(crystal|shards)$/, /install-crystal/, /^shard\.yml$/],
  [/^sbt$/, /setup-(sbt|scala)/, /^build\.sbt$/],
  [/^(cabal|stack|ghc)$/, /haskell.*setup|setup-haskell/, /^[^/]+\.cabal$/],
];

/** On GitHub's Ubuntu image, and not on most other machines. */
const ON_RUNNER =
  /^(php|composer|phpunit|dotnet|swift|cabal|stack|ghc|ant|kotlinc|julia|bazel|bazelisk|ninja|clang(\+\+|-format|-tidy)?|gfortran|auto(re)?conf|automake|pwsh|shellcheck|yamllint)$/;

const SETS_UP = /setup|install|^[^/]+\/[^/]+-action$/;

/** The step whose action installs the program, going by the action's name and inputs. */
export function actionFor(program: string, steps: readonly CiStep[]): CiStep | undefined {
  const [, action] = LANGUAGES.find(([programs]) => programs.test(program)) ?? [];
  const names = ({ uses, with: given }: CiStep): boolean =>
    /setup|install/.test(uses) &&
    `-${[uses.replace(/^[^/]*/, ''), given.tool, given.tools, given.crate].join('-').replace(/\W+/g, '-')}-`.includes(
      `-${program}-`,
    );
  return steps.find((step) => SETS_UP.test(nameOf(step)) && (action?.test(step.uses) ?? names(step)));
}

export const isOnRunner = (program: string): boolean => ON_RUNNER.test(program);

/** Whether the project is written in the language that the program belongs to. */
export const isOwnLanguage = (program: string, files: readonly string[]): boolean =>
  LANGUAGES.some(([programs, , manifest]) => programs.test(program) && files.some((path) => manifest.test(path)));
