// Reads the output of cargo-nextest, which gives a line to each try of each test.
import { MOST_TESTS, noFindings, withLine, type Findings, type FoundTest } from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { OutputReader } from '../../runners/formats/runners.js';
import { idOf } from './names.js';
import { errorIn } from './panic.js';
import { crateName, fileOf, targetsIn } from './targets.js';

export const NEXTEST_STARTS = /^ +Starting \d+ tests? across \d+ binar/;
const STATUS = /^ *(?:TRY (\d+) )?([A-Z][A-Z+ -]*) \[[ \d.s]*] +(?:\([^)]*\) +)?(\S+) +(\S+)$/;
const PASSES = /^(PASS|LEAK|TIMEOUT-PASS|TMPASS)$/;

interface Seen {
  binary: string;
  name: string;
  outcome: FoundTest['outcome'];
  flaky: boolean;
  log: string;
}

export class NextestOutput implements OutputReader {
  private readonly runs: Map<string, Seen>[] = [];
  private readonly found = noFindings();
  private running?: Map<string, Seen> | undefined;
  private speaker?: Seen | undefined;

  read(line: string): void {
    if (NEXTEST_STARTS.test(line)) this.runs.push((this.running = new Map<string, Seen>()));
    if (!this.running) return;
    const [, tries = '1', word, binary = '', name = ''] = STATUS.exec(line) ?? [];
    const [, planned, passes] = /^ +Summary \[.*?] \d+(\/\d+)? tests? run: (\d+) passed/.exec(line) ?? [];
    if (passes) {
      if ([...this.running.values()].filter(({ outcome }) => outcome === 'passed').length < Number(passes))
        this.found.unreadable.push({ what: 'the output of cargo-nextest', why: 'it does not name every test' });
      this.found.stoppedEarly ||= planned !== undefined;
      this.running = this.speaker = undefined;
    } else if (word && !/^(START|SLOW|RETRY|DELAY|SETUP)/.test(word) && this.running.size <= MOST_TESTS) {
      const outcome = PASSES.test(word) ? 'passed' : word === 'SKIP' ? 'skipped' : 'failed';
      this.running.set(`${binary} ${name}`, (this.speaker = { binary, name, outcome, flaky: tries !== '1', log: '' }));
    } else if (this.speaker?.outcome === 'failed')
      this.speaker.log = withLine(this.speaker.log, line.replace(/^ {4}/, ''));
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    if (this.runs.length === 0) return undefined;
    const { targets, files } = await targetsIn(tree);
    const byId = new Map(
      targets.map((target) => {
        const { kind, name } = target;
        return [target.package + (kind === 'lib' ? '' : kind === 'test' ? `::${name}` : `::${kind}/${name}`), target];
      }),
    );
    const tests = this.runs
      .flatMap((run) => [...run.values()])
      .map(({ binary, name, outcome, flaky, log }) => {
        const target = byId.get(crateName(binary));
        const file = target && fileOf(name, target, files);
        return { name, ...idOf(name), file, outcome, flaky, error: errorIn(log) };
      });
    return { ...this.found, tests };
  }
}
