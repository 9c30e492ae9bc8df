// Reads what a GoogleTest program prints.
import type { TestId } from '../../change/test-id.js';
import { addTest, noFindings, withLine, type Findings, type FoundTest } from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';

const OUTCOMES: Record<string, FoundTest['outcome']> = { OK: 'passed', FAILED: 'failed', SKIPPED: 'skipped' };

/** A name has the form `Instance/Suite/type.Test/value`. A test stays the same one when it is disabled. */
export function idOf(name: string): TestId {
  const [, instance, suite, type, title = '', value] =
    /^(?:(\w+)\/(?=\D))?(\w+)(?:\/(\w+))?\.(\w+)(?:\/(\w+))?$/.exec(name.replaceAll(/\bDISABLED_/g, '')) ?? [];
  if (suite === undefined) return { path: [name] };
  return { path: [suite, title], case: [instance, type, value].filter(Boolean).join('/') || undefined };
}

export class GoogleTestOutput {
  private found?: Findings;
  private running?: { name: string; log: string } | undefined;
  private passes = 0;
  private ended = 0;

  read(line: string): void {
    // What a test has printed may stand before these words, on the same line.
    const [, word = '', name = ''] = /\[ +(RUN|OK|FAILED|SKIPPED|DISABLED|PASSED) +] ([^\s,]+)/.exec(line) ?? [];
    if (/^\[={10}] (Running )?\d+ tests? from /.test(line)) this.found ??= noFindings();
    else if (word === 'RUN') this.running = { name, log: '' };
    else if (word === 'DISABLED') this.add(name, 'skipped');
    else if (word === 'PASSED') this.end(Number(name));
    else if (name === this.running?.name) this.add(name, OUTCOMES[word] ?? 'failed');
    else if (this.running) this.running.log = withLine(this.running.log, line);
  }

  private add(name: string, outcome: FoundTest['outcome']): void {
    const message = this.running?.log ?? '';
    const error = { type: /:\d+: Failure$/m.test(message) ? 'Assertion' : '', message, frames: [] };
    if (this.found) addTest(this.found.tests, { name, ...idOf(name), program: `#${this.ended + 1}`, outcome, error });
    if (outcome === 'passed') this.passes++;
    this.running = undefined;
  }

  private end(passes: number): void {
    if (passes > this.passes)
      this.found?.unreadable.push({ what: 'the output of GoogleTest', why: 'it does not name every test' });
    this.passes = 0;
    this.ended++;
  }

  /** A test during which the program ended has no outcome, and is left out. */
  findings(): Findings | undefined {
    return this.found;
  }
}

/** Gives each test the file that defines it, because the output names none. */
export async function withFiles(tests: readonly FoundTest[], tree: Tree): Promise<FoundTest[]> {
  const files = new Map<string, string>();
  for (const file of await tree.find(['**/*.{cc,cpp,cxx}', '!**/{_deps,third_party}/**']))
    if (/test/i.test(file))
      for (const [, suite = '', title = ''] of (await tree.read(file)).matchAll(
        /^\s?(?:TYPED_)?TEST(?:_[FP])?\(\s*(\w+),\s*(\w+)/gm,
      ))
        files.set(idOf(`${suite}.${title}`).path.join('.'), file);
  return tests.map((test) => ({ ...test, file: files.get(test.path.join('.')) }));
}
