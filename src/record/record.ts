import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { mutex } from '../async/mutex.js';
import { blockedFiles } from '../git/push-protection.js';
import type { Git, PushResult, RefUpdate } from '../git/remote.js';
import { REFUSED_LOG } from '../messages/logs.js';
import { apply, replay, type Loaded } from '../state/replay.js';
import { asKind, isOpen, roundOf, type Kind, type State, type States } from '../state/state.js';
import type { Round, Task } from '../state/task.js';
import { Event, FORMAT_VERSION, type NewEvent } from '../task/events.js';
import { EVENTS_FILE, isRunLog, JOURNALS } from '../task/files.js';
import { messageOf } from '../text/errors.js';
import { documentsFor, entriesFor, entryText, stamp, type JournalEntry } from './journal.js';
import { Pace } from './pace.js';
import { RecordStore, type Files } from './store.js';

const GROWING = [EVENTS_FILE, ...Object.values(JOURNALS)];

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

/** One record, and the state that its events add up to. */
export class TaskRecord<S extends State = Task> {
  private readonly unsaved = new Map<string, Buffer>();
  /** How many of the state's runs are safely pushed. */
  savedRuns: number;
  /** The host replaces these to space out its pushes. `hurry` ends any wait. */
  pacing: { pace: Pace; hurry?: AbortSignal } = { pace: new Pace(0) };
  private latest = '';
  private news = 0;
  private listedOpen: boolean | undefined;
  private ending: Round['ending'];
  private billed: State['billed'];
  private readonly inTurn = mutex();

  private constructor(
    private readonly store: RecordStore,
    readonly state: S,
    private readonly growing: Map<string, Buffer | undefined>,
    private readonly timeZone: string,
  ) {
    // The sweep takes unanswered plans off the list, so an open task is listed afresh by each run.
    this.listedOpen = isListed(state) ? undefined : false;
    this.ending = roundOf(state)?.ending;
    this.billed = new Map(state.billed);
    this.savedRuns = state.runs.length;
  }

  static async open<K extends Kind>(
    { repository, remote }: Git,
    key: string,
    kind: K,
    timeZone: string,
  ): Promise<{ ok: true; record: TaskRecord<States[K]> } | Exclude<Loaded, { ok: true }>> {
    const store = await RecordStore.open(repository, remote, key);
    const contents = await store.read(GROWING);
    const loaded = replay(key, store.head && String(contents[0] ?? ''), kind);
    if (!loaded.ok) return loaded;
    const growing = new Map(GROWING.map((path, index) => [path, contents[index]]));
    const record = new TaskRecord(store, asKind(loaded.state, kind), growing, timeZone);
    if (!store.head) record.note({ type: 'opened', uuid: randomUUID(), key });
    return { ok: true, record };
  }

  holds<K extends Kind>(kind: K): this is TaskRecord<States[K]> {
    return this.state.kind === kind;
  }

  /** The last commit that is safely pushed; undefined while there is no record. */
  get head(): string | undefined {
    return this.store.head;
  }

  /** Whether any event is unsaved, other than those that the next run would find again on GitHub. */
  get hasNews(): boolean {
    return this.news > 0;
  }

  async read(paths: readonly string[]): Promise<(Buffer | undefined)[]> {
    const unsaved = paths.map((path) => this.unsaved.get(path));
    return (await this.store.read(paths)).map((stored, index) => unsaved[index] ?? stored);
  }

  /** The file is pushed with the next save. */
  addFile(path: string, content: string): void {
    this.unsaved.set(path, Buffer.from(content));
  }

