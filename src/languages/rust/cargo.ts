// Reads the output of `cargo test`, which runs one binary for each library, program and file under tests/.
import { posix } from 'node:path';
import { MOST_TESTS, withLine, type Findings, type FoundTest } from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { OutputReader } from '../../runners/formats/runners.js';
import { idOf } from './names.js';
import { NEXTEST_STARTS } from './nextest.js';
import { errorIn } from './panic.js';
import { crateName, fileOf, targetsIn, type Target } from './targets.js';

interface Seen {
  outcome?: FoundTest['outcome'] | undefined;
  log: string;
  /** A doctest with `no_run`. */
  isCompiledOnly: boolean;
}

interface Binary {
  name: string;
  /** Its first source file, from the folder of its package. With --verbose, Cargo does not tell. */
  root?: string | undefined;
  isDocs?: boolean;
  /** How many tests it said that it would run. */
  planned?: number;
  tests: Map<string, Seen>;
  /** A macro may register a test twice, and Cargo counts both. */
  runs: Seen[];
}

const OUTCOMES: Record<string, FoundTest['outcome']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
const BINARY =
  /^ +(?:Running (?:unittests )?(\S+\.rs) \(.*\/([^/]+)-[0-9a-f]+\)$|Running `(?:[^`]*? )?\S*\/(?:deps|examples)\/(\w+)-[0-9a-f]{16}'?[ `]|Doc-tests (\S+)$)/;
const TEST = /test (\S+|\S+ - .{0,300}?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ok$|FAILED$|ignored)?/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
/** From hooks/before-cargo.sh. */
const NOTICE = 'ai-al-gaib: cargo runs without --quiet';

export class CargoOutput implements OutputReader {
  private readonly binaries: Binary[] = [];
  private running?: Binary | undefined;
  private speaker?: Seen | undefined;
  /** The heading under which names and logs are being listed. */
  private list?: string | undefined;
  private count = 0;
  private readonly compilerSaid = new Map<string, string>();
  private compileError?: string | undefined;
  private readonly saw = { stop: false, unbuiltTests: false, gaps: false, notice: false, nextest: false };

  read(line: string): void {
    const [, root, program, verbose, library] = BINARY.exec(line) ?? [];
    const name = program ?? verbose ?? library;
    const planned = /^running (\d+) tests?$/.exec(line)?.[1];
    if (name) this.start({ name, root, isDocs: library !== undefined, tests: new Map(), runs: [] });
    else if (line === NOTICE) this.saw.notice = true;
    // It shows what its binaries printed, and has a reader of its own.
    else if (NEXTEST_STARTS.test(line)) this.saw.nextest = true;
    else if (planned && !this.saw.nextest && this.running?.planned === undefined) {
      // Doctests run in two rounds, and a binary may be run by hand.
      const last = this.binaries.at(-1);
      (this.running ?? this.start({ name: '', ...(last?.isDocs && last), tests: new Map(), runs: [] })).planned =
        Number(planned);
    } else if (/^error: (doc)?test failed, to rerun/.test(line)) {
      // The binary has crashed, if it is still under way.
      for (const test of this.running?.tests.values() ?? []) test.outcome ??= 'failed';
      this.saw.stop = true;
    }
    // With --no-fail-fast, this follows the last binary.
    else if (/^error: \d+ targets? failed/.test(line)) this.saw.stop = false;
    else if (this.running?.planned !== undefined) this.readInside(this.running, line);
    else this.readCompiler(line);
  }

  isOurs = (line: string): boolean => line === NOTICE;

  interfered = (): boolean =>
    this.saw.notice &&
    !this.saw.unbuiltTests &&
    this.binaries.every(({ tests }) => [...tests.values()].every(({ outcome }) => outcome !== 'failed'));

  private start(binary: Binary): Binary {
    if (this.count++ <= MOST_TESTS * 2) this.binaries.push(binary);
    this.speaker = this.list = undefined;
    this.saw.nextest = false;
    return (this.running = binary);
  }

