// What the people do. The rest is the Action's answer to it.
import type { IssuePage, World } from '../test/world/world.js';
import { HOLLOW_FIX, ISSUE, REVIEW } from './sample.js';

/** Ends early where the bot does not get as far, as may happen with a real model. */
export async function play(world: World): Promise<IssuePage> {
  const issue = world.openIssue({ ...ISSUE, by: 'reporter' });

  issue.label('ai-al-gaib', 'maintainer');
  await world.settle();
  if (!issue.labels.includes('ai-al-gaib:awaiting-approval')) return issue;

  await issue.say('/approve', 'maintainer');
  return issue;
}

/** One requested change, then the approval. */
export async function playReview(world: World, { pull }: IssuePage): Promise<void> {
  if (!pull) return;
  // A real model may not have touched the line that the comment is about.
  const shown = world.github.repository.hunkAt(`${pull.base}...${pull.head}`, 'src/split.js', 4, 'RIGHT');
  pull.review({ ...REVIEW, comments: shown ? REVIEW.comments : [], state: 'CHANGES_REQUESTED' }, 'maintainer');
  await world.settle();
  if (!pull.requestedReviewers.includes('maintainer')) return;

  pull.review({ state: 'APPROVED', body: 'Thanks.' }, 'maintainer');
  await world.settle();
}

/** Someone else claims to have fixed the same bug. No agent runs. */
export async function playVerify(world: World): Promise<void> {
  const { files, ...text } = HOLLOW_FIX;
  world.push('lost-cent', files, text.title);
  await world.openPull({ ...text, head: 'lost-cent', by: 'contributor' }).say('/verify', 'maintainer');
}
