import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('scripted-agent.mjs', import.meta.url));

type Role = 'planner' | 'planReviewer' | 'executor' | 'reviewer' | 'advisor';

/** Done in this order. */
export interface Act {
  write?: Record<string, string>;
  remove?: string[];
  /** Both of its streams come back as the run's `shellOutput`. */
  shell?: string;
  /** Printed as JSON. */
  answer?: unknown;
  print?: string;
  stderr?: string;
  /** The code it ends with, after any sleep. */
  exit?: number;
  sleepMs?: number;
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

/** The test's side of scripted-agent.mjs. */
export class ScriptedAgents {
  readonly runs: Run[] = [];
  /** Thrown by scripts. The product sees only a failed agent, so the test must hear of them another way. */
  readonly errors: string[] = [];
  readonly script: Script = { planReviewer: APPROVE, reviewer: APPROVE };
  private readonly server = createServer((request, response) => {
    this.answer(request).then(
      (reply) => response.end(JSON.stringify(reply)),
      () => response.destroy(),
    );
  });

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  command(name: string): string[] {
    return [process.execPath, PROGRAM, String(this.port), name];
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async answer(request: IncomingMessage): Promise<object> {
    const message = await json(request);
    if (request.url === '/shell') {
      const { id, output } = message as { id: number; output: string };
      Object.assign(this.runs[id] ?? {}, { shellOutput: output });
      return {};
    }
    const run = message as Run;
    const id = this.runs.push(run) - 1;
    try {
      const part = this.script[run.role];
      if (!part) throw new Error('this role has no script');
      return { id, act: typeof part === 'function' ? await part(run) : part };
    } catch (error) {
      this.errors.push(`scripted ${run.role}: ${String((error as Error).stack)}`);
      return { id, act: { stderr: String(error), exit: 1 } };
    }
  }
}
