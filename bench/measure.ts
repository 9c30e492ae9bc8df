import { readFileSync } from 'node:fs';

export interface Figure {
  figure: string;
  value: number;
  unit: string;
  target?: number;
}

export const RUNS = 7;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const now = (): number => performance.now() / 1000;

export async function medianOf(measure: () => Promise<number>, runs = RUNS): Promise<number> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

export async function seconds(job: () => unknown): Promise<number> {
  const began = now();
  await job();
  return now() - began;
}

/** The kernel's high-water mark for one process, in MB. */
export async function peakOf({ pid, done }: { pid: number; done: Promise<unknown> }): Promise<number> {
  let peak = 0;
  const sample = setInterval(() => {
    try {
      const status = readFileSync(`/proc/${String(pid)}/status`, 'utf8');
      peak = Math.max(peak, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
    } catch {
      // It has just exited.
    }
  }, 20);
  await done.finally(() => clearInterval(sample));
  return peak / 1024;
}

/** An agent that is a shell script, and so takes no time of its own. */
export const shellAgent = (work = '') => ({
  agents: [],
  files: {
    'agent.sh': `cat >/dev/null
[ "$AI_AL_GAIB_ROLE" = executor ] || exec echo '{"verdict":"APPROVED","summary":"Scripted."}'
${work}
echo done > "$AI_AL_GAIB_SUBTASK.txt"
echo '{"status":"success","summary":"Scripted."}'
`,
  },
  config: { agents: { sh: { command: ['sh', 'agent.sh'] } }, limits: { subtasks: 200 }, sandbox: { ports: [] } },
});

export const subtask = (id: string, dependsOn: string[] = []) => ({
  id,
  title: `Do ${id}`,
  files: [`${id}.txt`],
  dependsOn,
});

export const chain = (length: number) =>
  Array.from({ length }, (_, at) => subtask(`s${String(at)}`, at ? [`s${String(at - 1)}`] : []));
