// Reads what Maven and Gradle print. Their tests are in JUnit XML, but only the output tells why there may be none.
import { noFindings, withLine, type Findings } from '../../runners/formats/findings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { OutputReader } from '../../runners/formats/runners.js';

/** As Maven, javac and kotlinc print it. */
const COMPILE_ERROR = /^(?:\[ERROR] (\/.+?\.(?:java|kt)): ?[[(]\d+|(\/.+?\.java):\d+: error: |e: (\S+\.kt):)/;
const TEST_SOURCE = /\/src\/(test|it|\w+Test)\//;
const TEST_STEP = /^(\[INFO] +)?( ?T E S T S|No tests to run\.)$|^> Task \S*:test( NO-SOURCE| SKIPPED| FAILED)?$/;

export class BuildOutput implements OutputReader {
  private readonly unbuilt = new Map<string, string>();
  private speaker?: string | undefined;
  private hasTestStep = false;
  private skippedSome = false;
  /** Files that show that a failed build had more tests to run. */
  private laterTests?: string;

  read(line: string): void {
    const found = COMPILE_ERROR.exec(line);
    const file = found?.[1] ?? found?.[2] ?? found?.[3];
    if (file !== undefined || /^([[>]|\d+ errors?$|$)/.test(line))
      this.speaker = file !== undefined && TEST_SOURCE.test(file) ? file : undefined;
    if (this.speaker) this.unbuilt.set(this.speaker, withLine(this.unbuilt.get(this.speaker) ?? '', line));

    this.hasTestStep ||= TEST_STEP.test(line);
    this.skippedSome ||= file !== undefined || /^\[INFO] .* SKIPPED$|^\[ERROR] .*The forked VM terminated/.test(line);
    if (/^\[ERROR] Failed to execute goal \S+:maven-surefire-plugin:/.test(line))
      this.laterTests = '**/src/**/*IT.java';
    else if (line.startsWith('BUILD FAILED in '))
      this.laterTests = '{*/**/build.gradle,*/**/build.gradle.kts,src/*Test/**}';
  }

  findings(): Findings | undefined {
    if (!this.hasTestStep && this.unbuilt.size === 0) return undefined;
    return { ...noFindings(), unloaded: [...this.unbuilt].map(([file, message]) => ({ file, message })) };
  }

  async cutShort(tree: Tree): Promise<boolean> {
    return this.skippedSome || (this.laterTests !== undefined && (await tree.find([this.laterTests])).length > 0);
  }
}
