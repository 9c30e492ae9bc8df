// A person may edit the comment that shows the plan. That changes no plan, and asks for a new one.
import * as z from 'zod';
import type { Task } from '../../state/task.js';
import type { Order } from '../../task/inbox.js';
import { hashOf } from '../../text/hash.js';
import type { GitHub } from '../api/api.js';
import type { Comment, User } from '../api/shapes.js';

const Edited = z.object({ node: z.object({ editor: z.object({ login: z.string(), __typename: z.string() }) }) });

/** A browser saves other line ends, and the marker may have been moved. */
const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('<!-- ai-al-gaib:'));

async function editorOf(github: GitHub, { node_id: id }: Comment): Promise<User> {
  const query = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { editor { login __typename } } } }';
  const editor = Edited.safeParse(await github.graphql(query, { id }).catch(() => undefined)).data?.node.editor;
  return editor && { login: editor.login, type: editor.__typename };
}

export async function planEdits(github: GitHub, task: Task, comments: readonly Comment[]): Promise<Order[]> {
  const { notices, round, handled } = task;
  const plan = notices.findLast((notice) => notice.kind === 'plan');
  const comment = comments.find(({ id }) => id === plan?.posted?.id);
  const shown = notices.findLast(({ posted }) => posted?.id === comment?.id)?.shown;
  // While a notice is due, the difference may be our own edit, made by a run that died before it could note that.
  const isCurrent =
    plan?.proposal === round.proposal && round.stage !== 'ended' && notices.every(({ posted }) => posted);
  if (!comment || shown === undefined || !isCurrent) return [];

  const [before, after] = [linesOf(shown), linesOf(comment.body)];
  const only = (title: string, these: string[], others: string[]): string[] => {
    const known = new Set(others);
    const lines = these.filter((line) => !known.has(line));
    return lines.length > 0 ? [title, lines.join('\n')] : [];
  };
  const changes = [...only('I took out:', before, after), ...only('I put in:', after, before)];
  const id = `edit-${comment.id}-${hashOf(changes.join()).slice(0, 8)}`;
  if (changes.length === 0 || handled.has(id)) return [];
  const editor = await editorOf(github, comment);
  const text = ['I have edited the comment that shows the plan. Change the plan to match.', ...changes].join('\n\n');
  return [
    {
      id,
      actor: editor?.login ?? 'someone',
      moment: { at: comment.updated_at, id: 0 },
      command: { name: 'revise', text },
      authorised: await github.isWriter(editor),
      edited: false,
      mixed: false,
      editsPlan: true,
    },
  ];
}
