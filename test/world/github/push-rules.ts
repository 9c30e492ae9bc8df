import picomatch from 'picomatch';
import type { BranchRule, Site, Token } from './state.js';

export interface Update {
  from: string;
  to: string;
  ref: string;
}

export interface Rejection {
  /** What git shows in brackets after "[remote rejected]". */
  reason: string;
  /** What git shows after "remote:". */
  message?: string;
}

export const isNothing = (sha: string): boolean => /^0+$/.test(sha);

export function rulesFor(site: Site, branch: string): BranchRule[] {
  return site.rules.filter(({ branches = '**' }) => picomatch.isMatch(branch, branches));
}

/** A workflow file passes when some branch already has the very same one. */
function newWorkflow({ repository, settings }: Site, { to, ref }: Update): string | undefined {
  if (settings.refusesStaleWorkflows && ref.startsWith('refs/heads/')) {
    const [stale] = repository.lines('diff', '--name-only', repository.defaultBranch, to, '--', '.github/workflows');
    if (stale) return stale;
  }
  const options = ['--format=', '--raw', '--no-abbrev', '--no-renames', '-m', '--full-history', '--diff-filter=d'];
  const changes = repository.lines('log', ...options, to, '--not', '--all', '--', '.github/workflows');
  if (changes.length === 0) return undefined;
  const branches = repository.lines('for-each-ref', '--format=%(objectname)', 'refs/heads');
  return changes
    .map((line) => ({ blob: line.split(' ')[3], path: line.slice(line.indexOf('\t') + 1) }))
    .find(({ blob, path }) => !branches.some((tip) => repository.resolve(`${tip}:${path}`) === blob))?.path;
}

function violation({ repository }: Site, { type, pattern = '' }: BranchRule, { from, to }: Update): string | false {
  if (isNothing(to)) return type === 'deletion' && 'Cannot delete this branch';
  const commits = (): string[] =>
    repository.lines('rev-list', to, '--not', '--branches').map((sha) => repository.git('cat-file', 'commit', sha));
  switch (type) {
    case 'deletion':
      return false;
    case 'creation':
      return isNothing(from) && 'Cannot create ref due to creations being restricted.';
    case 'update':
      return !isNothing(from) && 'Cannot update this protected ref.';
    case 'non_fast_forward':
      return (
        !isNothing(from) &&
        !repository.ask('merge-base', '--is-ancestor', from, to) &&
        'Cannot force-push to this branch'
      );
    case 'required_signatures':
      return commits().some((commit) => !/^gpgsig /m.test(commit)) && 'Commits must have verified signatures.';
    case 'commit_message_pattern':
      return (
        commits().some((commit) => !new RegExp(pattern).test(commit.slice(commit.indexOf('\n\n') + 2))) &&
        `Commit message must match a given regex pattern: ${pattern}`
      );
  }
}

export function rejectionOf(site: Site, token: Token, update: Update): Rejection | undefined {
  const { ref, to } = update;
  if (ref.startsWith('refs/pull/')) return { reason: 'deny updating a hidden ref' };
  const mayPushWorkflows = token.kind !== 'actions' && token.permissions.workflows === 'write';
  const workflow = mayPushWorkflows || isNothing(to) ? undefined : newWorkflow(site, update);
  if (workflow) {
    const [who, right] =
      token.kind === 'pat' ? ['Personal Access Token', '`workflow` scope'] : ['GitHub App', '`workflows` permission'];
    return { reason: `refusing to allow a ${who} to create or update workflow \`${workflow}\` without ${right}` };
  }
  const rules = ref.startsWith('refs/heads/') ? rulesFor(site, ref.slice('refs/heads/'.length)) : [];
  const broken = rules.map((rule) => violation(site, rule, update)).filter((text) => text !== false);
  if (broken.length === 0) return undefined;
  return {
    reason: 'push declined due to repository rule violations',
    message: `error: GH013: Repository rule violations found for ${ref}.\n\n${broken.map((text) => `- ${text}\n`).join('')}`,
  };
}
