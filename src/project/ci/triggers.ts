import type { Trigger, Workflow } from './workflow.js';

const NO_CODE = /^!|^\.github\/|^(docs?|website)\/|\.(md|mdx|rst)$/i;
const RELEASE_BRANCH = /^(releases?|gh-pages|dependabot|renovate)\b/i;

/** A renamed fork or a local copy of the Action is recognised by its `stage` input. */
export const isOurs = (path: string, { jobs }: Workflow): boolean =>
  /\/ai-al-gaib\.ya?ml$/i.test(path) ||
  Object.values(jobs).some(({ steps }) =>
    steps.some((step) => /\/ai-al-gaib(@|$)/i.test(step.uses ?? '') || /^(listen|work)$/.test(step.with.stage ?? '')),
  );

/** Whether an ordinary change to the code gets past the trigger's filters. */
const coversCode = ({ paths, branches }: Trigger): boolean =>
  !paths?.every((path) => NO_CODE.test(path)) && !branches?.every((branch) => RELEASE_BRANCH.test(branch));

export function runsOnPullRequests({ on: { pull_request: trigger } }: Workflow): boolean {
  return trigger !== undefined && coversCode(trigger) && (trigger.types?.includes('synchronize') ?? true);
}

export function runsOnPushes({ on: { push } }: Workflow): boolean {
  if (!push || push['branches-ignore']?.includes('**')) return false;
  const onlyTags = (push.tags ?? push['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
  return !onlyTags && coversCode(push);
}

/** The events that a pull request from a branch of the repository itself causes in this workflow. */
export function eventsOf(workflow: Workflow): string[] {
  if (!runsOnPullRequests(workflow)) return ['push'];
  const anyBranch = runsOnPushes(workflow) && (workflow.on.push?.branches?.includes('**') ?? true);
  return anyBranch ? ['pull_request', 'push'] : ['pull_request'];
}
