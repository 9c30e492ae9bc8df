import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { listOf } from './names.js';

const run = promisify(execFile);

/** `paths` are paths of files and links in `folder`. No link is followed. */
export async function pack(folder: string, paths: readonly string[], archive: string): Promise<void> {
  const packing = run('tar', ['-C', folder, '--null', '-T', '-', '-cf', archive]);
  packing.child.stdin?.on('error', () => undefined).end(listOf(paths.map((path) => `./${path}`)));
  await packing;
}

/** Gives the number of files and links. */
export async function unpack(archive: string, folder: string): Promise<number> {
  const { stdout } = await run('tar', ['-C', folder, '-xvf', archive], { maxBuffer: Infinity });
  return stdout.split('\n').length - 1;
}
