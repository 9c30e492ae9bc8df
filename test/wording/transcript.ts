// Writes down all that the bot says in a conversation, and compares it with a file in snapshots/.
// After a change of wording, `npx vitest run test/wording --update` rewrites the files. Read their diff.
import { expect, test } from 'vitest';
import { sample } from '../scenarios/sample.js';
import { isBot, isPull, type Issue, type Post } from '../world/github/state.js';
import { hasBubblewrap } from '../world/tools.js';
import type { IssuePage, PullPage, World, WorldOptions } from '../world/world.js';
import { placeholders } from './placeholders.js';

interface Writing {
  id: number;
  what: string;
  text: string;
}

const byBot = ({ by }: Pick<Post, 'by'>) => by !== null && isBot(by);

function writingsOn(page: Issue): Writing[] {
  const place = `#${String(page.number)}`;
  const posts = <T extends Post>(all: T[], what: (post: T) => string) =>
    all.filter(byBot).map((post) => ({ id: post.id, what: what(post), text: post.body }));
  const kind = isPull(page) ? `${page.draft ? 'draft ' : ''}pull request` : 'issue';
  const opening = posts([page], () => `${kind} ${place}, "${page.title}"`);
  const comments = posts(page.comments, () => `comment on ${place}`);
  if (!isPull(page)) return [...opening, ...comments];
  return [
    ...opening,
    // GitHub wraps a reply to a thread in a review with no text.
    ...posts(page.reviews, () => `review of ${place}`).filter(({ text }) => text),
    ...posts(page.lineComments, (it) => `${it.replyTo ? 'reply' : 'comment'} at ${it.path}:${String(it.line)}`),
    ...comments,
  ];
}

/** It looks only when the jobs have ended, so it does not matter how often a comment was edited on the way. */
class Transcript {
  private readonly entries: string[] = [];
  private readonly seen = new Map<number, string>();
  private readonly steady: (text: string) => string;

  constructor(private readonly world: World) {
    this.steady = placeholders(world);
  }

  get text(): string {
    return `${this.entries.join('\n\n---\n\n')}\n`;
  }

  /** Tells the reader of the snapshot what happens off the page. */
  note(sentence: string): void {
    this.entries.push(`_${sentence}_`);
  }

  /** A person's comment, which no job has seen yet. */
  type(page: IssuePage | PullPage, body: string, by = 'maintainer') {
    this.entries.push(`**${by} on #${String(page.number)}:** \`${body}\``);
    return page.comment(body, by);
  }

  async say(page: IssuePage | PullPage, body: string, by?: string): Promise<void> {
    this.type(page, body, by);
    await this.settle();
  }

  async after(sentence: string, action: () => unknown): Promise<void> {
    this.note(sentence);
    await action();
    await this.settle();
  }

  /** Runs the jobs that are due, and writes down what is new or changed. */
  async settle(): Promise<void> {
    await this.world.settle();
    for (const { id, what, text } of this.writings()) {
      const now = this.steady(`${what}:**\n\n${text}`);
      if (this.seen.get(id) !== now) this.entries.push(`**${this.seen.has(id) ? 'Edited' : 'New'} ${now}`);
      this.seen.set(id, now);
    }
  }

  /** For the steps that only lead up to what a conversation is about, and that another one pins. */
  async skip(sentence: string, action: () => unknown): Promise<void> {
    this.note(sentence);
    const { length } = this.entries;
    await action();
    await this.settle();
    this.entries.length = length;
  }

  private writings(): Writing[] {
    const { issues, statuses } = this.world.github;
    return [
      ...statuses.map(({ id, sha, context, state, description }) => ({
        id,
        what: `status \`${context}\` of ${sha.slice(0, 7)}, ${state}`,
        text: description ?? '',
      })),
      ...issues.flatMap(writingsOn),
    ];
  }
}

/** Node's own report of a failed assertion differs between its versions, and holds paths. */
const TEST_RUNNER = `import { readdirSync } from 'node:fs';
for (const file of readdirSync('test').sort())
  await import('./test/' + file).catch(({ actual, expected }) => {
    console.log('FAIL ' + file + ': got ' + actual + ', expected ' + expected);
    process.exitCode = 1;
  });
`;
export const CHECKS = { test: 'node check.js' };

export interface Scene {
  world: World;
  issue: IssuePage;
  talk: Transcript;
}

/** A test that plays a conversation on the sample. Without bubblewrap the bot would warn that the sandbox is off. */
export function pin(name: string, options: WorldOptions, play: (scene: Scene) => Promise<void>): void {
  test.skipIf(!hasBubblewrap)(`the wording of ${name}`, async () => {
    const { world, issue } = await sample({ ...options, files: { 'check.js': TEST_RUNNER, ...options.files } });
    const talk = new Transcript(world);
    await play({ world, issue, talk });
    await expect(talk.text).toMatchFileSnapshot(`snapshots/${name}.md`);
  });
}

export function pullOf({ pull }: IssuePage): PullPage {
  if (!pull) throw new Error('There is no pull request.');
  return pull;
}

/** Adds events to the first issue's record, for a state that only a clock or a vendor would bring about. */
export function seed(world: World, ...events: object[]): void {
  const lines = events.map((event) => `${JSON.stringify({ v: 1, at: new Date().toISOString(), ...event })}\n`);
  world.tamper('issue-1', 'events.jsonl', (text) => text + lines.join(''));
}
