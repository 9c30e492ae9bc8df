// Loaded into the CLI with `node --import`. It notes each command that the CLI runs in the sandbox, as a line of JSON
// in the file that REPLAY_JOBS names. The record cannot tell this, because it leaves out set-ups and second tries.
import childProcess from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';

const { spawn } = childProcess;

childProcess.spawn = (program, ...rest) => {
  const child = spawn(program, ...rest);
  // The command is the first thing written to descriptor 3: see KeeperInput in src/sandbox/process.ts.
  const control = basename(program) === 'bwrap' && child.stdio[3];
  if (!control) return child;
  const start = performance.now() / 1000;
  control.write = (input) => {
    delete control.write;
    const { command } = JSON.parse(input);
    child.on('exit', (code) => {
      const job = { command, code, start, end: performance.now() / 1000 };
      appendFileSync(process.env.REPLAY_JOBS, `${JSON.stringify(job)}\n`);
    });
    return control.write(input);
  };
  return child;
};
syncBuiltinESMExports();
