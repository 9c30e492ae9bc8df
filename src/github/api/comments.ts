import { setTimeout as sleep } from 'node:timers/promises';
import { unsavedPrefix } from '../../conversation/conversation.js';
import { withoutLogCommits } from '../../messages/logs.js';
import { compareMoments, type Inbox } from '../../task/inbox.js';
import { statusOfError } from '../../text/errors.js';
import { clip } from '../../text/escape.js';
import type { GitHub } from './api.js';
import { expecting } from './errors.js';
import { Comment } from './shapes.js';

/** GitHub refuses a body of more than 65,536 characters. Messages keep below this by themselves; the cut is a last guard. */
const MAX_BODY = 60_000;

const MARKER = /^<!-- ai-al-gaib:(\S+) -->/;

/** The marker comes first, so a comment of ours is never a command, whatever token wrote it. */
export const marked = (id: string, body: string): string => `<!-- ai-al-gaib:${id} -->\n${clip(body, MAX_BODY)}`;

export const markerOf = (body: string): string | undefined => MARKER.exec(body)?.[1];

/** Our comments among `comments`, by marker. Anyone can type a marker, so the author counts too. */
export async function ourComments(github: GitHub, comments: readonly Comment[]): Promise<Map<string, Comment>> {
  const ours = new Map<string, Comment>();
  for (const comment of comments) {
    const id = markerOf(comment.body);
    if (id && !ours.has(id) && (await github.couldBeUs(comment.user))) ours.set(id, comment);
  }
  return ours;
}

/** A failed POST may still have landed, so before each retry `find` looks for what it would have made. */
export async function createOnce<T>(
  create: (request: { retries: 0 }) => Promise<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await create({ retries: 0 });
    } catch (error) {
      if (tries === 4 || (statusOfError(error) ?? 0) < 500) throw error;
    }
    await sleep(1_000 * tries);
    const landed = await find();
    if (landed) return landed;
  }
}

export function postComment(github: GitHub, number: number, id: string, body: string): Promise<Comment> {
  const comment = { ...github.where, issue_number: number, body: marked(id, body) };
  return createOnce(
    async (request) => Comment.parse((await github.client.rest.issues.createComment({ ...comment, request })).data),
    async () => (await ourComments(github, await github.comments(number))).get(id),
  );
}

/** Undefined when someone has deleted the comment. */
export async function editComment(
  github: GitHub,
  comment: Comment,
  id: string,
  body: string,
): Promise<Comment | undefined> {
  if (withoutLogCommits(comment.body) === withoutLogCommits(marked(id, body))) return comment;
  const request = { ...github.where, comment_id: comment.id, body: marked(id, body) };
  const reply = await github.client.rest.issues.updateComment(request).catch(expecting(404));
  return reply && Comment.parse(reply.data);
}

/** One refusal for each person and issue. Its marker names the last comment that it covers. */
export const refusalId = (login: string, through: number): string => `refused/${login}/${through}`;

export function findRefusal(
  ours: ReadonlyMap<string, Comment>,
  login: string,
): { comment: Comment; through: number } | undefined {
  const [id, comment] = [...ours].find(([marker]) => marker.startsWith(`refused/${login}/`)) ?? [];
  return comment && { comment, through: Number(id?.split('/').at(-1)) };
}

export function lastUnsaved(ours: ReadonlyMap<string, Comment>, key: string): Inbox['unsaved'] {
  const all = [...ours].flatMap(([id, { created_at: at, id: number }]) =>
    id.startsWith(unsavedPrefix(key)) ? { id, moment: { at, id: number } } : [],
  );
  return all.sort((a, b) => compareMoments(a.moment, b.moment)).at(-1);
}
