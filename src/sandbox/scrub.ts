import { closeSync, openSync, readSync, writeSync, type Stats } from 'node:fs';
import { chmod, lstat, readdir, readlink, realpath, rm } from 'node:fs/promises';
import { inBase64, secretsIn } from '../text/secrets.js';
import type { Job, Machine } from './job.js';

const PIECE = 4 * 1024 * 1024;
const MOST_NAMED = 5;
// A token gets into a settings file or two. A value that is all over the dependencies is a word such as "production".
const MOST_IN_TREE = 10;

/**
 * Removes `secrets` from what set-up has left since `since`, because agents and checks get its folders next.
 * Gives the reason why set-up has failed, if it has.
 */
export async function scrubAfter(
  { folders, scratch = [] }: Job,
  secrets: Readonly<Record<string, string>>,
  since: number,
  machine: Machine,
): Promise<string | undefined> {
  const inTree = await scrub([folders.tree], secrets, since);
  const all = [...inTree, ...(await scrub([folders.home, ...scratch], secrets, since))];
  if (all.length === 0) return undefined;
  const places = [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['more'] : [])].join(', ');
  machine.log(`Set-up left a value of sandbox.setup.env in ${places}. It was removed there.`);
  if (inTree.length <= MOST_IN_TREE) return undefined;
  return `A value of sandbox.setup.env had to be removed from ${inTree.length} files, which may have broken them. If the variable is no secret, move it to sandbox.env.`;
}

/**
 * Gives the places that held a value. In a file, stars take the value's place, so that its length stays the same.
 * It throws if it cannot finish. No process of the job may be left, or it could swap a file for a link.
 */
async function scrub(
  folders: readonly string[],
  variables: Readonly<Record<string, string>>,
  since: number,
): Promise<string[]> {
  const forms = Object.values(variables)
    .flatMap(secretsIn)
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret),
      JSON.stringify(secret).slice(1, -1),
      ...inBase64(secret),
    ]);
  const needles = [...new Set(forms)].map((form) => Buffer.from(form));
  if (needles.length === 0) return [];
  const holds = (text: Buffer): boolean => needles.some((needle) => text.includes(needle));
  const buffer = Buffer.allocUnsafe(PIECE + Math.max(...needles.map(({ length }) => length)));
  const cleaned: string[] = [];

  // Paths are bytes, since a file's name need not be valid UTF-8.
  async function visit(path: Buffer, name?: Buffer): Promise<void> {
    const stats = await lstat(path);
    const isNew = stats.ctimeMs >= since;
    const target = stats.isSymbolicLink() ? await readlink(path, 'buffer') : undefined;
    if (stats.isDirectory()) {
      if ((stats.mode & 0o700) !== 0o700) await chmod(path, stats.mode | 0o700);
      for (const entry of await readdir(path, 'buffer'))
        await visit(Buffer.concat([path, Buffer.from('/'), entry]), entry);
    } else if (isNew && stats.isFile() && (await overwrite(path, stats, needles, buffer))) cleaned.push(String(path));
    if (isNew && [name, target].some((text) => text && holds(text))) {
      await rm(path, { recursive: true });
      cleaned.push('a name or a link');
    }
  }

  for (const folder of folders) await visit(await realpath(folder, 'buffer'));
  return cleaned.filter((path) => !holds(Buffer.from(path)));
}

/** Whether the file held one of `needles`. `buffer` is longer than a piece, to find one that spans two pieces. */
async function overwrite(path: Buffer, { mode, size }: Stats, needles: Buffer[], buffer: Buffer): Promise<boolean> {
  const found: { at: number; length: number }[] = [];
  if (!(mode & 0o400)) await chmod(path, mode | 0o400);
  const reading = openSync(path, 'r');
  try {
    for (let start = 0; start < size; start += PIECE) {
      const piece = buffer.subarray(0, readSync(reading, buffer, 0, buffer.length, start));
      for (const needle of needles) {
        for (let at = piece.indexOf(needle); at >= 0; at = piece.indexOf(needle, at + needle.length)) {
          found.push({ at: start + at, length: needle.length });
        }
      }
    }
  } finally {
    closeSync(reading);
  }
  if (found.length === 0) return false;

  await chmod(path, mode | 0o600);
  const writing = openSync(path, 'r+');
  try {
    for (const { at, length } of found) writeSync(writing, '*'.repeat(length), at);
  } finally {
    closeSync(writing);
  }
  await chmod(path, mode);
  return true;
}