  /** Gives up files that the server refuses. False, and nothing is given up, unless each belongs to one agent run alone. */
  dropFiles(paths: readonly string[]): boolean {
    if (paths.length === 0 || !paths.every((path) => /^(attempts|results)\//.test(path) && this.unsaved.has(path)))
      return false;
    for (const path of paths) this.unsaved.delete(path);
    return true;
  }

  /** Takes effect in `state` now, and is pushed with the next save. */
  note(newEvent: NewEvent, extras: Extras = {}): void {
    const event = this.eventOf(newEvent);
    this.takeIn(event, extras);
    this.latest = event.type;
    if (event.type !== 'posted' && event.type !== 'delivered') this.news += 1;
    if (event.type === 'ran') this.pacing.pace.agentWorked(event.run.ms);
    this.unsaved.set(EVENTS_FILE, this.grow(EVENTS_FILE, lineOf(event)));
  }

  /** Applies an event to the state, and writes what it adds to the journals and documents. */
  private takeIn(event: Event, { files, journal = [] }: Extras = {}): void {
    apply(this.state, event);
    const state: State = this.state;
    const task = state.kind === 'task' ? state : undefined;
    for (const entry of [...journal, ...(task ? entriesFor(event, task) : [])]) {
      const path = JOURNALS[entry.journal];
      this.unsaved.set(
        path,
        this.grow(path, entryText(entry, this.state.uuid, stamp(new Date(event.at), this.timeZone))),
      );
    }
    for (const [path, content] of Object.entries({ ...files, ...(task && documentsFor(event, task)) })) {
      this.unsaved.set(path, Buffer.from(content));
    }
  }

  append(newEvent: NewEvent, extras?: Extras): Promise<void> {
    this.note(newEvent, extras);
    return this.save();
  }

  async save(): Promise<void> {
    const result = await this.inTurn(async (): Promise<PushResult> =>
      this.unsaved.size > 0 ? this.keepPace().then(() => this.push()) : { outcome: 'pushed' },
    );
    if (result.outcome !== 'pushed') throw rejection(result);
  }

  /** Moves the branch and records why in one atomic push. If the branch is refused, neither happens. */
  appendWith(branch: RefUpdate, newEvents: readonly NewEvent[]): Promise<PushResult> {
    return this.inTurn(async () => {
      await this.keepPace();
      const events = newEvents.map((event) => this.eventOf(event));
      const before = this.growing.get(EVENTS_FILE) ?? Buffer.alloc(0);
      const withEvent = Buffer.concat([before, Buffer.from(events.map(lineOf).join(''))]);
      const result = await this.push({ files: { [EVENTS_FILE]: withEvent }, subject: events[0]?.type ?? '', branch });
      if (result.outcome === 'moved' && result.ref !== branch.ref) throw rejection(result);
      if (result.outcome !== 'pushed') return result;
      // Events noted while the push was under way follow it.
      const all = Buffer.concat([withEvent, (this.growing.get(EVENTS_FILE) ?? before).subarray(before.length)]);
      this.growing.set(EVENTS_FILE, all);
      if (this.unsaved.has(EVENTS_FILE)) this.unsaved.set(EVENTS_FILE, all);
      for (const event of events) this.takeIn(event);
      return result;
    });
  }

  /** What is noted meanwhile goes with the same push. */
  private async keepPace(): Promise<void> {
    const { pace, hurry } = this.pacing;
    const wait = hurry?.aborted ? 0 : pace.waitMs(Date.now());
    if (wait > 0) await sleep(wait, undefined, { signal: hurry }).catch(() => undefined);
  }

  private async push(more?: { files: Files; subject: string; branch: RefUpdate }): Promise<PushResult> {
    const files = new Map(this.unsaved);
    const open = isListed(this.state);
    const { ending, number: round } = roundOf(this.state) ?? {};
    const { news } = this;
    const runs = this.state.runs.length;
    const billed = new Map(this.state.billed);
    const result = await this.store
      .write({ ...Object.fromEntries(files), ...more?.files }, `record ${more?.subject ?? this.latest}`, {
        open: open === this.listedOpen ? undefined : open,
        ended: ending && ending !== this.ending ? round : undefined,
        spentOn: [...billed.keys()].filter((day) => billed.get(day) !== this.billed.get(day)),
        also: more && [more.branch],
      })
      .catch((error: unknown) => {
        // A full disk, say.
        throw new RecordRejected(false, messageOf(error));
      });
    this.pacing.pace.pushed(Date.now());
    if (result.outcome === 'refused' && this.giveUpLogs(result.detail)) return this.push(more);
    if (result.outcome !== 'pushed') return result;
    this.listedOpen = open;
    this.ending = ending;
    this.billed = billed;
    this.savedRuns = runs;
    this.news -= news;
    for (const [path, content] of files) if (this.unsaved.get(path) === content) this.unsaved.delete(path);
    return result;
  }

  /** A log is not worth a stop, so a note takes the place of each that push protection refuses. False if there is none. */
  private giveUpLogs(refusal: string): boolean {
    const logs = blockedFiles(refusal).filter(
      (path) => isRunLog(path) && String(this.unsaved.get(path) ?? REFUSED_LOG) !== REFUSED_LOG,
    );
    for (const path of logs) this.addFile(path, REFUSED_LOG);
    return logs.length > 0;
  }

  /** Through the schema, so that nothing is written which could not be read back. */
  private eventOf(newEvent: NewEvent): Event {
    return Event.parse({ v: FORMAT_VERSION, at: new Date().toISOString(), ...newEvent });
  }

  private grow(path: string, text: string): Buffer {
    const content = Buffer.concat([this.growing.get(path) ?? Buffer.alloc(0), Buffer.from(text)]);
    this.growing.set(path, content);
    return content;
  }
}

/** A run may die between ending a task and saying so. The task stays on the sweep's list until its lock is released. */
const isListed = (state: State): boolean => isOpen(state) || state.lock !== undefined;

const lineOf = (event: Event): string => `${JSON.stringify(event)}\n`;

const rejection = (result: Exclude<PushResult, { outcome: 'pushed' }>): RecordRejected =>
  result.outcome === 'moved'
    ? new RecordRejected(true, 'Another run has taken over the task.')
    : new RecordRejected(false, result.detail);
