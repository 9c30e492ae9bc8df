import type { Server } from '../conversation/server.js';
import type { Git } from '../git/remote.js';
import { lessonsAddress } from '../messages/lessons.js';
import type { Task } from '../state/task.js';
import type { Lesson, PlanLessons, PostId, Recalled } from '../task/lesson.js';
import type { Plan } from '../task/plan.js';
import { targetOf } from '../task/target.js';
import { progressIn } from '../task/work.js';
import { messageOf } from '../text/errors.js';
import type { Redactor } from '../text/redact.js';
import { finderAt } from './anchors.js';
import { askedInWords, askedOnLines } from './asked.js';
import { changeLessons, loadLessons, type Loaded } from './store.js';
import { isQuestion, ownWords } from './words.js';

const MOST_FROM_A_PULL = 30;
const MOST_FOR_AN_AGENT = 5;
/** Each costs a call, also one that turns out to be gone. */
const MOST_LOOKED_UP = 15;

interface Surroundings extends Git {
  server: Pick<Server, 'writersPost' | 'writersLinePosts'>;
  redactor: Redactor;
  /** The repository's page. */
  url: string;
  warn: (line: string) => void;
}

type Words = Pick<Lesson, 'url' | 'author' | 'text'>;

/** One run's access to the lessons. They are only advice, so nothing here rejects. */
export class Lessons {
  private loaded?: Promise<Loaded | undefined>;
  /** By address: what each post says now. */
  private readonly current = new Map<string, Promise<Words | undefined>>();

  constructor(private readonly around: Surroundings) {}

  /** For a pull request that was merged at `head`. It can be repeated. */
  async learn(task: Task, head: string): Promise<void> {
    await this.orWarn('Could not keep the lessons of the pull request', async () => {
      const found = await this.lessonsOf(task, head);
      if (found.length === 0) return;
      const isNew = ({ url }: Lesson): boolean => found.some((lesson) => lesson.url === url);
      await this.change((lessons) => [...found, ...lessons.filter((lesson) => !isNew(lesson))]);
    });
  }

  /** The newest about `files`, which may be patterns, whose code is still there at `commit`. */
  async about(commit: string, files: readonly string[]): Promise<Recalled[]> {
    const recalled: Recalled[] = [];
    await this.orWarn('Could not use the lessons', async () => {
      const { lessons = [] } = (await this.load()) ?? {};
      if (lessons.length === 0) return;
      const find = await finderAt(
        this.around.repository,
        commit,
        files,
        lessons.flatMap(({ anchors }) => anchors),
      );
      const applying = lessons
        .map((lesson) => ({ lesson, paths: lesson.anchors.flatMap((anchor) => find(anchor) ?? []) }))
        .filter(({ paths }) => paths.length > 0);
      for (const { lesson, paths } of applying.slice(0, MOST_LOOKED_UP)) {
        const words = await this.confirmed(lesson);
        if (words && !recalled.some(({ text }) => text === words.text)) recalled.push({ ...words, paths });
        if (recalled.length === MOST_FOR_AN_AGENT) break;
      }
    });
    return recalled;
  }

  /** Those that its executors would be given. */
  async ofPlan(commit: string, { subtasks }: Plan): Promise<PlanLessons | undefined> {
    const links = new Map<string, PlanLessons['links'][number]>();
    for (const { files } of subtasks)
      for (const { url, paths } of await this.about(commit, files)) links.set(url, { url, path: paths[0] ?? '' });
    const head = (await this.load())?.head;
    if (!head || links.size === 0) return undefined;
    return { links: [...links.values()], list: lessonsAddress(this.around.url, head) };
  }

  private async lessonsOf(task: Task, head: string): Promise<Lesson[]> {
    const { server, remote } = this.around;
    const { pull, work } = task.round;
    const target = targetOf(task);
    const landed = progressIn(work).filter(
      ({ changeRequest, repairs, done }) => changeRequest && !repairs && done?.commit,
    );
    const hasChanged = landed.length > 0 || Boolean(work?.shared) || head !== work?.head;
    if (!pull || target.kind === 'local' || !hasChanged) return [];
    const merged = { ...this.around, pull: pull.number, head, landed };
    const asked = [
      ...askedOnLines(merged, await server.writersLinePosts(pull.number)),
      ...askedInWords(merged, target.number),
    ];
    const found: (Lesson & { at: string })[] = [];
    for (const each of asked.slice(-MOST_FROM_A_PULL))
      await this.orWarn('Could not make a lesson of a comment', async () => {
        const words = await this.read(each.post);
        if (!words) return;
        await remote.ensure(head);
        const anchors = await each.anchors(isQuestion(words.text));
        if (anchors.length > 0) found.unshift({ ...words, post: each.post, anchors });
      });
    return found.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  }

  private async read(id: PostId): Promise<(Words & { at: string }) | undefined> {
    const post = await this.around.server.writersPost(id);
    const text = post && (await ownWords(post.body, this.around.redactor));
    return text ? { url: post.url, author: post.author, at: post.at, text } : undefined;
  }

  /** The post has the last word: a lesson follows an edit of it, and goes with it. One that cannot be looked up is not used. */
  private confirmed({ url, post, text }: Lesson): Promise<Words | undefined> {
    const lookUp = async (): Promise<Words | undefined> => {
      const now = await this.read(post);
      const follow = (lesson: Lesson): Lesson[] => (lesson.url !== url ? [lesson] : now ? [{ ...lesson, ...now }] : []);
      if (now?.text !== text)
        await this.orWarn('Could not update the lessons', () => this.change((lessons) => lessons.flatMap(follow)));
      return now;
    };
    const words = this.current.get(url) ?? this.orWarn(`Could not read ${url}`, lookUp);
    this.current.set(url, words);
    return words;
  }

  private load(): Promise<Loaded | undefined> {
    return (this.loaded ??= this.orWarn('Could not read the lessons', () => loadLessons(this.around)));
  }

  private async change(change: (lessons: Lesson[]) => Lesson[]): Promise<void> {
    this.loaded = Promise.resolve(await changeLessons(this.around, change));
  }

  private orWarn<T>(what: string, job: () => Promise<T>): Promise<T | undefined> {
    return job().catch((error: unknown) => {
      this.around.warn(`${what}: ${messageOf(error)}`);
      return undefined;
    });
  }
}
