import { readFileSync } from 'node:fs';
import { agentSecrets } from '../src/agents/roster.js';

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

/** For `git fast-import`: a commit on main that adds small files, in 500 folders. */
export function manyFiles(count: number): string {
  const file = (at: number): string => {
    const text = `export const value${String(at)} = ${String(at)};\n`.repeat(10);
    return `M 100644 inline src/d${String(at % 500)}/f${String(at)}.js\ndata ${String(text.length)}\n${text}\n`;
  };
  const head = 'commit refs/heads/main\ncommitter a <a@example.com> 0 +0000\ndata 0\nfrom refs/heads/main^0\n';
  return head + Array.from({ length: count }, (_, at) => file(at)).join('');
}

/** Jobs need this machine's toolchains and registries. With a model key, a real agent would cost money. */
export function environmentWithoutKeys(): Record<string, string> {
  const keys = agentSecrets(process.env);
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = '']) =>
      keys.includes(value.trim()) || /^(GITHUB|RUNNER|INPUT|npm)_/.test(name) ? [] : [[name, value]],
    ),
  );
}