  private readCompiler(line: string): void {
    const file = /^ *--> (\S+\.rs):\d+:\d+$/.exec(line)?.[1];
    if (file && this.compileError)
      this.compilerSaid.set(file, withLine(this.compilerSaid.get(file) ?? '', this.compileError));
    this.compileError = /^error(\[E\d+]|: cannot find)/.test(line) ? line : undefined;
    this.saw.unbuiltTests ||=
      this.compilerSaid.size > 0 && /^error: could not compile \S+ \((test "|[^)]* test\))/.test(line);
  }

  private readInside({ tests, runs, planned }: Binary, line: string): void {
    const counts = SUMMARY.exec(line)?.slice(1).map(Number);
    const [, name, word = ''] = TEST.exec(line.slice(0, 1000)) ?? [];
    const logged = tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? '');
    // Any other summary is one that a test has printed.
    if (counts && counts.reduce((a, b) => a + b) === planned) this.end(runs, counts[0] ?? 0);
    else if (line === 'failures:' || line === 'successes:') [this.list, this.speaker] = [line, undefined];
    else if (logged) this.speaker = logged;
    else if (this.speaker) this.speaker.log = withLine(this.speaker.log, line);
    else if (this.list === 'failures:') Object.assign(tests.get(line.trim()) ?? {}, { outcome: 'failed' });
    // trybuild prints such a line for each of its files.
    else if (name && !name.endsWith('.rs') && this.count++ <= MOST_TESTS * 2) {
      const run = { outcome: OUTCOMES[word], log: '', isCompiledOnly: line.includes(') - compile ...') };
      runs.push(run);
      if (tests.get(name)?.outcome !== 'failed') tests.set(name, run);
    }
  }

  /** What a test prints can push its outcome to another line. Such tests have passed only if the count says so. */
  private end(tests: Seen[], passes: number): void {
    const unfailed = tests.filter(({ outcome = 'passed' }) => outcome === 'passed');
    if (unfailed.length === passes) for (const test of unfailed) test.outcome = 'passed';
    else this.saw.gaps ||= unfailed.filter(({ outcome }) => outcome).length !== passes;
    this.running = this.speaker = this.list = undefined;
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    const { stop, unbuiltTests, gaps } = this.saw;
    const binaries = this.binaries.filter(({ planned }) => planned !== undefined);
    if (binaries.length === 0 && !unbuiltTests) return undefined;
    const { targets, files } = await targetsIn(tree);
    const targetOf = targetFinder(targets);
    const tests = binaries.flatMap((binary) => {
      const target = targetOf(binary);
      return [...binary.tests].flatMap(([name, { outcome, log, isCompiledOnly }]): FoundTest[] => {
        if (!outcome) return [];
        const result = { outcome, error: outcome === 'failed' ? errorIn(log) : undefined };
        const [, documented, item = ''] = /^(\S+) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
        if (!documented) return [{ name, ...idOf(name), file: target && fileOf(name, target, files), ...result }];
        const file = [documented, posix.join(target?.folder ?? '.', documented)].find((path) => files.has(path));
        const sort = isCompiledOnly ? 'doctest, compiled only' : 'doctest';
        // A doctest's line moves with every edit above it.
        return [{ name: `${item} (${sort})`.trim(), file, path: item.split('::'), case: sort, ...result }];
      });
    });
    return {
      tests,
      unloaded: unbuiltTests ? [...this.compilerSaid].map(([file, message]) => ({ file, message })) : [],
      unreadable: gaps ? [{ what: 'the output of cargo test', why: 'its names do not match its count of tests' }] : [],
      stoppedEarly: stop || unbuiltTests,
    };
  }
}

/** Targets may share a name. Cargo runs each once, and those of a package one after the other. */
function targetFinder(targets: readonly Target[]): (binary: Binary) => Target | undefined {
  const used = new Set<Target | undefined>();
  let last: Target | undefined;
  return ({ name, root, isDocs }) => {
    const named = targets.filter(
      (each) => each.name === crateName(name) && (!root || each.root === posix.join(each.folder, root)),
    );
    if (isDocs) return named.find(({ kind }) => kind === 'lib');
    const unused = named.filter((each) => !used.has(each));
    last = unused.find(({ folder }) => folder === last?.folder) ?? unused[0] ?? named[0];
    used.add(last);
    return last;
  };
}
