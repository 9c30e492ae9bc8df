// The `/approve` commands on a pull request, for a job that has no record to learn them from.
import * as z from 'zod';
import { commitAcceptedIn } from '../../change/permissions.js';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { compareMoments } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { expecting } from '../api/errors.js';
import { commentPost, reviewPosts } from './orders.js';

export interface Approval {
  by: string;
  at: string;
  /** The start of the commit that it names. Absent if it names none, or was edited. */
  start?: string;
  /** The branch that the pull request was aimed at then, if it has been aimed at another since. */
  formerBase?: string;
}

const Retargeting = z.object({ createdAt: z.string(), previousRefName: z.string() });
const Timeline = z.object({
  repository: z.object({ pullRequest: z.object({ timelineItems: z.object({ nodes: z.array(Retargeting) }) }) }),
});

/** REST says that the base was changed, and only GraphQL says from what. */
async function retargetings(github: GitHub, pull: number): Promise<z.infer<typeof Retargeting>[]> {
  const events = await github.events(pull).catch(expecting(403));
  if (!events?.some(({ event }) => event === 'base_ref_changed')) return [];
  const query = `query ($owner: String!, $repo: String!, $pull: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $pull) {
        timelineItems(first: 100, itemTypes: [BASE_REF_CHANGED_EVENT]) {
          nodes { ... on BaseRefChangedEvent { createdAt previousRefName } }
        }
      }
    }
  }`;
  return Timeline.parse(await github.graphql(query, { ...github.where, pull })).repository.pullRequest.timelineItems
    .nodes;
}

/** Each by a writer, oldest first. */
export async function approvalsOn(github: GitHub, pull: number): Promise<Approval[]> {
  const [comments, reviews] = await Promise.all([github.comments(pull), github.reviews(pull)]);
  const posts = [
    ...comments.map((comment) => commentPost(github, comment)),
    ...(await reviewPosts(github, pull, reviews)),
  ].sort((one, other) => compareMoments(one.moment, other.moment));
  const approvals: Approval[] = [];
  for (const post of posts) {
    const { body, user, moment } = post;
    const command = parseCommand(openingOf(body))?.command;
    if (command?.name !== 'approve' || !user || !(await github.isWriter(user))) continue;
    const start = commitAcceptedIn(command.text);
    approvals.push({ by: user.login, at: moment.at, start: start && !(await post.wasEdited()) ? start : undefined });
  }
  const changes = approvals.some(({ start }) => start) ? await retargetings(github, pull) : [];
  return approvals.map((approval) => ({
    ...approval,
    formerBase: changes.find(({ createdAt }) => Date.parse(createdAt) >= Date.parse(approval.at))?.previousRefName,
  }));
}
