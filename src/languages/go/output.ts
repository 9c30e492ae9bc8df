// Reads the output of `go test -v`. A package's tests come first, and the line that names the package last.
import { posix } from 'node:path';
import {
  addTest,
  MOST_TESTS,
  withLine,
  type Findings,
  type FoundError,
  type FoundTest,
} from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import { idOf, packagesIn } from './names.js';

const OUTCOMES: Record<string, FoundTest['outcome']> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };

interface Started {
  log: string;
  outcome?: FoundTest['outcome'];
}

export class GoOutput {
  /** Until `findings` is called, `file` is an import path. */
  private readonly tests: FoundTest[] = [];
  private readonly unbuilt = new Set<string>();
  private compilerSaid = '';
  private stoppedEarly = false;
  /** The tests of the package that is under way, by name. */
  private readonly started = new Map<string, Started>();
  private speaker?: Started;
  private panic = '';

  /** Whether the line would be there without `-v` too. */
  read(line: string): boolean {
    // What a test has printed may stand before Go's own words, on the same line.
    const [, verb, name = ''] = /=== (RUN|CONT|NAME|PAUSE) +(\S*)$/.exec(line) ?? [];
    if (verb) {
      if (verb === 'RUN' && this.started.size <= MOST_TESTS) this.started.set(name, { log: '' });
      this.speaker = this.started.get(name);
      return false;
    }
    const [, word = '', ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
    const test = this.started.get(ended);
    if (test) {
      test.outcome = OUTCOMES[word];
      this.speaker = test;
      return test.outcome === 'failed';
    }
    const [, result, path = '', rest = ''] = /^(ok {2}|FAIL)\t(\S+)(.*)$/.exec(line) ?? [];
    if (result) this.endPackage(path, result === 'FAIL', rest);
    else if (this.started.size > 0 && (this.panic || /^(panic|fatal error): /.test(line)))
      this.panic = withLine(this.panic, line);
    else if (/^\S+\.go:\d+:\d+: /.test(line)) this.compilerSaid = withLine(this.compilerSaid, line);
    else if (this.speaker && !/^(FAIL|exit status \d+|coverage: .*)$/.test(line))
      this.speaker.log = withLine(this.speaker.log, line.replace(/^ {4}/, ''));
    return true;
  }

  /** Whether tests ran, and none of them explains why the command might have failed. */
  get allPassed(): boolean {
    return this.tests.length > 0 && this.unbuilt.size === 0 && this.tests.every(({ outcome }) => outcome !== 'failed');
  }

  private endPackage(file: string, failed: boolean, rest: string): void {
    if (/\[(build|setup) failed]/.test(rest) && this.unbuilt.size < MOST_TESTS) this.unbuilt.add(file);
    const tests = [...this.started].filter(([, { outcome }]) => failed || outcome);
    const hasFailed = ({ outcome = 'failed' }: Started): boolean => outcome === 'failed';
    const parents = new Set(tests.flatMap(([name, test]) => (hasFailed(test) ? posix.dirname(name) : [])));
    for (const [name, test] of tests) {
      const id = { name, file, ...idOf(name, (parent) => this.started.has(parent)) };
      if (!hasFailed(test)) addTest(this.tests, { ...id, outcome: test.outcome ?? 'failed' });
      else if (!parents.has(name)) addTest(this.tests, { ...id, outcome: 'failed', error: this.errorOf(test) });
    }
    // A panic or an exit ends the whole package.
    this.stoppedEarly ||= failed && (this.panic !== '' || tests.some(([, { outcome }]) => !outcome));
    this.started.clear();
    this.speaker = undefined;
    this.panic = '';
  }

  private errorOf({ log, outcome }: Started): FoundError {
    if (outcome && (log.includes('.go:') || !this.panic)) return { type: 'Assertion', message: log, frames: [] };
    const frames = [...this.panic.matchAll(/^\t(.+\.go):\d+/gm)].map(([, path = '']) => path);
    return { type: '', message: this.panic.split('\n\n')[0] || log, frames };
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    if (this.tests.length + this.unbuilt.size === 0) return undefined;
    const folderOf = await packagesIn(tree);
    return {
      tests: this.tests.map((test) => ({ ...test, file: folderOf(test.file ?? '') })),
      unloaded: [...this.unbuilt].map((path) => ({ file: folderOf(path) ?? path, message: this.compilerSaid })),
      stoppedEarly: this.stoppedEarly,
    };
  }
}
