import { note, problem, type Diagnostic } from './diagnostic.js';
import type { Workflow } from './workflow.js';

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
  if (!on.schedule)
    diagnostics.push(note("The sweep never runs. Add `schedule: [{ cron: '23 * * * *' }]` under `on`."));
  if (!Object.hasOwn(on.workflow_dispatch?.inputs ?? {}, 'task')) {
    const text =
      'Neither the App nor a person can start it for a task. Add the input `task` to `on.workflow_dispatch`.';
    diagnostics.push(forApp ? problem(text) : note(text));
  }
  return diagnostics;
}
