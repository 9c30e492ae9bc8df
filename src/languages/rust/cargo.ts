// Reads the output of `cargo test`, which runs one binary for each library, program and file under tests/.
import { posix } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod';
import {
  MOST_TESTS,
  withLine,
  type Findings,
  type FoundError,
  type FoundTest,
} from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import { idOf } from './names.js';

interface Seen {
  outcome?: FoundTest['outcome'];
  log: string;
}

interface Binary {
  name: string;
  /** Its first source file, from the folder of its package. Doctests have none. */
  root?: string;
  tests: Map<string, Seen>;
}

interface Package {
  folder: string;
  names: string[];
}

const OUTCOMES: Record<string, FoundTest['outcome']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

export class CargoOutput {
  private readonly binaries: Binary[] = [];
  private running?: Binary;
  private speaker?: Seen;
  private count = 0;
  private stoppedEarly = false;

  read(line: string): void {
    const [, root, program, library] =
      /^ +(?:Running (?:unittests )?(\S+\.rs) \(.*\/([^/]+)-[0-9a-f]+\)|Doc-tests (\S+))$/.exec(line) ?? [];
    const name = program ?? library;
    if (name && this.count++ <= MOST_TESTS) this.binaries.push((this.running = { name, root, tests: new Map() }));
    else if (/^error: (doc)?test failed, to rerun/.test(line)) this.stoppedEarly = true;
    // With --no-fail-fast, this follows the last binary.
    else if (/^error: \d+ targets? failed/.test(line)) this.stoppedEarly = false;
    else if (this.running) this.readInside(this.running.tests, line);
  }

  private readInside(tests: Binary['tests'], line: string): void {
    const [, name, word = ''] =
      /test (\S+|\S+ - .{0,300}?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ok$|FAILED$|ignored)?/.exec(line.slice(0, 1000)) ??
      [];
    const logged = tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? '');
    if (line.startsWith('test result: ')) {
      // What a test prints can push its outcome to another line. But the list of failures is whole.
      for (const test of tests.values()) test.outcome ??= 'passed';
      this.running = this.speaker = undefined;
    } else if (logged || line === 'failures:') this.speaker = logged;
    else if (this.speaker) this.speaker.log = withLine(this.speaker.log, line);
    else if (name && this.count++ <= MOST_TESTS) tests.set(name, { outcome: OUTCOMES[word], log: '' });
    else if (line.startsWith('    ')) Object.assign(tests.get(line.slice(4)) ?? {}, { outcome: 'failed' });
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    if (this.binaries.every(({ tests }) => tests.size === 0)) return undefined;
    const files = new Set(await tree.find(['**/*.rs', '**/Cargo.toml', '!**/target/**']));
    const packages: Package[] = [];
    for (const file of files)
      if (file.endsWith('Cargo.toml'))
        packages.push({ folder: posix.dirname(file), names: namesIn(await tree.read(file)) });

    let last: Package | undefined;
    const tests = this.binaries.flatMap(({ name: binary, root, tests }) => {
      const fitting = packages.filter(({ folder }) => !root || files.has(posix.join(folder, root)));
      // The files under tests/ come right after their package's library.
      last = fitting.find(({ names }) => names.includes(binary)) ?? fitting.find((each) => each === last) ?? fitting[0];
      const folder = last?.folder ?? '.';
      return [...tests].map(([name, { outcome = 'failed', log }]): FoundTest => {
        const [, documented = '', item = ''] = /^(\S+) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
        const places = root ? filesFor(posix.join(folder, root), name) : [documented, posix.join(folder, documented)];
        const error = outcome === 'failed' ? errorIn(log) : undefined;
        // A doctest's line moves with every edit above it.
        return {
          name: root ? name : `${item} (doctest)`.trim(),
          ...(root ? idOf(name) : { path: item.split('::'), case: 'doctest' }),
          file: places.find((path) => files.has(path)),
          outcome,
          error,
        };
      });
    });
    return { tests, unloaded: [], stoppedEarly: this.stoppedEarly };
  }
}

const Named = z.object({ name: z.string().optional() }).optional();
const Manifest = z.object({ package: Named, lib: Named });

function namesIn(manifest: string): string[] {
  try {
    const named = Manifest.parse(parse(manifest));
    return [named.package?.name, named.lib?.name].flatMap((name) => name?.replaceAll('-', '_') ?? []);
  } catch {
    // A template or a fixture, which Cargo has not read either.
    return [];
  }
}

/** The files that may hold the test `a::b::name`, the innermost module's first. */
function filesFor(root: string, name: string): string[] {
  const modules = name.split('::').slice(0, -1);
  const paths = modules.map((_, at) => posix.join(posix.dirname(root), ...modules.slice(0, at + 1)));
  return [...paths.reverse().flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]), root];
}

function errorIn(log: string): FoundError {
  const [, file, said = log] = /panicked at (\S+):\d+:\d+:\n(.*)/s.exec(log) ?? [];
  const message = said.replace(/^note: run with `RUST_BACKTRACE.*/m, '');
  const isAssertion = message.startsWith('assertion ') || log.includes('did not panic as expected');
  return { type: isAssertion ? 'Assertion' : '', message, frames: file ? [file] : [] };
}
