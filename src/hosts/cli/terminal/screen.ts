import type { Log } from '../../../conversation/log.js';
import type { Task } from '../../../state/task.js';
import { statusWord, subtaskStatus } from '../../../task/progress.js';
import { logLine } from '../../../text/escape.js';

const FRAME_MS = 200;

/** Progress. On a terminal each subtask has one line that is redrawn in place; in a pipe every line is kept. */
export class Screen implements Log {
  private readonly doing = new Map<string, string>();
  private shown?: { state: Task; active: ReadonlySet<string> };
  private live = false;
  private height = 0;

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly redact: (text: string) => string,
  ) {}

  /** Both arguments keep changing, and each frame reads them afresh. */
  follow(state: Task, active: ReadonlySet<string>): void {
    this.shown = { state, active };
  }

  readonly info = (line: string): void => {
    this.print(logLine(this.redact(line)));
  };

  readonly activity = (who: string, line: string): void => {
    if (this.live && this.shown?.state.round.work?.subtasks.has(who))
      this.doing.set(who, logLine(this.redact(line)).split('\n', 1).join(''));
    else this.info(`[${who}] ${line}`);
  };

  readonly warn = (line: string): void => {
    this.info(`Warning: ${line}`);
  };

  async group<T>(title: string, job: () => Promise<T>): Promise<T> {
    this.print(`${title}…`);
    this.live = this.stream.isTTY;
    const frames = setInterval(() => {
      if (this.live && this.doing.size > 0) this.draw();
    }, FRAME_MS);
    try {
      return await job();
    } finally {
      clearInterval(frames);
      if (this.doing.size > 0) this.draw();
      this.doing.clear();
      this.live = false;
      this.height = 0;
    }
  }

  print(text: string): void {
    this.stream.write(`${this.erase()}${text}\n`);
  }

  private erase(): string {
    const up = this.height > 0 ? `\x1b[${this.height}F\x1b[J` : '';
    this.height = 0;
    return up;
  }

  private draw(): void {
    const { work } = this.shown?.state.round ?? {};
    if (!work) return;
    const width = Math.max(...[...work.subtasks.keys()].map(({ length }) => length));
    const rows = [...work.subtasks].map(([id, progress]) => {
      const status = subtaskStatus(work, progress, this.shown?.active);
      return { status, text: `  ${id.padEnd(width)}  ${statusWord(status).padEnd(8)}  ${this.doing.get(id) ?? ''}` };
    });
    // The cursor cannot go back above the top of the screen.
    const room = Math.max(1, (this.stream.rows || 24) - 2);
    const lines = (rows.length > room ? rows.filter(({ status }) => status === 'running') : rows).slice(0, room);
    // Wrapping is switched off, so that each row takes one line whatever its width.
    this.stream.write(`${this.erase()}\x1b[?7l${lines.map(({ text }) => `${text.trimEnd()}\n`).join('')}\x1b[?7h`);
    this.height = lines.length;
  }
}
