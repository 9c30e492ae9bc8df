import type { Terms } from '../change/terms.js';
import type { Log } from '../conversation/log.js';
import { termsForPull } from '../evidence/pull.js';
import { droppedFrom, isAncestor } from '../git/ancestry.js';
import { mergeOf } from '../git/merge.js';
import { branchRef } from '../git/ref-name.js';
import { refusalOf, type PushResult, type Remote } from '../git/remote.js';
import { baseRewritten, branchGone } from '../messages/replies.js';
import type { TaskRecord } from '../record/record.js';
import type { NewEvent } from '../task/events.js';
import { ownsBranch, ownsChange } from '../task/onto.js';
import type { TaskRequest } from '../task/request.js';
import type { Stop } from '../task/stop.js';
import { BRANCH_FOLDER, branchName } from '../task/target.js';
import { mergeDue, progressIn, startOf, type Work } from '../task/work.js';
import { Committer, type CommitSurroundings } from './commits.js';

interface Surroundings extends CommitSurroundings {
  log: Log;
  /** The base when neither the command nor the config names one. */
  defaultBase(): Promise<string>;
}

/** Ends the step, from however deep inside it. */
export class CannotGoOn extends Error {
  constructor(readonly stop: Stop) {
    super(stop.kind);
  }
}

/** The task's branch on the remote, and the base that it is built on. Every move is recorded in the same push. */
export class TaskBranch {
  readonly commits: Committer;

  constructor(
    private readonly around: Surroundings,
    private readonly record: TaskRecord,
  ) {
    this.commits = new Committer(around, record.state);
  }

  get remote(): Remote {
    return this.around.remote;
  }

  async configuredBase(): Promise<string> {
    return this.around.config.base ?? this.around.defaultBase();
  }

  /** Follows a base that has been renamed. With `once`, a tip that this run has seen will do. */
  async baseTip(request: TaskRequest, once = false): Promise<string | undefined> {
    const { remote, server, config } = this.around;
    const from = request.base;
    const tip = await (once ? remote.fetchOnce(branchRef(from)) : remote.fetch(branchRef(from)));
    const to = tip ? undefined : await server?.newName(from, !(request.arguments.base ?? config.base));
    const renamed = to && (await remote.fetchOnce(branchRef(to)));
    if (to && renamed) this.record.note({ type: 'base-renamed', from, to });
    return tip ?? renamed;
  }

  /** The base's tip, with enough history to merge it or to find where the branch left it. */
  async fetchBase(work: Work, head = work.head): Promise<string | undefined> {
    const tip = await this.baseTip(work.request);
    if (tip) await this.remote.connect(tip, head);
    return tip;
  }

  /** A branch that is there before we have pushed holds commits that nobody approved, and that are not ours to delete. */
  async chooseName(): Promise<void> {
    const { key, round } = this.record.state;
    if (round.work?.pushed ?? round.pull) return;
    const first = branchRef(branchName(key));
    const taken = await this.remote.tips([first, `${first}-r*`], ['--heads']);
    while (taken.has(this.ref)) this.record.note({ type: 'branch-taken' });
  }

  /** Fetches the branch, and records whatever other people have done to it and to its base. */
  async sync(work: Work): Promise<void> {
    const { repository, log } = this.around;
    const [seen] = await Promise.all([this.lookAtBase(work), this.chooseName().then(() => this.follow(work))]);
    const tip = await this.rewrittenBase(work, seen);
    if (tip) {
      if (work.shared && work.commits.length > 0)
        throw new CannotGoOn({
          kind: 'not-ready',
          problems: [baseRewritten(work.request.base, work.onto.name)],
        });
      log.info(`The history of ${work.request.base} was rewritten. Moving the work to ${tip.slice(0, 7)}.`);
      await this.record.append({ type: 'base-replaced', base: tip });
    }
    // A check that compares with the base branch must see our change alone, wherever that branch is by now.
    repository.branches.set(work.request.base, work.base);
  }

  private async lookAtBase({ request }: Work): Promise<string | undefined> {
    const ref = branchRef(request.base);
    return (await this.remote.tips([ref], ['--heads'])).get(ref);
  }

  /** The base's tip, if its history no longer holds the commit that the work is built on. */
  private async rewrittenBase(work: Work, seen: string | undefined): Promise<string | undefined> {
    const tip = seen === work.base ? undefined : await this.baseTip(work.request);
    return tip && ownsChange(work.onto) && !(await isAncestor(this.around, work.base, tip)) ? tip : undefined;
  }

