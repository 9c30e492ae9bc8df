import { randomUUID } from 'node:crypto';
import type { PushResult, RefUpdate, Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { unreadableRecord } from '../messages/replies.js';
import { Event, FORMAT_VERSION, type NewEvent, type Unreadable } from '../task/events.js';
import { JOURNALS } from '../task/files.js';
import { apply, replay } from '../task/replay.js';
import { emptyState, isOpen, type State } from '../task/state.js';
import { documentsFor, entriesFor, entryText, stamp, type JournalEntry } from './journal.js';
import { mutex } from './mutex.js';
import { RECORDS, RecordStore, type Files } from './store.js';

const EVENTS = 'events.jsonl';
const SMALL_BYTES = 100_000;
const GROWING = [EVENTS, ...Object.values(JOURNALS)];

interface Extras {
  files?: Files;
  journal?: readonly JournalEntry[];
}

/** A push of the record did not land. `taken`: another run wrote to it first, and has the task now. */
export class RecordRejected extends Error {
  constructor(
    readonly taken: boolean,
    detail: string,
  ) {
    super(detail);
  }
}

/** One task's record, and the state that it folds to. */
export class TaskRecord {
  private readonly unsaved = new Map<string, Buffer>();
  /** Small files that this run has saved. Reading one back from git would cost a process. */
  private readonly small = new Map<string, Buffer>();
  /** The commit that this run last put on the branch. */
  pushedBranch?: string;
  private latest = '';
  private news = 0;
  private listedOpen: boolean | undefined;
  private ending: State['ending'];
  private readonly inTurn = mutex();

  private constructor(
    private readonly store: RecordStore,
    readonly state: State,
    private readonly growing: Map<string, Buffer | undefined>,
    private readonly timeZone: string,
  ) {
    // The sweep takes unanswered plans off the list, so an open task is listed afresh by each run.
    this.listedOpen = isListed(state) ? undefined : false;
    this.ending = state.ending;
  }

  static async open(store: RecordStore, key: string, timeZone: string): Promise<TaskRecord | Unreadable> {
    const contents = await store.read(GROWING);
    const state = store.head ? replay(key, String(contents[0] ?? '')) : emptyState(key);
    if ('entry' in state) return state;
    const task = new TaskRecord(store, state, new Map(GROWING.map((path, index) => [path, contents[index]])), timeZone);
    if (!store.head) task.note({ type: 'opened', uuid: randomUUID(), key });
    return task;
  }

  /** The last commit that is safely pushed; undefined while there is no record. */
  get head(): string | undefined {
    return this.store.head;
  }

  /** Whether anything is unsaved besides where comments stand. */
  get hasNews(): boolean {
    return this.news > 0;
  }

  get unsavedRuns(): number {
    return [...this.unsaved.keys()].filter((path) => path.endsWith('.briefing.md')).length;
  }

  async read(paths: readonly string[]): Promise<(Buffer | undefined)[]> {
    const atHand = paths.map((path) => this.unsaved.get(path) ?? this.small.get(path));
    if (!atHand.includes(undefined)) return atHand;
    return (await this.store.read(paths)).map((stored, index) => atHand[index] ?? stored);
  }

  /** Takes effect in `state` now, and is pushed with the next save. */
  note(happening: NewEvent, { files, journal = [] }: Extras = {}): void {
    const event = this.eventOf(happening);
    apply(this.state, event);
    this.latest = event.type;
    if (event.type !== 'posted') this.news += 1;
    this.unsaved.set(EVENTS, this.grow(EVENTS, lineOf(event)));
    for (const entry of [...journal, ...entriesFor(event, this.state)]) {
      const path = JOURNALS[entry.journal];
      this.unsaved.set(
        path,
        this.grow(path, entryText(entry, this.state.uuid, stamp(new Date(event.at), this.timeZone))),
      );
    }
    for (const [path, content] of Object.entries({ ...files, ...documentsFor(event, this.state) })) {
      this.unsaved.set(path, Buffer.from(content));
    }
  }

  append(happening: NewEvent, extras?: Extras): Promise<void> {
    this.note(happening, extras);
    return this.save();
  }

  async save(): Promise<void> {
    const result = await this.inTurn(async (): Promise<PushResult> =>
      this.unsaved.size > 0 ? this.push() : { outcome: 'pushed' },
    );
    if (result.outcome !== 'pushed') throw rejection(result);
  }

  /** Moves the branch and records why in one atomic push. If the branch is refused, neither happens. */
  appendWith(branch: RefUpdate, happening: NewEvent): Promise<PushResult> {
    return this.inTurn(async () => {
      const event = this.eventOf(happening);
      const before = this.growing.get(EVENTS) ?? Buffer.alloc(0);
      const withEvent = Buffer.concat([before, Buffer.from(lineOf(event))]);
      const result = await this.push({ files: { [EVENTS]: withEvent }, subject: event.type, branch });
      if (result.outcome === 'moved' && result.ref !== branch.ref) throw rejection(result);
      if (result.outcome !== 'pushed') return result;
      // Events noted while the push was under way follow it.
      const all = Buffer.concat([withEvent, (this.growing.get(EVENTS) ?? before).subarray(before.length)]);
      this.growing.set(EVENTS, all);
      if (this.unsaved.has(EVENTS)) this.unsaved.set(EVENTS, all);
      apply(this.state, event);
      this.pushedBranch = branch.to;
      return result;
    });
  }

  private async push(more?: { files: Files; subject: string; branch: RefUpdate }): Promise<PushResult> {
    const files = new Map(this.unsaved);
    const open = isListed(this.state);
    const { ending, round } = this.state;
    const { news } = this;
    const result = await this.store.write(
      { ...Object.fromEntries(files), ...more?.files },
      `record ${more?.subject ?? this.latest}`,
      {
        open: open === this.listedOpen ? undefined : open,
        ended: ending && ending !== this.ending ? round : undefined,
        also: more && [more.branch],
      },
    );
    if (result.outcome !== 'pushed') return result;
    this.listedOpen = open;
    this.ending = ending;
    this.news -= news;
    for (const [path, content] of files) {
      if (this.unsaved.get(path) === content) this.unsaved.delete(path);
      if (content.length < SMALL_BYTES && path !== EVENTS) this.small.set(path, content);
      else this.small.delete(path);
    }
    return result;
  }

  /** Through the schema, so that nothing is written which could not be read back. */
  private eventOf(happening: NewEvent): Event {
    return Event.parse({ v: FORMAT_VERSION, at: new Date().toISOString(), ...happening });
  }

  private grow(path: string, text: string): Buffer {
    const content = Buffer.concat([this.growing.get(path) ?? Buffer.alloc(0), Buffer.from(text)]);
    this.growing.set(path, content);
    return content;
  }
}

/** A run may die between ending a task and saying so. The task stays on the sweep's list until that run lets go. */
const isListed = (state: State): boolean => isOpen(state) || state.lock !== undefined;

const lineOf = (event: Event): string => `${JSON.stringify(event)}\n`;

const rejection = (result: Exclude<PushResult, { outcome: 'pushed' }>): RecordRejected =>
  result.outcome === 'moved'
    ? new RecordRejected(true, 'Another run has taken over the task.')
    : new RecordRejected(false, result.detail);

/** A task's state, for looking only; or why its record cannot be read. */
export async function peek({
  repository,
  remote,
  key,
}: {
  repository: Repository;
  remote: Remote;
  key: string;
}): Promise<State | string> {
  const task = await TaskRecord.open(await RecordStore.open(repository, remote, key), key, 'UTC');
  if (!(task instanceof TaskRecord)) return unreadableRecord(RECORDS + key, task);
  return task.head ? task.state : emptyState(key);
}
