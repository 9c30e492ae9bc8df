/** Words that `sh` handles itself, so that PATH need not hold them. */
const SHELL_WORDS = new Set(
  'alias case cd command echo eval exec exit export false for if printf read set source test time trap true type ulimit umask unset until while'.split(
    ' ',
  ),
);

const TOOLCHAINS = new Set('npm pnpm yarn bun uv poetry go cargo mvn gradle bundle make'.split(' '));
const COMES_WITH: Record<string, string> = {
  npx: 'npm',
  bunx: 'bun',
  uvx: 'uv',
  './mvnw': 'java',
  './gradlew': 'java',
  python3: 'python3',
  java: 'java',
};

export function leadingProgram(command: string): string | undefined {
  const word = /^\w[\w.+-]*(?=\s|;|&|$)(?!\s*\(|.*\|\|)/.exec(command)?.[0];
  return word && !SHELL_WORDS.has(word) ? word : undefined;
}

/** Other programs than toolchains are not required up front, as set-up may install them. */
export const isToolchain = (program: string | undefined): program is string => TOOLCHAINS.has(program ?? '');

export const toolchainOf = (program: string): string | undefined =>
  isToolchain(program) ? program : COMES_WITH[program];

/** Whether the set-up installs this program itself, from npm or with pip. */
export function installs(setup: string, program: string): boolean {
  const name = program === 'yarn' ? '(yarn|@yarnpkg/cli-dist)' : program;
  return (
    program !== 'npm' &&
    new RegExp(`(--global --prefix \\S+|pip[\\d.]* install)( [^&\\s]+)* ["']?${name}(?![\\w/.-])`).test(setup)
  );
}
