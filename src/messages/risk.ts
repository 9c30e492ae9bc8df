// The order in which a reviewer should read the changed files. It goes by what was measured, and then by the path.
import { isLockfile, isManifest, PROTECTED } from '../change/files.js';
import { matcher } from '../change/paths.js';
import type { Evidence } from '../change/results.js';
import { kindOf } from '../languages/kinds.js';
import { name, some } from './format.js';

const MOST_FILES = 8;

const steers = matcher(PROTECTED, { nocase: true });
const DELICATE =
  /^(auth[nz]?|oauth|authenticat\w+|authori[sz]\w+|login|security|crypto|secrets?|passwords?|credentials?|permissions?|payments?|billing|migrate|migrations?)$/i;

const isCode = (path: string): boolean => kindOf(path) === 'code' && !isLockfile(path);
const isDelicate = (path: string): boolean =>
  path.split(/[^a-zA-Z]|(?<=[a-z])(?=[A-Z])/).some((word) => DELICATE.test(word));

type File = Evidence['files'][number];

/** The first that applies decides. `why` is shown beside the file. */
function risksIn(
  { findings, gaps = [] }: Evidence,
  hasPlan: boolean,
): { why?: string; has: (file: File) => boolean }[] {
  const isFound = (path: string, wanted: string): boolean =>
    findings.some(({ file, severity }) => file === path && severity === wanted);
  return [
    { why: 'weakens tests', has: ({ path }) => isFound(path, 'weakened') },
    { why: 'steers CI or agents', has: ({ path }) => steers(path) },
    { why: 'has gaps', has: ({ path }) => gaps.some(({ file }) => file === path) },
    { why: 'sensitive, by its name', has: ({ path }) => isCode(path) && isDelicate(path) },
    { why: 'changes tests or checks', has: ({ path }) => isFound(path, 'changed') || kindOf(path) === 'test-config' },
    { why: 'manifest', has: ({ path }) => isManifest(path) && !isLockfile(path) },
    { why: 'outside the plan', has: ({ path, planned }) => hasPlan && !planned && isCode(path) },
    { has: ({ path }) => isCode(path) },
    { has: ({ path }) => kindOf(path) === 'test' },
    { has: ({ path }) => isLockfile(path) },
    { has: () => true },
  ];
}

/** Size decides only between files of the same risk. */
export function filesByRisk(evidence: Evidence, hasPlan: boolean): string {
  const risks = risksIn(evidence, hasPlan);
  const ranked = evidence.files
    .map((file) => ({ ...file, rank: risks.findIndex(({ has }) => has(file)) }))
    .sort((a, b) => a.rank - b.rank || b.added + b.removed - a.added - a.removed);
  return some(ranked, MOST_FILES, ({ path, added, removed, rank }) => {
    const why = risks[rank]?.why;
    return `${name(path)} +${added} −${removed}${why ? ` (${why})` : ''}`;
  }).join(', ');
}
