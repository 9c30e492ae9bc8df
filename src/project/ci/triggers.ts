import type { Job, Trigger, Workflow } from './workflow.js';

export const FOR_SOME = 'runs only for some pull requests';

const NO_CODE = /^!|^\.github\/|^(docs?|website)\/|\.(md|mdx|rst)$/i;
const RELEASE_BRANCH = /^(releases?|gh-pages|dependabot|renovate)\b/i;

/** A renamed fork or a local copy of the Action is recognised by its `stage` input. */
export const isOurs = ({ steps }: Job): boolean =>
  steps.some(
    (step) => /\/ai-al-gaib(@|$)/i.test(step.uses ?? '') || /^(listen|work|verify)$/.test(step.with.stage ?? ''),
  );

/** Whether an ordinary change to the code gets past the trigger's filters. */
const coversCode = ({ paths, branches }: Trigger): boolean =>
  !paths?.every((path) => NO_CODE.test(path)) && !branches?.every((branch) => RELEASE_BRANCH.test(branch));

function runsOnPushes({ on: { push } }: Workflow): boolean {
  if (!push || push['branches-ignore']?.includes('**')) return false;
  const onlyTags = (push.tags ?? push['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
  return !onlyTags && coversCode(push);
}

/** How a pull request from a branch of the repository itself starts a workflow. */
export interface Start {
  events: string[];
  /** Why its jobs are not run. */
  obstacle?: string;
  /** It runs for pushes, so it is used only if no workflow for pull requests tests. 'merged': only after the merge. */
  pushes?: 'any' | 'merged';
}

export function startOf(workflow: Workflow): Start | undefined {
  const { pull_request: pull, pull_request_target: target, merge_group: queue, push } = workflow.on;
  const anyBranch = push?.branches?.some((branch) => /^\*\*?$/.test(branch)) ?? true;
  const pushes = runsOnPushes(workflow) ? (anyBranch ? 'any' : 'merged') : undefined;
  if (pull && coversCode(pull) && (pull.types?.includes('synchronize') ?? true))
    return { events: pushes === 'any' ? ['pull_request', 'push'] : ['pull_request'] };
  if (pushes) return { events: ['push'], pushes: (pull ?? target ?? queue) ? 'any' : pushes };
  if (pull && !pull.types?.every((type) => type === 'closed')) return { events: ['pull_request'], obstacle: FOR_SOME };
  if (queue) return { events: ['merge_group'], obstacle: 'runs only in a merge queue' };
  return target && { events: ['pull_request_target'], obstacle: "runs with the repository's secrets" };
}
