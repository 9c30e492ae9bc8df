// Reads the output of CTest, and of the GoogleTest programs that run with or without it.
import { addTest, noFindings, withLine, type Findings, type FoundTest } from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { OutputReader } from '../../runners/formats/runners.js';
import { GoogleTestOutput, idOf, withFiles } from './googletest.js';

const RESULT = /^ *(?:\d+\/(\d+) +)?Test +#(\d+): (.+?) \.+(?:\*{3}| +)(\S.*?) +[\d.]+ sec$/;
const LOG = 'Testing/Temporary/LastTest.log';

interface Run {
  folder: string;
  planned: number;
  /** By their number, which a repeated test keeps. */
  tests: Map<string, { name: string; outcome: FoundTest['outcome']; flaky: boolean; log: string }>;
}

export class CtestOutput implements OutputReader {
  private readonly runs: Run[] = [];
  private readonly alone = new GoogleTestOutput();
  private running?: Run | undefined;
  private speaker?: { log: string } | undefined;

  read(line: string): void {
    const folder = /^Test project (\/.*)$/.exec(line)?.[1];
    if (folder) this.runs.push((this.running = { folder, planned: 0, tests: new Map() }));
    else if (!this.running) this.alone.read(line);
    else if (/^(\d+% tests passed|No tests were found)/.test(line)) this.running = this.speaker = undefined;
    else this.readInside(this.running, line);
  }

  private readInside(run: Run, line: string): void {
    const [, planned, number, name = '', word = ''] = RESULT.exec(line.slice(0, 1000)) ?? [];
    if (number) {
      const outcome = word === 'Passed' ? 'passed' : /Skipped|Disabled/.test(word) ? 'skipped' : 'failed';
      const test = { name, outcome, flaky: run.tests.get(number)?.outcome === 'failed', log: '' } as const;
      run.tests.set(number, (this.speaker = test));
      run.planned = Number(planned ?? run.planned);
    } else if (/^ +Start +\d+: /.test(line)) this.speaker = undefined;
    else if (this.speaker) this.speaker.log = withLine(this.speaker.log, line);
  }

  async findings(tree: Tree): Promise<Findings | undefined> {
    const alone = this.alone.findings();
    if (!alone && this.runs.length === 0) return undefined;
    const found = alone ?? noFindings();
    const logs = (await tree.find([`**/${LOG}`])).sort((a, b) => b.length - a.length);
    for (const { folder, planned, tests } of this.runs) {
      const log = logs.find((path) => `${folder}/${LOG}`.endsWith(`/${path}`));
      const inner = googleTestsIn(log === undefined ? '' : await tree.read(log));
      for (const [number, { name, outcome, flaky, log: message }] of tests) {
        const parts = inner.get(`${number} ${name}`)?.findings();
        for (const part of parts?.tests ?? [])
          addTest(found.tests, { ...part, program: name, flaky: flaky && parts?.tests.length === 1 });
        // A program stands for itself only where its parts do not account for it.
        const isTold =
          outcome === 'failed'
            ? parts?.tests.some((part) => part.outcome === 'failed')
            : parts?.unreadable.length === 0;
        const error = { type: '', message, frames: [] };
        if (!isTold) addTest(found.tests, { name, ...idOf(name), program: name, outcome, flaky, error });
        found.stoppedEarly ||= !isTold && outcome === 'failed' && parts !== undefined;
      }
      found.stoppedEarly ||= tests.size < planned;
    }
    return { ...found, tests: await withFiles(found.tests, tree) };
  }
}

/** One test of CTest may be a program with many. What it printed is only in the log, where the last try counts. */
function googleTestsIn(log: string): Map<string, GoogleTestOutput> {
  const outputs = new Map<string, GoogleTestOutput>();
  let output: GoogleTestOutput | undefined;
  for (const line of log.split(/\r?\n/)) {
    const [, number, name = ''] = /^(\d+)\/\d+ Test: (.*)$/.exec(line) ?? [];
    if (number) outputs.set(`${number} ${name}`, (output = new GoogleTestOutput()));
    else output?.read(line);
  }
  return outputs;
}
