/** A task's record is the ref of this name followed by the task's key. */
export const RECORDS = 'refs/ai-al-gaib/tasks/';

export const EVENTS_FILE = 'events.jsonl';
export const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' } as const;

/** The folder of what belongs to one agent run. Nothing in it is copied to the branch. */
export const RUN_FILES = 'attempts';

export const isRunLog = (path: string): boolean => path.startsWith(`${RUN_FILES}/`) && path.endsWith('.log');

export type RunPaths = Record<'briefing' | 'log' | 'answer' | 'diff' | 'workflows' | 'result', string>;

/** Where the files of one agent run are kept. `label` is its subtask, or else its role. */
export function pathsOfRun(number: number, agent: string, label: string): RunPaths {
  const name = `${String(number).padStart(2, '0')}-${agent}-${label}`;
  return {
    briefing: `${RUN_FILES}/${name}.briefing.md`,
    log: `${RUN_FILES}/${name}.log`,
    answer: `${RUN_FILES}/${name}.answer.txt`,
    diff: `${RUN_FILES}/${name}.diff`,
    workflows: `${RUN_FILES}/${name}.workflows.patch`,
    result: `results/${name}.md`,
  };
}
