import { stripVTControlCharacters } from 'node:util';
import { MASK } from './redact.js';
import { LONGEST_SECRET } from './secrets.js';

const LONGEST_LINE = 300;
const LONGEST_READ = 2_300;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE =
  /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const NOISE =
  /^\s*(at )?.*\(?node:(internal|async_hooks)|^(\[INFO] )?Download(ing|ed) from |^Progress \(\d+\): |^\s*(duration_ms:|---$|\.\.\.$)/;

const KEY_BEGINS = /-----BEGIN [A-Z\d ]*PRIVATE KEY[A-Z ]*-----(?!.*-----END )/;
/** The last line of a key may be short. Before it come headers and an empty line, in some formats. */
const KEY_LINE = /[A-Za-z\d+/]{32,}={0,2}|[A-Za-z\d+/]+={0,2}(?=(\\n)?["',+ ]*$)/g;
const MOST_KEY_LINES = 120;

const sizeOf = (line: string): number => Math.min(line.length, LONGEST_LINE) + 1;

/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
export class Excerpt {
  private readonly trouble: [number, string][] = [];
  private readonly tail: [number, string][] = [];
  private troubleSize = 0;
  private tailSize = 0;
  private count = 0;
  private following = 0;
  /** How many more lines may belong to a private key that has begun. */
  private keyLines = 0;

  add(raw: string): void {
    const whole = this.withoutKey(stripVTControlCharacters(raw.slice(0, LONGEST_LINE + LONGEST_SECRET)).trimEnd());
    const line = whole.slice(0, LONGEST_READ);
    if (NOISE.test(line)) return;
    const entry: [number, string] = [this.count++, whole];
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

  /** A private key that we were not told of is recognised by its first line, so it is hidden before lines are left out. */
  private withoutKey(line: string): string {
    const start = line.slice(0, LONGEST_READ);
    if (KEY_BEGINS.test(start)) this.keyLines = MOST_KEY_LINES;
    else if (start.includes('-----END ')) this.keyLines = 0;
    else if (this.keyLines > 0) {
      const isFull = /[A-Za-z\d+/]{32}/.test(start);
      const mayBeHeader =
        this.keyLines > MOST_KEY_LINES - 4 && /^\W*$|(Proc-Type|DEK-Info|Version|Comment): /.test(start);
      // A message may name a key's first line with no key after it.
      const isLast = !isFull && !mayBeHeader && this.keyLines < MOST_KEY_LINES;
      this.keyLines = isFull || mayBeHeader ? this.keyLines - 1 : 0;
      if (isFull || isLast) return start.replace(KEY_LINE, MASK);
    }
    return line;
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
