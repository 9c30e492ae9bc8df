// What the people do. The rest is the Action's answer to it.
import type { IssuePage, World } from '../test/world/world.js';
import { ISSUE } from './sample.js';

/** Ends early where the bot does not get as far, as may happen with a real model. */
export async function play(world: World): Promise<IssuePage> {
  const issue = world.openIssue({ ...ISSUE, by: 'reporter' });

  issue.label('ai-al-gaib', 'maintainer');
  await world.settle();
  if (!issue.labels.includes('ai-al-gaib:awaiting-approval')) return issue;

  await issue.say('/approve', 'maintainer');
  return issue;
}
