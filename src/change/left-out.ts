import * as z from 'zod';

/** The size of the files that one attempt changes. GitHub refuses a file of 100 MB, and the record holds the patch. */
export const MAX_CHANGED_MB = 50;

/** The largest files, until the rest is within the limit. Small files are never singled out, however many there are. */
export function overLimit<T>(files: readonly T[], megabytesOf: (file: T, at: number) => number): T[] {
  const sized = files.map((file, at) => ({ file, size: megabytesOf(file, at) })).sort((a, b) => b.size - a.size);
  let total = sized.reduce((sum, { size }) => sum + size, 0);
  const over: T[] = [];
  for (const { file, size } of sized) {
    if (total <= MAX_CHANGED_MB || size <= 1) break;
    over.push(file);
    total -= size;
  }
  return over;
}

/** A file that an agent wrote, and that its diff does not hold. */
export const LeftOut = z.object({
  path: z.string(),
  why: z.enum(['too-large', 'special', 'unreadable', 'encoding', 'name', 'submodule', 'ignored']),
});
export type LeftOut = z.infer<typeof LeftOut>;

const REASONS: Record<LeftOut['why'], string> = {
  'too-large': `is too large: the limit is ${MAX_CHANGED_MB} MB for all the files of an attempt`,
  special: 'is a pipe, a socket or a device',
  unreadable: 'has permissions that let nobody read it',
  encoding: 'is not in the encoding that .gitattributes gives it',
  name: 'has a name that git keeps for itself',
  submodule: 'is in a submodule, which is another repository',
  ignored: 'is ignored by git',
};

/** One sentence a file. `show` makes a path fit for where the text goes. */
export const leftOutText = (files: readonly LeftOut[], show = (path: string) => path): string =>
  files.map(({ path, why }) => `${show(path)} ${REASONS[why]}.`).join(' ');
