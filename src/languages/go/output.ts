// Reads the output of `go test -v`. A package's tests come first, and the line that names the package last.
import * as z from 'zod';
import {
  addTest,
  MOST_TESTS,
  noFindings,
  withLine,
  type Findings,
  type FoundError,
  type FoundTest,
} from '../../runners/formats/findings.js';
import { type Tree } from '../../runners/formats/read.js';
import type { OutputReader } from '../../runners/formats/runners.js';
import { parsedAs } from '../../text/parsed.js';
import { idOf, packagesIn } from './names.js';

const OUTCOMES: Record<string, FoundTest['outcome']> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)(\s.*)$/;
/** Before Go 1.24 this line is no JSON even with -json, so a wrapper such as gotestsum quotes it, at any moment. */
const UNBUILT = /^(?:\w[\w ]*: )?FAIL\t(\S+) \[(?:build|setup) failed]/;

/** With -json, the same text comes in pieces, and the packages take turns. */
const Piece = z.object({ Action: z.string(), Package: z.string().default(''), Output: z.string() });

interface Started {
  log: string;
  outcome?: FoundTest['outcome'] | undefined;
}

/** A package that is under way. */
interface Package {
  started: Map<string, Started>;
  speaker?: Started | undefined;
  panic: string;
  unendedLine: string;
}

export class GoOutput implements OutputReader {
  /** Until `findings` is called, `file` is an import path. */
  private found?: Findings;
  private readonly unbuilt = new Set<string>();
  private compilerSaid = '';
  private readonly packages = new Map<string, Package>();
  /** The last line that only `-v` brought about. */
  private ours?: string;

  read(line: string): void {
    const piece = /^\{"(Time|Action|ImportPath)":/.test(line) ? parsedAs(Piece, line) : undefined;
    const key = piece?.Package ?? '';
    const current = this.packages.get(key) ?? { started: new Map(), panic: '', unendedLine: '' };
    this.packages.set(key, current);
    const lines = piece ? `${current.unendedLine}${piece.Output}`.split('\n') : [line, ''];
    current.unendedLine = (lines.pop() ?? '').slice(-10_000);
    for (const each of lines) this.readLine(current, each);
  }

  isOurs = (line: string): boolean => line === this.ours;

  interfered = (): boolean => {
    const { tests = [] } = this.found ?? {};
    return tests.length > 0 && this.unbuilt.size === 0 && tests.every(({ outcome }) => outcome !== 'failed');
  };

  private readLine(current: Package, line: string): void {
    const { started } = current;
    // What a test has printed may stand before Go's own words, on the same line.
    const [, verb, name = ''] = /=== (RUN|CONT|NAME|PAUSE) +(\S*)$/.exec(line) ?? [];
    const [, word = '', ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
    const [, result, path = '', rest = ''] = PACKAGE.exec(line) ?? [];
    const [, unbuilt] = UNBUILT.exec(line) ?? [];
    const test = started.get(ended);
    if (verb) {
      // With -count a test runs again, and one failure fails it.
      if (verb === 'RUN' && started.size <= MOST_TESTS && started.get(name)?.outcome !== 'failed')
        started.set(name, { log: '' });
      current.speaker = started.get(name);
      this.ours = line;
    } else if (test) {
      if (test.outcome !== 'failed') test.outcome = OUTCOMES[word];
      current.speaker = test;
      if (word !== 'FAIL') this.ours = line;
    } else if (unbuilt) {
      this.found ??= noFindings();
      if (this.unbuilt.size < MOST_TESTS) this.unbuilt.add(unbuilt);
    } else if (result) this.endPackage(current, path, result === 'FAIL', rest);
    else if (started.size > 0 && (current.panic || /^(panic|fatal error): /.test(line)))
      current.panic = withLine(current.panic, line);
    else if (/^\S+\.go:\d+:\d+: /.test(line)) this.compilerSaid = withLine(this.compilerSaid, line);
    else if (current.speaker && !/^(FAIL|exit status \d+|coverage: .*)$/.test(line))
      current.speaker.log = withLine(current.speaker.log, line.replace(/^ {4}/, ''));
  }

  private endPackage(current: Package, file: string, failed: boolean, rest: string): void {
    const found = (this.found ??= noFindings());
    const { started, panic } = current;
    Object.assign(current, { started: new Map(), speaker: undefined, panic: '' });
    if (rest.includes('(cached)')) {
      found.unreadable.push({ what: file, why: 'Go replayed its result from a cache, and ran no test' });
      return;
    }
    const tests = [...started].filter(([, { outcome }]) => failed || outcome);
    const hasFailed = ({ outcome = 'failed' }: Started): boolean => outcome === 'failed';
    const above = (name: string): string[] => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
    const parents = new Set(tests.flatMap(([name, test]) => (hasFailed(test) ? above(name) : [])));
    for (const [name, test] of tests) {
      const id = { name, file, ...idOf(name, (parent) => started.has(parent)) };
      if (!hasFailed(test)) addTest(found.tests, { ...id, outcome: test.outcome ?? 'failed' });
      else if (!parents.has(name)) addTest(found.tests, { ...id, outcome: 'failed', error: errorOf(test, panic) });
    }
    // A panic or an exit ends the whole package.
    found.stoppedEarly ||= failed && (panic !== '' || tests.some(([, { outcome }]) => !outcome));
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    if ([...this.packages.values()].some(({ started }) => started.size > 0))
      (this.found ??= noFindings()).unreadable.push({
        what: 'the output of go test',
        why: 'it lacks the line that ends a package',
      });
    if (!this.found) return undefined;
    const folderOf = await packagesIn(tree);
    return {
      ...this.found,
      tests: this.found.tests.map((test) => ({ ...test, file: folderOf(test.file ?? '') })),
      unloaded: [...this.unbuilt].map((path) => ({ file: folderOf(path) ?? path, message: this.compilerSaid })),
    };
  }
}

function errorOf({ log, outcome }: Started, panic: string): FoundError {
  if (outcome && (log.includes('.go:') || !panic)) return { type: 'Assertion', message: log, frames: [] };
  const frames = [...panic.matchAll(/^\t(.+\.go):\d+/gm)].map(([, path = '']) => path);
  return { type: '', message: panic.split('\n\n')[0] || log, frames };
}
