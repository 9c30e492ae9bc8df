// A person may edit the comment that shows the plan. That changes no plan, and asks for a new one.
import * as z from 'zod';
import type { Task } from '../../state/task.js';
import type { Order } from '../../task/inbox.js';
import { hashOf } from '../../text/hash.js';
import type { GitHub } from '../api/api.js';
import type { Comment, User } from '../api/shapes.js';

const Edited = z.object({ node: z.object({ editor: z.object({ login: z.string(), __typename: z.string() }) }) });

/** A browser saves other line ends, the marker may have been moved, and links into the record name its latest commit. */
const linesOf = (text: string): string[] =>
  text
    .replace(/\/blob\/[\da-f]{40,}\//g, '/blob/')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('<!-- ai-al-gaib:'));

/** If lines were only moved, it gives the whole stretch as it was and as it is. */
function changesBetween(before: string[], after: string[]): string[] {
  const rest = (these: string[], others: string[]): string[] => {
    const first = these.findIndex((line, at) => line !== others[at]);
    return first < 0 ? [] : these.slice(first);
  };
  const stretch = (these: string[], others: string[]): string[] =>
    rest(rest(these, others).reverse(), rest(others, these).reverse()).reverse();
  const only = (these: string[], others: string[]): string[] => {
    const known = new Set(others);
    return these.filter((line) => !known.has(line));
  };
  const [was, is] = [stretch(before, after), stretch(after, before)];
  const [gone, added] = [only(was, is), only(is, was)];
  const isMoved = gone.length + added.length === 0;
  const under = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, lines.join('\n')] : []);
  return [...under('I took out:', isMoved ? was : gone), ...under('I put in:', isMoved ? is : added)];
}

async function editorOf(github: GitHub, { node_id: id }: Comment): Promise<User> {
  const query = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { editor { login __typename } } } }';
  const editor = Edited.safeParse(await github.graphql(query, { id }).catch(() => undefined)).data?.node.editor;
  return editor && { login: editor.login, type: editor.__typename };
}

export const differs = ({ body }: Comment, text: string): boolean =>
  linesOf(body).join('\n') !== linesOf(text).join('\n');

export async function planEdits(github: GitHub, task: Task, comments: readonly Comment[]): Promise<Order[]> {
  // While a notice is due, the difference may be our own edit, made by a run that died before it could note that.
  if (task.round.stage === 'ended' || task.notices.some(({ posted }) => !posted)) return [];
  const ofRound = new Set(task.notices.slice(task.round.firstNotice).map(({ posted }) => posted?.id));
  const ours = comments.filter(({ id }) => ofRound.has(id));
  return (await Promise.all(ours.map((comment) => editOf(github, task, comment)))).flat();
}

async function editOf(github: GitHub, { shown, handled }: Task, comment: Comment): Promise<Order[]> {
  const before = shown.get(comment.id);
  const changes = before ? changesBetween(linesOf(before), linesOf(comment.body)) : [];
  const id = `edit-${comment.id}-${hashOf(changes.join()).slice(0, 8)}`;
  if (changes.length === 0 || handled.has(id)) return [];
  const editor = await editorOf(github, comment);
  const authorised = await github.isWriter(editor);
  const text = ['I have edited the comment that shows the plan. Change the plan to match.', ...changes].join('\n\n');
  return [
    {
      id,
      actor: editor?.login ?? 'someone',
      // GitHub gives the time of the last edit only, and any approval may have followed an earlier one.
      moment: { at: authorised ? comment.updated_at : comment.created_at, id: 0 },
      command: { name: 'revise', text },
      authorised,
      edited: false,
      mixed: false,
      editsPlan: true,
    },
  ];
}
