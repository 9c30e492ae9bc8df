import { execFile } from 'node:child_process';
import { constants, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

interface Streams {
  /** The job's stdin, stdout and stderr. The caller closes them once the job has started with its own copies. */
  descriptors: number[];
  stdout: Socket;
  stderr: Socket;
}

/**
 * A file for input and real pipes for output. Node's own "pipes" are sockets, on which the common
 * `echo > /dev/stderr` and `cat /dev/stdin` fail.
 */
export async function openStreams(folder: string, stdin: string, path: string | undefined): Promise<Streams> {
  await promisify(execFile)('mkfifo', ['-m', '600', 'stdout', 'stderr'], {
    cwd: folder,
    env: { PATH: ['/usr/bin', '/bin', ...(path ? [path] : [])].join(':') },
  });
  const input = join(folder, 'stdin');
  writeFileSync(input, stdin, { mode: 0o600 });
  const descriptors = [openSync(input, 'r')];
  unlinkSync(input);

  const pipe = (name: string): Socket => {
    const file = join(folder, name);
    const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    descriptors.push(openSync(file, constants.O_WRONLY));
    unlinkSync(file);
    return new Socket({ fd, readable: true, writable: false }).setEncoding('utf8');
  };
  return { descriptors, stdout: pipe('stdout'), stderr: pipe('stderr') };
}
