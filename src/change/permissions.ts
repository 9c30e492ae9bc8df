import * as z from 'zod';
import { isSameFinding } from './acceptance.js';
import { isManifest, pathsOf, PROTECTED, type PathChange } from './files.js';
import { matcher } from './paths.js';
import { Finding } from './results.js';
import type { Terms } from './terms.js';
import { keyOf, type TestId } from './test-id.js';
import { Sample } from './test-lists.js';

export const PERMISSION_KINDS = ['delete', 'install', 'protected', 'change-tests', 'weaken-tests'] as const;

/** A permission that is needed, and the paths that need it. For 'setup-internet' these are the hosts that were refused. */
export const Need = z.object({
  kind: z.enum([...PERMISSION_KINDS, 'many-files', 'setup-internet']),
  paths: z.array(z.string()),
  /** For 'change-tests': the base's tests that break. For 'weaken-tests': those that no longer run. */
  tests: Sample.optional(),
  /** For 'weaken-tests': what the test guardian found, and the executor's reason if it gave one. */
  findings: z.array(Finding).optional(),
  reason: z.string().optional(),
});
export type Need = z.infer<typeof Need>;

/** A permission that a person gave. With `exact` its paths came from a diff, so a file named `**` is no pattern. */
export const Grant = Need.extend({
  actor: z.string(),
  exact: z.boolean(),
  /** Single findings of one change, and the keys of single tests that it may lose. */
  single: z.object({ findings: z.array(Finding), losses: z.array(z.string()) }).optional(),
});
export type Grant = z.infer<typeof Grant>;

/** Allows whatever a change does to the tests. It must be used for that change alone. */
export const acceptanceBy = (actor: string): Grant => ({ kind: 'weaken-tests', paths: ['**'], actor, exact: false });

export const consentTo = (
  { findings, losses }: { findings: Finding[]; losses: readonly TestId[] },
  actor: string,
): Grant => ({ kind: 'weaken-tests', paths: [], actor, exact: true, single: { findings, losses: losses.map(keyOf) } });

/** Nobody can make two commits that begin with this many of the same characters, at a cost that is worth it. */
export const SHORTEST_COMMIT_NAME = 12;

/** The start of a commit's name, if that is all that the first line of a text holds. */
export const commitNamedIn = (text: string): string | undefined =>
  /^`?([\da-f]{7,64})`?[.!]?[^\S\n]*(?:\n|$)/.exec(text.trim().toLowerCase())?.[1];

/** The same, if it is long enough to accept that commit by. */
export function commitAcceptedIn(text: string): string | undefined {
  const start = commitNamedIn(text);
  return start && start.length >= SHORTEST_COMMIT_NAME ? start : undefined;
}

export const RISK: Record<Need['kind'], 'low' | 'medium' | 'high'> = {
  'change-tests': 'low',
  'many-files': 'medium',
  delete: 'medium',
  install: 'medium',
  'weaken-tests': 'high',
  protected: 'high',
  'setup-internet': 'high',
};

/** The permissions that a diff needs, granted or not. `maxFiles` also counts the files that were changed `earlier`. */
export function needsOf(changes: readonly PathChange[], policy: Terms['policy'], earlier: readonly string[]): Need[] {
  const { write, protect, maxFiles } = policy;
  // Matched separately, so that a `!` pattern in the config cannot lift a default.
  const guards = [matcher(PROTECTED, { nocase: true }), matcher(protect, { nocase: true })];
  const isProtected = (path: string): boolean => guards.some((covers) => covers(path));
  const mayWrite = matcher(write);
  const paths = pathsOf(changes);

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

/** Whether a grant of this kind covers a path. */
export function isGranted(kind: Need['kind'], grants: readonly Grant[]): (path: string) => boolean {
  const covers = grants.filter((grant) => grant.kind === kind).map(coverOf);
  return (path) => covers.some((each) => each(path));
}

/** What these grants allow to be weakened or lost. `paths` are the files that a lost test may have been in. */
export function consentIn(grants: readonly Grant[]): {
  toFinding: (finding: Finding) => boolean;
  toLoss: (test: TestId, paths: readonly string[]) => boolean;
} {
  const mayWeaken = isGranted('weaken-tests', grants);
  const mayWeakenAll = grants.some(
    ({ kind, paths, exact }) => kind === 'weaken-tests' && !exact && paths.includes('**'),
  );
  const findings = grants.flatMap(({ single }) => single?.findings ?? []);
  const losses = new Set(grants.flatMap(({ single }) => single?.losses ?? []));
  return {
    toFinding: (finding) => mayWeaken(finding.file) || findings.some((other) => isSameFinding(finding, other)),
    toLoss: (test, paths) => (paths.length > 0 ? paths.some(mayWeaken) : mayWeakenAll) || losses.has(keyOf(test)),
  };
}

/** The needs that no grant covers, and the people whose grants cover the others. */
export function missingGrants(
  needs: readonly Need[],
  grants: readonly Grant[],
): { missing: Need[]; allowedBy: string[] } {
  const allowedBy = new Set<string>();
  const missing = needs.flatMap((need) => {
    const { kind, paths } = need;
    // A person who allows a test to be weakened also allows it to be changed.
    const fitting = grants
      .filter((grant) => grant.kind === kind || (kind === 'change-tests' && grant.kind === 'weaken-tests'))
      .map((grant) => ({ actor: grant.actor, covers: coverOf(grant) }));
    const left = paths.filter((path) => {
      const grant = fitting.find(({ covers }) => covers(path));
      if (grant) allowedBy.add(grant.actor);
      return !grant;
    });
    return left.length > 0 ? [{ ...need, paths: left }] : [];
  });
  return { missing, allowedBy: [...allowedBy] };
}
