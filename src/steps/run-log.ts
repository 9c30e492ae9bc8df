// What one agent run did, as plain text for a person.
import { spendLine } from '../messages/format.js';
import { spendOf } from '../task/budget.js';
import type { Run } from '../task/run.js';
import { logLine } from '../text/escape.js';
import { clean } from '../text/escape-triggers.js';
import type { Redactor } from '../text/redact.js';
import { LONGEST_SECRET } from '../text/secrets.js';

/** Of a longer run, the first and the last entries are kept. */
const KEPT = { first: 100, last: 300 };
const LONGEST_ENTRY = 500;
const LONGEST_PRINTED = 20_000;

interface Entry {
  ms: number;
  text: string;
}

const twoDigits = (number: number): string => String(Math.floor(number)).padStart(2, '0');
const clock = (ms: number): string => `${twoDigits(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}`;

export class RunLog {
  private readonly entries: Entry[] = [];
  private leftOut = 0;
  private readonly started = Date.now();

  constructor(private readonly redactor: Redactor) {}

  /** `text` is untrusted, and has not been cut. */
  add(text: string): void {
    const kept = this.hidden(text).slice(0, LONGEST_ENTRY + LONGEST_SECRET);
    this.entries.push({ ms: Date.now() - this.started, text: kept });
    if (this.entries.length > KEPT.first + KEPT.last) this.leftOut += this.entries.splice(KEPT.first, 1).length;
  }

  /** No line begins with an agent's words, so none can pass for one of ours. */
  async text(run: Run, label: string, printed = ''): Promise<string> {
    const { number, agent, model, role, refusedHosts, refusedTools = [] } = run;
    const lines: string[] = [];
    for (const { ms, text } of this.entries) lines.push(`${clock(ms)}  ${await this.oneLine(text)}`);
    if (this.leftOut > 0) lines.splice(KEPT.first, 0, `(${this.leftOut} left out here)`);
    const refused = [...refusedHosts, ...refusedTools];
    const output = await this.redactor.shorten(this.hidden(printed), LONGEST_PRINTED);
    return logLine(
      [
        await this.oneLine(
          `Run ${number}: ${agent}${model ? ` (${model})` : ''} as ${role}${label === role ? '' : ` on ${label}`}`,
        ),
        `Started ${new Date(this.started).toISOString()}. These are the steps that its program reported.`,
        '',
        ...lines,
        '',
        ...(output ? ['It printed on standard error:', output.replace(/^/gm, '  | '), ''] : []),
        ...(refused.length > 0 ? [`Refused: ${await this.oneLine(refused.join(', '))}`] : []),
        `Spent: ${spendLine(spendOf([run]))}`,
        '',
      ].join('\n'),
    );
  }

  /** Colours and invisible characters go first, because they could split a secret. */
  private hidden(text: string): string {
    return this.redactor.line(clean(text)).trim();
  }

  private async oneLine(text: string): Promise<string> {
    return (await this.redactor.shorten(clean(text), LONGEST_ENTRY)).replace(/\s*\n\s*/g, ' ⏎ ');
  }
}
