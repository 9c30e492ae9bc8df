import { stripVTControlCharacters } from 'node:util';

const LONGEST_LINE = 300;
const LONGEST_SECRET = 2_000;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE =
  /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^\s*(duration_ms:|---$|\.\.\.$)/;

const sizeOf = (line: string): number => Math.min(line.length, LONGEST_LINE) + 1;

/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
export class Excerpt {
  private readonly trouble: [number, string][] = [];
  private readonly tail: [number, string][] = [];
  private troubleSize = 0;
  private tailSize = 0;
  private count = 0;
  private following = 0;

  add(raw: string): void {
    const line = stripVTControlCharacters(raw.slice(0, LONGEST_LINE + LONGEST_SECRET)).trimEnd();
    if (NOISE.test(line)) return;
    const entry: [number, string] = [this.count++, line];
    if (this.troubleSize < SECTION_SIZE) {
      if (TROUBLE.test(line) && !FINE.test(line)) {
        // Linters put the file's name on the line before.
        const before = this.tail.at(-1);
        if (this.following <= 0 && before) this.trouble.push(before);
        this.following = LINES_AFTER;
      }
      if (this.following-- > 0) {
        this.trouble.push(entry);
        this.troubleSize += sizeOf(line);
      }
    }
    this.tail.push(entry);
    this.tailSize += sizeOf(line);
    while (this.tailSize > SECTION_SIZE) this.tailSize -= sizeOf(this.tail.shift()?.[1] ?? '');
  }

  /** Lines are shortened only after `redact`, because it would not recognise half of a secret. */
  async text(redact: (text: string) => Promise<string>): Promise<string> {
    let next = 0;
    const kept = [...new Map([...this.trouble, ...this.tail])].sort(([a], [b]) => a - b);
    const lines = kept.flatMap(([at, line]) => {
      const gap = at - next;
      next = at + 1;
      return gap > 0 ? [`[${gap} lines left out]`, line] : [line];
    });
    const safe = (await redact(lines.join('\n'))).split('\n');
    return safe
      .map((line) => line.slice(0, LONGEST_LINE))
      .join('\n')
      .trim();
  }
}
