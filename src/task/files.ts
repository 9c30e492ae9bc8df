/** A task's record is the ref of this name followed by the task's key. */
export const RECORDS = 'refs/ai-al-gaib/tasks/';

export const EVENTS_FILE = 'events.jsonl';
export const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' } as const;

export type RunPaths = Record<'briefing' | 'answer' | 'diff' | 'workflows' | 'result', string>;

/** Where the files of one agent run are kept. `label` is its subtask, or else its role. */
export function pathsOfRun(number: number, agent: string, label: string): RunPaths {
  const name = `${String(number).padStart(2, '0')}-${agent}-${label}`;
  return {
    briefing: `attempts/${name}.briefing.md`,
    answer: `attempts/${name}.answer.txt`,
    diff: `attempts/${name}.diff`,
    workflows: `attempts/${name}.workflows.patch`,
    result: `results/${name}.md`,
  };
}
