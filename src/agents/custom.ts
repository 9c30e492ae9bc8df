import { isAbsolute } from 'node:path';
import * as z from 'zod';
import type { JobResult, Machine } from '../sandbox/job.js';
import { keepEnds } from '../sandbox/output.js';
import type { Role } from '../task/run.js';
import { NO_USAGE } from '../task/usage.js';
import type { Agent, AgentRun, Assignment } from './agent.js';
import { readAnswer } from './answer.js';
import { withHouseRules, type Driver } from './cli.js';
import { classify, lastLines, STOPPED, timedOut, type Failure } from './failure.js';
import { findOnPath, isFile } from './install.js';

const LONGEST_ANSWER = 4_000_000;
/** Far more than a log shows, so that this cut splits no secret there. */
const LONGEST_PRINTED = 200_000;
const QUIET_MS = 3500;

const summary = z.string();
const Review = z.object({ verdict: z.string(), summary });
const Report = z.object({ status: z.string().regex(/^\s*(success|blocked)\s*$/i), summary });
/** Just enough to tell an answer from a line of progress. The caller checks the rest. */
const ANSWER_SHAPES: Record<Role, z.ZodType> = {
  planner: z.union([
    z.object({ summary, subtasks: z.array(z.unknown()) }),
    z.object({ summary, questions: z.array(z.unknown()) }),
  ]),
  planReviewer: Review,
  executor: Report,
  tester: Report,
  reviewer: Review,
  advisor: z.never(),
};

function endsInAnswer(stdout: string, role: Role): boolean {
  return /\}\s*(```)?$/.test(stdout.trimEnd().slice(-100)) && readAnswer(stdout, ANSWER_SHAPES[role]).ok;
}

function whyNoAnswer(program: string, result: JobResult, stderr: string, assignment: Assignment): Failure {
  if (result.ended === 'aborted') return STOPPED;
  if (result.ended === 'timeout') return timedOut(assignment.timeoutMs);
  const reason = lastLines(assignment.hide(stderr));
  const how = result.ended === 'missing' ? 'could not be started' : `exited with code ${String(result.code)}`;
  return classify(reason) ?? { outcome: 'crash', detail: `${program} ${how}${reason ? `: ${reason}` : '.'}` };
}

async function run(command: readonly string[], assignment: Assignment): Promise<AgentRun> {
  const { role, subtask = '', attempt } = assignment;
  const answered = new AbortController();
  const tail = { stdout: keepEnds(0, LONGEST_ANSWER), stderr: keepEnds(0) };
  let printed = '';
  // A program may answer without a final newline and keep running, so we look for an answer when its output pauses.
  const quiet = setTimeout(() => {
    if (endsInAnswer(tail.stdout.end(), role)) answered.abort();
  }, QUIET_MS);
  const env = { AI_AL_GAIB_ROLE: role, AI_AL_GAIB_SUBTASK: subtask, AI_AL_GAIB_ATTEMPT: String(attempt) };
  const result = await assignment.sandbox
    .run({
      folders: assignment.folders,
      writable: assignment.writable,
      readable: [...filesIn(command), ...assignment.readable],
      timeoutMs: assignment.timeoutMs,
      signal: AbortSignal.any([assignment.signal, answered.signal]),
      launch: () => ({ command, env, stdin: withHouseRules(assignment) }),
      onText: (text, stream) => {
        tail[stream].add(text);
        if (stream === 'stderr' && printed.length < LONGEST_PRINTED) printed += text;
        quiet.refresh();
      },
    })
    .finally(() => {
      clearTimeout(quiet);
    });

  const measured = { usage: NO_USAGE, ms: result.ms, refusedHosts: result.refusedHosts, printed };
  const text = tail.stdout.end();
  const finished = result.ended === 'exit' ? result.code === 0 : endsInAnswer(text, role);
  if (finished) return { ...measured, outcome: 'answered', text };
  return { ...measured, ...whyNoAnswer(command[0] ?? '', result, tail.stderr.end() || result.output, assignment) };
}

/** The files in a command line, which the sandbox must show. */
export const filesIn = (command: readonly string[]): string[] =>
  command.filter((part) => isAbsolute(part) && isFile(part));

export function whyNoProgram(name: string, [program = '']: readonly string[], env: Machine['env']): string | undefined {
  // A relative path cannot be checked, because it points into a worktree that does not exist yet.
  if (isAbsolute(program) ? isFile(program) : program.includes('/') || findOnPath(program, env)) return undefined;
  const where = isAbsolute(program) ? 'does not exist' : 'is not on PATH';
  return `The agent \`${name}\` runs \`${program}\`, which ${where}. Install it first, or correct \`agents.${name}.command\` in the config.`;
}

export const customAgent = (name: string, command: readonly string[], { env }: Pick<Machine, 'env'>): Agent => ({
  name,
  vendor: `custom:${name}`,
  prepare: () => Promise.resolve(whyNoProgram(name, command, env)),
  run: (assignment) => run(command, assignment),
});

/** A custom agent that speaks ACP finds the gateway in the variables that OpenAI's libraries read. */
export const customAcp = (name: string, command: readonly string[]): Driver => ({
  name,
  title: name,
  launch: ({ assignment, gateway, settings }) => ({
    command,
    stdin: withHouseRules(assignment),
    env: gateway && { OPENAI_BASE_URL: gateway.url, OPENAI_API_KEY: gateway.token, OPENAI_MODEL: settings.model ?? '' },
  }),
});
