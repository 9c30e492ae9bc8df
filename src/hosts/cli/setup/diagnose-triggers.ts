import { SWEEP_PATH } from '../../../config/parse.js';
import { note, problem, type Diagnostic } from './diagnostic.js';
import type { TextFile } from './project.js';
import { actionStepsIn, mayAskForIdentity, parseWorkflow, type ActionStep, type Workflow } from './workflow.js';

const EVENTS = [
  ['issues', 'labeled', problem, 'the label starts nothing'],
  ['issue_comment', 'created', problem, 'commands start nothing'],
  ['issues', 'closed', note, 'closing an issue does not stop its task at once'],
  ['pull_request_review', 'submitted', note, 'a review waits for the sweep'],
  ['pull_request', 'closed', note, 'a merge waits for the sweep'],
] as const;

export function diagnoseTriggers({ on }: Workflow): Diagnostic[] {
  const forApp = EVENTS.every(([event]) => !on[event]);
  const diagnostics: Diagnostic[] = [];
  for (const [event, type, diagnostic, effect] of forApp ? [] : EVENTS) {
    // With no `types`, every event but `pull_request` fires for all of them.
    const fires = on[event] && (on[event].types?.includes(type) ?? event !== 'pull_request');
    if (!fires) diagnostics.push(diagnostic(`Without a trigger, ${effect}. Add \`${type}\` to \`on.${event}.types\`.`));
  }
  if (forApp)
    diagnostics.push(
      note(
        'No label or comment starts it, which is right only with the App. Without the App, add the triggers of the template.',
      ),
    );

  if (!Object.hasOwn(on.workflow_dispatch?.inputs ?? {}, 'task')) {
    const text =
      'Neither the App nor a person can start it for a task. Add the input `task` to `on.workflow_dispatch`.';
    diagnostics.push(forApp ? problem(text) : note(text));
  }
  return diagnostics;
}

/** `always()` is the one condition under which a job or a step is never skipped. */
const maySkip = (condition: string): boolean => !/^(\$\{\{)?\s*(always\(\)|true)?\s*(\}\})?$/.test(condition.trim());

/** What keeps a job with `stage: verify` from being a check that can be required. */
export function diagnoseVerifying({ name, job, step }: ActionStep, { on }: Workflow): Diagnostic[] {
  if (!on.pull_request || on.pull_request_target)
    return [
      problem(
        `Job \`${name}\` has \`stage: verify\`, which runs on \`pull_request\`, \`merge_group\` and \`push\` alone. Make those its triggers.`,
      ),
    ];
  const passes = 'and GitHub counts that as a pass, which also replaces a red result';
  const notes = [
    !on.merge_group && 'A merge queue that requires this check would wait for ever. Add `merge_group:` under `on`.',
    !on.pull_request.types?.includes('edited') &&
      'A result outlives a change of base. Give `on.pull_request` the `types` `[opened, synchronize, reopened, edited]`.',
    on.push &&
      !on.push.branches &&
      'A push may weaken tests unasked. Give `on.push` the `branches` that pull requests are merged into, and no others.',
    maySkip(job.if) && `The \`if\` of job \`${name}\` can skip it, ${passes}. Take the \`if\` out.`,
    maySkip(step.if) && `The \`if\` of the Action's step can skip it, ${passes}. Take the \`if\` out.`,
    job.needs !== undefined &&
      !job.if &&
      `Job \`${name}\` is skipped when a job in its \`needs\` fails, ${passes}. ${step.with?.parts ? 'Give it `if: always()`' : 'Take `needs` out'}.`,
  ];
  return notes.flatMap((text) => (text ? note(text) : []));
}

const SPLIT = `Put \`workflow_call:\` under \`on\`, with no \`schedule\`, and save templates/workflow-sweep.yml as ${SWEEP_PATH}.`;

/** `all` are the repository's workflows, of which one may call this one on a schedule. */
export function diagnoseSchedule({ path, text }: TextFile, all: readonly TextFile[]): Diagnostic[] {
  const workflow = parseWorkflow(text);
  if (
    typeof workflow === 'string' ||
    !actionStepsIn(workflow).some(({ stage }) => stage === 'listen' || stage === 'all')
  )
    return [];
  const callers = all.flatMap((other) => {
    const caller = parseWorkflow(other.text);
    if (typeof caller === 'string' || !caller.on.schedule) return [];
    const jobs = Object.values(caller.jobs).filter(({ uses }) => uses === `./${path}`);
    return jobs.map((job) => ({ path: other.path, mayLogIn: mayAskForIdentity(job, caller) }));
  });
  if (callers.length === 0) return [note(`No workflow calls it for the sweep. ${SPLIT}`)];
  if (!workflow.on.workflow_call) return [problem('The sweep cannot call it. Put `workflow_call:` under `on`.')];
  const logsIn = Object.values(workflow.jobs).some((job) => mayAskForIdentity(job, workflow));
  return callers
    .filter(({ mayLogIn }) => logsIn && !mayLogIn)
    .map((caller) =>
      problem(`The sweep cannot call it. In ${caller.path}, add \`id-token: write\` to the permissions.`),
    );
}
