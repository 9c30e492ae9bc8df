import picomatch from 'picomatch';
import { RE2JS } from 're2js';
import { all } from './shapes.js';
import { FULL_NAME, type BranchRule, type Site, type Token } from './state.js';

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

const isNothing = (sha: string): boolean => /^0+$/.test(sha);

export function rulesFor(site: Site, branch: string): BranchRule[] {
  return site.rules.filter(({ branches = '**' }) => picomatch.isMatch(branch, branches));
}

const PARAMETERS: Partial<Record<BranchRule['type'], object>> = {
  required_status_checks: {
    required_status_checks: [{ context: 'test' }],
    strict_required_status_checks_policy: false,
  },
  pull_request: {
    ...all(false, 'dismiss_stale_reviews_on_push require_code_owner_review require_last_push_approval'),
    required_review_thread_resolution: false,
    required_approving_review_count: 1,
  },
};

export function ruleJson(site: Site, rule: BranchRule): object {
  const { type, pattern, operator = 'regex', negate } = rule;
  const parameters = pattern === undefined ? PARAMETERS[type] : { operator, pattern, negate };
  return { type, parameters, ruleset_id: site.rules.indexOf(rule) + 1 };
}

function mismatch(
  { pattern = '', operator = 'regex', negate = false }: BranchRule,
  subject: string,
  texts: string[],
): string | false {
  const tests = {
    starts_with: (text: string) => text.startsWith(pattern),
    ends_with: (text: string) => text.trimEnd().endsWith(pattern),
    contains: (text: string) => text.includes(pattern),
    regex: (text: string) => RE2JS.compile(pattern).matcher(text).find(),
  };
  const demand = `${subject} must ${negate ? 'not ' : ''}match a given ${operator} pattern: ${pattern}`;
  return texts.some((text) => tests[operator](text) === negate) && demand;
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

/** Most pushes go to these alone, and only the rule on workflows holds there. It is checked once, as the world closes. */
export const OWN_REFS = 'refs/ai-al-gaib/';

export const workflowsInOwnRefs = ({ repository }: Site): string[] =>
  repository
    .lines('rev-list', '--full-history', `--glob=${OWN_REFS}`, '--', '.github/workflows')
    .map((commit) => `${commit}, under ${OWN_REFS}, changes a workflow. GitHub would have refused the push.`);

function violation({ repository }: Site, rule: BranchRule, { from, to, ref }: Update): string | false {
  const { type } = rule;
  if (isNothing(to)) return type === 'deletion' && 'Cannot delete this branch';
  const commits = (): string[] =>
    repository.lines('rev-list', to, '--not', '--branches').map((sha) => repository.git('cat-file', 'commit', sha));
  const emails = (format: string): string[] => repository.lines('log', `--format=${format}`, to, '--not', '--branches');
  switch (type) {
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
    case 'pull_request':
      return !isNothing(from) && 'Changes must be made through a pull request.';
    case 'required_status_checks':
      return 'Required status check "test" is expected.';
    case 'commit_message_pattern':
      return mismatch(
        rule,
        'Commit message',
        commits().map((commit) => `${commit.slice(commit.indexOf('\n\n') + 2)}\n`),
      );
    case 'commit_author_email_pattern':
      return mismatch(rule, 'Commit author email address', emails('%ae'));
    case 'committer_email_pattern':
      return mismatch(rule, 'Committer email address', emails('%ce'));
    case 'branch_name_pattern':
      return mismatch(rule, 'Branch name', [ref.slice('refs/heads/'.length)]);
    default:
      return false;
  }
}

/** As GitHub words it, going by the logs that people have published. */
function blockedSecret(site: Site, { to, ref }: Update): Rejection | undefined {
  const { repository, protectedSecrets: shape } = site;
  if (!shape || isNothing(to)) return undefined;
  const places = repository.lines('rev-list', to, '--not', '--all').flatMap((commit) =>
    repository
      .lines('diff-tree', '-r', '--root', '--no-commit-id', '--name-only', '--diff-filter=d', commit)
      .flatMap((path) => {
        const line = String(repository.read(commit, path))
          .split('\n')
          .findIndex((text) => shape.test(text));
        return line < 0 ? [] : `       - commit: ${commit}\n         path: ${path}:${String(line + 1)}\n`;
      }),
  );
  if (places.length === 0) return undefined;
  const link = `${site.url}/${FULL_NAME}/security/secret-scanning/unblock-secret/2abcDEF`;
  return {
    reason: 'push declined due to repository rule violations',
    message: `error: GH013: Repository rule violations found for ${ref}.\n\n- GITHUB PUSH PROTECTION\n  ${'—'.repeat(40)}\n    Resolve the following violations before pushing again\n\n    - Push cannot contain secrets\n\n      —— Twilio Account String Identifier ${'—'.repeat(18)}\n       locations:\n${places.slice(0, 5).join('')}\n       (?) To push, remove secret from commit(s) or follow this URL to allow the secret.\n       ${link}\n`,
  };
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
  const broken = rules
    .filter(({ bypass }) => !bypass?.includes(token.login))
    .map((rule) => violation(site, rule, update))
    .filter((text) => text !== false);
  if (broken.length === 0) return blockedSecret(site, update);
  return {
    reason: 'push declined due to repository rule violations',
    message: `error: GH013: Repository rule violations found for ${ref}.\n\n${broken.map((text) => `- ${text}\n`).join('')}`,
  };
}
