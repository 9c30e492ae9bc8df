import { matcher } from './paths.js';

/** One entry of a diff. A rename has `from`, and is no deletion. */
export interface PathChange {
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  path: string;
  from?: string;
}

export const pathsOf = (changes: readonly PathChange[]): string[] =>
  changes.flatMap(({ path, from }) => (from ? [from, path] : [path]));

export const JOURNALS_FOLDER = '.ai-al-gaib';
export const JOURNAL_COPIES = `${JOURNALS_FOLDER}/contexts`;
export const JOURNAL_ATTRIBUTES = `${JOURNALS_FOLDER}/.gitattributes`;

export const isJournal = matcher([JOURNAL_COPIES, JOURNAL_ATTRIBUTES]);

export const isWorkflow = matcher(['.github/workflows']);

/** A workflow that GitHub runs, or one that `stage: verify` has replaced. */
export const WORKFLOW = /^\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml$/;

/** Files that steer CI, this Action, an agent, a review or git itself. Some file systems ignore letter case. */
export const PROTECTED = [
  '.github/{workflows,actions}/**',
  '.github/ai-al-gaib.{yml,yaml}',
  `${JOURNALS_FOLDER}/**`,
  '**/{.claude,.codex,.gemini,.opencode,.agents}/**',
  `{.github,.github/workflows,.github/actions,${JOURNALS_FOLDER},.claude,.codex,.gemini,.opencode,.agents}`,
  '**/{.mcp.json,opencode.json,opencode.jsonc,CLAUDE.md,CLAUDE.local.md,AGENTS.md,AGENTS.override.md,GEMINI.md}',
  '**/{CODEOWNERS,.gitattributes,.gitmodules}',
];

export const isManifest = matcher(
  [
    '{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,pnpm-workspace.yaml,yarn.lock,bun.lock,bun.lockb}',
    '{bunfig.toml,.npmrc,.yarnrc,.yarnrc.yml,deno.json,deno.lock}',
    '{pyproject.toml,uv.lock,poetry.lock,poetry.toml,pdm.lock,Pipfile,Pipfile.lock,setup.py,setup.cfg,*requirements*.txt,requirements/*.txt}',
    '{go.mod,go.sum,go.work,Cargo.toml,Cargo.lock,Gemfile,Gemfile.lock,*.gemspec,composer.json,composer.lock}',
    '{pom.xml,build.gradle,build.gradle.kts,settings.gradle,settings.gradle.kts,gradle-wrapper.properties,maven-wrapper.properties,libs.versions.toml,gradle.lockfile,*.csproj,mix.exs,mix.lock}',
  ].map((names) => `**/${names}`),
);

export const isLockfile = (path: string): boolean =>
  /(^|\/)([^/]+\.lock[b]?|[^/]+-lock\.(json|yaml)|npm-shrinkwrap\.json|go\.sum|gradle\.lockfile)$/.test(path);
