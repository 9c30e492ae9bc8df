import type { CiRun } from './ci.js';
import type { Repository } from './repository.js';
import { Uploads } from './uploads.js';

export const OWNER = 'example';
export const NAME = 'sample';
export const FORK_OWNER = 'stranger';
export const FULL_NAME = `${OWNER}/${NAME}`;

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read' | 'none';
export type Scope = 'contents' | 'issues' | 'pull-requests' | 'statuses' | 'actions' | 'workflows';
export type Permissions = Partial<Record<Scope, 'write' | 'read' | 'none'>>;

export interface Token {
  value: string;
  kind: 'actions' | 'app' | 'pat';
  login: string;
  permissions: Permissions;
  revoked: boolean;
  /** By GitHub's clock, which `advance` moves. */
  expiresAt?: string;
}

export interface App {
  id: string;
  installed: boolean;
  /** Of the tokens that it mints from now on. */
  permissions: Permissions;
  /** Oldest first. */
  tokens: Token[];
}

/** A null login is a deleted account. People at a browser have no token. */
export interface Actor {
  login: string | null;
  token?: Token;
}

export interface Reaction {
  id: number;
  by: string | null;
  content: string;
  createdAt: string;
}

export interface Post {
  id: number;
  by: string | null;
  body: string;
  createdAt: string;
  updatedAt: string;
  edit?: { at: string; by: string | null };
  reactions: Reaction[];
}

export interface Comment extends Post {
  viaToken: boolean;
  /** The reason, when the comment is folded. */
  minimized?: string;
}

export interface IssueEvent {
  id: number;
  event: 'labeled' | 'unlabeled' | 'renamed' | 'closed' | 'reopened' | 'base_ref_changed';
  by: string | null;
  createdAt: string;
  label?: string;
  rename?: { from: string; to: string };
  /** Only GraphQL gives it. */
  formerBase?: string;
}

export interface Issue extends Post {
  number: number;
  title: string;
  state: 'open' | 'closed';
  closedAt: string | null;
  labels: string[];
  comments: Comment[];
  events: IssueEvent[];
  /** A test may set these. */
  locked?: boolean;
  deleted?: boolean;
}

export interface Review extends Post {
  state: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'PENDING';
  commit: string;
}

export interface LineComment extends Post {
  review: number;
  path: string;
  line: number;
  startLine?: number;
  side: string;
  hunk: string;
  commit: string;
  replyTo?: number;
  resolved: boolean;
}

export interface Pull extends Issue {
  head: string;
  base: string;
  headSha: string;
  /** The head branch is in the stranger's fork. */
  fork: boolean;
  forkPushedAt?: string;
  draft: boolean;
  merged: boolean;
  reviews: Review[];
  lineComments: LineComment[];
  requestedReviewers: string[];
}

export interface Status {
  id: number;
  by: string | null;
  createdAt: string;
  sha: string;
  state: string;
  context: string;
  description: string | null;
  targetUrl: string | null;
}

export interface BranchRule {
  type:
    | 'creation'
    | 'update'
    | 'deletion'
    | 'non_fast_forward'
    | 'required_signatures'
    | 'required_linear_history'
    | 'pull_request'
    | 'required_status_checks'
    | `${'commit_message' | 'commit_author_email' | 'committer_email' | 'branch_name'}_pattern`;
  /** A glob; every branch when absent. */
  branches?: string;
  pattern?: string;
  /** `regex` when absent. */
  operator?: 'starts_with' | 'ends_with' | 'contains' | 'regex';
  negate?: boolean;
  /** The logins that it does not bind. Each rule is a ruleset of its own. */
  bypass?: string[];
}

export interface Webhook {
  name: string;
  payload: Record<string, unknown>;
}

/** An answer other than success, as GitHub would word it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[],
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

export function invalid(resource: string, message: string): Refusal {
  return new Refusal(422, 'Validation Failed', [{ resource, code: 'custom', message }]);
}

export function demand(token: Token, scope: Scope, level: 'read' | 'write'): void {
  if (token.permissions[scope] === 'write' || token.permissions[scope] === level) return;
  throw new Refusal(
    403,
    `Resource not accessible by ${token.kind === 'pat' ? 'personal access token' : 'integration'}`,
  );
}

export const isPull = (issue: Issue): issue is Pull => 'head' in issue;
export const isBot = (login: string): boolean => login.endsWith('[bot]') || login === 'Copilot';
export const scopeOf = (issue: Issue): Scope => (isPull(issue) ? 'pull-requests' : 'issues');

/** All that the simulated GitHub knows. */
export class Site {
  url = '';
  storageUrl = '';
  readonly uploads = new Uploads(this);
  app?: App;
  readonly ciRuns: CiRun[] = [];
  readonly issues: Issue[] = [];
  readonly statuses: Status[] = [];
  readonly rules: BranchRule[] = [];
  readonly tokens: Token[] = [];
  readonly webhooks: Webhook[] = [];
  /** `refusesStaleWorkflows`: others report this of GitHub, for a branch that is behind a base whose workflows changed. */
  readonly settings = {
    actionsMayCreatePulls: true,
    drafts: true,
    refusesStaleWorkflows: false,
    workflowsDisabled: false,
    signsNothing: false,
  };
  /** Push protection refuses a new file with such text, on any ref. */
  protectedSecrets?: RegExp;
  /** Whether a person has cancelled this run of our workflow. */
  cancelledRuns: (run: number) => boolean = () => false;
  /** Old names of branches, with their new ones. */
  readonly renamed = new Map<string, string>();
  readonly roles = new Map<string, Role>([
    ['maintainer', 'admin'],
    ['writer', 'write'],
    ['triager', 'triage'],
    ['reader', 'read'],
    // On a public repository everybody may read.
    ['stranger', 'read'],
  ]);
  readonly createdAt: string;
  private readonly ids = new Map<string, number>();
  // Real comment ids no longer fit in 32 bits.
  private lastId = 3_000_000_000;
  private secondsAhead = 0;

  constructor(readonly repository: Repository) {
    this.createdAt = this.now();
  }

  now(): string {
    return new Date(Date.now() + this.secondsAhead * 1000).toISOString().replace(/\.\d+/, '');
  }

  advance(seconds: number): void {
    this.secondsAhead += seconds;
  }

  nextId(): number {
    return ++this.lastId;
  }

  idOf(name: string): number {
    const id = this.ids.get(name) ?? 100 + this.ids.size;
    this.ids.set(name, id);
    return id;
  }

  /** Whoever is about to act in a browser. Nothing that came before shares their second. */
  person(login: string | null = 'maintainer'): Actor {
    this.advance(1);
    if (login !== null && !this.roles.has(login)) this.roles.set(login, isBot(login) ? 'none' : 'read');
    return { login };
  }

  post(actor: Actor, body: string): Post {
    const now = this.now();
    return { id: this.nextId(), by: actor.login, body, createdAt: now, updatedAt: now, reactions: [] };
  }

  get pulls(): Pull[] {
    return this.issues.filter(isPull);
  }

  issue(number: unknown): Issue {
    const issue = found(this.issues.find((it) => it.number === Number(number)));
    if (issue.deleted) throw new Refusal(410, 'This issue was deleted');
    return issue;
  }

  pull(number: unknown): Pull {
    return found(this.pulls.find((pull) => pull.number === Number(number)));
  }

  comment(id: unknown): { issue: Issue; comment: Comment } {
    const all = this.issues.flatMap((issue) => issue.comments.map((comment) => ({ issue, comment })));
    return found(all.find(({ comment }) => comment.id === Number(id)));
  }
}
