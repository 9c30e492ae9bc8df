import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('scripted-agent.sh', import.meta.url));
const END = '\0end\0';

type Role = 'planner' | 'planReviewer' | 'executor' | 'tester' | 'reviewer' | 'advisor';

/** Done in this order. */
export interface Act {
  write?: Record<string, string>;
  remove?: string[];
  /** Both of its streams come back as the run's `shellOutput`. */
  shell?: string;
  /** Called in the test, once all that comes before it is done. */
  tell?: () => void;
  /** Printed as JSON. */
  answer?: unknown;
  print?: string;
  stderr?: string;
  exit?: number;
  hang?: boolean;
}

export interface Run {
  agent: string;
  role: Role;
  subtask?: string;
  attempt: number;
  briefing: string;
  shellOutput?: string;
}

export type Script = Partial<Record<Role, Act | ((run: Run) => Act | Promise<Act>)>>;

const APPROVE: Act = { answer: { verdict: 'APPROVED', summary: 'Nothing to change.' } };

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const printing = (text: string): string =>
  `printf %b ${quoted(text.replaceAll('\\', '\\\\').replaceAll('\0', '\\0000'))}`;

function inBash(id: number, act: Act): string {
  return [
    ...Object.entries(act.write ?? {}).flatMap(([path, content]) => [
      dirname(path) !== '.' && `command -p mkdir -p -- ${quoted(dirname(path))}`,
      `${printing(content)} >${quoted(path)} || exit`,
    ]),
    ...(act.remove ?? []).map((path) => `command -p rm -r -- ${quoted(path)} || exit`),
    (act.shell ?? act.tell) && `sh -c ${quoted(act.shell ?? '')} 2>&1 </dev/null | tell shell ${String(id)}`,
    act.answer !== undefined && printing(`${JSON.stringify(act.answer)}\n`),
    act.print && printing(act.print),
    act.stderr && `${printing(act.stderr)} >&2`,
    act.hang && 'command -p sleep 86400',
    `exit ${String(act.exit ?? 0)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The test's side of scripted-agent.sh. */
export class ScriptedAgents {
  readonly runs: Run[] = [];
  /** Thrown by scripts. The product sees only a failed agent, so the test must hear of them another way. */
  readonly errors: string[] = [];
  readonly script: Script = { planReviewer: APPROVE, reviewer: APPROVE };
  private readonly acts = new Map<number, Act>();
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => {
    this.sockets.add(socket);
    let message = '';
    let tail = '';
    // An agent may be killed at any moment.
    socket.setEncoding('utf8').on('error', () => undefined);
    socket.on('data', (text: string) => {
      message += text;
      tail = (tail + text).slice(-END.length);
      if (tail === END) void this.answer(message.slice(0, -END.length)).then((reply) => socket.end(reply));
    });
  });

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  command(name: string): string[] {
    return ['bash', PROGRAM, String(this.port), name];
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  async close(): Promise<void> {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
    await once(this.server, 'close');
  }

  private async answer(message: string): Promise<string> {
    const [, shellOf, shellOutput] = /^shell\n(\d+)\n([^]*)/.exec(message) ?? [];
    if (shellOf) {
      Object.assign(this.runs[Number(shellOf)] ?? {}, { shellOutput });
      this.acts.get(Number(shellOf))?.tell?.();
      return '';
    }
    const [, agent = '', role, subtask, attempt, ...lines] = message.split('\n');
    const briefing = lines.join('\n');
    const run: Run = { agent, role: role as Role, ...(subtask && { subtask }), attempt: Number(attempt), briefing };
    const id = this.runs.push(run) - 1;
    try {
      const part = this.script[run.role];
      if (!part) throw new Error('this role has no script');
      const act = typeof part === 'function' ? await part(run) : part;
      this.acts.set(id, act);
      return inBash(id, act);
    } catch (error) {
      this.errors.push(`scripted ${run.role}: ${String((error as Error).stack)}`);
      return inBash(id, { stderr: String(error), exit: 1 });
    }
  }
}
