import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import type { Row } from '../../bench/replay-report.js';
import { startTerminal } from '../world/terminal.js';
import { hasBubblewrap } from '../world/tools.js';

const add = (body: string) => ({ 'add.js': `module.exports = (a, b) => ${body};\n` });
const asserts = (...claims: string[]) => ({
  'test.js': `const assert = require('assert');\nconst add = require('./add');\n${claims.map((claim) => `assert.equal(${claim});\n`).join('')}`,
});

test.runIf(hasBubblewrap)(
  'the replay benchmark reports what became of each commit, and leaves the clone alone',
  async () => {
    const manifest = { scripts: { test: 'node test.js' }, dependencies: { local: 'file:local' } };
    const project = await startTerminal({
      files: {
        'package.json': JSON.stringify(manifest),
        'local/package.json': '{"name":"local","version":"1.0.0"}',
        'old.txt': 'Nobody reads this.\n',
        ...add('a - b'),
        ...asserts('add(1, 0), 1'),
      },
    });
    onTestFinished(() => project.close());
    project.git('rm', '-q', 'old.txt');
    project.commit({ ...add('a + b'), ...asserts('add(1, 0), 1', 'add(1, 2), 3') }, 'Fix the sum');
    project.commit({ 'README.md': 'It adds.\n' }, 'Say what it does');
    project.commit({ ...add('a * b'), ...asserts('add(1, 0), 1', 'add(1, 2), 3', 'add(2, 2), 4') }, 'Go faster');
    const state = () => project.git('for-each-ref') + project.git('count-objects') + project.git('status', '--ignored');
    const before = state();

    const kept = join(project.root, 'kept');
    const args = ['--import', 'tsx', 'bench/replay.ts', project.repo, '--floor', '--json', '--keep', kept];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args);

    const { rows } = JSON.parse(stdout) as { rows: [Row, Row] };
    expect(rows).toMatchObject([
      {
        subject: 'Go faster',
        fix: false,
        verdict: 'stopped (subtasks)',
        reasons: [expect.stringContaining('npm test')],
      },
      { subject: 'Fix the sum', fix: true, verdict: 'verified', reasons: ['Proof: unnamed.'], permissions: ['delete'] },
    ]);
    const [, fixed] = rows;
    const events = readFileSync(join(kept, 'repo', fixed.commit.slice(0, 8), 'record/events.jsonl'), 'utf8');
    // No check of this commit had a second try, so the record has every run.
    expect(fixed.suiteRuns).toBe(events.match(/"type":"checked"/g)?.length);
    expect(fixed.setups).toBeGreaterThan(1);
    expect(fixed.floor).toBeGreaterThan(0);
    expect(stderr).toContain('The agent is scripted');
    expect(stderr).toContain('In all: 1 of 2 verified (50%)');
    expect(state()).toBe(before);
  },
);