  /** As `sync`, for the branch alone. */
  async follow(work: Work): Promise<void> {
    const { remote, log } = this.around;
    const { onto } = work;
    const head = (work.pushed ?? this.record.state.round.pull) ? await remote.fetch(this.ref) : undefined;
    await remote.ensure(work.base);
    const start = startOf(work);
    if (!head && start) await remote.ensure(start);
    if (head === work.pushed) return remote.connect(work.base, work.head);
    if (!head && !ownsBranch(onto)) throw new CannotGoOn({ kind: 'not-ready', problems: [branchGone(onto.name)] });
    if (!head) {
      log.info('The branch is gone. Rebuilding it from the record.');
      return this.record.append({ type: 'moved', base: work.base });
    }

    log.info(`The branch has moved to ${head.slice(0, 7)}. Building on that.`);
    const landed = new Map(
      progressIn(work).map(({ subtask, done, merge }) => [merge ? undefined : done?.commit, subtask.id]),
    );
    const gone = await droppedFrom(
      this.around,
      head,
      work.commits.filter((commit) => landed.has(commit)),
    );
    const base = await this.forkPoint(work, head);
    await remote.ensure(base);
    await this.record.append({
      type: 'moved',
      head,
      base,
      dropped: gone.flatMap((commit) => landed.get(commit) ?? []),
    });
  }

  /** They may have merged the base in, or rebased. What came from the base is not part of our change. */
  private async forkPoint(work: Work, head: string): Promise<string> {
    const tip = await this.fetchBase(work, head);
    // If the branch still holds a history that the base has shed, `sync` must get to see that.
    if (!tip || ((await isAncestor(this.around, work.base, head)) && !(await isAncestor(this.around, work.base, tip))))
      return work.base;
    return this.around.repository.text(['merge-base', tip, head]).catch(() => work.base);
  }

  private get ref(): string {
    return branchRef(this.record.state.round.onto.name);
  }

  /** For a pull request, whose own files have no say in them. */
  async termsForPull(holdsFork: boolean): Promise<Terms> {
    const { around } = this;
    return termsForPull(around, around.config, { defaultBranch: await around.defaultBase(), holdsFork });
  }

  /** A push there would pass by every review. */
  async isBase(name: string): Promise<boolean> {
    return name === this.around.config.base || name === (await this.around.defaultBase());
  }

  /** After 'moved', the branch has been fetched again, and the caller can start over from its new head. */
  async push(work: Work, commit: string, ...events: NewEvent[]): Promise<PushResult> {
    // Making the branch would bring back whatever has been purged from the base meanwhile.
    if (work.pushed === undefined && (await this.rewrittenBase(work, await this.lookAtBase(work))))
      return this.sync(work).then(() => ({ outcome: 'moved', ref: this.ref }));
    const reason = this.commits.unsigned.get(commit);
    if (reason) this.around.log.warn(`${commit.slice(0, 7)} is not signed. ${reason}`);
    const all: NewEvent[] = reason ? [...events, { type: 'unsigned', reason }] : events;
    const result = await this.record.appendWith({ ref: this.ref, from: work.pushed, to: commit }, all);
    if (result.outcome === 'moved') await this.sync(work);
    return result;
  }

  /**
   * The stop for a push that was refused. GitHub also refuses a branch for its workflow files when it is merely behind
   * a base whose workflows have changed. Then the base is merged in, and the caller starts over from the new head.
   */
  async afterPush(work: Work, result: PushResult): Promise<Stop | undefined> {
    const detail = refusalOf(result);
    if (detail === undefined) return undefined;
    const refused = { kind: 'push', detail } as const;
    const tip = result.outcome === 'workflows' && ownsChange(work.onto) && (await this.fetchBase(work));
    if (!tip || tip === work.base) return refused;
    if (work.head === work.base) return this.record.append({ type: 'base-replaced', base: tip }).then(() => undefined);
    const merged = await mergeOf(this.around.repository, work.head, tip);
    // After `/retry`, an executor resolves the conflicts.
    if (merged.conflicts.length > 0) return refused;
    const commit = await this.commits.forBranch([work.head, tip], merged.tree, { subject: 'chore: merge the base' });
    const again = await this.push(work, commit, { type: 'moved', head: commit, base: tip, ours: true });
    return refusalOf(again) === undefined ? undefined : refused;
  }

  /** Git cannot have both a branch and a folder of branches under one name. */
  async nameClash(work: Work): Promise<Stop | undefined> {
    if (work.pushed !== undefined || !(await this.remote.fetch(branchRef(BRANCH_FOLDER)))) return undefined;
    const { name } = work.onto;
    const problem = `There is a branch \`${BRANCH_FOLDER}\`, so git cannot make \`${name}\`. Rename or delete it.`;
    return { kind: 'not-ready', problems: [problem] };
  }

  /** A token may be allowed to bypass a rule without the API saying so. So this stops once, and `/retry` goes on. */
  async refusedByRules(): Promise<Stop | undefined> {
    const { server, repository } = this.around;
    const { waivedBranch, round } = this.record.state;
    const { onto, work } = round;
    if (!server || waivedBranch === onto.name) return undefined;
    const problems = await server.ruleProblems({
      branch: onto.name,
      exists: work?.pushed !== undefined,
      merges: Boolean(work && mergeDue(work)),
      email: repository.identity.email,
      wantsSignatures: () => this.commits.wantsSignatures(),
      sampleMessages: await Promise.all([
        this.commits.message({ subject: 'fix: make the change', body: 'What was done.', agent: 'agent' }),
        this.commits.message({ subject: "docs: add the task's journals" }),
      ]),
    });
    return problems.length > 0 ? { kind: 'rules', problems } : undefined;
  }
}
