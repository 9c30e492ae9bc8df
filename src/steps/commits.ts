import type { Config } from '../config/schema.js';
import type { Server, Signed } from '../conversation/server.js';
import { changesBetween } from '../git/diffs.js';
import type { Git } from '../git/remote.js';
import type { Identity } from '../git/repository.js';
import { commitTree, treeOf, type Entry } from '../git/trees.js';
import { commitMessage, styleOf, subjectOf, type CommitParts } from '../messages/commits.js';
import type { Task } from '../state/task.js';

export interface CommitSurroundings extends Git {
  config: Config;
  server?: Server;
}

/** Makes a task's commits, in the repository's style. It pushes nothing. */
export class Committer {
  /** By commit: why it, or one below it, is not signed though that was asked for. */
  readonly unsigned = new Map<string, string>();

  constructor(
    private readonly around: CommitSurroundings,
    private readonly state: Task,
  ) {}

  /** A commit that stays on this machine. */
  async local(parents: string | string[], tree: string, parts: CommitParts): Promise<string> {
    return commitTree(this.around.repository, tree, [parents].flat(), await this.message(parts));
  }

  async wantsSignatures(): Promise<boolean> {
    const { config, server } = this.around;
    const { onto, work } = this.state.round;
    const branches = [onto.name, ...(work ? [work.request.base] : [])];
    return config.signCommits || Boolean(await server?.wantsSignatures(branches));
  }

  /** A commit that may be pushed. Signing changes its hash, so that comes before any check names it. */
  async forBranch(given: string | string[], tree: string, parts: CommitParts): Promise<string> {
    const parents = [given].flat();
    if (!(await this.wantsSignatures())) return this.local(parents, tree, parts);
    const inherited = parents.map((parent) => this.unsigned.get(parent)).find(Boolean);
    const signed = inherited ? { problem: inherited } : await this.sign(parents, tree, parts);
    if ('commit' in signed) return signed.commit;
    const commit = await this.local(parents, tree, parts);
    this.unsigned.set(commit, signed.problem);
    return commit;
  }

  private async sign(parents: string[], tree: string, parts: CommitParts): Promise<Signed> {
    const { repository, remote, server } = this.around;
    if (!server) return { problem: 'Only GitHub signs our commits, and this task does not run there.' };
    // Of a merge's parents this is the base, so that only our own changes are sent.
    const from = await treeOf(repository, parents.at(-1) ?? '');
    const changes = await changesBetween(repository, from, tree);
    const changed = changes.flatMap(({ status, before, after }): Entry[] => [
      ...(status === 'renamed' || status === 'deleted' ? [{ path: before.path, mode: before.mode }] : []),
      ...(status === 'deleted' ? [] : [after]),
    ]);
    // The server has the content of a file that was only moved.
    const known = new Set(changes.map(({ before }) => before.blob));
    const contents = await repository.blobs(changed.map(({ blob = '' }) => (known.has(blob) ? '' : blob)));
    const entries = changed.map((entry, at) => ({ ...entry, content: contents[at] }));
    const signed = await server.sign({
      parents,
      from,
      tree,
      entries,
      messageBy: (author) => this.message(parts, author),
    });
    if ('problem' in signed) return signed;
    await remote.ensure(signed.commit);
    const found = await repository.text(['rev-parse', `${signed.commit}^{tree}`, `${signed.commit}^@`]);
    return found === [tree, ...parents].join('\n') ? signed : { problem: "GitHub's commit was not the same as ours." };
  }

  async message(parts: CommitParts, author: Identity = this.around.repository.identity): Promise<string> {
    const subject = subjectOf(parts.subject, parts.kind, styleOf(await this.recentSubjects()));
    return commitMessage({ ...parts, subject, signOff: this.around.config.signOff ? author : undefined });
  }

  /** Of the base, newest first. Bots and merges have a style of their own. */
  async recentSubjects(): Promise<string[]> {
    const { repository } = this.around;
    const { work, request } = this.state.round;
    const base = work?.base ?? repository.branches.get(request?.base ?? '');
    if (!base) return [];
    const log = await repository.shallow.inTurn(() =>
      repository.about([base], ['log', '-30', '--no-merges', '--format=%an%x00%s', base]),
    );
    return log
      .trimEnd()
      .split('\n')
      .flatMap((line) => (line.includes('[bot]\0') ? [] : line.slice(line.indexOf('\0') + 1)));
  }
}
