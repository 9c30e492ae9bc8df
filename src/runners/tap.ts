// Reads TAP. A check's output may hold several streams of it among other text, which a parser for one stream refuses.
import { addTest, noFindings, withLine, type Findings, type FoundTest } from './formats/findings.js';
import type { OutputReader } from './formats/runners.js';
import { errorSaying } from './cause.js';

const POINT = /^( *)(not )?ok(?: (\d+))?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^|\s)# *(skip|todo|time=)/i;
const FILE = /^[\w./-]+\.([cm]?[jt]sx?|t|py|sh|bats)$/;

interface Point extends FoundTest {
  said: string;
}

export class TapOutput implements OutputReader {
  private readonly points: Point[] = [];
  /** A version or a plan was seen. Without one, a line that begins with "ok" may be anything. */
  private isTap = false;
  private stoppedEarly = false;
  /** How many of the points that the outermost plans announce have not come. */
  private due = 0;
  private previous = '';
  /** tape gives a test's title as a comment, and then one point to each of its assertions. */
  private isTape = false;
  private tapeTest?: Point;
  /** The subtests that are open, with the number of points before each. */
  private open: { indent: number; title: string; from: number }[] = [];
  private speaker?: Point;

  read(line: string): void {
    const [, indent, not, number = '', text = ''] = POINT.exec(line) ?? [];
    const [, depth = '', subtest] = /^( *)# Subtest: (.*)$/.exec(line) ?? [];
    if (this.previous.startsWith('TAP version ')) this.isTape = line.startsWith('# ') && subtest === undefined;
    this.previous = line;
    this.due += Number(/^1\.\.(\d+)/.exec(line)?.[1] ?? 0) - Number(indent === '');

    if (/^(TAP version \d+|1\.\.\d+( #.*)?)$/.test(line)) [this.isTap, this.speaker] = [true, undefined];
    else if (line.startsWith('Bail out!')) this.stoppedEarly = true;
    else if (subtest !== undefined) this.openSubtest(depth.length, subtest);
    else if (this.isTape && line.startsWith('# '))
      this.tapeTest = { name: line.slice(2), path: [line.slice(2)], outcome: 'skipped', said: '' };
    // Other runners end a package with "ok", two spaces and a tab.
    else if (indent !== undefined && !text.startsWith(' \t')) this.addPoint(indent.length, !not, number, text);
    else if (this.speaker && /^( |#)/.test(line) && !/^ *(---|\.\.\.|1\.\.\d+)$/.test(line))
      this.speaker.said = withLine(this.speaker.said, line.replace(/^ *#? */, ''));
  }

  private openSubtest(indent: number, title: string): void {
    this.open = [...this.open.filter((each) => each.indent < indent), { indent, title, from: this.points.length }];
    this.speaker = undefined;
  }

  private addPoint(indent: number, isOk: boolean, number: string, text: string): void {
    const directive = DIRECTIVE.exec(text);
    const outcome = /skip|todo/i.test(directive?.[1] ?? '') ? 'skipped' : isOk ? 'passed' : 'failed';
    const title =
      text
        .slice(0, directive?.index)
        .replaceAll(/\\([#\\])/g, '$1')
        .trim() || `test ${number}`;
    const inner = this.points.slice(this.open.find((each) => each.indent >= indent)?.from ?? Infinity);
    this.open = this.open.filter((each) => each.indent < indent);
    this.speaker = undefined;
    // A point that only sums up its subtests.
    if (inner.length > 0 && (isOk || inner.some((point) => point.outcome === 'failed'))) return;

    const titles = [...this.open.map((each) => each.title), title];
    const file = titles.length > 1 && FILE.test(titles[0] ?? '') ? titles.shift() : undefined;
    const point = (this.isTape ? this.tapeTest : undefined) ?? {
      name: titles.join(' > '),
      path: titles,
      file,
      outcome,
      said: '',
    };
    if (this.points.at(-1) !== point) addTest(this.points, point);
    if (point.outcome !== 'failed' && outcome !== 'skipped') point.outcome = outcome;
    if (outcome === 'failed') this.speaker = point;
  }

  findings(): Findings | undefined {
    if (!this.isTap) return undefined;
    const tests = this.points.map(({ said, ...test }) => ({
      ...test,
      error: errorSaying(said, /\b(expected|wanted|diff)\b/i.test(said)),
    }));
    return { ...noFindings(), tests, stoppedEarly: this.stoppedEarly || this.due > 0 };
  }
}
