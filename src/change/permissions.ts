import type { Need } from '../task/facts.js';
import type { Grant, State, Work } from '../task/state.js';
import { matcher } from './paths.js';

/** One entry of a diff. A rename has `from`, and is no deletion. */
export interface PathChange {
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  path: string;
  from?: string;
}

export const RISK: Record<Need['kind'], 'low' | 'medium' | 'high'> = {
  'change-tests': 'low',
  'many-files': 'medium',
  delete: 'medium',
  install: 'medium',
  'weaken-tests': 'high',
  protected: 'high',
};

export const JOURNALS_FOLDER = '.ai-al-gaib';

export const JOURNAL_COPIES = `${JOURNALS_FOLDER}/contexts`;
export const JOURNAL_ATTRIBUTES = `${JOURNALS_FOLDER}/.gitattributes`;
export const isJournal = matcher([JOURNAL_COPIES, JOURNAL_ATTRIBUTES]);

export const isWorkflow = matcher(['.github/workflows']);

/** Files that steer CI, this Action, an agent, a review or git itself. Some file systems ignore letter case. */
const PROTECTED = [
  '.github/{workflows,actions}/**',
  '.github/ai-al-gaib.{yml,yaml}',
  `${JOURNALS_FOLDER}/**`,
  '**/{.claude,.codex,.gemini,.agents}/**',
  `{.github,.github/workflows,.github/actions,${JOURNALS_FOLDER},.claude,.codex,.gemini,.agents}`,
  '**/{.mcp.json,CLAUDE.md,CLAUDE.local.md,AGENTS.md,AGENTS.override.md,GEMINI.md}',
  '**/{CODEOWNERS,.gitattributes,.gitmodules}',
];

export const isManifest = matcher(
  [
    '{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,pnpm-workspace.yaml,yarn.lock,bun.lock,bun.lockb}',
    '{.npmrc,.yarnrc,.yarnrc.yml,deno.json,deno.lock}',
    '{pyproject.toml,uv.lock,poetry.lock,Pipfile,Pipfile.lock,setup.py,setup.cfg,*requirements*.txt,requirements/*.txt}',
    '{go.mod,go.sum,go.work,Cargo.toml,Cargo.lock,Gemfile,Gemfile.lock,*.gemspec,composer.json,composer.lock}',
    '{pom.xml,build.gradle,build.gradle.kts,libs.versions.toml,gradle.lockfile,*.csproj,mix.exs,mix.lock}',
  ].map((names) => `**/${names}`),
);

export const pathsOf = (changes: readonly PathChange[]): string[] =>
  changes.flatMap(({ path, from }) => (from ? [from, path] : [path]));

/** The permissions that a diff takes, granted or not. `maxFiles` counts the files of the whole task. */
export function needsOf(changes: readonly PathChange[], work: Work): Need[] {
  const { write, protect, maxFiles } = work.terms.policy;
  // Apart, so that a `!` pattern in the config cannot lift a default.
  const guards = [matcher(PROTECTED, { nocase: true }), matcher(protect, { nocase: true })];
  const isProtected = (path: string): boolean => guards.some((covers) => covers(path));
  const mayWrite = matcher(write);
  const paths = pathsOf(changes);
  const earlier = [...work.subtasks.values()].flatMap(({ done }) => done?.files ?? []);
  const touched = changes.map(({ path }) => path);
  const needs: Need[] = [
    { kind: 'delete', paths: pathsOf(changes.filter(({ status }) => status === 'deleted')) },
    { kind: 'install', paths: paths.filter(isManifest) },
    { kind: 'protected', paths: paths.filter((path) => isProtected(path) || !mayWrite(path)) },
    { kind: 'many-files', paths: new Set([...earlier, ...touched]).size > maxFiles ? touched : [] },
  ];
  return needs.filter((need) => need.paths.length > 0);
}

function coverOf({ kind, paths, exact }: Grant): (path: string) => boolean {
  // Once the task may be large, each further subtask need not ask again.
  if (kind === 'many-files') return () => true;
  const listed = new Set(paths);
  return exact ? (path) => listed.has(path) : matcher(paths);
}

/** Splits `needs` into what nobody granted, and the people whose grants cover the rest. */
export function missingGrants(
  needs: readonly Need[],
  grants: readonly Grant[],
): { missing: Need[]; allowedBy: string[] } {
  const allowedBy = new Set<string>();
  const missing = needs.flatMap(({ kind, paths }) => {
    // Leave to weaken a test includes leave to change it.
    const fitting = grants
      .filter((grant) => grant.kind === kind || (kind === 'change-tests' && grant.kind === 'weaken-tests'))
      .map((grant) => ({ actor: grant.actor, covers: coverOf(grant) }));
    const left = paths.filter((path) => {
      const grant = fitting.find(({ covers }) => covers(path));
      if (grant) allowedBy.add(grant.actor);
      return !grant;
    });
    return left.length > 0 ? [{ kind, paths: left }] : [];
  });
  return { missing, allowedBy: [...allowedBy] };
}

/** Why `mode: auto` still waits for a person on the current plan. */
export function gateReason({ proposal, request }: State): 'untrusted' | 'not-approved' | 'risky' | undefined {
  if (!request?.trusted) return 'untrusted';
  if (proposal?.opinion?.verdict !== 'APPROVED') return 'not-approved';
  const risky = proposal.plan.permissions.some(({ kind }) => RISK[kind] !== 'low');
  return risky ? 'risky' : undefined;
}

export const skipsGate = (state: State): boolean => state.proposal?.auto === true && !gateReason(state);
